#include "worldgen/terrain/density_bounds.h"

#include <algorithm>
#include <cmath>

namespace wildseed {
namespace {

/// Larger than any density, yet its products stay finite.
constexpr Interval kUnbounded = {-1e30, 1e30};

Interval spanning(std::initializer_list<double> values) {
  return {std::max(std::min(values), kUnbounded.low), std::min(std::max(values), kUnbounded.high)};
}

Interval bound_of_choice(const DensityNode& node, Interval test, Interval inside, Interval outside) {
  if (test.low >= node.numbers[0] && test.high < node.numbers[1]) return inside;
  if (test.high < node.numbers[0] || test.low >= node.numbers[1]) return outside;
  return {std::min(inside.low, outside.low), std::max(inside.high, outside.high)};
}

}  // namespace

// Rounding never reverses an order, so the same operations on the ends bound the rounded results too.
Interval bound_of(const DensityNode& node, std::span<const Interval> earlier) {
  const auto input = [&](size_t index) {
    return node.inputs[index] == kNoNode ? Interval{} : earlier[node.inputs[index]];
  };
  const Interval a = input(0);
  const Interval b = input(1);
  const auto [p, q, r, s] = node.numbers;
  switch (node.op) {
    case DensityOp::constant: return {p, p};
    case DensityOp::gradient:
      return spanning({java::clamped_map(a.low, p, q, r, s), java::clamped_map(a.high, p, q, r, s)});
    case DensityOp::add: return {a.low + b.low, a.high + b.high};
    case DensityOp::multiply: return spanning({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    case DensityOp::divide:
      return b.low > 0 ? spanning({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high}) : kUnbounded;
    case DensityOp::min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case DensityOp::max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case DensityOp::abs: return {std::max({0.0, a.low, -a.high}), std::max(a.high, -a.low)};
    case DensityOp::scale_negative:
      return spanning({a.low > 0 ? a.low : a.low * p, a.high > 0 ? a.high : a.high * p,
                       std::clamp(0.0, a.low, a.high) * (a.low > 0 ? 1 : p)});
    case DensityOp::squeeze: return {-0.5, 0.5};
    case DensityOp::clamp: return {std::clamp(a.low, p, q), std::clamp(a.high, p, q)};
    case DensityOp::choose: return bound_of_choice(node, a, b, input(2));
    case DensityOp::noise: return {-node.recipe->bound(), node.recipe->bound()};
    case DensityOp::blended_noise: return {-BlendedNoise::kBound, BlendedNoise::kBound};
    case DensityOp::flat: return a;
    case DensityOp::interpolated: return {a.low - 1e-9, a.high + 1e-9};
    default: return kUnbounded;
  }
}

}  // namespace wildseed
