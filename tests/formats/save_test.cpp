#include "formats/save.h"

#include <sys/stat.h>

#include "support/nbt_builder.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace wildseed {
namespace {

using nbt::compound;
using nbt::Members;
using nbt::Tag;

constexpr int64_t kSavedSeed = -1234567890123456789;

Tag game_id(const std::string& name) { return nbt::text("minecraft:" + name); }

Tag preset_biomes(const std::string& preset) {
  return compound({{"type", game_id("multi_noise")}, {"preset", game_id(preset)}});
}

Tag layered_biomes(bool large, int64_t seed = kSavedSeed) {
  return compound(
      {{"type", game_id("vanilla_layered")}, {"large_biomes", nbt::flag(large)}, {"seed", nbt::int64(seed)}});
}

Tag noise_generator(const Tag& settings, const Tag& biomes = preset_biomes("overworld")) {
  return compound({{"type", game_id("noise")}, {"settings", settings}, {"biome_source", biomes}});
}

/// An ordinary save, of which a test changes one thing.
class Save : public testing::Test {
 public:
  [[nodiscard]] Tag settings() const {
    const Tag end = noise_generator(game_id("end"), compound({{"type", game_id("the_end")}}));
    return compound({{"seed", nbt::int64(kSavedSeed)},
                     {"generate_features", nbt::flag(has_structures)},
                     {"dimensions", compound({{"minecraft:the_nether", compound({{"generator", nether}})},
                                              {"minecraft:overworld", compound({{"generator", overworld}})},
                                              {"minecraft:the_end", compound({{"generator", end}})}})}});
  }

  void write_level(Members data) const {
    data.emplace_back("Version", compound({{"Name", nbt::text(release)}, {"Snapshot", nbt::flag(is_snapshot)}}));
    data.emplace_back("DataPacks", compound({{"Enabled", nbt::list(packs)}}));
    folder.write("level.dat", nbt::gzip(nbt::file({{"Data", compound(data)}})));
  }

  [[nodiscard]] SavedWorld read() const {
    write_level({{"WorldGenSettings", settings()}});
    return read_save(folder.path());
  }

  [[nodiscard]] std::string warnings() const {
    std::string all;
    for (const std::string& warning : read().warnings) all += warning;
    return all;
  }

  ScratchFolder folder;
  std::string release = "1.21.4";
  bool is_snapshot = false;
  bool has_structures = true;
  Tag overworld = noise_generator(game_id("overworld"));
  Tag nether = noise_generator(game_id("nether"), preset_biomes("nether"));
  std::vector<Tag> packs = {nbt::text("vanilla"), nbt::text("fabric"), nbt::text("file/bukkit"), nbt::text("bundle")};
};

TEST_F(Save, GivesSeedAndReleaseFromFolderOrFile) {
  const SavedWorld world = read();
  EXPECT_EQ(world.seed, static_cast<uint64_t>(kSavedSeed));
  EXPECT_EQ(world.release.name(), "1.21.4");
  EXPECT_FALSE(world.large_biomes);
  EXPECT_TRUE(world.warnings.empty());
  EXPECT_EQ(read_save(folder.path() / "level.dat").seed, world.seed);
  EXPECT_EQ(folder.entry_count(), 1);
}

TEST_F(Save, FindsSettingsThatLeftLevelDat) {
  release = "26.1";
  write_level({});
  EXPECT_REFUSAL(read_save(folder.path()), "give the whole folder");
  for (const std::string place : {"", "dimensions/minecraft/overworld/"}) {
    const std::string name = place + "data/minecraft/world_gen_settings.dat";
    folder.write(name, "junk");
    EXPECT_REFUSAL(read_save(folder.path()), name + ": it is not an NBT file");
    const std::filesystem::path file = folder.write(name, nbt::gzip(nbt::file({{"data", settings()}})));
    EXPECT_EQ(read_save(folder.path() / "level.dat").seed, static_cast<uint64_t>(kSavedSeed));
    std::filesystem::remove(file);
  }
}

TEST_F(Save, KnowsLargeBiomesOfBothGenerators) {
  overworld = noise_generator(game_id("large_biomes"));
  EXPECT_TRUE(read().large_biomes);
  release = "1.16.5";
  for (const bool large : {false, true}) {
    overworld = noise_generator(game_id("overworld"), layered_biomes(large));
    EXPECT_EQ(read().large_biomes, large);
  }
}

TEST_F(Save, NamesEachWorldTypeThatItRefuses) {
  const Tag one_biome = compound({{"type", game_id("fixed")}, {"biome", game_id("desert")}});
  const Tag listed_biomes = compound({{"type", game_id("multi_noise")}, {"biomes", nbt::list({})}});
  const Members cases = {
      {"superflat", compound({{"type", game_id("flat")}})},
      {"debug", compound({{"type", game_id("debug")}})},
      {"amplified", noise_generator(game_id("amplified"))},
      {"amplified", noise_generator(compound({{"noise", compound({{"amplified", nbt::flag(true)}})}}))},
      {"single-biome world, \"desert\"", noise_generator(game_id("overworld"), one_biome)},
      {"data pack", noise_generator(game_id("overworld"), listed_biomes)},
      {"data pack", noise_generator(nbt::text("mod:overworld"))},
      {"data pack", noise_generator(compound({}))},
      {"data pack", noise_generator(game_id("overworld"), layered_biomes(false, 5))},
      {"data pack", compound({{"type", nbt::text("mod:noise")}})},
  };
  for (const auto& [message, generator] : cases) {
    overworld = generator;
    EXPECT_REFUSAL(read(), message);
  }
}

TEST_F(Save, WarnsOfLesserChanges) {
  release = "1.17.1";
  overworld = noise_generator(compound({}), layered_biomes(false));
  nether = compound({{"type", game_id("flat")}});
  has_structures = false;
  packs.push_back(nbt::text("update_1_21"));
  for (const char* part : {"own terrain settings", "generator for the Nether", "structures turned off", "experiment"}) {
    EXPECT_TRUE(mentions(warnings(), part));
  }
}

TEST_F(Save, LooksIntoDataPackFolders) {
  packs.push_back(nbt::text("file/extra"));
  EXPECT_TRUE(mentions(warnings(), "\"extra\" is on but cannot be read"));
  folder.write("datapacks/extra/data/extra/recipe/stick.json", "{}");
  folder.write("datapacks/off/data/minecraft/dimension/overworld.json", "{}");
  EXPECT_EQ(warnings(), "");
  folder.write("datapacks/extra/data/extra/worldgen/structure/tower.json", "{}");
  EXPECT_TRUE(mentions(warnings(), "\"extra\" changes world generation"));
  folder.write("datapacks/extra/data/minecraft/worldgen/noise_settings/overworld.json", "{}");
  EXPECT_REFUSAL(read(), "data pack \"extra\" redefines its Overworld");
}

TEST_F(Save, LooksIntoZippedDataPacks) {
  packs.push_back(nbt::text("file/peaks.zip"));
  const std::string directory_entry = "PK\x01\x02" + std::string(42, '\0');
  folder.write("datapacks/peaks.zip", directory_entry + "data/peaks/function/load.mcfunction");
  EXPECT_EQ(warnings(), "");
  folder.write("datapacks/peaks.zip", directory_entry + "data/minecraft/dimension/overworld.json");
  EXPECT_REFUSAL(read(), "redefines its Overworld");
}

TEST_F(Save, RefusesOldAndSnapshotReleases) {
  release = "1.12.2";
  EXPECT_REFUSAL(read(), "\"1.12.2\" is older than 1.16");
  release = "24w14a";
  is_snapshot = true;
  EXPECT_REFUSAL(read(), "snapshot \"24w14a\"");
  const std::string unnamed = nbt::file({{"Data", compound({{"RandomSeed", nbt::int64(1)}})}});
  EXPECT_REFUSAL(read_save(folder.write("level.dat", unnamed)), "older than 1.16");
}

TEST_F(Save, KnowsBedrockWorlds) {
  // The usual storage version, 10, is also the tag with which Java's files begin.
  folder.write("level.dat", std::string("\x0A\0\0\0\x04\0\0\0", 8) + nbt::file({}));
  EXPECT_REFUSAL(read_save(folder.path()), "Bedrock Edition");
  EXPECT_REFUSAL(read_save(folder.write("My World.mcworld", "PK\x03\x04")), "Bedrock Edition");
}

TEST_F(Save, SaysWhatAWrongPathIs) {
  EXPECT_REFUSAL(read_save(folder.path() / "absent"), "absent\": No such file");
  EXPECT_REFUSAL(read_save(folder.path()), "has no level.dat");
  EXPECT_REFUSAL(read_save(folder.write("world/level.dat", "")), "it is empty");
  EXPECT_REFUSAL(read_save(folder.path()), "server's folder");
  EXPECT_REFUSAL(read_save(folder.write("world.zip", "PK\x03\x04")), "unpack it");
  EXPECT_REFUSAL(read_save(folder.write("raids.dat", nbt::file({}))), "not a level.dat");
  const std::filesystem::path pipe = folder.path() / "pipe";
  ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
  EXPECT_REFUSAL(read_save(pipe), "neither a folder nor a level.dat");
}

}  // namespace
}  // namespace wildseed
