#include "worldgen/biome/end_biomes.h"

#include <algorithm>

namespace wildseed {

Biome EndBiomes::of_chunk(ChunkPos chunk, EndIslands::Memo* memo) const {
  if (is_inner_end(chunk)) return Biome::the_end;
  constexpr float kBarrensLow = -20;
  const float height = islands_.height(2 * chunk.x + 1, 2 * chunk.z + 1, memo, kBarrensLow - 1);
  if (height > 40) return Biome::end_highlands;
  if (height >= 0) return Biome::end_midlands;
  // The NaN of a void ring fails every test, and so gives barrens.
  return height < kBarrensLow ? Biome::small_end_islands : Biome::end_barrens;
}

Biome EndBiomes::at(CellPos cell) const { return of_chunk(chunk_of(cell), nullptr); }

void EndBiomes::fill(const CellGrid& grid, GridView<Biome> biomes) const {
  EndIslands::Memo memo;
  // Narrow strips, so that the memo still holds the row before.
  const int strip = std::max(1, 160 / grid.step);
  for (int first = 0; first < grid.width; first += strip) {
    const int end = std::min(first + strip, grid.width);
    for (int row = 0; row < grid.depth; ++row) {
      for (int column = first; column < end; ++column) {
        const ChunkPos chunk = chunk_of(grid.at(column, row));
        if (row > 0 && chunk == chunk_of(grid.at(column, row - 1))) {
          biomes.at(column, row) = biomes.at(column, row - 1);
        } else if (column > 0 && chunk == chunk_of(grid.at(column - 1, row))) {
          biomes.at(column, row) = biomes.at(column - 1, row);
        } else {
          biomes.at(column, row) = of_chunk(chunk, &memo);
        }
      }
    }
  }
}

}  // namespace wildseed
