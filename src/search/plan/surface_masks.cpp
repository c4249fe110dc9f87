#include "search/plan/surface_masks.h"

#include <bit>
#include <numeric>
#include <stdexcept>

namespace wildseed {
namespace {

/// The index of a range of places among all that there are.
constexpr size_t number_of(ClimateRange range) {
  return static_cast<size_t>(range.high * (range.high + 1) / 2) + range.low;
}

/// The shorter of those with one end come first.
std::vector<ClimateRange> ranges_among(int places) {
  std::vector<ClimateRange> ranges;
  for (int high = 0; high < places; ++high) {
    for (int low = high; low >= 0; --low) ranges.push_back({low, high});
  }
  return ranges;
}

}  // namespace

SurfaceMasks::SurfaceMasks(const ClimateTable& table, BiomeSet wanted) {
  for (const ClimateAxis axis : kNoiseAxes) counts_[axis] = static_cast<int>(table.edges(axis).size()) - 1;
  if (counts_[kContinentalness] * counts_[kErosion] >= 64 || counts_[kWeirdness] >= int{kMostPlaces})
    throw std::logic_error("the climate table has outgrown its masks");
  for (int place = 0; place < counts_[kErosion]; ++place)
    first_of_each_erosion_ |= uint64_t{1} << place * counts_[kContinentalness];
  std::vector<ByWeirdness> rows = read_buckets(table, wanted);
  join_ranges(rows);
  for (const ByWeirdness& row : rows) keep(row);
}

size_t SurfaceMasks::row_of(ClimateRange temperature, ClimateRange humidity) const {
  return number_of(temperature) * number_of({0, counts_[kHumidity]}) + number_of(humidity);
}

std::vector<SurfaceMasks::ByWeirdness> SurfaceMasks::read_buckets(const ClimateTable& table, BiomeSet wanted) {
  std::vector<ByWeirdness> rows(row_of({0, counts_[kTemperature]}, {}));
  std::vector<uint8_t> is_wanted(table.bucket_count());
  for (size_t bucket = 0; bucket < is_wanted.size(); ++bucket)
    is_wanted[bucket] = wanted.contains(table.surface_biome(bucket)) ? 1 : 0;
  std::array<int, kClimateAxes> place{};
  for (size_t done = 0; done < is_wanted.size(); ++done) {
    int bucket = 0;
    for (const ClimateAxis axis : kNoiseAxes) bucket += place[axis] * table.stride(axis);
    for (const ClimateAxis axis : kNoiseAxes) {
      if (place[axis] > 0) runs_[axis][place[axis]] |= is_wanted[bucket] ^ is_wanted[bucket - table.stride(axis)];
    }
    ByWeirdness& row = rows[row_of({place[kTemperature], place[kTemperature]}, {place[kHumidity], place[kHumidity]})];
    Masks& masks = row[place[kWeirdness]];
    (is_wanted[bucket] != 0 ? masks.hit : masks.miss) |=
        uint64_t{1} << (place[kErosion] * counts_[kContinentalness] + place[kContinentalness]);
    for (const ClimateAxis axis : kNoiseAxes) {
      if (++place[axis] < counts_[axis]) break;
      place[axis] = 0;
    }
  }
  for (auto& runs : runs_) std::partial_sum(runs.begin(), runs.end(), runs.begin());
  return rows;
}

void SurfaceMasks::join_ranges(std::vector<ByWeirdness>& rows) const {
  const std::vector<ClimateRange> wetnesses = ranges_among(counts_[kHumidity]);
  for (const ClimateRange warmth : ranges_among(counts_[kTemperature])) {
    for (const ClimateRange wetness : wetnesses) {
      // A range is the one before it, and one more place.
      const auto join = [&](size_t a, size_t b) {
        std::ranges::transform(rows[a], rows[b], rows[row_of(warmth, wetness)].begin(), &Masks::operator|);
      };
      if (warmth.low < warmth.high) {
        join(row_of({warmth.low, warmth.high - 1}, wetness), row_of({warmth.high, warmth.high}, wetness));
      } else if (wetness.low < wetness.high) {
        join(row_of(warmth, {wetness.low, wetness.high - 1}), row_of(warmth, {wetness.high, wetness.high}));
      }
    }
  }
}

void SurfaceMasks::keep(const ByWeirdness& row) {
  const auto known = std::ranges::find_if(spans_, [&](const Spans& spans) { return spans[0] == row; });
  spans_of_row_.push_back(static_cast<uint16_t>(known - spans_.begin()));
  if (known != spans_.end()) return;
  Spans& spans = spans_.emplace_back(Spans{row});
  for (size_t length = 1, half = 1; length < kSpanLengths; ++length, half *= 2) {
    for (size_t place = 0; place + half < kMostPlaces; ++place)
      spans[length][place] = spans[length - 1][place] | spans[length - 1][place + half];
  }
}

SurfaceMasks::Masks SurfaceMasks::of(const PartialClimate& climate) const {
  const ClimateBox& places = climate.places();
  const ClimateRange weirdness = places[kWeirdness];
  const auto length =
      static_cast<size_t>(std::bit_width(static_cast<unsigned>(weirdness.high - weirdness.low + 1)) - 1);
  const ByWeirdness& spans = spans_[spans_of_row_[row_of(places[kTemperature], places[kHumidity])]][length];
  const Masks masks = spans[weirdness.low] | spans[weirdness.high + 1 - (1 << length)];

  const auto bits = [](int low, int end) { return (uint64_t{1} << end) - (uint64_t{1} << low); };
  const int across = counts_[kContinentalness];
  const uint64_t possible =
      bits(places[kContinentalness].low, places[kContinentalness].high + 1) * first_of_each_erosion_ &
      bits(places[kErosion].low * across, (places[kErosion].high + 1) * across);
  return {masks.hit & possible, masks.miss & possible};
}

uint8_t SurfaceMasks::telling_axes(const PartialClimate& climate, Masks masks) const {
  const auto turns = [&](int step, uint64_t among) {
    return (((masks.hit << step & masks.miss) | (masks.miss << step & masks.hit)) & among) != 0;
  };
  const bool is_mixed = (masks.hit & masks.miss) != 0;
  // Without branches, which could not be foreseen.
  const auto bit = [&](ClimateAxis axis, bool can_turn) {
    return (static_cast<int>(can_turn) & static_cast<int>(is_open(climate, axis))) << axis;
  };
  return bit(kTemperature, is_mixed) | bit(kHumidity, is_mixed) | bit(kWeirdness, is_mixed) |
         bit(kContinentalness, turns(1, ~first_of_each_erosion_)) |
         bit(kErosion, turns(counts_[kContinentalness], ~uint64_t{0}));
}

}  // namespace wildseed
