#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace wildseed {

/// One of `count` parts of a search that have no seed in common.
struct Shard {
  static constexpr int kMost = 1'000'000;

  int index = 0, count = 1;

  /// "3/8".
  static Shard parse(std::string_view typed);
  /// From the variables of a Slurm job array, and within each of its jobs those of `mpirun` or `srun`.
  /// `variable` is as `getenv`.
  static Shard from_variables(const std::function<const char*(const char*)>& variable);

  /// The shard's positions, out of `total`, run from `begin` up to but not including `end`.
  [[nodiscard]] uint64_t begin(uint64_t total) const;
  [[nodiscard]] uint64_t end(uint64_t total) const { return Shard{index + 1, count}.begin(total); }

  bool operator==(const Shard&) const = default;
};

}  // namespace wildseed
