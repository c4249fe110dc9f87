#pragma once

#include <vector>

#include "render/colour.h"
#include "render/relief.h"

namespace wildseed::render {

inline constexpr Rgb kVoidColour = 0x120d1f;

/// The colour of every biome under every cover and light, so that a pixel costs one look-up.
class ReliefPalette {
 public:
  ReliefPalette();

  [[nodiscard]] Rgb at(Biome biome, ReliefPixel pixel) const {
    return colours_[(static_cast<size_t>(biome) * kCoverLevels + pixel.cover) * kLightLevels + pixel.light];
  }

  /// How the biome mostly looks: level, and under its usual depth of water.
  [[nodiscard]] Rgb typical(Biome biome) const;

 private:
  std::vector<Rgb> colours_;
};

}  // namespace wildseed::render
