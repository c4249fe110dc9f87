#include <gtest/gtest.h>

#include "end/dragon_fixture.h"

namespace wildseed::dragon {
namespace {

TEST(DragonGraph, HasTheGamesNodesAndEdges) {
  const Graph& graph = real_arena().graph();
  EXPECT_EQ(graph.nodes()[12], (BlockPos{40, 109, 0}));
  EXPECT_EQ(graph.nodes()[16], (BlockPos{-40, 118, 0}));
  EXPECT_EQ(graph.nodes()[7], (BlockPos{-52, 73, -31}));
  EXPECT_EQ(Graph::edges().size(), 50);
  std::array<int, kNodeCount> degrees{};
  for (const auto [from, to] : Graph::edges()) {
    ++degrees[from];
    ++degrees[to];
  }
  EXPECT_EQ(degrees, (std::array{3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 6, 4, 6, 4, 6, 4, 6, 6, 6, 6, 6}));
}

TEST(DragonGraph, PathsAreAsShortAsFloydAndWarshallFind) {
  const Graph& graph = real_arena().graph();
  std::array<std::array<double, kNodeCount>, kNodeCount> direct{};
  for (auto& row : direct) row.fill(1e9);
  for (const auto [from, to] : Graph::edges()) direct[from][to] = direct[to][from] = graph.span(from, to);
  auto least = direct;
  for (int via = 0; via < kNodeCount; ++via) {
    least[via][via] = 0;
    for (auto& row : least) {
      for (int to = 0; to < kNodeCount; ++to) row[to] = std::min(row[to], row[via] + least[via][to]);
    }
  }
  for (int pair = 0; pair < kNodeCount * kNodeCount; ++pair) {
    const int from = pair / kNodeCount;
    const int to = pair % kNodeCount;
    const std::vector<int> path = graph.path(from, to, Airspace::whole);
    ASSERT_EQ(std::pair(path.front(), path.back()), std::pair(from, to));
    double length = 0;
    for (size_t i = 1; i < path.size(); ++i) length += direct[path[i - 1]][path[i]];
    EXPECT_NEAR(length, least[from][to], 1e-3);
  }
}

TEST(DragonGraph, AClosedGoalGivesTheNearestOpenNodeOrNoPath) {
  const Graph& graph = real_arena().graph();
  EXPECT_EQ(graph.path(21, 3, Airspace::inside_outer_ring), (std::vector{21, 14}));
  EXPECT_TRUE(graph.path(14, 3, Airspace::inside_outer_ring).empty());
  EXPECT_EQ(graph.nearest({0, 73, 60}, Airspace::whole), 3);
  EXPECT_EQ(graph.nearest({0, 73, 60}, Airspace::inside_outer_ring), 14);
  EXPECT_EQ(graph.nearest({-500, 73, 0}, Airspace::inside_outer_ring), 0);
}

TEST(DragonArena, PillarsBlockTheView) {
  EXPECT_FALSE(real_arena().is_clear({30, 80, 0}, {55, 80, 0}));
  EXPECT_TRUE(real_arena().is_clear({30, 96, 0}, {55, 96, 0}));
}

TEST(DragonBody, TheSkylineNeverHidesATouch) {
  Dragon dragon(real_arena(), {});
  int touches = 0;
  for (int i = 0; i < 40'000; ++i) {
    dragon.tick();
    ASSERT_EQ(dragon.body().is_slowed(), dragon.body().touches(real_arena())) << i;
    touches += dragon.body().is_slowed() ? 1 : 0;
  }
  EXPECT_GT(touches, 1000);
}

}  // namespace
}  // namespace wildseed::dragon
