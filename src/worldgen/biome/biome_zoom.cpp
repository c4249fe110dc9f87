#include "worldgen/biome/biome_zoom.h"

namespace wildseed {

CellPos BiomeZoom::cell_for(BlockPos block) const {
  const BlockPos from = {block.x - 2, block.y - 2, block.z - 2};
  const CellPos low = cell_of(from);
  CellPos best;
  double best_distance = HUGE_VAL;
  for (int corner = 0; corner < 8; ++corner) {
    const CellPos cell = {low.x + (corner >> 2), low.y + (corner >> 1 & 1), low.z + (corner & 1)};
    uint64_t state = key_;
    for (const int part : {cell.x, cell.y, cell.z, cell.x, cell.y, cell.z}) state = mix_seed(state, java::widen(part));
    const auto squared_offset = [&](int block_part, int cell_part) {
      const double jitter = (static_cast<double>(state >> 24 & 1023) / 1024 - 0.5) * 0.9;
      state = mix_seed(state, key_);
      const double offset = (block_part - cell_part * kCellBlocks) / 4.0 + jitter;
      return offset * offset;
    };
    const double x = squared_offset(from.x, cell.x);
    const double y = squared_offset(from.y, cell.y);
    const double distance = squared_offset(from.z, cell.z) + y + x;
    if (distance < best_distance) {
      best = cell;
      best_distance = distance;
    }
  }
  return best;
}

}  // namespace wildseed
