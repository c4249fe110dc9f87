#pragma once

#include <gtest/gtest.h>

#include "search/plan/plan.h"
#include "search/query/query_text.h"

namespace wildseed {

inline void PrintTo(const Match& match,
                    std::ostream* out) {  // NOLINT(readability-identifier-naming): GoogleTest's name
  *out << static_cast<int64_t>(match.seed);
  for (const std::vector<Instance>& instances : match.finds) {
    *out << " |";
    for (const Instance& each : instances) *out << ' ' << each.at.x << ',' << each.at.z;
  }
}

inline std::optional<Match> plain_match(const Query& query, uint64_t seed, uint64_t position) {
  const Verdict verdict = judge_seed(query, seed, Simd::best(), false);
  if (!verdict.is_match) return std::nullopt;
  Match match = {seed, position, {}, verdict.spawn};
  for (const FindVerdict& find : verdict.finds) match.finds.push_back(find.instances);
  return match;
}

inline std::vector<Match> plain_matches(const Query& query, uint64_t first, uint64_t count) {
  std::vector<Match> matches;
  for (uint64_t seed = first; seed != first + count; ++seed) {
    if (const std::optional<Match> match = plain_match(query, seed, seed)) matches.push_back(*match);
  }
  return matches;
}

inline std::vector<Match> planned_matches(const Plan& plan, Order order, uint64_t first, uint64_t count,
                                          std::chrono::nanoseconds patience = std::chrono::milliseconds(20),
                                          size_t enough = SIZE_MAX) {
  std::vector<Match> matches;
  for (uint64_t done = 0; done < count && matches.size() < enough;) {
    const Stretch stretch = plan.search(order, first + done, first + count - 1, patience);
    matches.insert(matches.end(), stretch.matches.begin(), stretch.matches.end());
    done += stretch.positions;
  }
  return matches;
}

}  // namespace wildseed
