#include "formats/save.h"

#include <array>

#include "base/core/error.h"
#include "base/io/text.h"
#include "formats/data_packs.h"
#include "formats/nbt.h"
#include "formats/world_settings.h"

namespace wildseed {
namespace {

namespace fs = std::filesystem;

/// Where the game keeps the generator settings once they have left level.dat, and where Paper does.
constexpr auto kSettingsFiles = std::to_array<std::string_view>({
    "data/minecraft/world_gen_settings.dat",
    "dimensions/minecraft/overworld/data/minecraft/world_gen_settings.dat",
    "dimensions/minecraft/overworld/world_gen_settings.dat",
});

[[noreturn]] void refuse_bedrock_save() { refuse("it is a Bedrock Edition world; wildseed knows Java Edition only"); }

bool is_plain_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

fs::path find_level_file(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) refuse("{}", error.message());
  if (fs::is_regular_file(status)) return path;
  if (!fs::is_directory(status)) refuse("it is neither a folder nor a level.dat");
  if (is_plain_file(path / "level.dat")) return path / "level.dat";
  if (is_plain_file(path / "db" / "CURRENT")) refuse_bedrock_save();
  if (is_plain_file(path / "world" / "level.dat")) refuse("it is a server's folder; give the folder \"world\" in it");
  refuse("the folder has no level.dat");
}

/// Bedrock's level.dat begins with two little-endian ints, a small version and a length, and then a compound.
bool has_bedrock_header(std::string_view bytes) {
  return bytes.size() > 8 && bytes.substr(1, 3) == std::string_view("\0\0\0", 3) && bytes[7] == 0 &&
         static_cast<NbtType>(bytes[8]) == NbtType::compound;
}

Release release_of_save(NbtValue data) {
  const NbtValue version = data["Version"];
  const std::string_view name = version["Name"].text();
  if (name.empty()) {
    if (!data["RandomSeed"].exists()) refuse("it does not name its release");
    refuse("it is older than {}, the first release that wildseed knows", Release::families().front().name());
  }
  if (version["Snapshot"].integer().value_or(0) != 0) {
    refuse("it was last opened in the snapshot {}, whose worlds can differ from any release", quoted_text(name));
  }
  return Release::parse(name);
}

SavedWorld read_settings_file(const fs::path& folder, const Release& release) {
  for (const std::string_view name : kSettingsFiles) {
    if (!is_plain_file(folder / name)) continue;
    std::string bytes;
    NbtValue root;
    try {
      bytes = read_nbt_bytes(folder / name);
      root = NbtValue::parse(bytes);
    } catch (const InputError& error) {
      refuse("{}: {}", name, error.what());
    }
    return read_world_settings(root["data"], release);
  }
  refuse("its seed is not in level.dat, and there is no {} beside it; give the whole folder", kSettingsFiles[0]);
}

SavedWorld read_level_file(const fs::path& path) {
  if (lower_case(path.extension().string()) == ".mcworld") refuse_bedrock_save();
  const std::string bytes = read_nbt_bytes(path);
  if (has_bedrock_header(bytes)) refuse_bedrock_save();
  if (bytes.starts_with("PK\x03\x04")) refuse("it is a zip file; unpack it and give the folder");
  const NbtValue data = NbtValue::parse(bytes)["Data"];
  if (!data.exists()) refuse("it is not a level.dat; give the save's folder");

  const Release release = release_of_save(data);
  const NbtValue settings = data["WorldGenSettings"];
  SavedWorld world =
      settings.exists() ? read_world_settings(settings, release) : read_settings_file(path.parent_path(), release);
  for (std::string& warning : check_data_packs(data["DataPacks"]["Enabled"], path.parent_path())) {
    world.warnings.push_back(std::move(warning));
  }
  return world;
}

}  // namespace

SavedWorld read_save(const fs::path& path) {
  fs::path culprit = path;
  try {
    culprit = find_level_file(path);
    return read_level_file(culprit);
  } catch (const InputError& error) {
    refuse("cannot use the save {}: {}", quoted_text(culprit.string()), error.what());
  }
}

}  // namespace wildseed
