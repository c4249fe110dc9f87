#include "search/plan/climate_filter.h"

#include <cmath>
#include <numeric>
#include <stdexcept>

#include "base/java/distributions.h"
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

double deviation_of(const NoiseRecipe& recipe) {
  double variance = 0;
  for (const NoiseRecipe::Level& level : recipe.levels) variance += 2 * std::pow(level.amplitude * level.weight, 2);
  return std::sqrt(variance) * recipe.scale * kPerlinDeviation;
}

}  // namespace

PartialClimate::PartialClimate(const ClimateTable& table) {
  for (const ClimateAxis axis : kNoiseAxes) {
    values_[axis] = {-kAnyValue, kAnyValue};
    places_[axis] = {0, static_cast<int>(table.edges(axis).size()) - 2};
  }
}

void PartialClimate::narrow(const ClimateTable& table, ClimateAxis axis, double low, double high) {
  // Two units cover the game's rounding.
  const ClimateRange range = {static_cast<int>(low * kClimateUnit) - 2, static_cast<int>(high * kClimateUnit) + 2};
  const std::vector<int>& edges = table.edges(axis);
  ClimateRange places;
  for (size_t i = 1; i + 1 < edges.size(); ++i) {
    places.low += range.low > edges[i] ? 1 : 0;
    places.high += range.high >= edges[i] ? 1 : 0;
  }
  values_[axis] = range;
  places_[axis] = places;
}

ClimateFilter::ClimateFilter(const ClimateTable& table, BiomeSet wanted, int lowest_y, bool large_biomes)
    : table_(table), wanted_(wanted) {
  static const double kHighestLand = land::height().bounds().high;
  deepest_ = quantize_climate(depth_gradient(lowest_y & -kCellBlocks) + land::kHeightBias + kHighestLand) + 2;
  for (const ClimateAxis axis : kNoiseAxes) counts_[axis] = static_cast<int>(table.edges(axis).size()) - 1;
  if (counts_[kContinentalness] * counts_[kErosion] >= 64 || counts_[kWeirdness] > int{kMostPlaces})
    throw std::logic_error("the climate table has outgrown its filter");

  masks_.resize(row_of({0, counts_[kTemperature]}, {}));
  for (size_t bucket = 0; bucket < table.bucket_count(); ++bucket) add_bucket(bucket);
  for (auto& runs : runs_) std::partial_sum(runs.begin(), runs.end(), runs.begin());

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
  order_axes(large_biomes);
}

size_t ClimateFilter::row_of(ClimateRange temperature, ClimateRange humidity) const {
  return (number_of(temperature) * number_of({0, counts_[kHumidity]}) + number_of(humidity)) *
         (counts_[kWeirdness] + 1);
}

void ClimateFilter::add_bucket(size_t bucket) {
  const bool is_wanted = wanted_.contains(table_.surface_biome(bucket));
  std::array<int, kClimateAxes> place{};
  for (const ClimateAxis axis : kNoiseAxes) {
    place[axis] = static_cast<int>(bucket) / table_.stride(axis) % counts_[axis];
    if (place[axis] > 0 && wanted_.contains(table_.surface_biome(bucket - table_.stride(axis))) != is_wanted)
      runs_[axis][place[axis]] = 1;
  }
  const size_t row = row_of({place[kTemperature], place[kTemperature]}, {place[kHumidity], place[kHumidity]});
  for (Masks* masks : {&masks_[row + place[kWeirdness]], &masks_[row + counts_[kWeirdness]]})
    (is_wanted ? masks->hit : masks->miss) |=
        uint64_t{1} << (place[kErosion] * counts_[kContinentalness] + place[kContinentalness]);
}

void ClimateFilter::order_axes(bool large_biomes) {
  constexpr size_t kTrials = 400;
  Xoroshiro random(0);
  Gaussian gaussian;
  std::vector<RawClimate> trials(kTrials);
  for (const ClimateAxis axis : kNoiseAxes) {
    const double deviation = deviation_of(climate_recipe(axis, large_biomes));
    for (RawClimate& trial : trials) trial[axis] = gaussian.next(random) * deviation;
  }
  std::vector<PartialClimate> known(kTrials, PartialClimate(table_));
  const auto with_axis = [&](size_t trial, ClimateAxis axis) {
    PartialClimate climate = known[trial];
    climate.narrow(table_, axis, trials[trial][axis], trials[trial][axis]);
    return climate;
  };
  const auto is_settled = [&](const PartialClimate& climate) {
    const Chances open = chances(climate);
    return open.hit && open.miss ? 0 : 1;
  };
  for (auto* next = axes_.begin(); next != axes_.end(); ++next) {
    std::array<double, kClimateAxes> gain{};
    for (const ClimateAxis axis : std::span(next, axes_.end())) {
      for (size_t trial = 0; trial < kTrials; ++trial) {
        if (is_settled(known[trial]) == 0) gain[axis] += is_settled(with_axis(trial, axis));
      }
      // The finest octaves are seldom needed.
      gain[axis] /= static_cast<double>(std::min<size_t>(climate_recipe(axis, large_biomes).levels.size(), 5));
    }
    std::iter_swap(next, std::ranges::max_element(next, axes_.end(), {}, [&](ClimateAxis axis) { return gain[axis]; }));
    for (size_t trial = 0; trial < kTrials; ++trial) known[trial] = with_axis(trial, *next);
  }
  share_ = static_cast<double>(
               std::ranges::count_if(known, [&](const PartialClimate& climate) { return may_hit(climate); })) /
           kTrials;
}

ClimateFilter::Chances ClimateFilter::on_surface(const ClimateBox& places) const {
  const Masks* const row = &masks_[row_of(places[kTemperature], places[kHumidity])];
  ClimateRange weirdness = places[kWeirdness];
  if (weirdness.high - weirdness.low + 1 == counts_[kWeirdness]) weirdness = {counts_[kWeirdness], counts_[kWeirdness]};
  Masks masks;
  for (int place = weirdness.low; place <= weirdness.high; ++place)
    masks = {masks.hit | row[place].hit, masks.miss | row[place].miss};
  const uint64_t across =
      (uint64_t{2} << places[kContinentalness].high) - (uint64_t{1} << places[kContinentalness].low);
  uint64_t possible = 0;
  for (int place = places[kErosion].low; place <= places[kErosion].high; ++place)
    possible |= across << place * counts_[kContinentalness];
  return {(masks.hit & possible) != 0, (masks.miss & possible) != 0};
}

bool ClimateFilter::cave_can_win(const PartialClimate& climate, bool wanted) const {
  return std::ranges::any_of(table_.caves(), [&](RowNumber number) {
    const ClimateRow& cave = table_.row(number);
    if (wanted_.contains(cave.biome) != wanted) return false;
    int64_t excess = least_depth_excess(deepest_, cave.box[kDepth]);
    for (const ClimateAxis axis : kNoiseAxes)
      excess +=
          least_excess(climate.values()[axis], cave.box[axis], {table_.edges(axis).front(), table_.edges(axis).back()});
    return excess <= 0;
  });
}

bool ClimateFilter::may_hit(const PartialClimate& climate) const {
  return on_surface(climate.places()).hit || cave_can_win(climate, true);
}

ClimateFilter::Chances ClimateFilter::chances(const PartialClimate& climate) const {
  const Chances surface = on_surface(climate.places());
  return {surface.hit || cave_can_win(climate, true), surface.miss || cave_can_win(climate, false)};
}

}  // namespace wildseed
