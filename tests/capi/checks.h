#pragma once

#include <gtest/gtest.h>
#include <wildseed/wildseed.h>

#include <string_view>

inline testing::AssertionResult succeeded(WildseedStatus status) {
  if (status == WILDSEED_OK) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << status << ": " << wildseed_last_error();
}

/// With this status, and these words in the message.
inline testing::AssertionResult failed(WildseedStatus status, WildseedStatus expected, std::string_view words) {
  if (status == expected && std::string_view(wildseed_last_error()).find(words) != std::string_view::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << status << ": " << wildseed_last_error();
}

/// Seed 1 of 1.21.4, as a world and through an engine.
class CWorld : public testing::Test {
 protected:
  void SetUp() override {
    def.seed = 1;
    def.release = "1.21.4";
    ASSERT_TRUE(succeeded(wildseed_world_create(&def, &world)));
    const WildseedEngineDef engine_def = wildseed_default_engine_def();
    ASSERT_TRUE(succeeded(wildseed_engine_create(&engine_def, &engine)));
  }

  void TearDown() override {
    wildseed_world_destroy(world);
    wildseed_engine_destroy(engine);
  }

  WildseedWorldDef def = wildseed_default_world_def();
  WildseedWorld world{};
  WildseedEngine engine{};
};
