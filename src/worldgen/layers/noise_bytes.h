#pragma once

#include <span>

#include "worldgen/layers/plane.h"

namespace wildseed::layers {

/// Squeezes river noise, given row by row, into a byte a cell. Zooms compare only cells that descend from one
/// square of four, so a byte's identity need only tell a cell from its eight neighbours.
void pack_noise(std::span<const Cell> noise, Plane out);

}  // namespace wildseed::layers
