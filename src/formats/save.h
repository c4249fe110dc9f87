#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "base/rules/release.h"

namespace wildseed {

struct SavedWorld {
  uint64_t seed = 0;
  Release release;  ///< the one that last opened the save
  bool large_biomes = false;
  std::vector<std::string> warnings;
};

/// Reads a save, given as its folder or its level.dat, and writes nothing.
/// Refuses a world whose Overworld the game's ordinary generator did not make, saying what did.
SavedWorld read_save(const std::filesystem::path& path);

}  // namespace wildseed
