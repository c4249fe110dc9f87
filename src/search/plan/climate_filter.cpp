#include "search/plan/climate_filter.h"

#include <cmath>
#include <numeric>
#include <stdexcept>

#include "worldgen/biome/land_splines.h"

namespace wildseed {
namespace {

/// No noise comes near this.
constexpr int kAnyValue = 10 * kClimateUnit;

/// The index of a range of places among all that there are.
constexpr size_t number_of(ClimateRange range) {
  return static_cast<size_t>(range.high * (range.high + 1) / 2) + range.low;
}

constexpr int64_t squared_gap(ClimateRange range, int value) {
  return int64_t{range.distance_to(value)} * range.distance_to(value);
}

/// The least by which a cave's squared distance on one axis exceeds the surface's. Between the values tried, the
/// difference is monotonic.
int64_t least_excess(ClimateRange values, ClimateRange cave, ClimateRange surface) {
  int64_t least = INT64_MAX;
  for (const int value : {values.low, values.high, std::clamp(cave.low, values.low, values.high),
                          std::clamp(cave.high, values.low, values.high)})
    least = std::min(least, squared_gap(cave, value) - squared_gap(surface, value));
  return least;
}

/// The same for depth up to `deepest`, where the surface has rows at 0 and at 1.
int64_t least_depth_excess(int deepest, ClimateRange cave) {
  int64_t least = INT64_MAX;
  for (const int corner : {deepest, kClimateUnit / 2, cave.low, cave.high}) {
    const int depth = std::min(corner, deepest);
    least = std::min(least, squared_gap(cave, depth) -
                                std::min(squared_gap({0, 0}, depth), squared_gap({kClimateUnit, kClimateUnit}, depth)));
  }
  return least;
}

}  // namespace

PartialClimate::PartialClimate(const ClimateTable& table) {
  for (const ClimateAxis axis : kNoiseAxes) {
    values_[axis] = {-kAnyValue, kAnyValue};
    places_[axis] = {0, static_cast<int>(table.edges(axis).size()) - 2};
  }
}

bool PartialClimate::narrow(const ClimateTable& table, ClimateAxis axis, double low, double high) {
  // Two units cover the game's rounding.
  ClimateRange& range = values_[axis];
  range = {std::clamp(static_cast<int>(low * kClimateUnit) - 2, range.low, range.high),
           std::clamp(static_cast<int>(high * kClimateUnit) + 2, range.low, range.high)};
  const std::vector<int>& edges = table.edges(axis);
  ClimateRange places;
  for (size_t i = 1; i + 1 < edges.size(); ++i) {
    places.low += range.low > edges[i] ? 1 : 0;
    places.high += range.high >= edges[i] ? 1 : 0;
  }
  const ClimateRange before = std::exchange(places_[axis], places);
  return places.high - places.low < before.high - before.low;
}

ClimateFilter::ClimateFilter(const ClimateTable& table, BiomeSet wanted, int lowest_y, bool large_biomes)
    : table_(table), wanted_(wanted), lowest_y_(lowest_y & -kCellBlocks), large_biomes_(large_biomes) {
  for (const ClimateAxis axis : kNoiseAxes) counts_[axis] = static_cast<int>(table.edges(axis).size()) - 1;
  if (counts_[kContinentalness] * counts_[kErosion] >= 64 || counts_[kWeirdness] > int{kMostPlaces})
    throw std::logic_error("the climate table has outgrown its filter");
  for (int place = 0; place < counts_[kErosion]; ++place)
    first_of_each_erosion_ |= uint64_t{1} << place * counts_[kContinentalness];
  add_buckets();
  join_ranges();
  add_caves();
  first_outlook_ = outlook(PartialClimate(table));
}

void ClimateFilter::add_buckets() {
  masks_.resize(row_of({0, counts_[kTemperature]}, {}));
  std::vector<uint8_t> is_wanted(table_.bucket_count());
  for (size_t bucket = 0; bucket < is_wanted.size(); ++bucket)
    is_wanted[bucket] = wanted_.contains(table_.surface_biome(bucket)) ? 1 : 0;
  std::array<int, kClimateAxes> place{};
  for (size_t done = 0; done < is_wanted.size(); ++done) {
    int bucket = 0;
    for (const ClimateAxis axis : kNoiseAxes) bucket += place[axis] * table_.stride(axis);
    for (const ClimateAxis axis : kNoiseAxes) {
      if (place[axis] > 0) runs_[axis][place[axis]] |= is_wanted[bucket] ^ is_wanted[bucket - table_.stride(axis)];
    }
    const size_t row = row_of({place[kTemperature], place[kTemperature]}, {place[kHumidity], place[kHumidity]});
    for (Masks* masks : {&masks_[row + place[kWeirdness]], &masks_[row + counts_[kWeirdness]]})
      (is_wanted[bucket] != 0 ? masks->hit : masks->miss) |=
          uint64_t{1} << (place[kErosion] * counts_[kContinentalness] + place[kContinentalness]);
    for (const ClimateAxis axis : kNoiseAxes) {
      if (++place[axis] < counts_[axis]) break;
      place[axis] = 0;
    }
  }
  for (auto& runs : runs_) std::partial_sum(runs.begin(), runs.end(), runs.begin());
}

void ClimateFilter::join_ranges() {
  // A range is the one before it, and one more place.
  const auto join = [&](size_t to, size_t a, size_t b) {
    for (int place = 0; place <= counts_[kWeirdness]; ++place)
      masks_[to + place] = {masks_[a + place].hit | masks_[b + place].hit,
                            masks_[a + place].miss | masks_[b + place].miss};
  };
  const auto ranges_of = [&](ClimateAxis axis) {
    std::vector<ClimateRange> ranges;
    for (int high = 0; high < counts_[axis]; ++high) {
      for (int low = high; low >= 0; --low) ranges.push_back({low, high});
    }
    return ranges;
  };
  for (const ClimateRange warmth : ranges_of(kTemperature)) {
    for (const ClimateRange wetness : ranges_of(kHumidity)) {
      if (warmth.low < warmth.high) {
        join(row_of(warmth, wetness), row_of({warmth.low, warmth.high - 1}, wetness),
             row_of({warmth.high, warmth.high}, wetness));
      } else if (wetness.low < wetness.high) {
        join(row_of(warmth, wetness), row_of(warmth, {wetness.low, wetness.high - 1}),
             row_of(warmth, {wetness.high, wetness.high}));
      }
    }
  }
}

int ClimateFilter::deepest_in(const ClimateBox& values) const {
  const auto units = [](int value) { return static_cast<double>(value) / kClimateUnit; };
  const auto corner = [&](int ClimateRange::* end) {
    return land::point_of(units(values[kContinentalness].*end), units(values[kErosion].*end),
                          units(values[kWeirdness].*end));
  };
  SplinePoint low = corner(&ClimateRange::low);
  SplinePoint high = corner(&ClimateRange::high);
  // Ridges run straight between the valley at weirdness 0 and the crests at two thirds.
  if (low[land::kByRidges] > high[land::kByRidges]) std::swap(low[land::kByRidges], high[land::kByRidges]);
  for (const float turn : {-2.0F / 3, 0.0F, 2.0F / 3}) {
    if (turn < low[land::kByWeirdness] || turn > high[land::kByWeirdness]) continue;
    low[land::kByRidges] = std::min(low[land::kByRidges], turn == 0 ? -1.0F : 1.0F);
    high[land::kByRidges] = std::max(high[land::kByRidges], turn == 0 ? -1.0F : 1.0F);
  }
  return quantize_climate(depth_gradient(lowest_y_) + land::kHeightBias + land::height().ceiling(low, high)) + 2;
}

void ClimateFilter::add_caves() {
  const int deepest = deepest_in(PartialClimate(table_).values());
  const int deepest_at_sea_level = quantize_climate(depth_gradient(lowest_y_) + land::kHeightBias);
  for (const RowNumber number : table_.caves()) {
    const ClimateRow& row = table_.row(number);
    Cave cave = {&row,
                 wanted_.contains(row.biome),
                 least_depth_excess(deepest, row.box[kDepth]),
                 least_depth_excess(deepest_at_sea_level, row.box[kDepth]),
                 {}};
    // A cave's box lies within the surface's, so no axis is in its favour and any may be left out.
    std::ranges::copy_if(kNoiseAxes, std::back_inserter(cave.axes), [&](ClimateAxis axis) {
      return row.box[axis].low > -kClimateUnit || row.box[axis].high < kClimateUnit;
    });
    if (cave.depth_excess <= 0) caves_.push_back(std::move(cave));
  }
}

size_t ClimateFilter::row_of(ClimateRange temperature, ClimateRange humidity) const {
  return (number_of(temperature) * number_of({0, counts_[kHumidity]}) + number_of(humidity)) *
         (counts_[kWeirdness] + 1);
}

ClimateFilter::Masks ClimateFilter::masks_of(const ClimateBox& places) const {
  const Masks* const row = &masks_[row_of(places[kTemperature], places[kHumidity])];
  ClimateRange weirdness = places[kWeirdness];
  if (weirdness.high - weirdness.low + 1 == counts_[kWeirdness]) weirdness = {counts_[kWeirdness], counts_[kWeirdness]};
  Masks masks;
  for (int place = weirdness.low; place <= weirdness.high; ++place)
    masks = {masks.hit | row[place].hit, masks.miss | row[place].miss};
  const auto bits = [](int low, int end) { return (uint64_t{1} << end) - (uint64_t{1} << low); };
  const int across = counts_[kContinentalness];
  const uint64_t possible =
      bits(places[kContinentalness].low, places[kContinentalness].high + 1) * first_of_each_erosion_ &
      bits(places[kErosion].low * across, (places[kErosion].high + 1) * across);
  return {masks.hit & possible, masks.miss & possible};
}

uint8_t ClimateFilter::axes_on_surface(const PartialClimate& climate, Masks masks) const {
  const auto turns = [&](int step, uint64_t among) {
    return (((masks.hit << step & masks.miss) | (masks.miss << step & masks.hit)) & among) != 0;
  };
  const bool is_mixed = (masks.hit & masks.miss) != 0;
  const auto bit = [&](ClimateAxis axis, bool can_turn) {
    return (can_turn && is_open(climate, axis) ? 1 : 0) << axis;
  };
  return bit(kTemperature, is_mixed) | bit(kHumidity, is_mixed) | bit(kWeirdness, is_mixed) |
         bit(kContinentalness, turns(1, ~first_of_each_erosion_)) |
         bit(kErosion, turns(counts_[kContinentalness], ~uint64_t{0}));
}

int64_t ClimateFilter::excess_in_noises(const Cave& cave, const ClimateBox& values) const {
  int64_t excess = 0;
  for (const ClimateAxis axis : cave.axes)
    excess += least_excess(values[axis], cave.row->box[axis], {table_.edges(axis).front(), table_.edges(axis).back()});
  return excess;
}

bool ClimateFilter::can_win(const Cave& cave, const ClimateBox& values) const {
  const int64_t excess = excess_in_noises(cave, values);
  return excess + cave.depth_excess <= 0 &&
         (!cave.hangs_on_land() || excess + least_depth_excess(deepest_in(values), cave.row->box[kDepth]) <= 0);
}

bool ClimateFilter::looks_set_to_win(const Cave& cave, const ClimateBox& values) {
  int64_t excess = 0;
  for (const ClimateAxis axis : cave.axes) {
    const auto [low, high] = values[axis];
    // A wide range would make `sure_depth` too timid.
    if (high - low > kClimateUnit / 4 && high > cave.row->box[axis].low && low < cave.row->box[axis].low) return false;
    const int quarter = (high - low) / 4;
    excess +=
        std::max(squared_gap(cave.row->box[axis], low + quarter), squared_gap(cave.row->box[axis], high - quarter));
  }
  return excess + cave.low_land_excess <= 0;
}

bool ClimateFilter::may_hit(const PartialClimate& climate) const {
  return masks_of(climate.places()).hit != 0 || std::ranges::any_of(caves_, [&](const Cave& cave) {
           return cave.is_wanted && cave.depth_excess + excess_in_noises(cave, climate.values()) <= 0;
         });
}

ClimateFilter::Outlook ClimateFilter::outlook(const PartialClimate& climate) const {
  const Masks masks = masks_of(climate.places());
  const bool is_hit = masks.hit != 0;
  if (is_hit && masks.miss != 0) return {true, true, false, axes_on_surface(climate, masks)};

  Outlook outlook = {is_hit, !is_hit, true, 0};
  for (const Cave& cave : caves_) {
    if (cave.is_wanted == is_hit || !can_win(cave, climate.values())) continue;
    // Then the cell's own depth decides, and more octaves would be wasted.
    if (looks_set_to_win(cave, climate.values())) return {true, true, true, 0};
    outlook.hit = outlook.miss = true;
    for (const ClimateAxis axis : cave.axes) outlook.axes |= 1 << axis;
    if (cave.hangs_on_land()) outlook.axes |= 1 << kContinentalness | 1 << kErosion | 1 << kWeirdness;
  }
  return outlook;
}

std::optional<double> ClimateFilter::sure_depth(const PartialClimate& climate) const {
  if (masks_of(climate.places()).miss != 0) return std::nullopt;
  constexpr int kStep = kClimateUnit / 64;
  int depth = kClimateUnit / 2;
  for (const Cave& cave : caves_) {
    if (cave.is_wanted) continue;
    const int64_t excess = excess_in_noises(cave, climate.values());
    while (excess + least_depth_excess(depth, cave.row->box[kDepth]) <= 0) depth -= kStep;
  }
  // Two units cover the game's rounding.
  return static_cast<double>(depth - 2) / kClimateUnit;
}

}  // namespace wildseed
