// Path search over real terrain: routes of several lengths between random places on the surface.
#include <benchmark/benchmark.h>

#include "engine/wildlife/seed_terrain.h"
#include "sim/path/path_finder.h"

namespace wildseed {
namespace {

constexpr int kAreaRadius = 64;
constexpr uint64_t kRoutes = 256;

struct Course {
  Course() { terrain.prepare(ColumnBox::around({}, 3 * kAreaRadius), {}); }

  /// Both ends are places to stand, `length` apart along x or z.
  std::vector<PathRequest> routes(int length, int goal_depth) {
    std::vector<PathRequest> requests;
    for (uint64_t i = 0; requests.size() < kRoutes; ++i) {
      const auto roll = [&](uint64_t salt, int reach) {
        return static_cast<int>(scramble(4 * i + salt) % static_cast<uint64_t>(2 * reach + 1)) - reach;
      };
      const ColumnPos start{roll(0, kAreaRadius), roll(1, kAreaRadius)};
      const int along = roll(2, 1) * length, across = roll(3, length);
      const BlockPos from = terrain.surface_at(start);
      const BlockPos goal = terrain.surface_at(i % 2 == 0 ? ColumnPos{start.x + along, start.z + across}
                                                          : ColumnPos{start.x + across, start.z + along});
      if (along == 0 || !can_rest_at(blocks, {}, from) || !can_rest_at(blocks, {}, goal)) continue;
      requests.push_back({.from = from, .goal = below(goal, goal_depth), .range = 100, .most_nodes = 8192});
    }
    return requests;
  }

  World world{{.seed = 1772835215}, Simd::best()};
  SeedTerrain terrain{world};
  BlockView blocks{terrain};
};

void search(benchmark::State& state, const PathProfile& profile, int goal_depth) {
  static Course course;
  const std::vector<PathRequest> routes = course.routes(static_cast<int>(state.range(0)), goal_depth);
  PathFinder finder;
  std::vector<PathStep> steps;
  double found = 0;
  for (const PathRequest& route : routes)
    found += finder.find(course.blocks, profile, route, steps) == PathResult::found;
  state.counters["found"] = found / kRoutes;
  state.counters["nodes"] = static_cast<double>(finder.nodes_searched()) / kRoutes;
  size_t next = 0;
  while (state.KeepRunningBatch(kRoutes)) {
    for (uint64_t i = 0; i < kRoutes; ++i) finder.find(course.blocks, profile, routes[next++ % kRoutes], steps);
  }
}

BENCHMARK_CAPTURE(search, walking, PathProfile{}, 0)->Arg(8)->Arg(24)->Arg(64)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(search, shut_in, PathProfile{}, 3)->Arg(24)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(search, digger_walking, PathProfile{.digs = kEarth}, 0)->Arg(24)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(search, digging_down, PathProfile{.digs = kEarth}, 2)->Arg(8)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace wildseed

BENCHMARK_MAIN();
