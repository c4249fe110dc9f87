#pragma once

#include "search/plan/inquiry.h"

namespace wildseed {

/// A seed that has passed every test so far.
struct Candidate {
  uint64_t seed = 0, position = 0;
  std::vector<Fact> facts;
};

/// The biomes that the climate lanes would look for on a find's behalf, if they can help it.
std::optional<BiomeSet> biomes_for_lanes(const Outline& outline, size_t index);

/// Asks the lanes about a find's attempts or points, one for each candidate at a time, and drops the candidates that
/// the answers rule out.
void sift_by_climate(const Outline& outline, size_t index, bool is_hasty, std::vector<Candidate>& candidates);

}  // namespace wildseed
