#include <gtest/gtest.h>

#include "../../bench/range_audit.h"

namespace wildseed::fauna {
namespace {

/// A short form of `behaviour_bench month`.
TEST(WildRange, ADayOnRealTerrainGoesWithoutAFault) {
  const World world({.seed = 2}, Simd::best());
  SeedTerrain terrain(world);
  WildRange range(terrain, 64, 128, 50, Tuning::built_in(), 2);
  RangeAudit audit(range);
  audit.run(kTicksPerDay);
  for (const auto& [kind, faults] : audit.faults) ADD_FAILURE() << kind << ": " << faults.front();
  for (const char* event : {"found_sett ", "take_item ", "eat plants", "drink ", "attack tusk"}) {
    EXPECT_GT(audit.events[event], 0) << event;
  }
}

}  // namespace
}  // namespace wildseed::fauna
