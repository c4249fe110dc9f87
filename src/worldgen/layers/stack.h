#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wildseed::layers {

enum class Rule : uint8_t {
  continents,
  fuzzy_zoom,
  zoom,
  large_zoom,  ///< a zoom under Large Biomes; otherwise the layer is its parent
  smooth,
  roughen_climate_coast,
  roughen_biome_coast,
  islands,
  temperatures,
  cool_warm_edges,
  thaw_freezing_edges,
  special_climates,
  mushroom_islands,
  deepen_sea,
  river_noise,
  river_courses,
  pick_biome,
  bamboo,
  biome_edges,
  hills,
  sunflowers,
  shores,
  ocean_temperatures,
  mix_oceans,
  mix_rivers,
};

inline constexpr size_t kRuleCount = static_cast<size_t>(Rule::mix_rivers) + 1;

struct Layer {
  Rule rule;
  int salt = 0;             ///< 0 where the rule draws nothing
  std::string_view name;    ///< only where something refers to the layer
  std::string_view parent;  ///< the row above, unless named
  std::string_view second;
};

/// The whole generator, parents first. Scales are in blocks, and without Large Biomes.
/// The game mixes in rivers before ocean temperatures. The order makes no difference, and this one needs fewer cells.
inline constexpr auto kStack = std::to_array<Layer>({
    {Rule::continents, 1},  // 1:4096
    {Rule::fuzzy_zoom, 2000},
    {Rule::roughen_climate_coast, 1},
    {Rule::zoom, 2001},  // 1:1024
    {Rule::roughen_climate_coast, 2},
    {Rule::roughen_climate_coast, 50},
    {Rule::roughen_climate_coast, 70, "landmass"},
    {Rule::islands, 2},
    {Rule::temperatures, 2},
    {Rule::roughen_climate_coast, 3},
    {Rule::cool_warm_edges},
    {Rule::thaw_freezing_edges},
    {Rule::special_climates, 3, "special"},
    {Rule::zoom, 2002},
    {Rule::zoom, 2003},  // 1:256
    {Rule::roughen_climate_coast, 4},
    {Rule::mushroom_islands, 5, "mushrooms"},
    {Rule::deepen_sea, 0, "climates"},

    {Rule::river_noise, 100},
    {Rule::zoom, 1000},
    {Rule::zoom, 1001, "noise 1:64"},
    {Rule::zoom, 1000, "noise 1:32"},
    {Rule::zoom, 1001, "noise 1:16"},
    {Rule::zoom, 1002},
    {Rule::zoom, 1003},
    {Rule::river_courses},
    {Rule::smooth, 1000, "rivers"},

    {Rule::ocean_temperatures},  // 1:256
    {Rule::zoom, 2001},
    {Rule::zoom, 2002},
    {Rule::zoom, 2003},
    {Rule::zoom, 2004, "waters 1:16"},
    {Rule::zoom, 2005},
    {Rule::zoom, 2006, "waters"},

    {.rule = Rule::pick_biome, .salt = 200, .parent = "climates"},
    {Rule::bamboo, 1001, "biomes 1:256"},
    {Rule::zoom, 1000},
    {Rule::zoom, 1001},
    {Rule::biome_edges},
    {.rule = Rule::hills, .salt = 1000, .second = "noise 1:64"},
    {Rule::sunflowers, 1001, "biomes 1:64"},
    {Rule::zoom, 1000},
    {Rule::roughen_biome_coast, 3},
    {Rule::zoom, 1001},
    {Rule::shores, 0, "biomes 1:16"},
    {Rule::zoom, 1002},
    {Rule::zoom, 1003},
    {Rule::large_zoom, 1004},
    {Rule::large_zoom, 1005},
    {Rule::smooth, 1000, "biomes 1:4"},
    {.rule = Rule::mix_oceans, .second = "waters"},
    {.rule = Rule::mix_rivers, .second = "rivers"},
});

inline constexpr size_t kLayerCount = kStack.size();
inline constexpr size_t kLastLayer = kLayerCount - 1;
inline constexpr size_t kNoLayer = kLayerCount;

/// An unknown name does not compile.
consteval size_t layer_named(std::string_view name) {
  size_t layer = 0;
  while (kStack.at(layer).name != name) ++layer;
  return layer;
}

struct Parents {
  size_t first, second;
};

inline constexpr auto kParents = []() consteval {
  std::array<Parents, kLayerCount> parents{};
  for (size_t i = 0; i < kLayerCount; ++i) {
    const Layer& layer = kStack[i];
    const bool is_root = layer.rule == Rule::continents || layer.rule == Rule::ocean_temperatures;
    const size_t above = is_root ? kNoLayer : i - 1;
    parents[i] = {layer.parent.empty() ? above : layer_named(layer.parent),
                  layer.second.empty() ? kNoLayer : layer_named(layer.second)};
  }
  return parents;
}();

constexpr bool is_zoom(Rule rule) { return rule == Rule::zoom || rule == Rule::fuzzy_zoom || rule == Rule::large_zoom; }

}  // namespace wildseed::layers
