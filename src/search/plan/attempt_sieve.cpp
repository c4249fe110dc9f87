#include "search/plan/attempt_sieve.h"

namespace wildseed {
namespace {

constexpr int64_t kMostProbes = 1024;

}  // namespace

std::optional<AttemptSieve> AttemptSieve::in_ring(std::span<const Placement> placements, const Ring& ring, int fewest) {
  AttemptSieve sieve = {
      {}, false, ring.centre, int64_t{ring.beyond} * ring.beyond, int64_t{ring.within} * ring.within, fewest};
  for (const Placement& placement : placements) {
    const RegionBox regions = placement.grid.regions_over(chunks_of(ring.box()));
    // A mineshaft's roll needs products of 64 bits.
    if (placement.roll == Placement::Roll::mineshaft || regions.area() > kMostProbes) return std::nullopt;
    const Grid<RegionPos> grid = {regions.low, regions.width(), regions.depth()};
    for (size_t i = 0; i < grid.size(); ++i) {
      if (can_reach(placement.grid, grid.at(i), ring)) sieve.probes.push_back({placement, grid.at(i)});
    }
  }
  return sieve;
}

AttemptSieve AttemptSieve::in_cluster(const Placement& placement, int diameter, int fewest) {
  return {{{placement, {0, 0}}, {placement, {1, 0}}, {placement, {0, 1}}, {placement, {1, 1}}},
          true,
          {},
          0,
          int64_t{diameter} * diameter,
          fewest * (fewest - 1) / 2};
}

bool AttemptSieve::passes(uint64_t seed) const {
  std::vector<ColumnPos> others;
  if (!counts_pairs) others.push_back(centre);
  int count = 0;
  for (const Probe& probe : probes) {
    const std::optional<ChunkPos> chunk = probe.placement.attempt(seed, probe.region);
    if (!chunk) continue;
    for (const ColumnPos other : others) {
      const int64_t squared = squared_distance(other, chunk->column());
      count += squared >= least_squared && squared <= most_squared ? 1 : 0;
    }
    if (counts_pairs) others.push_back(chunk->column());
  }
  return count >= fewest;
}

void AttemptSieve::sift(Simd simd, SeedBatch& seeds) const {
  if (!simd.is_plain()) {
    sift_in_lanes(simd, *this, seeds);
    return;
  }
  size_t kept = 0;
  for (size_t i = 0; i < seeds.size; ++i) {
    if (passes(seeds.low_bits(i))) seeds.move(i, kept++);
  }
  seeds.size = kept;
}

}  // namespace wildseed
