#include "worldgen/structure/biome_lottery.h"

#include <vector>

namespace wildseed {

std::optional<ColumnPos> draw_suitable_cell(const BiomeSource::Scanner& suitable, ColumnPos centre, int reach_in_blocks,
                                            LegacyRandom& random) {
  const int reach = reach_in_blocks / kCellBlocks;
  const CellPos middle = cell_of(at_height(centre, 0));
  const CellGrid grid = {{middle.x - reach, 0, middle.z - reach}, 2 * reach + 1, 2 * reach + 1};
  std::vector<uint8_t> marks(grid.size());
  suitable(grid, {marks.data(), static_cast<size_t>(grid.width)});

  int hits = 0;
  size_t chosen = 0;
  for (size_t i = 0; i < marks.size(); ++i) {
    if (marks[i] != 0 && (++hits == 1 || random.next_int(hits) == 0)) chosen = i;
  }
  if (hits == 0) return std::nullopt;
  return ColumnPos{grid.at(chosen).x * kCellBlocks, grid.at(chosen).z * kCellBlocks};
}

}  // namespace wildseed
