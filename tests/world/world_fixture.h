#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <random>

#include "worldgen/world/world.h"

namespace wildseed {

inline std::ostream& operator<<(std::ostream& out, ChunkPos chunk) { return out << chunk.x << ' ' << chunk.z; }
inline std::ostream& operator<<(std::ostream& out, ColumnPos column) { return out << column.x << ' ' << column.z; }

inline WorldSpec spec_of(std::string_view release, int64_t seed, Dimension dimension = Dimension::overworld) {
  return {Release::parse(release), static_cast<uint64_t>(seed), dimension};
}

inline World world_of(std::string_view release, int64_t seed, Dimension dimension = Dimension::overworld) {
  return {spec_of(release, seed, dimension), Simd::best()};
}

inline std::string label_of(const World& world) {
  return world.spec().release.name() + " " + std::string(name_of(world.spec().dimension)) + ", seed " +
         std::to_string(static_cast<int64_t>(world.spec().seed));
}

/// The same seeds and places on every run and with every standard library.
class Dice {
 public:
  explicit Dice(uint64_t start) : bits_(start) {}

  int64_t seed() { return static_cast<int64_t>(bits_()); }
  int within(int reach) { return static_cast<int>(bits_() % (2 * reach + 1)) - reach; }
  ColumnPos column(int reach) { return {within(reach), within(reach)}; }

 private:
  std::mt19937_64 bits_;
};

/// Calls `check(world, dice)` for a random seed in each dimension of both generators.
template <typename Check>
void for_each_kind_of_world(uint64_t start, const Check& check) {
  Dice dice(start);
  for (const char* release : {"1.16.1", "26.2"}) {
    for (const Dimension dimension : kDimensions) {
      const World world = world_of(release, dice.seed(), dimension);
      SCOPED_TRACE(label_of(world));
      check(world, dice);
    }
  }
}

}  // namespace wildseed
