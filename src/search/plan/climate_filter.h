#pragma once

#include <memory>
#include <optional>

#include "base/core/lazy.h"
#include "search/plan/axis_ranking.h"

#include "worldgen/biome/climate_noise.h"
#include "worldgen/biome/climate_table.h"

namespace wildseed {

/// What is known so far of a climate's five noises: a range of values for each, and of the table's buckets.
class PartialClimate {
 public:
  /// Nothing is known.
  explicit PartialClimate(const ClimateTable& table);

  /// In the noise's own units. What was known before still holds. Returns whether that leaves fewer buckets.
  bool narrow(const ClimateTable& table, ClimateAxis axis, double low, double high);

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

  struct Outlook {
    bool hit = true, miss = true;  ///< which of them can still happen
    bool is_about_caves = false;   ///< the surface is settled
    uint8_t axes = 0;              ///< a bit for each that is worth knowing better

    [[nodiscard]] bool hangs_on(ClimateAxis axis) const { return (axes >> axis & 1) != 0; }
  };
  [[nodiscard]] Outlook outlook(const PartialClimate& climate) const;
  /// While nothing is known.
  [[nodiscard]] Outlook first_outlook() const { return first_outlook_; }
  [[nodiscard]] bool may_hit(const PartialClimate& climate) const;
  /// If the surface is surely wanted: a depth down to which no other biome can take its place.
  [[nodiscard]] std::optional<double> sure_depth(const PartialClimate& climate) const;

  /// Whether the range on an axis spans an edge at which the surface can turn from wanted to unwanted.
  [[nodiscard]] bool is_open(const PartialClimate& climate, ClimateAxis axis) const {
    return runs_[axis][climate.places()[axis].low] != runs_[axis][climate.places()[axis].high];
  }

  /// The axes that settle the most for the fewest octaves come first.
  [[nodiscard]] const std::array<ClimateAxis, kNoiseAxes.size()>& axes() const { return ranking().axes; }
  /// About how many of all cells may be wanted.
  [[nodiscard]] double share() const { return ranking().share; }
  [[nodiscard]] const ClimateTable& table() const { return table_; }
  [[nodiscard]] BiomeSet wanted() const { return wanted_; }

 private:
  /// A bit for each pair of continentalness and erosion.
  struct Masks {
    uint64_t hit = 0, miss = 0;
  };
  /// A cave row that can win somewhere.
  struct Cave {
    const ClimateRow* row;
    bool is_wanted;
    int64_t depth_excess;           ///< the least by which its squared distance in depth exceeds the surface's
    int64_t low_land_excess;        ///< the same under land at sea level
    std::vector<ClimateAxis> axes;  ///< on which it is bounded

    [[nodiscard]] bool hangs_on_land() const { return low_land_excess > depth_excess; }
  };

  static constexpr size_t kMostPlaces = 16;

  [[nodiscard]] const AxisRanking& ranking() const {
    return ranking_->get([&] { return rank_axes(*this, large_biomes_); });
  }
  [[nodiscard]] size_t row_of(ClimateRange temperature, ClimateRange humidity) const;
  void add_buckets();
  void join_ranges();
  void add_caves();
  [[nodiscard]] Masks masks_of(const ClimateBox& places) const;
  [[nodiscard]] uint8_t axes_on_surface(const PartialClimate& climate, Masks masks) const;
  [[nodiscard]] int64_t excess_in_noises(const Cave& cave, const ClimateBox& values) const;
  [[nodiscard]] int deepest_in(const ClimateBox& values) const;
  [[nodiscard]] bool can_win(const Cave& cave, const ClimateBox& values) const;
  [[nodiscard]] static bool looks_set_to_win(const Cave& cave, const ClimateBox& values);

  const ClimateTable& table_;
  BiomeSet wanted_;
  int lowest_y_;
  bool large_biomes_;
  std::array<int, kClimateAxes> counts_{};  ///< of places
  /// For each range of temperature and of humidity: each place of weirdness, and then all of them together.
  std::vector<Masks> masks_;
  uint64_t first_of_each_erosion_ = 0;
  /// For each axis and place: how many edges before it can turn the surface from wanted to unwanted.
  std::array<std::array<uint8_t, kMostPlaces>, kClimateAxes> runs_{};
  std::vector<Cave> caves_;
  Outlook first_outlook_;
  std::unique_ptr<Lazy<AxisRanking>> ranking_ = std::make_unique<Lazy<AxisRanking>>();
};

}  // namespace wildseed
