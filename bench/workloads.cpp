// Each benchmark's label is a signature of its results, so a speed change that alters an answer shows at once.
// WILDSEED_SIMD picks the code path, and every path must give the same signatures.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cstdlib>

#include "signature.h"
#include "worldgen/world/spawn.h"

namespace wildseed {
namespace {

constexpr uint64_t kSeed = 3257840388504953787;

Simd path() {
  const char* const name = std::getenv("WILDSEED_SIMD");
  return name != nullptr ? Simd::named(name) : Simd::best();
}

World world_of(std::string_view release, uint64_t seed = kSeed, Dimension dimension = Dimension::overworld) {
  return {{Release::parse(release), seed, dimension}, path()};
}

/// `work` starts from a fresh world each time, so seeding and tables count.
template <typename Work>
void measure(benchmark::State& state, size_t units, Work&& work) {
  Signature signature;
  for ([[maybe_unused]] const auto iteration : state) {
    signature = {};
    work(signature);
  }
  state.counters["each"] = {static_cast<double>(units),
                            benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
  state.SetLabel(fmt::format("{:016x}", signature.value()));
}

void add_chunks(const std::vector<ChunkPos>& chunks, Signature& signature) {
  for (const ChunkPos chunk : chunks) signature.add(ColumnHash()(chunk.column()));
}

void count_biomes(benchmark::State& state, const char* release, Dimension dimension, int cell_y, int step) {
  const CellGrid grid = {{-512 * step, cell_y, -512 * step}, 1024, 1024, step};
  measure(state, grid.size(), [&](Signature& signature) {
    for (const int64_t count : world_of(release, kSeed, dimension).count_biomes(grid, {})) signature.add(count);
  });
}

void list_strongholds(benchmark::State& state, const char* release) {
  measure(state, 1,
          [&](Signature& signature) { add_chunks(world_of(release).strongholds(kStrongholdCount, {}), signature); });
}

void list_villages(benchmark::State& state, const char* release) {
  const ChunkBox box = ChunkBox::around({}, 512);
  const size_t regions = world_of(release).placement(StructureType::village).grid.regions_over(box).area();
  measure(state, regions, [&](Signature& signature) {
    add_chunks(world_of(release).structures(StructureType::village, box, {}), signature);
  });
}

void list_heights(benchmark::State& state, const char* release) {
  const ColumnGrid grid = {{}, 512, 512};
  std::vector<int16_t> heights(grid.size());
  measure(state, grid.size(), [&](Signature& signature) {
    world_of(release).fill_heights(grid, Heightmap::ocean_floor, {heights.data(), 512}, {});
    for (const int16_t height : heights) signature.add(height);
  });
}

void whole_chunk(benchmark::State& state) {
  measure(state, 1, [&](Signature& signature) {
    const BlockColumns blocks = world_of("26.2").terrain().surface_chunk({});
    for (const Block block : blocks.all()) signature.add(static_cast<uint64_t>(block));
  });
}

void list_spawns(benchmark::State& state, const char* release) {
  constexpr size_t kSeeds = 16;
  measure(state, kSeeds, [&](Signature& signature) {
    for (uint64_t seed = 0; seed < kSeeds; ++seed)
      signature.add(ColumnHash()(column_of(find_spawn(world_of(release, seed)).at)));
  });
}

BENCHMARK_CAPTURE(count_biomes, surface, "1.21.4", Dimension::overworld, 79, 1);
BENCHMARK_CAPTURE(count_biomes, caves, "1.21.4", Dimension::overworld, 0, 1);
BENCHMARK_CAPTURE(count_biomes, overview, "1.21.4", Dimension::overworld, 79, 16);
BENCHMARK_CAPTURE(count_biomes, layers, "1.16.5", Dimension::overworld, 0, 1);
BENCHMARK_CAPTURE(count_biomes, nether, "1.21.4", Dimension::nether, 16, 1);
BENCHMARK_CAPTURE(count_biomes, end, "1.21.4", Dimension::end, 16, 1);
BENCHMARK_CAPTURE(list_strongholds, climate, "1.21.4");
BENCHMARK_CAPTURE(list_strongholds, layers, "1.16.5");
BENCHMARK_CAPTURE(list_villages, climate, "1.21.4");
BENCHMARK_CAPTURE(list_villages, layers, "1.16.5");
BENCHMARK_CAPTURE(list_heights, climate, "1.21.4");
BENCHMARK_CAPTURE(list_heights, layers, "1.16.5");
BENCHMARK(whole_chunk);
BENCHMARK_CAPTURE(list_spawns, climate, "1.21.4");
BENCHMARK_CAPTURE(list_spawns, layers, "1.16.5");

}  // namespace
}  // namespace wildseed
