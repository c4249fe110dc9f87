#pragma once

#include "search/plan/attempt_sieve.h"

namespace wildseed {

/// Constructs the 48-bit seeds whose attempts cluster, as quad huts do.
///
/// A region's generator starts from the seed plus a number for the region. So a *base*, a seed with a cluster in the
/// four regions from 0, 0, gives a seed with that cluster in any other four by a subtraction. And where the range of
/// offsets is even, their low bits depend only on the base's low 18 to 20 bits, most of which rule a cluster out.
class ClusterSeeds {
 public:
  /// Nothing unless the find, at a fixed point, asks for a rare cluster in regions that meet at a corner.
  static std::optional<ClusterSeeds> of(const Find& find, const Placement& placement, const Ring& ring);

  /// How many numbers could be bases.
  [[nodiscard]] uint64_t count() const;
  /// Fills a batch with those from `first` on; some repeat an earlier one, which `seeds_of` knows.
  void fill(uint64_t first, size_t size, SeedBatch& bases) const;
  [[nodiscard]] const AttemptSieve& sieve() const { return sieve_; }
  /// The seeds that the number at an index gives, if it is a base. No other index gives the same.
  [[nodiscard]] std::vector<uint64_t> seeds_of(uint64_t index) const;
  [[nodiscard]] size_t corners() const { return corners_.size(); }

 private:
  ClusterSeeds(const Find& find, const Placement& placement, const Ring& ring);

  [[nodiscard]] int range() const { return placement_.grid.spacing - placement_.grid.separation; }
  [[nodiscard]] bool is_base(uint64_t number) const;
  [[nodiscard]] bool low_bits_allow(uint64_t low) const;
  [[nodiscard]] uint64_t with_allowed_low_bits() const { return uint64_t{lows_.size()} << (48 - low_width_); }
  [[nodiscard]] uint64_t redraws_of_each_draw() const;
  [[nodiscard]] uint64_t number_at(uint64_t index) const;
  [[nodiscard]] bool is_repeat(uint64_t index) const;

  Placement placement_;
  int radius_, fewest_;
  AttemptSieve sieve_;
  std::vector<uint64_t> corners_;  ///< what the first region of each four adds to a seed
  int low_width_ = 0;
  std::vector<uint32_t> lows_ = {0};
};

}  // namespace wildseed
