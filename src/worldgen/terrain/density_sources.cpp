#include "worldgen/terrain/density_sources.h"

#include <ranges>

namespace wildseed {
TerrainRandom::TerrainRandom(uint64_t seed, bool legacy, Simd simd) : simd_(simd) {
  root_.modern_ = Forks<Xoroshiro>(Xoroshiro(seed));
  if (legacy) root_.legacy_.emplace(LegacyRandom(seed));
}

NormalNoise TerrainRandom::noise(const NoiseRecipe& recipe) const {
  return root_.legacy_ ? NormalNoise(recipe, *root_.legacy_) : NormalNoise(recipe, root_.modern_, simd_);
}

TerrainRandom::Dice TerrainRandom::dice(std::string_view name) const {
  const std::string full_name = "minecraft:" + std::string(name);
  Dice dice;
  dice.modern_ = Forks<Xoroshiro>(root_.modern_.named(full_name));
  if (root_.legacy_) dice.legacy_.emplace(root_.legacy_->named(full_name));
  return dice;
}

DensitySources::DensitySources(const DensityProgram& program, const Rules& rules, uint64_t seed,
                               const BiomeSource& biomes, Simd simd)
    : program_(program),
      rules_(rules),
      seed_(seed),
      biomes_(biomes),
      simd_(simd),
      random_(seed, program.settings.legacy_random, simd) {
  for (const DensityNode& node : program.settings.graph.nodes()) {
    if (node.recipe != nullptr) noises_.try_emplace(node.recipe);
  }
}

const DensitySources::Roughness& DensitySources::roughness() const {
  return roughness_.get([&]() -> Roughness {
    LegacyRandom stream(seed_);
    if (settings().legacy_random) return {{stream, settings().roughness}, stream};
    Xoroshiro named = random_.dice().modern().named("minecraft:terrain");
    return {{named, settings().roughness}, stream};
  });
}

Lanes<double> DensitySources::sample(const DensityNode& node, const PointBatch& points) const {
  switch (node.op) {
    case DensityOp::noise:
      return noises_.at(node.recipe).get([&] { return random_.noise(*node.recipe); }).sample(simd_, points);
    case DensityOp::blended_noise: return roughness().noise.sample(simd_, points);
    case DensityOp::end_islands: return sample_islands(points);
    default: return sample_depth_noise(points);
  }
}

Lanes<double> DensitySources::sample_islands(const PointBatch& points) const {
  Lanes<double> heights{};
  const EndIslands& islands = islands_.get([&] { return EndIslands(rules_, seed_); });
  EndIslands::Memo memo;
  for (size_t i = 0; i < points.size; ++i)
    heights[i] = islands.height(static_cast<int>(points.x[i]), static_cast<int>(points.z[i]), &memo);
  return heights;
}

Lanes<double> DensitySources::sample_depth_noise(const PointBatch& points) const {
  const std::vector<Octave>& octaves = depth_octaves_.get([&] {
    // Between the roughness and this noise, the game draws four octaves of surface noise and skips ten more.
    LegacyRandom stream = roughness().stream_after;
    draw_doubling_octaves(stream, 4);
    stream.skip(int64_t{10} * Perlin::kLegacyDraws);
    return draw_doubling_octaves(stream, 16);
  });
  Lanes<double> sums{};
  PointBatch level = points;
  for (Octave octave : std::views::reverse(octaves)) {
    // Each octave is read where its own y is exactly 0.
    level.y.fill(-octave.perlin.origin().y / octave.frequency);
    octave.weight /= 65535;
    octave.add_to(simd_, level, sums);
  }
  return sums;
}

}  // namespace wildseed
