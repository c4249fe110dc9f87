#pragma once

#include <fmt/core.h>

#include <map>
#include <string>
#include <unordered_map>

#include "wild_range.h"

namespace wildseed::fauna {

/// Watches a range from outside, through events and views alone.
class RangeAudit {
 public:
  struct Hour {
    int64_t seen = 0, awake = 0;
  };

  explicit RangeAudit(WildRange& range) : range_(range), enclosure_(range.enclosure()) { look_around(); }

  void run(Tick ticks) {
    Fauna& fauna = range_.fauna();
    for (Tick tick = 0; tick < ticks; ++tick) {
      range_.move_players();
      fauna.step();
      for (const Event& event : fauna.events()) take_in(event);
      if (fauna.tick() % kTicksPerSecond == 0) look_around();
      if (fauna.tick() % kTicksPerHour == 0) count_items();
    }
  }

  /// By kind: "accident", "stuck", "dithering" or "items".
  std::map<std::string, std::vector<std::string>> faults;
  /// By kind and detail, such as "die predator".
  std::map<std::string, int64_t> events;
  std::map<std::string, std::array<Hour, 24>> activity;

 private:
  static constexpr Tick kMinute = 60 * kTicksPerSecond;
  /// Dithering is three rounds between the same two actions within this time.
  static constexpr Tick kDitherTicks = 10 * kTicksPerSecond;

  struct Track {
    AnimalView seen;
    std::string species;
    /// It has been up and about within two blocks of here since then.
    Vec anchor;
    Tick anchored_at = 0;
    std::vector<std::pair<Tick, std::string>> starts;
  };

  /// In these it is meant to stay where it is.
  static bool is_settled(const AnimalView& animal) {
    constexpr EnumSet<Pose> kAfoot{Pose::standing, Pose::walking, Pose::running, Pose::swimming, Pose::digging};
    return !kAfoot.contains(animal.pose);
  }

  void report(const std::string& kind, const Track& track, std::string_view what) {
    const BlockPos at = track.seen.block;
    faults[kind].push_back(fmt::format("tick {}: {} {} at {} {} {}: {}", range_.fauna().tick(), track.species,
                                       track.seen.id, at.x, at.y, at.z, what));
  }

  void note_start(Track& track, const Event& event) {
    auto& starts = track.starts;
    starts.emplace_back(event.tick, event.detail);
    if (starts.size() > 6) starts.erase(starts.begin());
    bool dithers = starts.size() == 6 && event.tick - starts[0].first <= kDitherTicks;
    for (size_t index = 2; dithers && index < starts.size(); ++index)
      dithers = starts[index].second == starts[index - 2].second;
    if (!dithers) return;
    report("dithering", track, starts[0].second + " and " + starts[1].second);
    starts.clear();
  }

  void take_in(const Event& event) {
    const bool names_an_item = event.kind == EventKind::take_item || event.kind == EventKind::drop_item;
    ++events[fmt::format("{} {}", name_of(event.kind), names_an_item ? "" : event.detail)];

    if (event.kind == EventKind::start) note_start(tracks_[event.animal], event);
    if (event.kind != EventKind::die) return;
    const Track& track = tracks_[event.animal];
    if (event.detail != "predator" && event.detail != "player" && event.detail != "fight")
      report("accident", track, event.detail);
    dead_.push_back(track.seen);
    tracks_.erase(event.animal);
  }

  void look_around() {
    const Fauna& fauna = range_.fauna();
    for (const AnimalView& dead : std::exchange(dead_, {})) range_.replace(dead);
    const auto hour = static_cast<size_t>(hour_of(enclosure_.date_at(fauna.tick())));
    for (const AnimalView& animal : fauna.animals()) {
      Track& track = tracks_[animal.id];
      track.seen = animal;
      track.species = animal.species;
      if (is_settled(animal) || !is_within(animal.position, track.anchor, 2)) {
        track.anchor = animal.position;
        track.anchored_at = fauna.tick();
      } else if (fauna.tick() - track.anchored_at >= kMinute) {
        report("stuck", track,
               fmt::format("{}, {}{}", name_of(animal.action), name_of(animal.pose),
                           animal.underground ? ", underground" : ""));
        track.anchored_at = fauna.tick();
      }
      Hour& tally = activity[track.species][hour];
      ++tally.seen;
      const bool rests = animal.action == Action::sleep || animal.action == Action::deep_sleep;
      tally.awake += rests && is_settled(animal) ? 0 : 1;
    }
  }

  void count_items() {
    std::vector<Item> found = range_.fauna().items_held(), expected = range_.items_at_first();
    for (const auto& [at, items] : enclosure_.items.chests) found.insert(found.end(), items.begin(), items.end());
    for (const DroppedItem& each : enclosure_.items.dropped) found.push_back(each.item);
    std::ranges::sort(found);
    std::ranges::sort(expected);
    if (found != expected) faults["items"].push_back(fmt::format("{} items, not {}", found.size(), expected.size()));
  }

  WildRange& range_;
  Enclosure& enclosure_;
  std::unordered_map<Id, Track> tracks_;
  std::vector<AnimalView> dead_;
};

}  // namespace wildseed::fauna
