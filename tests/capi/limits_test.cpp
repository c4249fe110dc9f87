// Each stated limit, just over. A refusal must come before the work, so it has to fit under small caps.

#include <sys/resource.h>

#include <iostream>

#include "meadow.h"

namespace {

constexpr int32_t kFar = 30'000'001;

void set_caps() {
  // A sanitized program is slower, and reserves terabytes that it does not use.
#ifndef WILDSEED_SANITIZED
  constexpr rlimit kBytes = {256 << 20, 256 << 20};
  constexpr rlimit kSeconds = {2, 2};
  setrlimit(RLIMIT_DATA, &kBytes);
  setrlimit(RLIMIT_CPU, &kSeconds);
#endif
}

/// Makes the call in a process of its own, which the caps would end.
void expect_refusal(std::string_view limit, const std::function<WildseedStatus()>& call) {
  const auto capped = [&] {
    set_caps();
    const testing::AssertionResult result = failed(call(), WILDSEED_ERROR_INPUT, limit);
    std::cerr << result.message();
    _exit(result ? 0 : 1);
  };
  EXPECT_EXIT(capped(), testing::ExitedWithCode(0), "") << limit;
}

TEST_F(CWorld, GridsOverTheLimitsAreRefusedAtOnce) {
  WildseedBiome biome = 0;
  int16_t height = 0;
  for (const auto& limit : std::to_array<std::pair<WildseedGrid, std::string_view>>(
           {{{0, 0, 0, 4096, 4097, 1}, "16,777,216"},
            {{0, 0, 0, 1, 1, 2 * kFar - 1}, "wider than the world"},
            {{0, 0, kFar - 1, 1, 2, 1}, "30,000,000"}})) {
    expect_refusal(limit.second, [&] { return wildseed_fill_biomes(world, &limit.first, &biome, 1); });
    expect_refusal(limit.second, [&] { return wildseed_fill_heights(world, &limit.first, 0, &height, 1); });
  }
  expect_refusal("30,000,000", [&] { return wildseed_biome_at(world, kFar, 0, 0, &biome); });
}

TEST_F(CWorld, StructuresOverTheLimitsAreRefusedAtOnce) {
  const WildseedChunkBox box = {{0, 0}, {131'071, 131'072}};
  WildseedChunkPos chunk{};
  size_t count = 0;
  expect_refusal("16,777,216", [&] { return wildseed_structures_in(world, "igloo", &box, nullptr, 0, &count); });
  expect_refusal("30,000,000",
                 [&] { return wildseed_nearest_structures(world, "igloo", 0, 0, kFar, &chunk, 1, &count); });
}

TEST_F(CWorld, JobsOverTheLimitsAreRefusedAtOnce) {
  const std::string long_text((1 << 20) + 1, ' ');
  const char* answer = nullptr;
  expect_refusal("1 MiB", [&] { return wildseed_ask(engine, long_text.c_str(), &answer); });
  def.threads = 1025;
  expect_refusal("1,024", [&] { return wildseed_world_create(&def, &world); });

  const auto search = [](const char* query, double seconds, int32_t threads) {
    WildseedSearchDef job = wildseed_default_search_def();
    job.query = query;
    job.seconds = seconds;
    job.threads = threads;
    job.on_match = [](void*, const WildseedMatch*) { return int32_t{WILDSEED_YES}; };
    return wildseed_search(&job, nullptr);
  };
  const char* const igloo = "[find.a]\nstructure = 'igloo'";
  expect_refusal("1 MiB", [&] { return search(long_text.c_str(), 0, 1); });
  expect_refusal("1000000000", [&] { return search(igloo, 1e9 + 1, 1); });
  expect_refusal("1,024", [&] { return search(igloo, 0, 1025); });
}

TEST_F(CWildlife, DefinitionsOverTheLimitsAreRefusedAtOnce) {
  const std::string long_text((1 << 20) + 1, ' ');
  const auto create_with = [&](auto WildseedWildlifeDef::* field, auto value) {
    return [=, changed = def, this]() mutable {
      changed.*field = value;
      return wildseed_wildlife_create(&changed, &wildlife);
    };
  };
  expect_refusal("to 1024", create_with(&WildseedWildlifeDef::active_radius, 1025));
  expect_refusal("to 1000000", create_with(&WildseedWildlifeDef::most_active, 1'000'001));
  for (const auto field :
       {&WildseedWildlifeDef::blocks, &WildseedWildlifeDef::ecology, &WildseedWildlifeDef::behaviour})
    expect_refusal("1 MiB", create_with(field, WildseedToml{nullptr, long_text.c_str()}));
}

TEST_F(CWildlife, CallsOverTheLimitsAreRefusedAtOnce) {
  start();
  const std::vector<WildseedPlayer> players(65'537, {.id = 1, .position = {kFar, 0, 0}});
  const WildseedBlockPos place{};
  size_t count = 0;
  expect_refusal("65,536", [&] { return wildseed_wildlife_set_players(wildlife, players.data(), players.size()); });
  expect_refusal("30,000,000", [&] { return wildseed_wildlife_set_players(wildlife, players.data(), 1); });
  expect_refusal("24,000", [&] { return wildseed_wildlife_step(wildlife, 24'001); });
  expect_refusal("`date`", [&] { return wildseed_wildlife_set_date(wildlife, INT64_MAX); });
  expect_refusal("50,000", [&] { return wildseed_wildlife_groups(wildlife, 0, 0, 50'001, nullptr, 0, &count); });
  expect_refusal("250", [&] { return wildseed_wildlife_introduce(wildlife, "boar", &place, 251, 0, nullptr, 0); });
  expect_refusal("249", [&] { return wildseed_wildlife_introduce(wildlife, "boar", &place, 1, 250, nullptr, 0); });

  const auto find_path_with = [&](int32_t WildseedPathDef::* field, int32_t value) {
    return [=, this, &count] {
      WildseedPathDef path = wildseed_default_path_def();
      path.*field = value;
      int32_t outcome = 0;
      return wildseed_wildlife_find_path(wildlife, &path, &outcome, nullptr, 0, &count);
    };
  };
  expect_refusal("250", find_path_with(&WildseedPathDef::margin, 251));
  expect_refusal("65,536", find_path_with(&WildseedPathDef::most_places, 65'537));
  expect_refusal("0 to 2", find_path_with(&WildseedPathDef::jump, 3));
  expect_refusal("0 to 3", find_path_with(&WildseedPathDef::drop, 4));
}

}  // namespace
