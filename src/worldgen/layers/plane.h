#pragma once

#include <cstddef>
#include <cstdint>

#include "worldgen/layers/area.h"

namespace wildseed::layers {

/// An area of one layer, a byte for each cell. It does not own the bytes.
struct Plane {
  /// Kernels work in whole vectors, so they may read and write this far past the end of any row. They go through
  /// rows in order, so what spills into the next row is overwritten.
  static constexpr size_t kSlack = 256;

  Area area;
  uint8_t* cells = nullptr;

  [[nodiscard]] ptrdiff_t stride() const { return (area.width() + 63) & ~63; }
  [[nodiscard]] size_t bytes() const { return stride() * area.depth() + kSlack; }
  [[nodiscard]] uint8_t* at(int x, int z) const { return cells + (z - area.low.z) * stride() + (x - area.low.x); }
};

}  // namespace wildseed::layers
