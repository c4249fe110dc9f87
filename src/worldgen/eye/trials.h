#pragma once

#include <optional>

#include "base/java/distributions.h"
#include "base/java/xoroshiro.h"
#include "worldgen/eye/triangulation.h"

// Simulated players, by whom the finder is measured.
namespace wildseed::eye {

/// Throws eyes in a world whose strongholds are known.
class Thrower {
 public:
  Thrower(const Rules& rules, uint64_t dice) : rules_(rules), dice_(dice) {}

  /// As F3+C would report it, after an error of aim of `sigma` degrees.
  Throw throw_from(Point place, std::span<const ChunkPos> strongholds, double sigma);
  /// One from anywhere within `radius` of the origin, and one after walking `baseline` blocks across its line.
  std::array<Throw, 2> throw_pair(std::span<const ChunkPos> strongholds, double radius, double baseline, double sigma);

 private:
  const Rules& rules_;
  Xoroshiro dice_;
  Gaussian gaussian_;
};

/// The plain method: the chunk whose aim point is nearest to where two lines cross, if they cross ahead.
std::optional<ChunkPos> cross_lines(const Rules& rules, const Throw& first, const Throw& second);

/// Claims of probability, and how many came true.
struct Claims {
  int count = 0, right = 0;
  double claimed = 0;

  void add(double probability, bool is_right);
  [[nodiscard]] double mean_claim() const { return claimed / count; }
  [[nodiscard]] double hit_rate() const { return 1.0 * right / count; }
};

/// The score of the finder and of the plain method over many pairs of throws.
struct Scorecard {
  Claims best;                      ///< for the likeliest chunk
  std::array<Claims, 11> by_tenth;  ///< the same, by the nearest tenth of the claim
  Claims ninety;                    ///< for the likeliest chunks, where some number of them add up to 85% to 95%
  int crossing_right = 0;
  std::vector<double> misses, crossing_misses;  ///< in blocks; infinite where there was no answer

  void add(const Rules& rules, const std::array<Throw, 2>& throws, double sigma, std::span<const ChunkPos> strongholds);
};

}  // namespace wildseed::eye
