#pragma once

#include "engine/scenario/film.h"

namespace wildseed::film {

Rgb colour_of(const Actor& actor);

/// `block` is the size of a block in pixels.
void draw_from_above(chart::Sheet& sheet, const Actor& actor, chart::Point middle, double block);
/// In its pose. `stride` moves the legs.
void draw_from_side(chart::Sheet& sheet, const Actor& actor, chart::Point feet, double block, double opacity,
                    bool stride);

}  // namespace wildseed::film
