#include <algorithm>

#include "sim/behaviour/actions/company.h"
#include "sim/behaviour/actions/den.h"
#include "sim/behaviour/actions/unit.h"
#include "sim/behaviour/senses.h"

namespace wildseed::fauna {
namespace {

enum WanderPhase : uint8_t { kPausing, kStrolling, kTravelling, kGoingIn, kGoingToClimb };

constexpr Tick kLongestTrip = seconds(40), kLongestStandstill = seconds(10);

bool travel_to(Mind& mind, std::optional<BlockPos> place, int reach = 0) {
  if (!place) return false;
  mind.task.phase = kTravelling;
  mind.task.spot = *place;
  mind.task.count = reach;
  return true;
}

std::optional<BlockPos> surface_around(Mind& mind, BlockPos centre) {
  const Vec near = feet_in(centre) + mind.any_direction() * mind.between(4, 9);
  const auto ground = dry_ground_near(mind.blocks, above(block_of(near), 2), 6);
  return ground && !is_underground(mind.blocks, *ground) ? ground : std::nullopt;
}

/// Where it could climb to on one side: up out of a pit, or down from a ledge. It climbs no fence or wooden wall.
std::optional<BlockPos> end_of_climb(BlockView& blocks, BlockPos here, ColumnPos side) {
  constexpr int kLongestClimb = 12;
  const BlockPos beside = offset(here, side.x, 0, side.z);
  for (int down = 0; down <= kLongestClimb && is_open(blocks.at(below(beside, down))); ++down) {
    if (down > 1 && is_dry_ground(blocks, below(beside, down))) return below(beside, down);
  }
  for (int up = 1; up <= kLongestClimb && is_open(blocks.at(above(here, up))); ++up) {
    const BlockPos rim = above(beside, up);
    if (up > 1 && is_dry_ground(blocks, rim) && blocks.at(below(rim)) != Material::wood) return rim;
  }
  return std::nullopt;
}

/// A place that it can get to, and the first climb on the way there, if any.
struct Reached {
  BlockPos at;
  std::optional<std::pair<BlockPos, BlockPos>> climb;
};

/// Adds the places that lead on from those given, nearest first, until there are `most`.
void explore(Mind& mind, std::vector<Reached>& places, size_t most, bool may_climb) {
  const PathProfile profile = profile_of(mind.kind, mind.self.in_water ? Way::wade : Way::plain);
  const auto add = [&](const Reached& place) {
    if (std::ranges::find(places, place.at, &Reached::at) == places.end()) places.push_back(place);
  };
  Steps steps;
  for (size_t next = 0; next < places.size() && places.size() < most; ++next) {
    const Reached from = places[next];
    list_steps(mind.blocks, profile, from.at, steps);
    for (const PathStep& step : steps) add({step.to, from.climb});
    if (!may_climb) continue;
    for (const ColumnPos side : kCardinals) {
      if (const auto end = end_of_climb(mind.blocks, from.at, side))
        add({*end, from.climb.value_or(std::pair(from.at, *end))});
    }
  }
}

/// Heads for the furthest of the first few places that it can walk to, however the way winds. If there are no more, it
/// is shut in, and looks further by climbing.
bool head_for_the_far_end(Mind& mind) {
  constexpr size_t kMostPlaces = 40;
  if (!claim_scan(mind)) return false;
  const Animal& self = mind.self;
  std::vector<Reached> places{{self.block}};
  explore(mind, places, kMostPlaces, false);
  if (places.size() < kMostPlaces) explore(mind, places, 2 * kMostPlaces, true);
  const Reached furthest =
      std::ranges::max(places, {}, [&](const Reached& place) { return squared_distance(place.at, self.anchor); });
  travel_to(mind, furthest.climb ? furthest.climb->first : furthest.at);
  if (furthest.climb) {
    mind.task.phase = kGoingToClimb;
    mind.task.beyond = furthest.climb->second;
  }
  return true;
}

bool clamber_out(Mind& mind) {
  const auto first = static_cast<size_t>(mind.roll(0, 3));
  for (size_t side = first; side < first + kCardinals.size(); ++side) {
    const auto end = end_of_climb(mind.blocks, mind.self.block, kCardinals[side % kCardinals.size()]);
    if (!end) continue;
    scramble_to(mind, *end);
    mind.task.phase = kStrolling;
    return true;
  }
  return false;
}

/// The way out of the nearest hunting ground that it is in.
std::optional<Vec> away_from_predators(const Mind& mind) {
  if (!mind.has(Behaviour::avoids_predators)) return std::nullopt;
  const ColumnPos here = column_of(mind.self.block);
  const HuntingGround* nearest = nullptr;
  for (const HuntingGround& ground : mind.land.hunting_grounds) {
    const int64_t apart = squared_distance(ground.centre, here);
    if (!mind.kind.predators.contains(ground.species) || apart > int64_t{ground.radius} * ground.radius) continue;
    if (nearest == nullptr || apart < squared_distance(nearest->centre, here)) nearest = &ground;
  }
  if (nearest == nullptr) return std::nullopt;
  return level_direction(mind.self.position - feet_in(at_height(nearest->centre, 0)), mind.self.heading);
}

Vec aim_of_stroll(Mind& mind) {
  const Animal& self = mind.self;
  Vec direction = mind.any_direction();
  const Company company = company_of(mind);
  if (company.with != nullptr && self.cramped < 2) {
    const Vec own_side = level_direction(self.position - company.with->position, direction);
    return company.with->position +
           level_direction(own_side + direction, own_side) * (company.spacing * mind.between(0.5, 1));
  }
  const Vec homeward = level_direction(feet_in(mind.group.home) - self.position, direction);
  const double reach = mind.between(4, 12);
  if (self.cramped == 0)
    direction = level_direction(direction + away_from_predators(mind).value_or(self.heading * 0.5), direction);
  if (self.cramped < 2 && !mind.is_in_territory(self.position + direction * reach)) {
    direction = level_direction(homeward + direction * 0.5, homeward);
  }
  return self.position + direction * reach;
}

/// False if it has no use for its sett now.
bool use_the_sett(Mind& mind) {
  const Animal& self = mind.self;
  if (!has_sett(mind.group) || mind.shuns(mind.group.sett.front())) return false;
  if (self.cramped > kSearchWhenCramped && !mind.is_confined()) return false;
  const bool restless = self.cramped >= kSearchWhenCramped;
  if (mind.is_confined() || (!restless && mind.chance(mind.kind.tunnel_share))) {
    mind.task.phase = kGoingIn;
    mind.task.spot = place_in_sett(mind);
    return true;
  }
  return self.underground && travel_to(mind, surface_around(mind, mind.group.sett.front()));
}

/// False if a stroll will do.
bool set_off_with_a_purpose(Mind& mind) {
  const Animal& self = mind.self;
  if (mind.kind.aquatic) return false;
  if (self.in_water && self.cramped < kSearchWhenCramped && claim_scan(mind)) return travel_to(mind, find_shore(mind));
  // A search is the likeliest to help, so blind tries only take turns with it.
  const bool tries_blindly = self.cramped >= kClimbWhenCramped && self.cramped % 2 == 0;
  if (tries_blindly && !mind.is_confined() && clamber_out(mind)) return true;
  if (use_the_sett(mind) || mind.is_confined()) return true;
  if (tries_blindly) return travel_to(mind, surface_around(mind, self.block), 1);
  if (self.cramped >= kSearchWhenCramped) return head_for_the_far_end(mind);
  const bool lost = !mind.is_in_territory(self.position) && company_of(mind).with == nullptr;
  return lost && !mind.shuns(mind.group.home) &&
         travel_to(mind, mind.group.home, std::max(2, mind.group.territory / 2));
}

void set_off(Mind& mind) {
  Animal& self = mind.self;
  self.cramped = squared_distance(self.anchor, self.block) < 9 ? self.cramped + 1 : 0;
  if (self.cramped == 0) self.anchor = self.block;

  mind.task.until = mind.now + kLongestTrip;
  if (set_off_with_a_purpose(mind)) return;
  mind.task.phase = kStrolling;
  steer(mind, aim_of_stroll(mind) + Vec{0, mind.kind.aquatic ? mind.between(-2, 2) : 0, 0}, Gait::walk);
}

bool is_still_going(Mind& mind) {
  Task& task = mind.task;
  if (mind.now >= task.until) return false;
  if (task.phase == kGoingToClimb && mind.self.block == task.spot && !mind.self.is_mid_step() &&
      is_dry_ground(mind.blocks, task.beyond)) {
    scramble_to(mind, task.beyond);
    task.phase = kStrolling;
    // So that it searches on from up there, and does not stroll back.
    mind.self.anchor = task.beyond;
    mind.self.cramped = kSearchWhenCramped - 1;
  }
  if (task.phase == kStrolling) return mind.self.is_moving();
  if (mind.now >= task.until - kLongestTrip + kLongestStandstill &&
      squared_distance(mind.self.anchor, mind.self.block) < 9) {
    ++mind.self.cramped;
    return false;
  }
  const bool must = mind.self.cramped >= kClimbWhenCramped;
  const Goal goal{.at = task.spot, .reach = task.count, .vertical_reach = task.count, .last_resort = swim_if(must)};
  const Trip trip = task.phase == kGoingIn ? go_to_sett(mind) : go(mind, goal);
  if (trip == Trip::failed)
    mind.shun(task.phase == kGoingIn && has_sett(mind.group) ? mind.group.sett.front() : task.spot);
  return trip == Trip::under_way;
}

Wish wants_to_wander(Mind& mind, Task& plan) {
  plan.until = mind.now + mind.roll(0, seconds(2));
  return Wish::yes;
}

Outcome wander(Mind& mind) {
  Task& task = mind.task;
  const Animal& self = mind.self;
  mind.because(mind.is_confined() ? "it keeps to its tunnels until the weather clears" : "nothing presses it");
  if (task.phase == kPausing && mind.now >= task.until) set_off(mind);
  if (task.phase != kPausing && !is_still_going(mind)) {
    halt(mind);
    const bool hurries = self.cramped >= 2 || self.in_water;
    task.phase = kPausing;
    task.until = mind.now + mind.roll(seconds(1), seconds(hurries ? 2 : 6));
  }
  if (task.phase == kPausing && mind.is_confined()) mind.self.pose = Pose::lying;
  return Outcome::going;
}

}  // namespace

const Unit kWander{wants_to_wander, wander};

}  // namespace wildseed::fauna
