/* The smallest game: an endless meadow, one boar, and a player who walks up to it. */
#include "check.h"

/* Grass at y = -1, soil under it and air over it. Cubes begin at multiples of 16. */
static int32_t read_blocks(void* user, int32_t x, int32_t y, int32_t z, WildseedMaterial* materials) {
  (void)user, (void)x, (void)z;
  for (int i = 0; i < 16 * 16 * 16; ++i) {
    const int height = y + i % 16;
    materials[i] = height >= 0    ? WILDSEED_MATERIAL_AIR
                   : height == -1 ? WILDSEED_MATERIAL_GRASS
                                  : WILDSEED_MATERIAL_SOIL;
  }
  return WILDSEED_YES;
}

/* Gives whether the player was hit. */
static bool show_events(WildseedWildlife wildlife, int tick) {
  WildseedEvent events[64];
  size_t count;
  check(wildseed_wildlife_events(wildlife, events, 64, &count));
  for (const WildseedEvent* event = events; event < events + count; ++event) {
    if (strcmp(event->kind, "start") == 0)
      printf("%5.2f s  %s, because %s\n", tick / 20.0, event->detail, event->reason);
    if (strcmp(event->kind, "attack") == 0 && event->target_player != 0) {
      printf("%5.2f s  the player takes %g damage\n", tick / 20.0, event->amount);
      return true;
    }
  }
  return false;
}

static double one_step_towards(double from, double to) { return from + (to > from ? 0.1 : -0.1); }

int main(void) {
  WildseedWildlifeDef def = wildseed_default_wildlife_def();
  def.read_blocks = read_blocks;
  WildseedWildlife wildlife;
  check(wildseed_wildlife_create(&def, &wildlife));
  check(wildseed_wildlife_set_date(wildlife, 14000)); /* 20:00, when boars are up */

  const WildseedBlockPos origin = {0, 0, 0};
  check(wildseed_wildlife_introduce(wildlife, "boar", &origin, 1, 0, NULL, 0));

  WildseedPlayer player = {.id = 1, .position = {20, 0, 0}, .stride = WILDSEED_STRIDE_WALKING};
  for (int tick = 0; tick < 60 * 20; ++tick) {
    check(wildseed_wildlife_set_players(wildlife, &player, 1));
    check(wildseed_wildlife_step(wildlife, 1));
    if (show_events(wildlife, tick)) break;

    WildseedAnimal boar;
    size_t count;
    check(wildseed_wildlife_animals(wildlife, &boar, 1, &count));
    if (count == 0) break;
    player.position.x = one_step_towards(player.position.x, boar.position.x);
    player.position.z = one_step_towards(player.position.z, boar.position.z);
  }
  check(wildseed_wildlife_destroy(wildlife));
  return 0;
}
