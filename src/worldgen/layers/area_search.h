#pragma once

#include "worldgen/layers/area.h"

namespace wildseed::layers {

/// Whether any 1:4 cell of an area has one of these biomes. An empty area has none.
bool has_any(const SeededStack& stack, Area area, BiomeSet wanted);

}  // namespace wildseed::layers
