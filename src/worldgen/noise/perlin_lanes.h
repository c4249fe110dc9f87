#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/java/xoroshiro.h"
#include "worldgen/noise/point_batch.h"

namespace wildseed {

/// One Perlin octave for each of up to 64 seeds. It never builds the permutations: it keeps each shuffle's swaps,
/// a byte lane for a seed, and finds the 14 entries that a sample needs by following them back through the swaps.
class PerlinLanes {
 public:
  /// What the kernels share.
  struct Shuffles {
    Lanes<uint64_t> low{}, high{};  ///< each generator's state
    PointBatch origins;
    std::array<Lanes<uint8_t>, 256> swapped_with;
    bool has_permutations = false;
    std::array<std::array<uint8_t, 256>, kBatchSize> permutations;
    Lanes<uint8_t> may_redraw{};  ///< a bounded draw came close to being rejected, which would move all later swaps
  };

  explicit PerlinLanes(Simd simd) : simd_(simd) {}

  /// For several `samples` it builds the permutations after all.
  void seed(std::span<const Xoroshiro> generators, size_t samples = 1);

  /// Each lane's noise at its own point times `frequency`, with the same bits as `Perlin::sample`.
  [[nodiscard]] Lanes<double> sample(const PointBatch& points, double frequency) const;

 private:
  Simd simd_;
  Shuffles shuffles_;
  std::vector<std::pair<size_t, Perlin>> plain_lanes_;
  bool has_vector_lanes_ = false;
};

}  // namespace wildseed
