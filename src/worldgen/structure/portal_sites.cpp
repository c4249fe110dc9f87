// Ruined portals pick a height for their setting, then sink until they have ground under three corners.

#include <algorithm>

#include "worldgen/structure/sites.h"

namespace wildseed::sites {
namespace {

enum class Burial : uint8_t { on_land, on_sea_floor, partly, underground, in_mountain, nether_cavern, nether_rock };

constexpr auto kPortalSizes = std::to_array<BlockPos>({{6, 10, 6},
                                                       {9, 12, 9},
                                                       {8, 9, 9},
                                                       {8, 9, 9},
                                                       {10, 10, 7},
                                                       {5, 7, 7},
                                                       {9, 7, 9},
                                                       {14, 9, 9},
                                                       {10, 8, 9},
                                                       {12, 8, 10}});
constexpr auto kGiantPortalSizes = std::to_array<BlockPos>({{11, 17, 16}, {11, 16, 16}, {16, 16, 16}});

Burial draw_burial(LegacyRandom& random, PortalSetting setting) {
  const auto heads = [&] { return random.next_float() < 0.5F; };
  const auto on_land = [&] {
    heads();  // Whether it has an air pocket, which does not move it.
    return Burial::on_land;
  };
  switch (setting) {
    case PortalSetting::standard: return heads() ? Burial::underground : on_land();
    case PortalSetting::mountain: return heads() ? Burial::in_mountain : on_land();
    case PortalSetting::jungle: return on_land();
    case PortalSetting::desert: return Burial::partly;
    case PortalSetting::nether: return heads() ? Burial::nether_cavern : Burial::nether_rock;
    default: return Burial::on_sea_floor;
  }
}

struct PortalPlan {
  Burial burial;
  Rotation rotation;
  BlockBox box;
  LegacyRandom random;
};

PortalPlan plan_portal(const Attempt& attempt, PortalSetting setting) {
  LegacyRandom random = attempt.random();
  const Burial burial = draw_burial(random, setting);
  const bool is_giant = random.next_float() < 0.05F;
  const BlockPos size = is_giant ? kGiantPortalSizes[random.next_int(3)] : kPortalSizes[random.next_int(10)];
  const Rotation rotation = draw_rotation(random);
  const int mirror = random.next_float() < 0.5F ? 1 : -1;
  const BlockPos pivot = {size.x / 2, 0, size.z / 2};
  const auto placed = [&](BlockPos at) {
    return moved(rotated({mirror * at.x - pivot.x, at.y, at.z - pivot.z}, rotation), pivot);
  };
  const BlockBox box = BlockBox::between(placed({}), placed({size.x - 1, size.y - 1, size.z - 1}));
  return {burial, rotation, box.moved(at_height(attempt.chunk.column(), 0)), random};
}

int draw_start_y(PortalPlan& plan, int top, int lowest) {
  const int buried = top - plan.box.spans().y;
  const auto down_to = [&](int low) { return low < buried ? draw_between(plan.random, low, buried) : buried; };
  switch (plan.burial) {
    case Burial::nether_cavern: return draw_between(plan.random, 32, 100);
    case Burial::nether_rock:
      return plan.random.next_float() < 0.5F ? draw_between(plan.random, 27, 29) : draw_between(plan.random, 29, 100);
    case Burial::in_mountain: return down_to(70);
    case Burial::underground: return down_to(lowest);
    case Burial::partly: return buried + draw_between(plan.random, 2, 8);
    default: return top;
  }
}

int portal_height(const Attempt& attempt, PortalPlan plan) {
  const Terrain& terrain = attempt.ground.terrain();
  const Heightmap heightmap = plan.burial == Burial::on_sea_floor ? Heightmap::ocean_floor : Heightmap::world_surface;
  const int lowest = terrain.shape().min_y + 15;
  int y = draw_start_y(plan, attempt.top(column_of(plan.box.centre()), heightmap), lowest);

  const auto [low, high] = plan.box;
  const std::array<ColumnPos, 4> corners = {{{low.x, low.z}, {high.x, low.z}, {low.x, high.z}, {high.x, high.z}}};
  const BlockColumns blocks = terrain.noise_columns(corners);
  const auto supports = [&] {
    return std::ranges::count_if(std::array<size_t, 4>{0, 1, 2, 3},
                                 [&](size_t corner) { return counts_for(heightmap, blocks.at(corner, y)); });
  };
  while (y > lowest && supports() < 3) --y;
  return y;
}

}  // namespace

Site ruined_portal(const Attempt& attempt, PortalSetting setting) {
  const PortalPlan plan = plan_portal(attempt, setting);
  return {attempt.chunk.column(),
          [=] { return portal_height(attempt, plan); },
          {},
          [=](Structure& structure) {
            structure.start = at_height(column_of(plan.box.centre()), structure.start.y);
            structure.rotation = plan.rotation;
          }};
}

}  // namespace wildseed::sites
