#pragma once

#include <algorithm>
#include <utility>

#include "worldgen/biome/climate_table.h"

namespace wildseed {

/// What is known so far of a climate's five noises: a range of values for each, and of the table's buckets.
class PartialClimate {
 public:
  /// Nothing is known.
  explicit PartialClimate(const ClimateTable& table) {
    constexpr int kBeyondAnyNoise = 10 * kClimateUnit;
    for (const ClimateAxis axis : kNoiseAxes) {
      values_[axis] = {-kBeyondAnyNoise, kBeyondAnyNoise};
      places_[axis] = table.places_of(axis, values_[axis]);
    }
  }

  /// In the noise's own units. What was known before still holds. Returns whether that leaves fewer buckets.
  bool narrow(const ClimateTable& table, ClimateAxis axis, double low, double high) {
    // Two units cover the game's rounding.
    ClimateRange& range = values_[axis];
    range = {std::min(std::max(static_cast<int>(low * kClimateUnit) - 2, range.low), range.high),
             std::min(std::max(static_cast<int>(high * kClimateUnit) + 2, range.low), range.high)};
    const ClimateRange places = table.places_of(axis, range);
    const ClimateRange before = std::exchange(places_[axis], places);
    return places.high - places.low < before.high - before.low;
  }

  [[nodiscard]] const ClimateBox& values() const { return values_; }
  [[nodiscard]] const ClimateBox& places() const { return places_; }

 private:
  ClimateBox values_, places_;
};

}  // namespace wildseed
