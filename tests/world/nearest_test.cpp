#include "worldgen/world/nearest.h"

#include <map>

#include "world/world_fixture.h"

namespace wildseed {
namespace {

TEST(Nearest, StructuresAreThoseOfAFullSearch) {
  for_each_kind_of_world(14, [](const World& world, Dice& dice) {
    constexpr int kRadius = 1700;
    const StructureType type =
        world.spec().dimension == Dimension::end ? StructureType::end_city : StructureType::ruined_portal;
    const ColumnPos from = dice.column(50'000);
    std::vector<ChunkPos> all = world.structures(type, chunks_of(ColumnBox::around(from, kRadius + 100)), {});
    std::erase_if(all, [&](ChunkPos chunk) { return distance(chunk.column(), from) > kRadius; });
    std::ranges::sort(all, {},
                      [&](ChunkPos chunk) { return std::pair(squared_distance(chunk.column(), from), chunk); });
    ASSERT_GT(all.size(), 3U);
    EXPECT_EQ(nearest_structures(world, type, from, 1000, kRadius, {2}), all);
    all.resize(3);
    EXPECT_EQ(nearest_structures(world, type, from, 3, kRadius, {}), all);
  });
}

TEST(Nearest, StructuresStayInsideTheWorld) {
  constexpr int kEdge = 30'000'000;
  const auto found = nearest_structures(world_of("26.2", 15), StructureType::mineshaft, {kEdge, -kEdge}, 5, 5000, {});
  ASSERT_EQ(found.size(), 5U);
  for (const ChunkPos chunk : found) EXPECT_TRUE(ColumnBox::around({}, kEdge).contains(chunk.column())) << chunk;
}

/// The squared distance to the nearest cell of each biome in a square around a place.
std::map<Biome, int64_t> nearest_cells(const World& world, BlockPos from, int reach) {
  const int cells = reach / kCellBlocks + 1;
  const CellPos centre = cell_of(from);
  const CellGrid grid = {{centre.x - cells, centre.y, centre.z - cells}, 2 * cells + 1, 2 * cells + 1};
  std::vector<Biome> found(grid.size());
  world.fill_biomes(grid, {found.data(), static_cast<size_t>(grid.width)}, {});
  std::map<Biome, int64_t> nearest;
  for (size_t i = 0; i < found.size(); ++i) {
    const int64_t squared = squared_distance({grid.at(i).x * kCellBlocks, grid.at(i).z * kCellBlocks}, column_of(from));
    int64_t& best = nearest.try_emplace(found[i], squared).first->second;
    best = std::min(best, squared);
  }
  return nearest;
}

TEST(Nearest, BiomeIsThatOfAFullSearch) {
  for_each_kind_of_world(16, [](const World& world, Dice& dice) {
    constexpr int kRadius = 400;
    const BlockPos from = at_height(dice.column(50'000), 64);
    for (const auto& [biome, squared] : nearest_cells(world, from, kRadius)) {
      SCOPED_TRACE(world.spec().release.name_of(biome));
      const std::optional<BlockPos> found = nearest_biome(world, biome, from, kRadius, {2});
      ASSERT_EQ(found.has_value(), squared <= int64_t{kRadius} * kRadius);
      if (!found) continue;
      EXPECT_EQ(squared_distance(column_of(*found), column_of(from)), squared);
      EXPECT_EQ(world.biomes().at(cell_of(*found)), biome);
    }
  });
}

}  // namespace
}  // namespace wildseed
