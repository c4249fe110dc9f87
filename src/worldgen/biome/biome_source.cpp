#include "worldgen/biome/biome_source.h"

#include <vector>

namespace wildseed {

bool BiomeSource::all_in(CellPos low, CellPos high, BiomeSet wanted) const {
  CellGrid layer = {low, high.x - low.x + 1, high.z - low.z + 1};
  std::vector<Biome> biomes(layer.size());
  for (; layer.origin.y <= high.y; ++layer.origin.y) {
    fill(layer, {biomes.data(), static_cast<size_t>(layer.width)});
    if (!std::ranges::all_of(biomes, [&](Biome biome) { return wanted.contains(biome); })) return false;
  }
  return true;
}

BiomeSource::Scanner BiomeSource::scanner(BiomeSet wanted) const {
  return [this, wanted](const CellGrid& grid, GridView<uint8_t> marks) {
    std::vector<Biome> biomes(grid.size());
    const GridView<Biome> view = {biomes.data(), static_cast<size_t>(grid.width)};
    fill(grid, view);
    for (int row = 0; row < grid.depth; ++row) {
      for (int column = 0; column < grid.width; ++column)
        marks.at(column, row) = wanted.contains(view.at(column, row)) ? 1 : 0;
    }
  };
}

}  // namespace wildseed
