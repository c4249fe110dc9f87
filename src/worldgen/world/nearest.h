#pragma once

#include "worldgen/world/world.h"

namespace wildseed {

/// The chunks that lie within the limit on coordinates.
ChunkBox inside_world(ChunkBox box);

/// Up to `count` start chunks, nearest first, whose lowest corner is within `radius` blocks.
std::vector<ChunkPos> nearest_structures(const World& world, StructureType type, ColumnPos from, int count, int radius,
                                         const Workers& workers);

/// The lowest corner of the nearest cell of a biome at the height of `from`. Every cell is looked at.
std::optional<BlockPos> nearest_biome(const World& world, Biome biome, BlockPos from, int radius,
                                      const Workers& workers);

}  // namespace wildseed
