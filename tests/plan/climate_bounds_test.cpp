#include <gtest/gtest.h>

#include "base/rules/biome_groups.h"
#include "base/rules/release.h"
#include "search/plan/climate_lanes.h"
#include "search/plan/climate_ranges.h"

namespace wildseed {
namespace {

const ClimateTable& newest_table() { return ClimateTable::of(Release::newest_exact().rules()); }

BiomeSet random_biomes(Xoroshiro& random, int odds) {
  BiomeSet some;
  for (const Biome biome : biomes::kOverworld.members()) {
    if (random.next_int(odds) == 0) some.insert(biome);
  }
  return some;
}

TEST(ClimateFilter, NeverRulesOutWhatAClimateInItsRangesGives) {
  const ClimateTable& table = newest_table();
  Xoroshiro random(1);
  int settled = 0;
  for (int trial = 0; trial < 12; ++trial) {
    const int y = trial % 2 == 0 ? 319 : random.next_int(250) - 64;
    const ClimateFilter filter(table, random_biomes(random, 2 + trial), y, false);
    for (int sample = 0; sample < 2000; ++sample) {
      RawClimate raw{};
      PartialClimate partial(table);
      for (const ClimateAxis axis : kNoiseAxes) {
        raw[axis] = (random.next_double() - 0.5) * 3;
        if (random.next_int(8) != 0)
          partial.narrow(table, axis, raw[axis] - std::pow(random.next_double(), 4),
                         raw[axis] + std::pow(random.next_double(), 4));
      }
      const bool is_hit = filter.wanted().contains(table.row(table.tree().nearest(finish_climate(raw, y >> 2))).biome);
      const ClimateFilter::Chances chances = filter.chances(partial);
      ASSERT_TRUE(is_hit ? chances.hit : chances.miss);
      settled += chances.hit && chances.miss ? 0 : 1;
    }
  }
  EXPECT_GT(settled, 5000);
}

TEST(ClimateLanes, GiveTheBiomeOfEachSeedOnEveryPath) {
  const ClimateTable& table = newest_table();
  Xoroshiro random(2);
  const ClimateFilter filter(table, random_biomes(random, 2), -20, false);
  std::vector<ClimateQuestion> questions(300);
  std::vector<Certainty> expected(questions.size(), Certainty::no);
  for (size_t i = 0; i < questions.size(); ++i) {
    questions[i] = {random.next_long(), {}, 1 + i % ClimateQuestion::kMostCells};
    const ClimateNoise noise(questions[i].seed, false);
    for (ClimateQuestion::Cell& cell : std::span(questions[i].cells).first(questions[i].cell_count)) {
      cell = {i % 10 == 0 ? CellPos{0, -5, 0} : CellPos{random.next_int(7'000'000), -5, -random.next_int(1000)}, false,
              &filter};
      if (filter.wanted().contains(table.row(table.tree().nearest(noise.at(cell.at))).biome))
        expected[i] = Certainty::yes;
    }
  }
  std::vector<Simd> paths = Simd::vector_targets();
  paths.push_back(Simd::plain());
  for (const Simd& simd : paths) {
    answer_in_lanes(simd, table, false, false, questions);
    for (size_t i = 0; i < questions.size(); ++i)
      ASSERT_EQ(questions[i].answer, expected[i]) << simd.name() << ' ' << i;
  }
}

TEST(ClimateRanges, HoldEveryCellOfTheirTiles) {
  Xoroshiro random(3);
  for (int trial = 0; trial < 20; ++trial) {
    const uint64_t seed = random.next_long();
    const ClimateNoise noise(seed, trial % 5 == 0);
    ClimateRanges ranges(Simd::best(), newest_table(), seed, trial % 5 == 0);
    const ColumnPos low = {random.next_int(400'000) - 200'000, random.next_int(40) - 20};
    ranges.focus_on({low, {low.x + 19, low.z + 14}});
    for (int sample = 0; sample < 400; ++sample) {
      const CellPos cell = {low.x * 16 + random.next_int(20 * 16), 0, low.z * 16 + random.next_int(15 * 16)};
      const RawClimate raw = noise.raw_at(cell);
      for (const ClimateAxis axis : kNoiseAxes) {
        const auto [least, most] = ranges.range({cell.x >> 4, cell.z >> 4}, axis);
        ASSERT_TRUE(raw[axis] >= least && raw[axis] <= most) << kClimateAxisNames[axis];
        ASSERT_TRUE(axis != kTemperature || most - least < 0.5F);
      }
    }
  }
}

}  // namespace
}  // namespace wildseed
