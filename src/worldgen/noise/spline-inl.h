// A Spline for a vector of points. Included once for each instruction set.
#if defined(WILDSEED_SPLINE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WILDSEED_SPLINE_INL
#undef WILDSEED_SPLINE_INL
#else
#define WILDSEED_SPLINE_INL
#endif

#include <array>

#include "worldgen/noise/floats-inl.h"
#include "worldgen/noise/spline.h"

HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {

using SplinePoints = std::array<Floats, kSplineInputs>;

/// `Spline::at` in the lanes of `wanted`, visiting only the knots that one of them needs.
inline Floats spline_at(const Spline& spline, const SplinePoints& points, const FloatMask& wanted) {
  struct Side {
    Floats location, value, slope;
  };
  const Floats x = points[spline.input];
  Side left = {floats(0), floats(0), floats(0)};
  Side right = {floats(1), floats(0), floats(0)};

  // Lanes that have passed the knot before this one, this one, and the next.
  FloatMask past_previous = wanted;
  FloatMask past_this = hn::And(wanted, x >= floats(spline.knots.front().location));
  const FloatMask before_first = hn::AndNot(past_this, wanted);
  for (size_t i = 0; i < spline.knots.size() && any(past_previous); ++i) {
    const Spline::Knot& knot = spline.knots[i];
    const bool is_last = i + 1 == spline.knots.size();
    const FloatMask past_next = hn::And(wanted, x >= floats(is_last ? HUGE_VALF : spline.knots[i + 1].location));
    const FloatMask beside = hn::AndNot(past_next, past_previous);
    if (any(beside)) {
      const Floats value =
          knot.value.knots.empty() ? floats(knot.value.constant) : spline_at(knot.value, points, beside);
      const FloatMask on_left = i == 0 ? beside : hn::And(beside, past_this);
      const FloatMask on_right = hn::AndNot(on_left, beside);
      left = {hn::IfThenElse(on_left, floats(knot.location), left.location), hn::IfThenElse(on_left, value, left.value),
              hn::IfThenElse(on_left, floats(knot.slope), left.slope)};
      right = {hn::IfThenElse(on_right, floats(knot.location), right.location),
               hn::IfThenElse(on_right, value, right.value), hn::IfThenElse(on_right, floats(knot.slope), right.slope)};
    }
    past_previous = past_this;
    past_this = past_next;
  }

  const FloatMask outside = hn::Or(before_first, x >= floats(spline.knots.back().location));
  const Floats width = hn::IfThenElse(outside, floats(1), right.location - left.location);
  const Floats part = (x - left.location) / width;
  const Floats rise = right.value - left.value;
  const Floats bend_left = left.slope * width - rise;
  const Floats bend_right = rise - right.slope * width;
  const Floats inside =
      left.value + part * rise + part * (floats(1) - part) * (bend_left + part * (bend_right - bend_left));
  return hn::IfThenElse(outside, left.value + left.slope * part, inside);
}

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
