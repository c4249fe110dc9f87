#pragma once

#include "render/map_picture.h"
#include "worldgen/world/world.h"

namespace wildseed {

/// About how many of a type lie in a million chunks of an ordinary world, which orders the types by rarity.
double usual_density(StructureType type);

/// Adds the structures in view, the spawn and the stronghold rings. Without `wanted`, it takes the types that fit,
/// the rarest first, and names the others in a footnote.
void add_markers(const World& world, ColumnBox view, std::optional<StructureTypes> wanted, MapPicture& picture,
                 const Workers& workers);

}  // namespace wildseed
