#include "worldgen/noise/normal_noise.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "worldgen/noise/legacy_draws.h"
#include "worldgen/noise/perlin_draws.h"

namespace wildseed {
namespace {

std::string octave_name(int exponent) { return "octave_" + std::to_string(exponent); }

Octave octave_of(const NoiseRecipe::Level& level, const Perlin& perlin) {
  return {perlin, level.frequency, level.amplitude, level.weight, {}};
}

}  // namespace

NoiseRecipe::NoiseRecipe(std::string_view short_name, int first_exponent, std::initializer_list<double> amplitudes)
    : name("minecraft:" + std::string(short_name)), name_hash(wildseed::name_hash(name)) {
  const auto count = static_cast<int>(amplitudes.size());
  double weight = std::ldexp(1, count - 1) / (std::ldexp(1, count) - 1);
  int exponent = first_exponent;
  for (const double amplitude : amplitudes) {
    if (amplitude != 0) {
      levels.push_back(
          {exponent, std::ldexp(1, exponent), amplitude, weight, wildseed::name_hash(octave_name(exponent))});
    }
    ++exponent;
    weight /= 2;
  }
  const int span = levels.back().exponent - levels.front().exponent;
  scale = (1.0 / 6) / (0.1 * (1 + 1.0 / (span + 1)));
}

double NoiseRecipe::bound() const {
  double sum = 0;
  for (const Level& level : levels) sum += level.amplitude * level.weight;
  return 2 * sum * scale * kPerlinBound;
}

double sum_octaves(std::span<const Octave> octaves, Point3 at) {
  double sum = 0;
  for (const Octave& octave : octaves) sum += octave.sample(at);
  return sum;
}

Lanes<double> sum_octaves(Simd simd, std::span<const Octave> octaves, const PointBatch& points) {
  Lanes<double> sums{};
  for (const Octave& octave : octaves) octave.add_to(simd, points, sums);
  return sums;
}

NormalNoise::NormalNoise(const NoiseRecipe& recipe, const Forks<Xoroshiro>& world, Simd simd) : scale_(recipe.scale) {
  Xoroshiro random = world.hashed(recipe.name_hash);
  std::vector<Xoroshiro> generators;
  generators.reserve(stacks_.size() * recipe.levels.size());
  for (size_t stack = 0; stack < stacks_.size(); ++stack) {
    const Forks<Xoroshiro> forks(random);
    for (const auto& level : recipe.levels) generators.push_back(forks.hashed(level.name_hash));
  }
  const std::vector<Perlin> perlins = draw_perlins(simd, generators);
  auto next = perlins.begin();
  for (std::vector<Octave>& stack : stacks_) {
    stack.reserve(recipe.levels.size());
    for (const auto& level : recipe.levels) stack.push_back(octave_of(level, *next++));
  }
}

NormalNoise::NormalNoise(const NoiseRecipe& recipe, const Forks<LegacyRandom>& world) : scale_(recipe.scale) {
  LegacyRandom random = world.named(recipe.name);
  for (std::vector<Octave>& stack : stacks_) {
    const Forks<LegacyRandom> forks(random);
    for (const auto& level : recipe.levels) {
      stack.push_back(octave_of(level, Perlin::draw(forks.named(octave_name(level.exponent)))));
    }
  }
}

NormalNoise::NormalNoise(const NoiseRecipe& recipe, LegacyRandom stream, Simd simd) : scale_(recipe.scale) {
  for (std::vector<Octave>& stack : stacks_) {
    stack.reserve(recipe.levels.size());
    skip_perlin(simd, stream);  // The game draws octave 0 and drops it.
    int exponent = -1;
    for (const NoiseRecipe::Level& level : std::views::reverse(recipe.levels)) {
      stream.skip(int64_t{Perlin::kLegacyDraws} * (exponent - level.exponent));
      stack.push_back(octave_of(level, draw_perlin(simd, stream)));
      exponent = level.exponent - 1;
    }
    std::ranges::reverse(stack);
  }
}

double NormalNoise::sample(Point3 at) const {
  return (sum_octaves(stacks_[0], at) + sum_octaves(stacks_[1], stretched(at))) * scale_;
}

Lanes<double> NormalNoise::sample(Simd simd, const PointBatch& points) const {
  PointBatch finer = points;
  for (size_t i = 0; i < points.size; ++i) finer.set(i, stretched(points[i]));
  Lanes<double> values = sum_octaves(simd, stacks_[0], points);
  const Lanes<double> second = sum_octaves(simd, stacks_[1], finer);
  for (size_t i = 0; i < points.size; ++i) values[i] = (values[i] + second[i]) * scale_;
  return values;
}

}  // namespace wildseed
