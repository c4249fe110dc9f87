#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "base/rules/structure_type.h"

namespace wildseed {

/// The salts that a Spigot or Paper server sets. One that is absent has the game's own value.
struct ServerSalts {
  Salts structures;
  std::optional<int32_t> slime;
  /// Strongholds have no salt. This takes the place of the world's seed in the generator that draws their rings.
  std::optional<uint64_t> stronghold_seed;

  /// Takes every salt that `other` sets.
  void override_with(const ServerSalts& other);
  bool operator==(const ServerSalts&) const = default;
};

/// Reads "TYPE=N", where TYPE is a structure, "slime" or a key of spigot.yml.
ServerSalts parse_salt(std::string_view type_equals_number);

/// The salts of one world of a spigot.yml: those of its own section, if it has one, over those of "default".
/// A server counts each dimension as a world: "world", "world_nether" and "world_the_end".
ServerSalts read_spigot_salts(const std::filesystem::path& path, std::string_view world_name);

}  // namespace wildseed
