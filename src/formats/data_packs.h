#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/nbt.h"

namespace wildseed {

/// Looks into the data packs that a save has enabled, since a pack can redefine the ordinary generator without a
/// trace in the save's settings. Refuses one that redefines the Overworld, and warns of any that may change less.
std::vector<std::string> check_data_packs(NbtValue enabled, const std::filesystem::path& save_folder);

}  // namespace wildseed
