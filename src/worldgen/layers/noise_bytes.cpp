#include "worldgen/layers/noise_bytes.h"

#include <algorithm>
#include <vector>

namespace wildseed::layers {
namespace {

/// The values that two touching cells share. One pair in 300,000 does.
std::vector<Cell> twin_values(std::span<const Cell> noise, int width, int depth) {
  std::vector<Cell> twins;
  const Area all = {{0, 0}, {width - 1, depth - 1}};
  for (int z = 0; z < depth; ++z) {
    for (int x = 0; x < width; ++x) {
      const Cell value = noise[z * width + x];
      if (value == kSea) continue;
      for (const Offset next : {Offset{x + 1, z}, {x - 1, z + 1}, {x, z + 1}, {x + 1, z + 1}}) {
        if (all.contains(next) && noise[next.z * width + next.x] == value) twins.push_back(value);
      }
    }
  }
  return twins;
}

}  // namespace

void pack_noise(std::span<const Cell> noise, Plane out) {
  const int width = out.area.width();
  const std::vector<Cell> twins = twin_values(noise, width, out.area.depth());
  for (int z = 0; z < out.area.depth(); ++z) {
    uint8_t* row = out.at(out.area.low.x, out.area.low.z + z);
    for (int x = 0; x < width; ++x) {
      const Cell value = noise[z * width + x];
      // Identities 1 to 4 follow the place in a square. That leaves 27 for twins, where a tile expects 0.002.
      const auto twin = std::ranges::find(twins, value);
      const auto identity = twin == twins.end() ? 1 + x % 2 + z % 2 * 2 : 5 + (twin - twins.begin()) % 27;
      row[x] = value == kSea ? kSea : identity << kNoiseTraitBits | value % (1U << kNoiseTraitBits);
    }
  }
}

}  // namespace wildseed::layers
