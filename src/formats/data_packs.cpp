#include "formats/data_packs.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>

#include "base/core/error.h"
#include "base/io/text.h"

namespace wildseed {
namespace {

constexpr auto kOverworldFiles = std::to_array<std::string_view>({
    "data/minecraft/dimension/overworld.json",
    "data/minecraft/worldgen/noise_settings/overworld.json",
    "data/minecraft/worldgen/density_function/overworld/",
});
constexpr auto kWorldgenFolders = std::to_array<std::string_view>({"/worldgen/", "/dimension/"});

/// Experiments built into the game that bring a later release's biomes or structures.
constexpr auto kPreviewPacks = std::to_array<std::string_view>({"update_1_20", "update_1_21", "winter_drop"});

constexpr size_t kLongestListing = size_t{8} << 20;

std::string list_pack_folder(const std::filesystem::path& pack) {
  std::string listing;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(pack, error), end;
       !error && entry != end && listing.size() < kLongestListing; entry.increment(error)) {
    listing.append(entry->path().native(), pack.native().size()).append("\n");
  }
  return listing;
}

/// A zip file ends with a directory, which has every name in plain text.
std::optional<std::string> list_pack_zip(const std::filesystem::path& pack) {
  std::ifstream file(pack, std::ios::binary | std::ios::ate);
  if (!file) return std::nullopt;
  const auto size = std::clamp<std::streamoff>(file.tellg(), 0, kLongestListing);
  std::string tail(size, '\0');
  if (!file.seekg(-size, std::ios::end).read(tail.data(), size)) return std::nullopt;
  const size_t directory = tail.find("PK\x01\x02");
  if (directory == std::string::npos) return std::nullopt;
  return tail.substr(directory);
}

/// A text in which the paths of a pack's files occur.
std::optional<std::string> list_pack(const std::filesystem::path& save_folder, std::string_view name) {
  if (name.empty() || name == ".." || name.find('/') != std::string_view::npos) return std::nullopt;
  const std::filesystem::path pack = save_folder / "datapacks" / name;
  std::error_code ignored;
  if (std::filesystem::is_directory(pack, ignored)) return list_pack_folder(pack);
  return std::filesystem::is_regular_file(pack, ignored) ? list_pack_zip(pack) : std::nullopt;
}

/// A warning, or nothing for a harmless pack.
std::string check_pack(std::string_view id, const std::filesystem::path& save_folder) {
  if (std::ranges::find(kPreviewPacks, id) != kPreviewPacks.end()) {
    return fmt::format("the experiment {} is on; the biomes and structures that it adds are left out", id);
  }
  // Other ids belong to the game or a mod loader, and every Bukkit server makes an empty pack of its own.
  constexpr std::string_view kOwnPack = "file/";
  if (!id.starts_with(kOwnPack) || id == "file/bukkit") return "";
  const std::string_view name = id.substr(kOwnPack.size());
  const std::optional<std::string> listing = list_pack(save_folder, name);
  if (!listing) {
    return fmt::format("the data pack {} is on but cannot be read; it may change the world", quoted_text(name));
  }
  const auto is_listed = [&](std::string_view path) { return listing->find(path) != std::string::npos; };
  if (std::ranges::any_of(kOverworldFiles, is_listed)) {
    refuse("the data pack {} redefines its Overworld, so the seed does not tell what is there", quoted_text(name));
  }
  if (std::ranges::none_of(kWorldgenFolders, is_listed)) return "";
  return fmt::format("the data pack {} changes world generation, so some answers may be wrong", quoted_text(name));
}

}  // namespace

std::vector<std::string> check_data_packs(NbtValue enabled, const std::filesystem::path& save_folder) {
  constexpr int kMostPacks = 4096;
  std::vector<std::string> warnings;
  int packs = 0;
  enabled.for_each([&](NbtValue id) {
    if (++packs > kMostPacks) refuse("it has more than the limit of {} data packs", with_commas(kMostPacks));
    if (std::string warning = check_pack(id.text(), save_folder); !warning.empty()) {
      warnings.push_back(std::move(warning));
    }
  });
  return warnings;
}

}  // namespace wildseed
