#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <tuple>

#include "meadow.h"

namespace {

using Snapshot = std::vector<std::tuple<uint64_t, double, double, std::string, std::string>>;

Snapshot snapshot_of(const std::vector<WildseedAnimal>& animals) {
  Snapshot all(animals.size());
  std::ranges::transform(animals, all.begin(), [](const WildseedAnimal& animal) {
    return Snapshot::value_type(animal.id, animal.position.x, animal.position.z, animal.action, animal.name);
  });
  return all;
}

TEST_F(CWildlife, ABadgerDigsAndABoarCarriesItemsThroughTheCallbacks) {
  start();
  introduce("badger", {-20, 0, 0});
  introduce("boar", {16, 0, 4});
  ASSERT_TRUE(succeeded(wildseed_wildlife_step(wildlife, 6000)));
  int digs = 0;
  for (const WildseedEvent& event : list(wildseed_wildlife_events)) {
    if (std::string_view(event.kind) != "dig") continue;
    ++digs;
    EXPECT_EQ(edits.at({event.at.x, event.at.y, event.at.z}), WILDSEED_MATERIAL_AIR);
  }
  EXPECT_GT(digs, 3);
  EXPECT_EQ(taken, 1);
  EXPECT_EQ(dropped, std::vector<std::string>{"apple"});
}

TEST_F(CWildlife, WildGroupsAreCountedAndWakeNearAWatcher) {
  use_land();
  start();
  ASSERT_TRUE(succeeded(wildseed_wildlife_step(wildlife, 40)));
  std::vector<WildseedGroup> groups(1000);
  size_t count = 0;
  ASSERT_TRUE(succeeded(wildseed_wildlife_groups(wildlife, 0, 0, 5000, groups.data(), groups.size(), &count)));
  ASSERT_GT(count, 10U);
  groups.resize(count);
  for (const WildseedCensusRow& row : list(wildseed_wildlife_census)) {
    EXPECT_EQ(row.groups, std::ranges::count(groups, std::string_view(row.species), &WildseedGroup::species));
    EXPECT_STRNE(row.species, "cod");
  }
  watch(groups[0].x, groups[0].z);
  ASSERT_TRUE(succeeded(wildseed_wildlife_step(wildlife, 40)));
  EXPECT_EQ(std::ranges::count(list(wildseed_wildlife_animals), groups[0].id, &WildseedAnimal::group),
            groups[0].members);
}

TEST_F(CWildlife, ASaveGoesOnAsTheOriginalDoesAndADamagedOneChangesNothing) {
  const std::string path = testing::TempDir() + "wildseed-" + std::to_string(getpid()) + ".sqlite";
  start();
  ASSERT_TRUE(succeeded(wildseed_wildlife_set_name(wildlife, introduce("deer"), "Äpfel")));
  ASSERT_TRUE(succeeded(wildseed_wildlife_step(wildlife, 100)));
  ASSERT_TRUE(succeeded(wildseed_wildlife_save(wildlife, path.c_str())));
  const auto edits_at_save = edits;
  ASSERT_TRUE(succeeded(wildseed_wildlife_step(wildlife, 300)));
  const Snapshot expected = snapshot_of(list(wildseed_wildlife_animals));

  edits = edits_at_save;
  start();
  ASSERT_TRUE(succeeded(wildseed_wildlife_load(wildlife, path.c_str())));
  ASSERT_TRUE(succeeded(wildseed_wildlife_set_date(wildlife, 13'100)));
  watch(0, 0);
  ASSERT_TRUE(succeeded(wildseed_wildlife_step(wildlife, 300)));
  std::ofstream(path) << "This is no save, and is long enough to have had a header if it were one.";
  EXPECT_TRUE(failed(wildseed_wildlife_load(wildlife, path.c_str()), WILDSEED_ERROR_INPUT, path));
  EXPECT_EQ(snapshot_of(list(wildseed_wildlife_animals)), expected);
  EXPECT_EQ(std::get<4>(expected.at(0)), "Äpfel");
  std::remove(path.c_str());
}

TEST_F(CWildlife, PathsFollowReportedChanges) {
  start();
  WildseedPathDef path = wildseed_default_path_def();
  path.goal = {10, 0, 0};
  path.margin = 3;
  std::array<WildseedBlockPos, 10> steps{};
  int32_t outcome = -1;
  size_t count = 0;
  ASSERT_TRUE(succeeded(wildseed_wildlife_find_path(wildlife, &path, &outcome, steps.data(), 10, &count)));
  EXPECT_EQ(std::tuple(outcome, count, steps[9].x), std::tuple(WILDSEED_PATH_FOUND, 10U, 10));
  EXPECT_EQ(wildseed_wildlife_find_path(wildlife, &path, &outcome, steps.data(), 9, &count), WILDSEED_ERROR_BUFFER);

  for (int z = -3; z <= 3; ++z) edits[{5, 0, z}] = WILDSEED_MATERIAL_STONE;
  const WildseedBlockBox wall = {{5, 0, -3}, {5, 0, 3}};
  ASSERT_TRUE(succeeded(wildseed_wildlife_blocks_changed(wildlife, &wall)));
  ASSERT_TRUE(succeeded(wildseed_wildlife_find_path(wildlife, &path, &outcome, nullptr, 0, &count)));
  EXPECT_EQ(outcome, WILDSEED_PATH_UNREACHABLE);
  path.jump = path.drop = 1;
  ASSERT_TRUE(succeeded(wildseed_wildlife_find_path(wildlife, &path, &outcome, nullptr, 0, &count)));
  EXPECT_EQ(outcome, WILDSEED_PATH_FOUND);
}

TEST_F(CWildlife, TheHeadersMaterialsAreThoseOfTheTables) {
  const std::map<std::string, int> materials = {{"air", WILDSEED_MATERIAL_AIR},
                                                {"unloaded", WILDSEED_MATERIAL_UNLOADED},
                                                {"soil", WILDSEED_MATERIAL_SOIL},
                                                {"grass", WILDSEED_MATERIAL_GRASS},
                                                {"wormy_soil", WILDSEED_MATERIAL_WORMY_SOIL},
                                                {"snow", WILDSEED_MATERIAL_SNOW},
                                                {"sand", WILDSEED_MATERIAL_SAND},
                                                {"mud", WILDSEED_MATERIAL_MUD},
                                                {"stone", WILDSEED_MATERIAL_STONE},
                                                {"wood", WILDSEED_MATERIAL_WOOD},
                                                {"leaves", WILDSEED_MATERIAL_LEAVES},
                                                {"fence", WILDSEED_MATERIAL_FENCE},
                                                {"chest", WILDSEED_MATERIAL_CHEST},
                                                {"thicket", WILDSEED_MATERIAL_THICKET},
                                                {"plant", WILDSEED_MATERIAL_PLANT},
                                                {"fruit", WILDSEED_MATERIAL_FRUIT},
                                                {"water", WILDSEED_MATERIAL_WATER},
                                                {"lava", WILDSEED_MATERIAL_LAVA},
                                                {"harmful", WILDSEED_MATERIAL_HARMFUL}};
  std::string table = "[blocks]\n";
  for (const auto& [name, _] : materials) table.append(name).append(" = 'group:").append(name).append("'\n");
  def.blocks.text = table.c_str();
  start();
  for (const auto& [name, expected] : materials) {
    WildseedMaterial material = 0;
    ASSERT_TRUE(succeeded(wildseed_wildlife_material(wildlife, "block", ("odd " + name).c_str(), 0, &material)));
    EXPECT_EQ(material, expected);
  }
}

TEST_F(CWildlife, EachCallbackThatFailsIsReportedAndTheAnimalsGoOn) {
  const auto returns = [](void*) { return 7; };
  const auto throws = [](void*) -> int32_t { throw std::logic_error("a bug"); };
  for (const std::string name : {"read_blocks", "set_block", "take_item", "drop_item", "read_weather"}) {
    edits = {{{4, 0, 4}, WILDSEED_MATERIAL_CHEST}};
    start();
    introduce("badger", {-20, 0, 0});
    introduce("boar", {16, 0, 4});
    replies[name] = name.starts_with("read") ? +returns : +throws;
    EXPECT_TRUE(failed(wildseed_wildlife_step(wildlife, 6000), WILDSEED_ERROR_CALLBACK, name));
    replies.clear();
    EXPECT_TRUE(succeeded(wildseed_wildlife_step(wildlife, 300)));
    EXPECT_EQ(list(wildseed_wildlife_animals).size(), 2U);
  }
}

TEST_F(CWildlife, NonsenseFromACallbackIsReported) {
  use_land();
  const std::map<std::string, std::function<void(void*)>> spoilers = {
      {"read_blocks", [](void* answer) { static_cast<WildseedMaterial*>(answer)[4095] = 200; }},
      {"read_land", [](void* answer) { static_cast<WildseedSpot*>(answer)->habitat = 200; }},
      {"read_weather", [](void* answer) { static_cast<WildseedWeather*>(answer)->temperature = NAN; }}};
  for (const auto& spoiler : spoilers) {
    replies.clear();
    start();
    introduce("boar");
    replies[spoiler.first] = [&](void* answer) {
      spoiler.second(answer);
      return WILDSEED_YES;
    };
    EXPECT_TRUE(failed(wildseed_wildlife_step(wildlife, 2000), WILDSEED_ERROR_CALLBACK, spoiler.first + "` gave"));
  }
}

TEST_F(CWildlife, ACallbackCannotReenterButMayDestroy) {
  start();
  replies["read_blocks"] = [&](void*) {
    EXPECT_NE(wildseed_wildlife_step(wildlife, 1), WILDSEED_OK);
    return WILDSEED_YES;
  };
  introduce("boar");
  EXPECT_STREQ(wildseed_last_error(), "the wildlife is serving another call");
  replies["read_blocks"] = [&](void*) {
    wildseed_wildlife_destroy(wildlife);
    return WILDSEED_YES;
  };
  introduce("boar", {500, 0, 0});
  EXPECT_TRUE(failed(wildseed_wildlife_step(wildlife, 1), WILDSEED_ERROR_HANDLE, "destroyed"));
}

TEST_F(CWildlife, NullPointersAndShortBuffersAreErrors) {
  start();
  const uint64_t boar = introduce("boar");
  introduce("boar");
  const WildseedBlockPos place{};
  const WildseedPathDef path = wildseed_default_path_def();
  WildseedAnimal animal{};
  WildseedWildlife other{};
  uint64_t id = 0;
  uint8_t byte = 0;
  int32_t outcome = 0;
  size_t count = 0;
  const WildseedWildlifeDef bare = wildseed_default_wildlife_def();
  const std::vector statuses = {wildseed_wildlife_create(nullptr, &other),
                                wildseed_wildlife_create(&bare, &other),
                                wildseed_wildlife_create(&def, nullptr),
                                wildseed_wildlife_save(wildlife, nullptr),
                                wildseed_wildlife_load(wildlife, nullptr),
                                wildseed_wildlife_material(wildlife, nullptr, "", 0, &byte),
                                wildseed_wildlife_material(wildlife, "", nullptr, 0, &byte),
                                wildseed_wildlife_material(wildlife, "", "", 0, nullptr),
                                wildseed_wildlife_habitat(wildlife, nullptr, &byte),
                                wildseed_wildlife_habitat(wildlife, "", nullptr),
                                wildseed_wildlife_set_players(wildlife, nullptr, 1),
                                wildseed_wildlife_blocks_changed(wildlife, nullptr),
                                wildseed_wildlife_animals(wildlife, nullptr, 5, &count),
                                wildseed_wildlife_animals(wildlife, &animal, 1, nullptr),
                                wildseed_wildlife_events(wildlife, nullptr, 0, nullptr),
                                wildseed_wildlife_census(wildlife, nullptr, 0, nullptr),
                                wildseed_wildlife_groups(wildlife, 0, 0, 1, nullptr, 0, nullptr),
                                wildseed_wildlife_conditions(wildlife, 0, 0, nullptr),
                                wildseed_wildlife_set_name(wildlife, boar, nullptr),
                                wildseed_wildlife_introduce(wildlife, nullptr, &place, 1, 0, nullptr, 0),
                                wildseed_wildlife_introduce(wildlife, "boar", nullptr, 1, 0, nullptr, 0),
                                wildseed_wildlife_find_path(wildlife, nullptr, &outcome, nullptr, 0, &count),
                                wildseed_wildlife_find_path(wildlife, &path, nullptr, nullptr, 0, &count),
                                wildseed_wildlife_find_path(wildlife, &path, &outcome, nullptr, 0, nullptr)};
  EXPECT_EQ(statuses, std::vector(statuses.size(), WILDSEED_ERROR_NULL));
  EXPECT_EQ(wildseed_wildlife_introduce(wildlife, "boar", &place, 1, 1, &id, 1), WILDSEED_ERROR_BUFFER);
  EXPECT_EQ(wildseed_wildlife_animals(wildlife, &animal, 1, &count), WILDSEED_ERROR_BUFFER);
  EXPECT_EQ(count, 2U);
}

TEST_F(CWildlife, WrongValuesAreRefused) {
  start();
  const uint64_t boar = introduce("boar");
  const WildseedBlockPos place{}, outside = {INT32_MAX, 0, 0};
  const WildseedPlayer lost = {.id = 1, .position = {NAN, 0, 0}}, nobody{};
  WildseedPathDef path = wildseed_default_path_def();
  path.jump = 9;
  int32_t outcome = 0;
  size_t count = 0;
  const std::vector statuses = {wildseed_wildlife_set_players(wildlife, &lost, 1),
                                wildseed_wildlife_set_players(wildlife, &nobody, 1),
                                wildseed_wildlife_set_date(wildlife, -1),
                                wildseed_wildlife_set_date(wildlife, INT64_MAX),
                                wildseed_wildlife_step(wildlife, -1),
                                wildseed_wildlife_hit(wildlife, boar, 1, NAN),
                                wildseed_wildlife_hit(wildlife, boar + 1, 1, 1),
                                wildseed_wildlife_set_tame(wildlife, 0, true),
                                wildseed_wildlife_introduce(wildlife, "dragon", &place, 1, 0, nullptr, 0),
                                wildseed_wildlife_introduce(wildlife, "boar", &outside, 1, 0, nullptr, 0),
                                wildseed_wildlife_introduce(wildlife, "boar", &place, INT32_MAX, INT32_MAX, nullptr, 0),
                                wildseed_wildlife_load(wildlife, "/no/such/save"),
                                wildseed_wildlife_find_path(wildlife, &path, &outcome, nullptr, 0, &count)};
  EXPECT_EQ(statuses, std::vector(statuses.size(), WILDSEED_ERROR_INPUT));

  WildseedWildlife other{};
  def.behaviour = {"mine.toml", "[boar]\nhealth = 'lots'"};
  EXPECT_TRUE(failed(wildseed_wildlife_create(&def, &other), WILDSEED_ERROR_INPUT, "mine.toml:2"));
  def.behaviour = {};
  def.active_radius = INT32_MAX;
  EXPECT_EQ(wildseed_wildlife_create(&def, &other), WILDSEED_ERROR_INPUT);
}

}  // namespace
