#pragma once

#include <span>
#include <vector>

#include "base/core/coords.h"

namespace wildseed::analysis {

/// The (2·reach + 1)² squares around a centre, in a square spiral from it.
template <typename Pos>
std::vector<Pos> spiral_around(Pos centre, int reach) {
  std::vector<Pos> order = {centre};
  for (int ring = 1; ring <= reach; ++ring) {
    for (int step = 1 - ring; step <= ring; ++step) order.push_back({centre.x + ring, centre.z + step});
    for (int step = 1 - ring; step <= ring; ++step) order.push_back({centre.x - step, centre.z + ring});
    for (int step = 1 - ring; step <= ring; ++step) order.push_back({centre.x - ring, centre.z - step});
    for (int step = 1 - ring; step <= ring; ++step) order.push_back({centre.x + step, centre.z - ring});
  }
  return order;
}

/// For each distance from 1 to `reach` chunks along the farther axis, how many of `others` lie that far from one of
/// `points`, relative to an even random scatter over the box. Under 1 is avoidance, and over 1 clustering.
std::vector<double> pair_correlation(std::span<const ChunkPos> points, std::vector<ChunkPos> others, ChunkBox box,
                                     int reach);

/// The indices of points, in groups whose members are joined by steps of at most `link`.
std::vector<std::vector<size_t>> linked_groups(std::span<const ColumnPos> points, double link);

struct ShareRange {
  double low, high;
};

/// Wilson's 95% interval for the chance behind some successes.
ShareRange plausible_shares(int successes, int trials);

}  // namespace wildseed::analysis
