#include "worldgen/biome/climate_across_seeds.h"

#include <memory>

#include "worldgen/noise/perlin_lanes.h"

namespace wildseed {
namespace {

/// One normal noise of several worlds. Each octave is seeded once and read at every set of points.
template <size_t kSets>
std::array<Lanes<double>, kSets> sample_worlds(PerlinLanes& lanes, const NoiseRecipe& recipe,
                                               std::span<const Forks<Xoroshiro>> worlds,
                                               std::array<PointBatch, kSets> points) {
  std::vector<Xoroshiro> parents;
  for (const Forks<Xoroshiro>& world : worlds) parents.push_back(world.hashed(recipe.name_hash));
  std::vector<Xoroshiro> generators = parents;
  std::array<std::array<Lanes<double>, kSets>, 2> stacks{};
  for (auto& sums : stacks) {
    std::array<Forks<Xoroshiro>, kBatchSize> forks;
    for (size_t i = 0; i < worlds.size(); ++i) forks[i] = Forks<Xoroshiro>(parents[i]);
    for (const NoiseRecipe::Level& level : recipe.levels) {
      for (size_t i = 0; i < worlds.size(); ++i) generators[i] = forks[i].hashed(level.name_hash);
      lanes.seed(generators);
      for (size_t set = 0; set < kSets; ++set) {
        const Lanes<double> values = lanes.sample(points[set], level.frequency);
        for (size_t i = 0; i < worlds.size(); ++i) sums[set][i] += level.amplitude * values[i] * level.weight;
      }
    }
    for (PointBatch& batch : points) {
      for (size_t i = 0; i < worlds.size(); ++i) batch.set(i, stretched(batch[i]));
    }
  }
  for (size_t set = 0; set < kSets; ++set) {
    for (size_t i = 0; i < worlds.size(); ++i)
      stacks[0][set][i] = (stacks[0][set][i] + stacks[1][set][i]) * recipe.scale;
  }
  return stacks[0];
}

}  // namespace

void climate_across_seeds(Simd simd, bool large_biomes, std::span<const SeedCell> questions,
                          std::span<Climate> climates) {
  const auto lanes = std::make_unique<PerlinLanes>(simd);
  in_batches(questions.size(), [&](size_t first, size_t count) {
    const std::span<const SeedCell> batch = questions.subspan(first, count);
    std::vector<Forks<Xoroshiro>> worlds;
    std::array<PointBatch, 2> shift_points;
    PointBatch points;
    points.size = shift_points[0].size = shift_points[1].size = count;
    for (size_t i = 0; i < count; ++i) {
      worlds.emplace_back(Xoroshiro(batch[i].seed));
      shift_points[0].set(i, shift_point_x(batch[i].cell));
      shift_points[1].set(i, shift_point_z(batch[i].cell));
    }
    const auto shifts = sample_worlds(*lanes, shift_recipe(), worlds, shift_points);
    for (size_t i = 0; i < count; ++i) points.set(i, shifted_point(batch[i].cell, shifts[0][i], shifts[1][i]));

    std::array<RawClimate, kBatchSize> raw;
    for (const ClimateAxis axis : kNoiseAxes) {
      const auto [values] = sample_worlds<1>(*lanes, climate_recipe(axis, large_biomes), worlds, {points});
      for (size_t i = 0; i < count; ++i) raw[i][axis] = values[i];
    }
    for (size_t i = 0; i < count; ++i) climates[first + i] = finish_climate(raw[i], batch[i].cell.y);
  });
}

}  // namespace wildseed
