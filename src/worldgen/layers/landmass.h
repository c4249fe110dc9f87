#pragma once

#include <array>
#include <cstdint>

#include "worldgen/layers/area.h"

namespace wildseed::layers {

inline constexpr size_t kLandmass = layer_named("landmass");

/// The first layers, which know only land and sea, as rows of bits in a window that follows the questions.
/// A single biome has some 400 ancestors in them. Rows find the coasts without a branch for each cell.
class Landmass {
 public:
  explicit Landmass(const SeededStack& stack) : stack_(stack) { known_.fill(kNothing); }

  /// At 1:1024.
  bool is_land(int x, int z) {
    if (!known_[kLandmass].contains({x - origin_.x, z - origin_.z})) reach({x, z});
    return (rows_[kLandmass][z - origin_.z] >> (x - origin_.x) & 1) != 0;
  }

 private:
  using Row = uint32_t;
  static constexpr Area kNothing = {{1, 1}, {0, 0}};

  void reach(Offset cell);
  /// `area` is relative to `origin`, the window's corner in this layer, and holds all that the layer already knows.
  void cover(size_t layer, Offset origin, Area area);
  void add_continents(size_t layer, Offset origin, Area area);
  void add_zoom(size_t layer, Offset origin, Area area);
  void add_rough_coast(size_t layer, Offset origin, Area area);

  const SeededStack& stack_;
  Offset origin_;
  std::array<Area, kLandmass + 1> known_;
  std::array<std::array<Row, 32>, kLandmass + 1> rows_;  ///< cleared whenever the window moves, as it does at first
};

}  // namespace wildseed::layers
