#pragma once

#include <span>

#include "worldgen/terrain/density_graph.h"

namespace wildseed {

/// Includes both ends. NaN, which is never solid, is left out of account.
struct Interval {
  double low = 0, high = 0;
};

/// What a node can be, given what the earlier nodes can be.
Interval bound_of(const DensityNode& node, std::span<const Interval> earlier);

}  // namespace wildseed
