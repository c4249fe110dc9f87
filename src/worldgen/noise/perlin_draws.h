#pragma once

#include <span>
#include <vector>

#include "base/core/simd.h"
#include "base/java/xoroshiro.h"
#include "worldgen/noise/perlin.h"

namespace wildseed {

/// `Perlin::draw` for each generator, several at a time.
std::vector<Perlin> draw_perlins(Simd simd, std::span<const Xoroshiro> generators);

}  // namespace wildseed
