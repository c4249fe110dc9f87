#pragma once

#include <span>
#include <unordered_map>

#include "worldgen/terrain/density_batch.h"

namespace wildseed {

/// The game's preliminary surface: the land without its noise, to the nearest corner below. It lies some blocks under
/// the real surface, and tells aquifers and surface rules roughly where that is. Kept for each cell.
class RoughSurface {
 public:
  explicit RoughSurface(const DensitySources& sources) : settings_(sources.settings()), batch_(sources) {}

  /// Computes several together, which is much quicker than one by one.
  void prepare(std::span<const ColumnPos> columns);
  [[nodiscard]] int at(ColumnPos column);

 private:
  const TerrainSettings& settings_;
  DensityBatch batch_;
  std::unordered_map<ColumnPos, int, ColumnHash> levels_;
};

}  // namespace wildseed
