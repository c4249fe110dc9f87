#include "worldgen/terrain/rough_surface.h"

namespace wildseed {
namespace {

ColumnPos snapped_to_cell(ColumnPos column) { return {column.x & -kCellBlocks, column.z & -kCellBlocks}; }

}  // namespace

void RoughSurface::prepare(std::span<const ColumnPos> columns) {
  const TerrainShape& shape = settings_.shape;
  std::vector<BlockPos> missing;
  for (const ColumnPos column : columns) {
    if (levels_.try_emplace(snapped_to_cell(column), shape.min_y).second)
      missing.push_back(at_height(snapped_to_cell(column), 0));
  }
  if (!settings_.aquifers) return;
  in_batches(missing.size(), [&](size_t first, size_t count) {
    batch_.move_to(std::span(missing).subspan(first, count));
    LaneMask open = batch_.all_lanes();
    double highest = shape.min_y;
    const Lanes<double>& ceilings = batch_.evaluate(settings_.aquifers->rough_ceiling);
    for_lanes(open, [&](size_t i) { highest = std::max(highest, ceilings[i]); });
    const int top = std::min(shape.end_y(), java::floor_int(highest / shape.cell_height) * shape.cell_height);
    for (int y = top; y > shape.min_y && open != 0; y -= shape.cell_height) {
      batch_.move_to_height(y);
      const Lanes<double>& densities = batch_.evaluate(settings_.aquifers->rough_density, open);
      for_lanes(open, [&](size_t i) {
        if (densities[i] <= 0) return;
        levels_[column_of(missing[first + i])] = y;
        open &= ~(LaneMask{1} << i);
      });
    }
  });
}

int RoughSurface::at(ColumnPos column) {
  const auto known = levels_.find(snapped_to_cell(column));
  if (known != levels_.end()) return known->second;
  prepare({&column, 1});
  return levels_.at(snapped_to_cell(column));
}

}  // namespace wildseed
