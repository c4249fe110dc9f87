#include "worldgen/world/nearest.h"

#include <algorithm>

#include "base/core/limits.h"
#include "base/core/square_rings.h"

namespace wildseed {
namespace {

constexpr int kSearchTileCells = 128;
constexpr int kSearchTileBlocks = kSearchTileCells * kCellBlocks;

/// The tiles that are `ring` steps from the middle one, as their lowest cells.
std::vector<CellPos> tiles_in_ring(CellPos centre, int ring) {
  std::vector<CellPos> tiles;
  for_each_in_ring(CellPos{}, ring, [&](CellPos tile) {
    tiles.push_back({centre.x + tile.x * kSearchTileCells - kSearchTileCells / 2, centre.y,
                     centre.z + tile.z * kSearchTileCells - kSearchTileCells / 2});
  });
  return tiles;
}

/// A squared distance and its place, so that the smallest is the same whichever thread found it.
using Find = std::pair<int64_t, ColumnPos>;

Find nearest_in_tile(const BiomeSource& biomes, Biome biome, CellPos corner, ColumnPos from, Find best) {
  const CellGrid tile = {corner, kSearchTileCells, kSearchTileCells};
  const std::vector<Biome> found = biomes.in_grid(tile);
  for (size_t i = 0; i < found.size(); ++i) {
    if (found[i] != biome) continue;
    const ColumnPos column = {tile.at(i).x * kCellBlocks, tile.at(i).z * kCellBlocks};
    if (ColumnBox::around({}, limits::kCoordinate).contains(column))
      best = std::min(best, {squared_distance(column, from), column});
  }
  return best;
}

}  // namespace

ChunkBox inside_world(ChunkBox box) {
  constexpr int kLast = limits::kCoordinate / kChunkBlocks;
  return {{std::max(box.low.x, -kLast), std::max(box.low.z, -kLast)},
          {std::min(box.high.x, kLast), std::min(box.high.z, kLast)}};
}

std::vector<ChunkPos> nearest_structures(const World& world, StructureType type, ColumnPos from, int count, int radius,
                                         const Workers& workers) {
  const auto nearness = [&](ChunkPos chunk) { return Find(squared_distance(chunk.column(), from), chunk.column()); };
  std::vector<ChunkPos> starts;
  int64_t searched = -1;  // a squared distance
  for (int reach = std::min(radius, 256);; reach = std::min(radius, 2 * reach)) {
    const auto is_in_new_ring = [&](ChunkPos chunk) {
      const int64_t squared = nearness(chunk).first;
      return squared > searched && squared <= int64_t{reach} * reach;
    };
    const ChunkBox box = inside_world(chunks_of(ColumnBox::around(from, reach)));
    std::ranges::copy(world.structures(type, box, workers, is_in_new_ring), std::back_inserter(starts));
    searched = int64_t{reach} * reach;
    const bool found_all = type == StructureType::stronghold && starts.size() == kStrongholdCount;
    if (std::ssize(starts) >= count || reach == radius || found_all) break;
  }
  std::ranges::sort(starts, {}, nearness);
  starts.resize(std::min<size_t>(starts.size(), count));
  return starts;
}

std::optional<BlockPos> nearest_biome(const World& world, Biome biome, BlockPos from, int radius,
                                      const Workers& workers) {
  const Find none = {int64_t{radius} * radius, {INT32_MAX, INT32_MAX}};
  Find best = none;
  const size_t rings = radius / kSearchTileBlocks + 2;
  for (int ring = 0;; ++ring) {
    const int64_t nearest_possible = std::max(0, ring * kSearchTileBlocks - kSearchTileBlocks / 2 - kCellBlocks);
    if (nearest_possible * nearest_possible > best.first) break;
    const std::vector<CellPos> tiles = tiles_in_ring(cell_of(from), ring);
    std::vector<Find> finds(tiles.size());
    parallel_for(workers.quiet(), tiles.size(),
                 [&](size_t i) { finds[i] = nearest_in_tile(world.biomes(), biome, tiles[i], column_of(from), best); });
    best = std::ranges::min(finds);
    if (workers.progress) workers.progress(static_cast<size_t>(ring + 1) * (ring + 1), rings * rings);
  }
  if (best == none) return std::nullopt;
  return at_height(best.second, from.y);
}

}  // namespace wildseed
