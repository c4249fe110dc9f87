#include <map>

#include "ecology/ecology_fixture.h"

namespace wildseed::ecology {
namespace {

/// So thin and small that only the habitat gate stops an attempt, and counts follow the dice alone.
constexpr std::string_view kSparseDeer = R"(
[spawning]
herd_attempts = 0
[species.deer]
attempts = 10
territory = 20
habitats = { plains = 100, forest = 40, jungle = 30 }
[productivity.high]
large_herbivores = [0, 1000]
)";

double sparse_deer_groups(std::string_view biome, Season season) {
  static const Tables kTables = tables_with(std::string(kSparseDeer));
  const TableLand land(kTables, {biome});
  return static_cast<double>(settled(land, 6000, 3, season, kTables).census().groups[species("deer")]);
}

TEST(Statistics, HabitatWeightsThinTheAttempts) {
  const double primary = sparse_deer_groups("plains", Season::summer);
  EXPECT_TRUE(is_likely(sparse_deer_groups("forest", Season::summer), primary, 0.4));
  EXPECT_TRUE(is_likely(sparse_deer_groups("jungle", Season::summer), primary, 0.3));
  EXPECT_EQ(sparse_deer_groups("taiga", Season::summer), 0);
}

TEST(Statistics, AdultRatesScaleTheAttempts) {
  constexpr std::array kRates = {1.5, 1.0, 1.0, 0.7};
  for (const Season season : kSeasons) {
    const double expected = 10 * 36 * std::numbers::pi * kRates[static_cast<size_t>(season)];
    EXPECT_NEAR(sparse_deer_groups("plains", season), expected, 2 * std::sqrt(expected)) << name_of(season);
  }
}

TEST(Statistics, AgesFollowTheSeasons) {
  constexpr std::array kRates = {3.0, 1.0, 0.5, 0.2};
  std::array<double, 3> pooled{};
  for (const Season season : kSeasons) {
    std::array<double, 3> ages{};
    double rolled = 0;
    const Ecology ecology = settled(mixed_land(), 3000, 5, season);
    for (const Group* group : ecology.groups()) {
      const bool is_herd = default_tables().species[group->species].society == Society::herd;
      rolled += is_herd ? group->size() - 1 : 0;
      for (const Animal& animal : group->members) {
        ++pooled[static_cast<size_t>(animal.age)];
        ages[static_cast<size_t>(animal.age)] += is_herd ? 1 : 0;
      }
    }
    EXPECT_TRUE(is_likely(ages[0], rolled, 0.06 * kRates[static_cast<size_t>(season)])) << name_of(season);
    EXPECT_TRUE(is_likely(ages[1], rolled, 0.275)) << name_of(season);
  }
  const double percent = (pooled[0] + pooled[1] + pooled[2]) / 100;
  EXPECT_NEAR(pooled[0] / percent, 7.5, 2.5);
  EXPECT_NEAR(pooled[1] / percent, 25, 5);
  EXPECT_NEAR(pooled[2] / percent, 65, 5);
}

TEST(Statistics, GroupSizesAreEvenOverTheirRanges) {
  const Ecology ecology = settled(mixed_land(), 9000, 2, Season::summer);
  std::map<SpeciesId, std::map<int, double>> sizes;
  for (const Group* group : ecology.groups()) ++sizes[group->species][group->size()];
  const Census census = ecology.census();
  for (auto& [id, counts] : sizes) {
    const Species& kind = default_tables().species[id];
    // The prey gate turns away a predator's larger groups more often.
    if (kind.role() == Role::predator) continue;
    const int cells = kind.spawn_group.high - kind.spawn_group.low + 1;
    const double expected = static_cast<double>(census.groups[id]) / cells;
    double chi_squared = 0;
    for (int size = kind.spawn_group.low; size <= kind.spawn_group.high; ++size)
      chi_squared += (counts[size] - expected) * (counts[size] - expected) / expected;
    EXPECT_EQ(counts.size(), cells) << kind.name;
    EXPECT_LT(chi_squared, cells - 1 + 4.5 * std::sqrt(2.0 * (cells - 1))) << kind.name;
  }
}

TEST(Statistics, SummerDensitiesLieInTheLandsRanges) {
  const Tables& tables = default_tables();
  for (const std::string_view biome : {"plains", "jungle", "taiga", "desert", "snowy_plains"}) {
    const TableLand land(tables, {biome});
    const Census census = settled(land, 4000, 4, Season::summer).census();
    PerGuild<double> density{};
    for (size_t id = 0; id < tables.species.size(); ++id)
      density[tables.species[id].guild] += static_cast<double>(census.animals[id]) / (16 * std::numbers::pi);
    for (const Guild guild : {Guild::large_herbivores, Guild::small_herbivores, Guild::predators}) {
      EXPECT_TRUE(tables.density(tables.habitat_of_biome(biome), guild).contains(density[guild]))
          << biome << " has " << density[guild] << " " << kGuildNames[static_cast<size_t>(guild)];
    }
    EXPECT_NEAR(static_cast<double>(census.prey) / static_cast<double>(census.predators), 75, 25) << biome;
  }
}

}  // namespace
}  // namespace wildseed::ecology
