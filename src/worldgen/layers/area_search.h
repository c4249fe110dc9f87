#pragma once

#include "worldgen/layers/area.h"

namespace wildseed::layers {

/// False if these biomes all need a rare draw that the area lacks. It works out no cell.
bool draws_allow(const SeededStack& stack, Area area, BiomeSet wanted);

/// Whether any 1:4 cell of an area has one of these biomes. An empty area has none.
bool has_any(const SeededStack& stack, Area area, BiomeSet wanted);

}  // namespace wildseed::layers
