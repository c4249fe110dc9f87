#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "base/rules/salts.h"

namespace wildseed {

/// Reads "TYPE=N", where TYPE is a structure, "slime" or a key of spigot.yml.
ServerSalts parse_salt(std::string_view type_equals_number);

/// The salts of one world of a spigot.yml: those of its own section, if it has one, over those of "default".
/// A server counts each dimension as a world: "world", "world_nether" and "world_the_end".
ServerSalts read_spigot_salts(const std::filesystem::path& path, std::string_view world_name);

}  // namespace wildseed
