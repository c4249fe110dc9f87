#pragma once

#include <span>
#include <vector>

#include "base/java/legacy_random.h"
#include "worldgen/noise/normal_noise.h"

namespace wildseed {

/// Octaves of the old kind, drawn from one stream: the first has frequency 1, and each next is twice as wide and high.
template <typename Random>
std::vector<Octave> draw_doubling_octaves(Random& random, int count, Smear smear = {}) {
  std::vector<Octave> octaves;
  for (double frequency = 1; std::ssize(octaves) < count; frequency /= 2) {
    octaves.push_back({Perlin::draw(random), frequency, 1, 1 / frequency, {smear.step * frequency, smear.nudge}});
  }
  return octaves;
}

/// The noise that roughens all terrain: a selector blends between two stacks of sixteen octaves.
class BlendedNoise {
 public:
  struct Shape {
    double xz_scale, y_scale;
    double selector_xz_divisor, selector_y_divisor;
    Smear smear;
    /// Before 1.18 the selector's scales are divided once, not each coordinate. The rounding can move a smear's step.
    bool divides_scales = false;
  };

  /// No sample is larger than this.
  static constexpr double kBound = kSmearedPerlinBound * 128;

  template <typename Random>
  BlendedNoise(Random& random, const Shape& shape)
      : shape_(shape),
        stacks_{draw_doubling_octaves(random, 16, shape.smear), draw_doubling_octaves(random, 16, shape.smear)},
        selector_(draw_doubling_octaves(random, 8, {shape.smear.step / shape.selector_y_divisor, shape.smear.nudge})) {}

  [[nodiscard]] Lanes<double> sample(Simd simd, const PointBatch& points) const;

  /// Values that the samples do not exceed, from the few widest octaves.
  [[nodiscard]] Lanes<double> ceilings(Simd simd, const PointBatch& points) const;

 private:
  [[nodiscard]] Point3 scaled(Point3 at, double xz_divisor = 1, double y_divisor = 1) const;
  Shape shape_;
  std::array<std::vector<Octave>, 2> stacks_;
  std::vector<Octave> selector_;
};

}  // namespace wildseed
