#include "worldgen/world/spawn.h"

#include "world/world_fixture.h"

namespace wildseed {
namespace {

ColumnPos spawn_of(std::string_view release, int64_t seed) { return column_of(find_spawn(world_of(release, seed)).at); }

TEST(Spawn, IsThatOfWorldsSavedByTheGame) {
  EXPECT_EQ(spawn_of("1.19.2", -6627443384359272435), (ColumnPos{0, 32}));
  EXPECT_EQ(spawn_of("1.20.2", -3529197592674409378), (ColumnPos{320, -64}));
  EXPECT_EQ(spawn_of("1.21.5", 1718520824599638473), (ColumnPos{-144, -96}));
  EXPECT_EQ(spawn_of("26.2", -6820368012805291553), (ColumnPos{-144, -16}));
}

TEST(Spawn, CanBeFarFromTheOrigin) { EXPECT_LE(distance(spawn_of("1.19.3", 2597023598544435327), {1064, -872}), 23); }

// Trees and ponds, which are not generated here, can move the older generator's spawn.
TEST(Spawn, OfTheOlderGeneratorIsWithinAChunkOfTheGames) {
  EXPECT_LE(distance(spawn_of("1.16.5", 4062213480654945651), {-117, -55}), 23);
  EXPECT_LE(distance(spawn_of("1.16.5", 6933113582106848871), {-256, -48}), 23);
}

TEST(Spawn, StandsOnTheGroundOnEveryCodePath) {
  Dice dice(13);
  for (const char* release : {"1.16.1", "26.2"}) {
    const World world = world_of(release, dice.seed());
    const BlockPos at = find_spawn(world).at;
    EXPECT_EQ(at.y, world.terrain().height(column_of(at), Heightmap::world_surface)) << label_of(world);
    EXPECT_EQ(at, find_spawn(World(world.spec(), Simd::plain())).at) << label_of(world);
  }
}

}  // namespace
}  // namespace wildseed
