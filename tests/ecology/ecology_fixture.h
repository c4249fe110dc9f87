#pragma once

#include <gtest/gtest.h>

#include <cmath>

#include "ecology/table_land.h"
#include "support/refusal.h"

namespace wildseed::ecology {

inline constexpr std::array kSeasons = {Season::spring, Season::summer, Season::autumn, Season::winter};

inline const Tables& default_tables() {
  static const Tables kTables = Tables::built_in();
  return kTables;
}

inline Tables tables_with(std::string text) { return Tables::built_in_with({"mine.toml", std::move(text)}); }

inline SpeciesId species(std::string_view name) { return default_tables().species_named(name); }

/// Four habitats meet at 0, 0.
inline const TableLand& mixed_land() {
  static const TableLand kLand(default_tables(), {"taiga", "jungle", "plains", "cold_ocean", "forest"});
  return kLand;
}

inline Ecology settled(const LandHost& land, int radius, uint64_t seed = 1, Season season = Season::spring,
                       const Tables& tables = default_tables()) {
  Ecology ecology(tables, land, Origin{seed, season, Disc{{}, radius}});
  EXPECT_TRUE(ecology.settle(ColumnBox::around({}, radius)));
  return ecology;
}

inline std::vector<Group> by_id(const std::vector<const Group*>& groups) {
  std::vector<Group> copies = copies_of(groups);
  std::ranges::sort(copies, {}, &Group::id);
  return copies;
}

/// Within four standard deviations of a binomial count.
inline testing::AssertionResult is_likely(double hits, double trials, double chance) {
  if (trials >= 100 && std::abs(hits - trials * chance) <= 4 * std::sqrt(trials * chance * (1 - chance)))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << hits << " of " << trials << " do not fit a chance of " << chance;
}

}  // namespace wildseed::ecology
