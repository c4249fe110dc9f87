#pragma once

#include "worldgen/terrain/density_sources.h"

namespace wildseed {

/// True only if the cell of an Overworld column from 1.18 has rock all across, where its climate's depth is at most
/// `depth`. It seeds about half as many octaves as a height would, but now and then overlooks rock that is there.
bool proves_rock(const DensitySources& sources, ColumnPos column, double depth);

}  // namespace wildseed
