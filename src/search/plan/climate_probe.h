#pragma once

#include "search/plan/climate_lanes.h"
#include "worldgen/noise/point_batch.h"

namespace wildseed {

/// The octaves of one noise that a probe has taken, as a plane through the point where it read them.
struct Tangent {
  float value = 0, slope_x = 0, slope_z = 0;
  float bend = 0;   ///< at a distance d from that point, they are within bend * d² of the plane
  float doubt = 0;  ///< the same for those read before the probe moved
  float rest = 0;
  int taken = 0;
};

/// What is known of the climate at one cell, or before the shift, at all the cells of a question.
struct ClimateProbe {
  ClimateQuestion* question = nullptr;
  ClimateFilter::Outlook outlook;
  const ClimateFilter* filter = nullptr;
  size_t cell = 0;
  CellPos at;
  Forks<Xoroshiro> world;
  double x = 0, z = 0;             ///< where octaves are read
  float reach_x = 0, reach_z = 0;  ///< how far from there the game may read them
  PartialClimate climate;
  std::array<Tangent, kClimateAxes> noises;
};

/// Up to 64 questions, each with some probes that share its shuffles. Those with the most probes come first.
class ProbeBatch {
 public:
  void add(std::span<ClimateProbe* const> group) {
    for (size_t i = 0; i < group.size(); ++i) probes_[i][counts_[i]++] = group[i];
  }
  void clear() { counts_ = {}; }

  [[nodiscard]] size_t lanes() const { return counts_[0]; }
  /// The probe with this number of each question that has so many.
  [[nodiscard]] std::span<ClimateProbe* const> reading(size_t number) const {
    return {probes_[number].data(), counts_[number]};
  }
  [[nodiscard]] size_t readings() const { return std::ranges::find(counts_, 0) - counts_.begin(); }

 private:
  std::array<std::array<ClimateProbe*, kBatchSize>, ClimateQuestion::kMostCells> probes_;
  std::array<size_t, ClimateQuestion::kMostCells> counts_{};
};

}  // namespace wildseed
