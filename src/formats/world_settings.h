#pragma once

#include "formats/nbt.h"
#include "formats/save.h"

namespace wildseed {

/// What a save's generator settings say: `WorldGenSettings` in level.dat, or `data` in world_gen_settings.dat.
/// Refuses an Overworld of any type but Default and Large Biomes.
SavedWorld read_world_settings(NbtValue settings, const Release& release);

}  // namespace wildseed
