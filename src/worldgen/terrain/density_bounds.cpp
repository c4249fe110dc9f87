#include "worldgen/terrain/density_bounds.h"

#include <algorithm>
#include <cmath>

namespace wildseed {
namespace {

/// Larger than any density, yet its products stay finite.
constexpr Interval kUnbounded = {-1e30, 1e30};

Interval spanning(double a, double b) { return {std::min(a, b), std::max(a, b)}; }
Interval joined(Interval a, Interval b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }

Interval product_of(Interval a, Interval b) {
  return joined(spanning(a.low * b.low, a.low * b.high), spanning(a.high * b.low, a.high * b.high));
}

Interval quotient_of(Interval a, Interval b) {
  return b.low > 0 ? joined(spanning(a.low / b.low, a.low / b.high), spanning(a.high / b.low, a.high / b.high))
                   : kUnbounded;
}

Interval with_negative_scaled(Interval a, double factor) {
  const auto scale = [&](double value) { return value > 0 ? value : value * factor; };
  return joined(spanning(scale(a.low), scale(a.high)), spanning(scale(a.low), scale(std::clamp(0.0, a.low, a.high))));
}

Interval choice_of(const DensityNode& node, Interval test, Interval inside, Interval outside) {
  if (!may_choose(node, test, false)) return inside;
  return may_choose(node, test, true) ? joined(inside, outside) : outside;
}

}  // namespace

// Rounding never reverses an order, so the same operations on the ends bound the rounded results too.
void bound_node(const DensityNode& node, const std::array<InputBounds, 3>& inputs, std::span<Interval> bounds) {
  const InputBounds a = inputs[0];
  const InputBounds b = inputs[1];
  const std::array<double, 4> n = node.numbers;
  const auto each = [&](auto bound) {
    for (size_t i = 0; i < bounds.size(); ++i) bounds[i] = bound(i);
  };
  const auto all = [&](Interval bound) { std::ranges::fill(bounds, bound); };
  const auto graded = [&](double value) { return java::clamped_map(value, n[0], n[1], n[2], n[3]); };
  switch (node.op) {
    case DensityOp::constant: all({n[0], n[0]}); break;
    case DensityOp::gradient: each([&](size_t i) { return spanning(graded(a[i].low), graded(a[i].high)); }); break;
    case DensityOp::add: each([&](size_t i) { return Interval{a[i].low + b[i].low, a[i].high + b[i].high}; }); break;
    case DensityOp::multiply:
      each([&](size_t i) { return product_of(a[i], b[i]); });
      if (node.inputs[0] == node.inputs[1])
        each([&](size_t i) { return Interval{std::max(bounds[i].low, 0.0), bounds[i].high}; });
      break;
    case DensityOp::divide: each([&](size_t i) { return quotient_of(a[i], b[i]); }); break;
    case DensityOp::min:
      each([&](size_t i) { return Interval{std::min(a[i].low, b[i].low), std::min(a[i].high, b[i].high)}; });
      break;
    case DensityOp::max:
      each([&](size_t i) { return Interval{std::max(a[i].low, b[i].low), std::max(a[i].high, b[i].high)}; });
      break;
    case DensityOp::abs:
      each([&](size_t i) { return Interval{std::max({0.0, a[i].low, -a[i].high}), std::max(a[i].high, -a[i].low)}; });
      break;
    case DensityOp::scale_negative: each([&](size_t i) { return with_negative_scaled(a[i], n[0]); }); break;
    case DensityOp::squeeze: all({-0.5, 0.5}); break;
    case DensityOp::clamp:
      each([&](size_t i) { return Interval{std::clamp(a[i].low, n[0], n[1]), std::clamp(a[i].high, n[0], n[1])}; });
      break;
    case DensityOp::choose: each([&](size_t i) { return choice_of(node, a[i], b[i], inputs[2][i]); }); break;
    case DensityOp::noise: all({-node.recipe->bound(), node.recipe->bound()}); break;
    case DensityOp::blended_noise: all({-BlendedNoise::kBound, BlendedNoise::kBound}); break;
    case DensityOp::flat: each([&](size_t i) { return a[i]; }); break;
    case DensityOp::interpolated: each([&](size_t i) { return Interval{a[i].low - 1e-9, a[i].high + 1e-9}; }); break;
    default: all(kUnbounded); break;
  }
}

}  // namespace wildseed
