#pragma once

#include "search/plan/inquiry.h"

namespace wildseed {

/// A seed that has passed every test so far.
struct Candidate {
  uint64_t seed = 0, position = 0;
  std::vector<Fact> facts;

  /// After a new "no" among the facts of one find.
  [[nodiscard]] bool may_match(const Outline& outline, size_t find) const {
    return Inquiry(outline, seed, facts).may_match(only(find), {});
  }
};

}  // namespace wildseed
