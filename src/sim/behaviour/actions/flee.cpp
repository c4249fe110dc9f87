#include "sim/behaviour/actions/combat.h"
#include "sim/behaviour/actions/den.h"
#include "sim/behaviour/actions/priorities.h"

namespace wildseed::fauna {
namespace {

Target danger_to(const Mind& mind, double margin) {
  const Animal& self = mind.self;
  if (self.underground && has_sett(mind.group)) return {};
  const bool threatened = mind.now < self.threat_until;
  if (threatened && !self.threat.is_player) return mind.has(Behaviour::avoids_predators) ? self.threat : Target{};
  // The young of even the fiercest run when they are hit.
  if (threatened && (mind.has(Behaviour::flees) || !mind.is_adult())) return self.threat;
  const bool shy = mind.has(Behaviour::flees) && !self.tame;
  return shy && mind.has_player_within(mind.kind.flee_distance + margin) ? target_of(*mind.player) : Target{};
}

Wish wants_to_flee(Mind& mind, Task& plan) {
  plan.target = danger_to(mind, 0);
  if (!plan.target) return Wish::no;
  // It does not go straight back to what it was driven from.
  if (row_of(mind.task.action) < Row::wander) mind.pause(mind.task.action, seconds(15));
  plan.phase = has_sett(mind.group) && squared_distance(mind.group.sett.front(), mind.self.block) < 400 ? 1 : 0;
  if (plan.phase == 1) plan.spot = place_in_sett(mind);
  return Wish::yes;
}

void run_from(Mind& mind, Vec danger) {
  const Animal& self = mind.self;
  const Vec away = level_direction(self.position - danger, self.heading);
  const bool cornered = !self.is_moving() && mind.elapsed() > 0;
  if (cornered) mind.task.count = mind.chance(0.5) ? 1 : -1;
  if (!cornered && mind.is_on_the_second()) mind.task.count = 0;
  const Vec way_out = mind.task.count == 0 ? away : sideways(away) * mind.task.count;
  steer(mind, self.position + way_out * 6, Gait::run);
}

Outcome flee(Mind& mind) {
  Task& task = mind.task;
  mind.because(task.target.is_player ? "a player is too near" : "a predator is near");
  if (const Target danger = danger_to(mind, 3)) {
    task.target = danger;
    task.until = mind.now + seconds(2);
  }
  if (mind.elapsed() > seconds(30)) return Outcome::failed;
  if (task.phase == 1) {
    const Trip trip = go(mind, {.at = task.spot, .gait = Gait::run});
    if (trip == Trip::failed) task.phase = 0;
    mind.self.pose = Pose::crouching;
    return trip == Trip::arrived && mind.elapsed() > seconds(8) ? Outcome::done : Outcome::going;
  }
  const auto danger = position_of(mind, task.target);
  if (danger && mind.now < task.until) {
    run_from(mind, *danger);
    return Outcome::going;
  }
  halt(mind);
  if (danger) mind.face(*danger);
  return mind.now < task.until + seconds(2) ? Outcome::going : Outcome::done;
}

}  // namespace

const Unit kFlee{wants_to_flee, flee};

}  // namespace wildseed::fauna
