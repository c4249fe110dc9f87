#include "worldgen/terrain/temperature.h"

#include "worldgen/noise/simplex_stack.h"

namespace wildseed {
namespace {

bool is_thawed_patch(ColumnPos column) {
  static const SimplexStack thaw(LegacyRandom(3456), 3);
  return thaw.sample(column.x * 0.05, column.z * 0.05) * 7 + biome_detail(column.x * 0.2, column.z * 0.2) < 0.3 &&
         biome_detail(column.x * 0.09, column.z * 0.09) < 0.8;
}

}  // namespace

double biome_detail(double x, double z) {
  static const SimplexStack detail(LegacyRandom(2345), 1);
  return detail.sample(x, z);
}

float temperature_at(Biome biome, ColumnPos column) {
  using enum Biome;
  constexpr BiomeSet kFrozen = {frozen_ocean, frozen_river, snowy_beach,       snowy_plains,          snowy_mountains,
                                ice_spikes,   snowy_taiga,  snowy_taiga_hills, snowy_taiga_mountains, grove,
                                snowy_slopes, frozen_peaks, jagged_peaks};
  if ((biome == frozen_ocean || biome == deep_frozen_ocean) && is_thawed_patch(column)) return 0.2F;
  return kFrozen.contains(biome) ? 0 : 0.5F;
}

}  // namespace wildseed
