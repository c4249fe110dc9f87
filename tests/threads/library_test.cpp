// The C library from several threads at once. scripts/races runs this under ThreadSanitizer.
#include <array>
#include <cstring>
#include <functional>
#include <latch>
#include <string>
#include <thread>
#include <vector>

#include "capi/checks.h"

namespace {

constexpr int kThreads = 4;

/// The threads come first and start together, so that they meet where tables are built on first use.
void expect_same_as_alone(const std::function<std::string()>& job) {
  std::array<std::string, kThreads> answers;
  {
    std::latch start(kThreads);
    std::vector<std::jthread> threads;
    threads.reserve(kThreads);
    for (std::string& answer : answers) {
      threads.emplace_back([&] {
        start.arrive_and_wait();
        answer = job();
      });
    }
  }
  const std::string alone = job();
  EXPECT_FALSE(alone.empty());
  for (const std::string& answer : answers) EXPECT_EQ(answer, alone);
}

std::string survey(WildseedWorld world, const char* structure) {
  constexpr int kSide = 24;
  const WildseedGrid grid = {.x = -99, .y = 16, .z = 40, .width = kSide, .depth = kSide, .step = 3};
  std::array<WildseedBiome, size_t{kSide} * kSide> biomes{};
  std::array<int16_t, biomes.size()> heights{};
  WildseedChunkPos nearest{};
  WildseedStructure details{};
  size_t count = 0;
  EXPECT_TRUE(succeeded(wildseed_fill_biomes(world, &grid, biomes.data(), biomes.size())));
  EXPECT_TRUE(succeeded(wildseed_fill_heights(world, &grid, WILDSEED_OCEAN_FLOOR, heights.data(), heights.size())));
  EXPECT_TRUE(succeeded(wildseed_nearest_structures(world, structure, 0, 0, 3000, &nearest, 1, &count)));
  EXPECT_TRUE(succeeded(wildseed_describe_structure(world, structure, nearest.x, nearest.z, &details)));
  return testing::PrintToString(std::tuple(std::vector(biomes.begin(), biomes.end()),
                                           std::vector(heights.begin(), heights.end()), nearest.x, details.start.y));
}

TEST(Threads, ShareAWorld) {
  for (const char* release : {"1.16.1", "1.21.4"}) {
    for (const auto& [dimension, structure] : {std::pair("overworld", "stronghold"),
                                               {"overworld", "village"},
                                               {"nether", "fortress"},
                                               {"end", "end_city"}}) {
      WildseedWorldDef def = wildseed_default_world_def();
      def.release = release;
      def.dimension = dimension;
      def.threads = 2;
      WildseedWorld world{};
      ASSERT_TRUE(succeeded(wildseed_world_create(&def, &world)));
      expect_same_as_alone([&] { return survey(world, structure); });
      EXPECT_TRUE(succeeded(wildseed_world_destroy(world)));
    }
  }
}

TEST(Threads, HaveAnEngineEachAndTheirOwnErrors) {
  expect_same_as_alone([] {
    const WildseedEngineDef def = wildseed_default_engine_def();
    WildseedEngine engine{};
    EXPECT_TRUE(succeeded(wildseed_engine_create(&def, &engine)));
    std::string all;
    const char* answer = nullptr;
    for (const char* request : {R"({"op": "spawn", "seed": "1"})", R"({"op": "end", "seed": "1"})",
                                R"({"op": "chunk", "seed": "1", "chunk_x": 0, "chunk_z": 0, "stage": "surface"})",
                                R"({"op": "triangulate", "text": "199.5 -63.5 60.23"})"}) {
      EXPECT_TRUE(succeeded(wildseed_ask(engine, request, &answer)));
      if (answer != nullptr) all += answer;
    }
    EXPECT_TRUE(failed(wildseed_ask(engine, R"({"op": "spwan"})", &answer), WILDSEED_ERROR_INPUT, "spawn"));
    EXPECT_TRUE(succeeded(wildseed_engine_destroy(engine)));
    return all;
  });
}

TEST(Threads, TakeTurnsAtOneEngineUntilItIsDestroyed) {
  const WildseedEngineDef def = wildseed_default_engine_def();
  WildseedEngine engine{};
  ASSERT_TRUE(succeeded(wildseed_engine_create(&def, &engine)));
  std::latch answered(2);
  const auto ask_until_destroyed = [&] {
    int answers = 0;
    WildseedStatus status = WILDSEED_OK;
    while (status == WILDSEED_OK || status == WILDSEED_ERROR_BUSY) {
      const char* answer = nullptr;
      status = wildseed_ask(engine, R"({"op": "biome", "seed": "1", "x": 0, "y": 64, "z": 0})", &answer);
      if (status == WILDSEED_OK && ++answers == 3) answered.count_down();
      std::this_thread::yield();
    }
    EXPECT_TRUE(failed(status, WILDSEED_ERROR_HANDLE, "destroyed"));
  };
  const std::jthread first(ask_until_destroyed), second(ask_until_destroyed);
  answered.wait();
  EXPECT_TRUE(succeeded(wildseed_engine_destroy(engine)));
}

TEST(Threads, SearchSideBySide) {
  expect_same_as_alone([] {
    std::string seeds;
    WildseedSearchDef def = wildseed_default_search_def();
    def.query = "[find.village]\nstructure = 'village'\nwithin = 100";
    def.seed_count = 300;
    def.threads = 2;
    def.user = &seeds;
    def.on_match = [](void* user, const WildseedMatch* match) -> int32_t {
      *static_cast<std::string*>(user) += std::to_string(match->seed) + " ";
      return WILDSEED_YES;
    };
    EXPECT_TRUE(succeeded(wildseed_search(&def, nullptr)));
    return seeds;
  });
}

TEST(Threads, RunAWildlifeEach) {
  expect_same_as_alone([] {
    WildseedWildlifeDef def = wildseed_default_wildlife_def();
    def.read_blocks = [](void*, int32_t, int32_t y, int32_t, WildseedMaterial* materials) -> int32_t {
      std::memset(materials, y < 0 ? WILDSEED_MATERIAL_GRASS : WILDSEED_MATERIAL_AIR, 4096);
      return WILDSEED_YES;
    };
    WildseedWildlife wildlife{};
    const WildseedBlockPos origin{};
    const WildseedPlayer player = {.id = 1, .position = {6, 0, 0}, .stride = WILDSEED_STRIDE_SPRINTING};
    WildseedAnimal boar{};
    size_t count = 0;
    EXPECT_TRUE(succeeded(wildseed_wildlife_create(&def, &wildlife)));
    EXPECT_TRUE(succeeded(wildseed_wildlife_introduce(wildlife, "boar", &origin, 1, 0, nullptr, 0)));
    EXPECT_TRUE(succeeded(wildseed_wildlife_set_players(wildlife, &player, 1)));
    EXPECT_TRUE(succeeded(wildseed_wildlife_step(wildlife, 400)));
    EXPECT_TRUE(succeeded(wildseed_wildlife_animals(wildlife, &boar, 1, &count)));
    EXPECT_TRUE(succeeded(wildseed_wildlife_destroy(wildlife)));
    return testing::PrintToString(std::tuple(count, boar.position.x, boar.position.z));
  });
}

}  // namespace
