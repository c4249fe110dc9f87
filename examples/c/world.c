/* The spawn, a map of land and water around it, and the nearest villages. Usage: world [SEED] */
#include "check.h"

enum { WIDTH = 64, DEPTH = 16, STEP = 32, SEA_LEVEL = 63, VILLAGES = 3 };

static void print_map(WildseedWorld world, WildseedBlockPos centre) {
  const WildseedGrid grid = {centre.x - WIDTH / 2 * STEP, 0, centre.z - DEPTH / 2 * STEP, WIDTH, DEPTH, STEP};
  int16_t heights[WIDTH * DEPTH];
  check(wildseed_fill_heights(world, &grid, WILDSEED_OCEAN_FLOOR, heights, WIDTH * DEPTH));
  for (int i = 0; i < WIDTH * DEPTH; ++i) {
    putchar(heights[i] < SEA_LEVEL ? '~' : heights[i] < 100 ? '.' : '^');
    if (i % WIDTH == WIDTH - 1) putchar('\n');
  }
}

static void print_villages(WildseedWorld world, WildseedBlockPos from) {
  WildseedChunkPos chunks[VILLAGES];
  size_t count;
  check(wildseed_nearest_structures(world, "village", from.x, from.z, 10000, chunks, VILLAGES, &count));
  for (size_t i = 0; i < count; ++i) {
    WildseedStructure village;
    check(wildseed_describe_structure(world, "village", chunks[i].x, chunks[i].z, &village));
    printf("%s village at %d, %d\n", village.variant, 16 * chunks[i].x, 16 * chunks[i].z);
  }
}

int main(int argc, char** argv) {
  WildseedWorldDef def = wildseed_default_world_def();
  def.seed_text = argc > 1 ? argv[1] : "Glacier";
  def.release = "1.21.4";
  WildseedWorld world;
  check(wildseed_world_create(&def, &world));

  WildseedBlockPos spawn;
  WildseedBiome biome;
  const char* name;
  check(wildseed_world_spawn(world, &spawn, NULL));
  check(wildseed_biome_at(world, spawn.x, spawn.y, spawn.z, &biome));
  check(wildseed_biome_name(world, biome, &name));
  printf("spawn at %d, %d in %s\n", spawn.x, spawn.z, name);

  print_map(world, spawn);
  print_villages(world, spawn);
  check(wildseed_world_destroy(world));
  return 0;
}
