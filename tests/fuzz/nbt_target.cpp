#include "formats/save.h"
#include "fuzz/target.h"
#include "support/nbt_builder.h"

namespace wildseed::fuzz {
namespace {

using nbt::compound;

nbt::Tag generator(const std::string& settings, const nbt::Members& biomes) {
  return compound({{"generator", compound({{"type", nbt::text("minecraft:noise")},
                                           {"settings", nbt::text("minecraft:" + settings)},
                                           {"biome_source", compound(biomes)}})}});
}

nbt::Members preset(const std::string& name) {
  return {{"type", nbt::text("minecraft:multi_noise")}, {"preset", nbt::text("minecraft:" + name)}};
}

nbt::Tag world_settings(const nbt::Members& overworld_biomes) {
  return compound({{"seed", nbt::int64(-123)},
                   {"generate_features", nbt::flag(true)},
                   {"dimensions",
                    compound({{"minecraft:overworld", generator("overworld", overworld_biomes)},
                              {"minecraft:the_nether", generator("nether", preset("nether"))},
                              {"minecraft:the_end", generator("end", {{"type", nbt::text("minecraft:the_end")}})}})}});
}

std::string level_file(const std::string& release, nbt::Members data) {
  data.emplace_back("Version", compound({{"Name", nbt::text(release)}, {"Snapshot", nbt::flag(false)}}));
  data.emplace_back("DataPacks", compound({{"Enabled", nbt::list({nbt::text("vanilla"), nbt::text("file/a.zip")})}}));
  data.emplace_back("UUID", nbt::Tag{NbtType::int32_array, nbt::big_endian(2, 4) + nbt::big_endian(7, 8)});
  return nbt::file({{"Data", compound(data)}});
}

std::string usual_level_file() {
  return level_file("1.21.4", {{"WorldGenSettings", world_settings(preset("overworld"))}});
}

void read_level(std::string_view bytes) { read_save(scratch_file("level/level.dat", bytes)); }

void read_separate_settings(std::string_view bytes) {
  static const std::filesystem::path kLevel = scratch_file("settings/level.dat", level_file("26.1", {}));
  scratch_file("settings/data/minecraft/world_gen_settings.dat", bytes);
  read_save(kLevel);
}

void read_data_pack(std::string_view bytes) {
  static const std::filesystem::path kLevel = scratch_file("pack/level.dat", usual_level_file());
  scratch_file("pack/datapacks/a.zip", bytes);
  read_save(kLevel);
}

}  // namespace

Target nbt_target() {
  const nbt::Members layered = {
      {"type", nbt::text("minecraft:vanilla_layered")}, {"large_biomes", nbt::flag(true)}, {"seed", nbt::int64(-123)}};
  const std::string old_level = level_file("1.16.5", {{"WorldGenSettings", world_settings(layered)}});
  return {{'l', read_level, {usual_level_file(), nbt::gzip(usual_level_file()), old_level}},
          {'s', read_separate_settings, {nbt::file({{"data", world_settings(preset("overworld"))}})}},
          {'z', read_data_pack, {"PK\x03\x04 PK\x01\x02 data/mine/worldgen/biome/moor.json"}}};
}

}  // namespace wildseed::fuzz
