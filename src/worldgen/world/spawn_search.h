#pragma once

#include "worldgen/world/world.h"

namespace wildseed {

/// The chunk from which the game begins its walk in search of a block to stand on.
ChunkPos spawn_search_chunk(const World& world);

}  // namespace wildseed
