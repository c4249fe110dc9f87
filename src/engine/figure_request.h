#pragma once

#include "worldgen/world/world.h"

namespace wildseed {

/// What a figure is drawn from. A figure is a function from this to a `chart::Drawing` that owns its data.
struct FigureRequest {
  WorldSpec spec;  ///< each figure chooses its own dimension
  Simd simd;
  Workers workers;

  [[nodiscard]] WorldSpec spec_in(Dimension dimension) const {
    WorldSpec moved = spec;
    moved.dimension = dimension;
    return moved;
  }
};

}  // namespace wildseed
