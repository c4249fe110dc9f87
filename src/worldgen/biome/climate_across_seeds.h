#pragma once

#include <span>

#include "worldgen/biome/climate_noise.h"

namespace wildseed {

/// One cell of one world.
struct SeedCell {
  uint64_t seed;
  CellPos cell;
};

/// `ClimateNoise(seed, large_biomes).at(cell)` for each question, with a seed in each vector lane.
void climate_across_seeds(Simd simd, bool large_biomes, std::span<const SeedCell> questions,
                          std::span<Climate> climates);

}  // namespace wildseed
