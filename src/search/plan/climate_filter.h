#pragma once

#include "worldgen/biome/climate_noise.h"
#include "worldgen/biome/climate_table.h"

namespace wildseed {

/// What is known so far of a climate's five noises: a range of values for each, and of the table's buckets.
class PartialClimate {
 public:
  /// Nothing is known.
  explicit PartialClimate(const ClimateTable& table);

  /// In the noise's own units.
  void narrow(const ClimateTable& table, ClimateAxis axis, double low, double high);

  [[nodiscard]] const ClimateBox& values() const { return values_; }
  [[nodiscard]] const ClimateBox& places() const { return places_; }

 private:
  ClimateBox values_, places_;
};

/// Tells from a partial climate whether a cell from 1.18 has one of some biomes.
class ClimateFilter {
 public:
  /// The cell is at `lowest_y` or above it.
  ClimateFilter(const ClimateTable& table, BiomeSet wanted, int lowest_y, bool large_biomes);

  struct Chances {
    bool hit, miss;
  };
  [[nodiscard]] Chances chances(const PartialClimate& climate) const;
  [[nodiscard]] bool may_hit(const PartialClimate& climate) const;
  /// Whether the range on an axis spans an edge at which the surface can turn from wanted to unwanted.
  [[nodiscard]] bool is_open(const PartialClimate& climate, ClimateAxis axis) const {
    return runs_[axis][climate.places()[axis].low] != runs_[axis][climate.places()[axis].high];
  }

  [[nodiscard]] BiomeSet wanted() const { return wanted_; }
  /// The axes that settle the most for the fewest octaves come first.
  [[nodiscard]] const std::array<ClimateAxis, kNoiseAxes.size()>& axes() const { return axes_; }
  /// About how many of all cells may be wanted.
  [[nodiscard]] double share() const { return share_; }

 private:
  /// A bit for each pair of continentalness and erosion.
  struct Masks {
    uint64_t hit = 0, miss = 0;
  };
  static constexpr size_t kMostPlaces = 16;

  [[nodiscard]] size_t row_of(ClimateRange temperature, ClimateRange humidity) const;
  void add_bucket(size_t bucket);
  void order_axes(bool large_biomes);
  [[nodiscard]] Chances on_surface(const ClimateBox& places) const;
  [[nodiscard]] bool cave_can_win(const PartialClimate& climate, bool wanted) const;

  const ClimateTable& table_;
  BiomeSet wanted_;
  int deepest_;
  std::array<int, kClimateAxes> counts_{};  ///< of places
  /// For each range of temperature and of humidity: each place of weirdness, and then all of them together.
  std::vector<Masks> masks_;
  std::array<std::array<uint8_t, kMostPlaces>, kClimateAxes> runs_{};
  std::array<ClimateAxis, kNoiseAxes.size()> axes_ = kNoiseAxes;
  double share_ = 0;
};

/// The standard deviation of one Perlin sample, roughly.
inline constexpr double kPerlinDeviation = 0.27;

}  // namespace wildseed
