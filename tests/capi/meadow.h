#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "checks.h"

/// A host: flat grass at y = -1 with a chest at 4, 0, 4, and a watcher at the origin at dusk.
class CWildlife : public testing::Test {
 protected:
  using Position = std::array<int, 3>;

  CWildlife() {
    def.user = this;
    def.active_radius = 32;
    def.read_blocks = [](void* user, int32_t x, int32_t y, int32_t z, WildseedMaterial* materials) {
      CWildlife& host = of(user);
      for (int i = 0; i < 4096; ++i) materials[i] = ground_at(y + i % 16);
      for (const auto& [at, material] : host.edits) {
        if ((at[0] & ~15) == x && (at[1] & ~15) == y && (at[2] & ~15) == z)
          materials[((at[0] - x) * 16 + at[2] - z) * 16 + at[1] - y] = material;
      }
      return host.reply_of("read_blocks", materials);
    };
    def.set_block = [](void* user, int32_t x, int32_t y, int32_t z, WildseedMaterial material) {
      const int32_t reply = of(user).reply_of("set_block", nullptr);
      if (reply == WILDSEED_YES) of(user).edits[{x, y, z}] = material;
      return reply;
    };
    def.take_item = [](void* user, int32_t, int32_t, int32_t, char* item, size_t capacity) {
      std::string_view("apple").copy(item, capacity);
      const int32_t reply = of(user).reply_of("take_item", item);
      if (reply == WILDSEED_YES) ++of(user).taken;
      return reply;
    };
    def.drop_item = [](void* user, int32_t, int32_t, int32_t, const char* item) {
      const int32_t reply = of(user).reply_of("drop_item", nullptr);
      if (reply == WILDSEED_YES) of(user).dropped.emplace_back(item);
      return reply;
    };
    def.read_weather = [](void* user, int32_t, int32_t, int64_t, WildseedWeather* weather) {
      *weather = {WILDSEED_SKY_CLEAR, 12};
      return of(user).reply_of("read_weather", weather);
    };
  }

  ~CWildlife() override { wildseed_wildlife_destroy(wildlife); }

  /// Forest everywhere, with its wild animals.
  void use_land() {
    def.ecology.text = "[biomes]\nwoods = 'forest'";
    def.read_land = [](void* user, WildseedSpot* spots, size_t count) {
      WildseedHabitat forest = 0;
      wildseed_wildlife_habitat(of(user).wildlife, "woods", &forest);
      // Far land is withheld, which spares the time that predators would take.
      if (std::max(std::abs(spots[0].x), std::abs(spots[0].z)) > 3500) return int32_t{WILDSEED_NO};
      for (size_t i = 0; i < count; ++i) spots[i] = {spots[i].x, spots[i].z, 0, WILDSEED_FOOTING_DRY, forest};
      return of(user).reply_of("read_land", spots);
    };
  }

  void start() {
    wildseed_wildlife_destroy(wildlife);
    ASSERT_TRUE(succeeded(wildseed_wildlife_create(&def, &wildlife)));
    ASSERT_TRUE(succeeded(wildseed_wildlife_set_date(wildlife, 13'000)));
    watch(0, 0);
  }

  void watch(double x, double z) const {
    const WildseedPlayer watcher = {.id = 1, .position = {x, 0, z}, .unseen = true};
    EXPECT_TRUE(succeeded(wildseed_wildlife_set_players(wildlife, &watcher, 1)));
  }

  uint64_t introduce(const char* species, WildseedBlockPos place = {}) const {
    uint64_t id = 0;
    EXPECT_TRUE(succeeded(wildseed_wildlife_introduce(wildlife, species, &place, 1, 0, &id, 1)));
    return id;
  }

  template <typename Item>
  std::vector<Item> list(WildseedStatus (*function)(WildseedWildlife, Item*, size_t, size_t*)) const {
    size_t count = 0;
    EXPECT_TRUE(succeeded(function(wildlife, nullptr, 0, &count)));
    std::vector<Item> items(count);
    EXPECT_TRUE(succeeded(function(wildlife, items.data(), items.size(), &count)));
    return items;
  }

  WildseedWildlifeDef def = wildseed_default_wildlife_def();
  WildseedWildlife wildlife{};
  std::map<Position, WildseedMaterial> edits = {{{4, 0, 4}, WILDSEED_MATERIAL_CHEST}};
  int taken = 0;
  std::vector<std::string> dropped;
  /// What a callback does last, by its name, given its answer.
  std::map<std::string, std::function<int32_t(void*)>, std::less<>> replies;

 private:
  static CWildlife& of(void* user) { return *static_cast<CWildlife*>(user); }

  static WildseedMaterial ground_at(int y) {
    if (y >= 0) return WILDSEED_MATERIAL_AIR;
    return y == -1 ? WILDSEED_MATERIAL_GRASS : WILDSEED_MATERIAL_SOIL;
  }

  int32_t reply_of(std::string_view callback, void* answer) {
    const auto found = replies.find(callback);
    return found == replies.end() ? WILDSEED_YES : found->second(answer);
  }
};
