#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "worldgen/biome/climate_noise.h"
#include "worldgen/biome/land_splines.h"
#include "worldgen/noise/blended_noise.h"
#include "worldgen/noise/perlin_lanes.h"

namespace wildseed {
namespace {

double spread(Xoroshiro& random, double reach) { return (random.next_double() * 2 - 1) * reach; }

PointBatch random_points(Xoroshiro& random, size_t count, double reach) {
  PointBatch points;
  points.size = count;
  for (size_t i = 0; i < count; ++i) points.set(i, {spread(random, reach), spread(random, 300), spread(random, reach)});
  return points;
}

struct Extremes {
  double value = 0, slope = 0, bend = 0;
};

/// The largest value, slope and second derivative in x at a point of the unit cube, when every corner has its worst
/// gradient.
Extremes extremes_at(Point3 at, double gradient_y) {
  Extremes sum;
  for (int corner = 0; corner < 8; ++corner) {
    const std::array<int, 3> side = {corner & 1, corner >> 1 & 1, corner >> 2};
    const auto weight = [](int far, double t) { return far != 0 ? fade(t) : 1 - fade(t); };
    const double across = weight(side[1], at.y) * weight(side[2], at.z);
    const double fade_slope = 30 * at.x * at.x * (1 - at.x) * (1 - at.x) * (side[0] != 0 ? 1 : -1);
    const double fade_bend = 60 * at.x * (1 - at.x) * (1 - 2 * at.x) * (side[0] != 0 ? 1 : -1);
    Extremes worst = {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (const auto& [gx, gy, gz] : kGradients) {
      const double dot = gx * (at.x - side[0]) + gy * (gradient_y - side[1]) + gz * (at.z - side[2]);
      worst = {std::max(worst.value, dot * weight(side[0], at.x)),
               std::max(worst.slope, dot * fade_slope + gx * weight(side[0], at.x)),
               std::max(worst.bend, dot * fade_bend + 2 * gx * fade_slope)};
    }
    sum = {sum.value + worst.value * across, sum.slope + worst.slope * across, sum.bend + worst.bend * across};
  }
  return sum;
}

// The cube's symmetry leaves one corner of it to search. The gradients come in opposite pairs, so the same bounds
// hold below. A smear's worst case is at one end of its range, since each corner's worst value is convex in it.
TEST(PerlinBounds, HoldForTheWorstGradients) {
  constexpr int kSteps = 40;
  Extremes plain;
  double smeared = 0;
  for (int i = 0; i < (kSteps + 1) * (kSteps + 1) * (kSteps + 1); ++i) {
    const int row = i / (kSteps + 1);
    const int layer = row / (kSteps + 1);
    const Point3 at = {0.5 * (i % (kSteps + 1)) / kSteps, 0.5 * (row % (kSteps + 1)) / kSteps, 0.5 * layer / kSteps};
    const Extremes here = extremes_at(at, at.y);
    plain = {std::max(plain.value, here.value), std::max(plain.slope, here.slope), std::max(plain.bend, here.bend)};
    smeared = std::max({smeared, extremes_at(at, 0).value, extremes_at({at.x, 1 - at.y, at.z}, 0).value});
  }
  EXPECT_NEAR(plain.value, 1.0363, 0.0005);
  EXPECT_LT(plain.value + 0.003, kPerlinBound);
  EXPECT_LT(plain.slope + 0.003, kPerlinSlopeBound);
  EXPECT_NEAR(plain.slope, 3.75, 0.0005);
  EXPECT_LT(plain.bend + 0.1, kPerlinBendBound);
  EXPECT_LT(smeared + 0.003, kSmearedPerlinBound);
}

TEST(Octave, HasTheSameBitsOnEveryPath) {
  Xoroshiro random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const Smear smear = trial % 2 == 0 ? Smear{} : Smear{random.next_double(), 1e-7};
    const Octave octave = {Perlin::draw(random), std::ldexp(1, -random.next_int(12)), 1.5, 0.3, smear};
    const PointBatch points = random_points(random, 1 + random.next_int(kBatchSize), trial % 3 == 0 ? 5e9 : 1000);
    for (const Simd& simd : Simd::vector_targets()) {
      Lanes<double> sums{};
      octave.add_to(simd, points, sums);
      for (size_t i = 0; i < points.size; ++i) ASSERT_EQ(sums[i], octave.sample(points[i])) << simd.name();
    }
  }
}

TEST(BlendedNoise, StaysUnderItsCeilings) {
  Xoroshiro random(2);
  const BlendedNoise noise(random, {171.103, 85.5515, 80, 160, {684.412, 1e-7}});
  for (int trial = 0; trial < 20; ++trial) {
    const PointBatch points = random_points(random, kBatchSize, 1e5);
    const Lanes<double> values = noise.sample(Simd::best(), points);
    const Lanes<double> ceilings = noise.ceilings(Simd::best(), points);
    for (size_t i = 0; i < points.size; ++i) ASSERT_LT(values[i], ceilings[i]);
  }
}

/// Whether shuffling with this generator rejects a draw, which shifts all later ones.
bool redraws(Xoroshiro random) {
  Xoroshiro steady = random;
  Perlin::draw(random);
  for (int i = 0; i < 3 + 256; ++i) steady.next_long();
  return steady.state() != random.state();
}

TEST(PerlinLanes, EqualPlainOctavesEvenWhenADrawIsRejected) {
  uint64_t rare = 0;
  while (!redraws(Xoroshiro(rare))) ++rare;
  Xoroshiro random(3);
  for (const Simd& simd : Simd::vector_targets()) {
    const auto lanes = std::make_unique<PerlinLanes>(simd);
    for (const size_t count : {1, 7, 33, 64}) {
      std::vector<Xoroshiro> generators;
      while (generators.size() < count)
        generators.emplace_back(generators.size() == count / 2 ? rare : random.next_long());
      const PointBatch points = random_points(random, count, 1e6);
      lanes->seed(generators, count == 33 ? 10 : 1);
      const Lanes<double> values = lanes->sample(points, 0.125);
      for (size_t i = 0; i < count; ++i) {
        ASSERT_EQ(values[i], (Octave{Perlin::draw(generators[i]), 0.125}.sample(points[i])))
            << simd.name() << " lane " << i;
      }
    }
  }
}

TEST(LandSpline, IsNoHigherBeyondItsKnots) {
  const double highest = land::height().bounds().high;
  Xoroshiro random(5);
  for (int trial = 0; trial < 50'000; ++trial)
    ASSERT_LE(land::height().at(land::point_of(spread(random, 3.8), spread(random, 2.6), spread(random, 3))), highest);
}

TEST(LandSpline, KeepsToItsBounds) {
  const Spline::Bounds bounds = land::height().bounds();
  Xoroshiro random(4);
  for (int trial = 0; trial < 20'000; ++trial) {
    SplinePoint point;
    for (float& input : point) input = static_cast<float>(spread(random, 0.99));
    const double value = land::height().at(point);
    ASSERT_TRUE(value >= bounds.low && value <= bounds.high);
    const int axis = random.next_int(kSplineInputs);
    point[axis] += 0.001F;
    ASSERT_LE(std::abs(land::height().at(point) - value), bounds.slope[axis] * 0.00101);
  }
}

}  // namespace
}  // namespace wildseed
