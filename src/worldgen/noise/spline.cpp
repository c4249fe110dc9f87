#include "worldgen/noise/spline.h"

#include <algorithm>
#include <cmath>

#include "base/java/arithmetic.h"

namespace wildseed {

Spline::Spline(float value) : constant(value) {}

Spline::Spline(size_t input_index, std::vector<Knot> curve) : input(input_index), knots(std::move(curve)) {}

bool Spline::operator==(const Spline& other) const = default;

float Spline::at(const SplinePoint& point) const {
  if (knots.empty()) return constant;
  const float x = point[input];
  const auto after = std::ranges::find_if(knots, [&](const Knot& knot) { return x < knot.location; });
  if (after == knots.begin() || after == knots.end()) {
    const Knot& end = after == knots.begin() ? knots.front() : knots.back();
    return end.value.at(point) + end.slope * (x - end.location);
  }
  const Knot& left = after[-1];
  const Knot& right = after[0];
  const float width = right.location - left.location;
  const float part = (x - left.location) / width;
  const float from = left.value.at(point);
  const float to = right.value.at(point);
  const float bend_left = left.slope * width - (to - from);
  const float bend_right = -right.slope * width + (to - from);
  return java::lerp(part, from, to) + part * (1 - part) * java::lerp(part, bend_left, bend_right);
}

// A piece is a weighted mean of its two knots' values, whose weights change by at most 1.5 a width, plus each knot's
// slope times the width times a curve that is at most 4/27 high and 1 steep.
Spline::Bounds Spline::bounds() const {
  if (knots.empty()) return {constant, constant, {}};
  Bounds left = knots.front().value.bounds();
  Bounds all = left;
  for (size_t i = 1; i < knots.size(); ++i) {
    const Bounds right = knots[i].value.bounds();
    const double width = knots[i].location - knots[i - 1].location;
    const double slopes = std::abs(knots[i - 1].slope) + std::abs(knots[i].slope);
    const double bulge = slopes * width * 4 / 27;
    all.low = std::min(all.low, std::min(left.low, right.low) - bulge);
    all.high = std::max(all.high, std::max(left.high, right.high) + bulge);

    const double rise =
        knots[i].value == knots[i - 1].value ? 0 : std::max(right.high - left.low, left.high - right.low);
    for (size_t axis = 0; axis < kSplineInputs; ++axis) {
      const double own = axis == input ? 1.5 * rise / width + slopes : 0;
      all.slope[axis] = std::max(all.slope[axis], own + std::max(left.slope[axis], right.slope[axis]));
    }
    left = right;
  }
  return all;
}

}  // namespace wildseed
