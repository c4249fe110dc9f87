#pragma once

#include <vector>

#include "search/plan/partial_climate.h"

namespace wildseed {

/// Tells in a few operations whether the buckets of a partial climate hold wanted surface biomes, and unwanted ones.
class SurfaceMasks {
 public:
  /// A bit for each pair of continentalness and erosion.
  struct Masks {
    uint64_t hit = 0, miss = 0;

    Masks operator|(Masks other) const { return {hit | other.hit, miss | other.miss}; }
    bool operator==(const Masks&) const = default;
  };

  SurfaceMasks(const ClimateTable& table, BiomeSet wanted);

  [[nodiscard]] Masks of(const PartialClimate& climate) const;

  /// Whether the range on an axis spans an edge at which the surface can turn from wanted to unwanted.
  [[nodiscard]] bool is_open(const PartialClimate& climate, ClimateAxis axis) const {
    return runs_[axis][climate.places()[axis].low] != runs_[axis][climate.places()[axis].high];
  }

  /// A bit for each axis that is worth knowing better, given the climate's masks.
  [[nodiscard]] uint8_t telling_axes(const PartialClimate& climate, Masks masks) const;

 private:
  static constexpr size_t kMostPlaces = 16;
  /// A range of weirdness is two overlapping spans, of 1, 2, 4 or 8 places.
  static constexpr size_t kSpanLengths = 4;
  using ByWeirdness = std::array<Masks, kMostPlaces>;
  using Spans = std::array<ByWeirdness, kSpanLengths>;

  [[nodiscard]] size_t row_of(ClimateRange temperature, ClimateRange humidity) const;
  /// A row for each range of temperature and of humidity. Only those of single places are filled in.
  std::vector<ByWeirdness> read_buckets(const ClimateTable& table, BiomeSet wanted);
  void join_ranges(std::vector<ByWeirdness>& rows) const;
  void keep(const ByWeirdness& row);

  std::array<int, kClimateAxes> counts_{};  ///< of places
  std::vector<Spans> spans_;                ///< most rows are alike, and share them, so that they stay in the cache
  std::vector<uint16_t> spans_of_row_;
  uint64_t first_of_each_erosion_ = 0;
  /// For each axis and place: how many edges before it can turn the surface from wanted to unwanted.
  std::array<std::array<uint8_t, kMostPlaces>, kClimateAxes> runs_{};
};

}  // namespace wildseed
