#include "formats/world_settings.h"

#include "base/core/error.h"
#include "base/io/text.h"

namespace wildseed {
namespace {

/// An id without the game's own namespace, which a save may leave out.
std::string_view short_id(NbtValue value) {
  constexpr std::string_view kGame = "minecraft:";
  const std::string_view id = value.text();
  return id.starts_with(kGame) ? id.substr(kGame.size()) : id;
}

bool is_set(NbtValue flag) { return flag.integer().value_or(0) != 0; }

/// The parts of one dimension's generator.
struct SavedGenerator {
  explicit SavedGenerator(NbtValue generator)
      : whole(generator),
        settings(generator["settings"]),
        biomes(generator["biome_source"]),
        type(short_id(generator["type"])),
        biome_type(short_id(biomes["type"])) {}

  /// Before 1.19 each part has a seed of its own, which only a customised world sets apart.
  [[nodiscard]] bool uses_seed(int64_t seed) const {
    return whole["seed"].integer().value_or(seed) == seed && biomes["seed"].integer().value_or(seed) == seed;
  }

  [[nodiscard]] bool has_ordinary_biomes(Dimension dimension) const {
    if (dimension == Dimension::end) return biome_type == "the_end";
    if (dimension == Dimension::overworld && biome_type == "vanilla_layered") {
      return !is_set(biomes["legacy_biome_init_layer"]);
    }
    return biome_type == "multi_noise" && short_id(biomes["preset"]) == name_of(dimension);
  }

  [[nodiscard]] bool spells_out_settings() const { return settings.type() == NbtType::compound; }

  NbtValue whole, settings, biomes;
  std::string_view type, biome_type;
};

void refuse_other_world_types(const SavedGenerator& overworld) {
  const std::string_view preset = short_id(overworld.settings);
  if (overworld.type == "flat") refuse("it is a superflat world, whose land does not come from its seed");
  if (overworld.type == "debug") refuse("it is a debug world, whose land does not come from its seed");
  if (overworld.biome_type == "fixed") {
    refuse("it is a single-biome world, {} everywhere", quoted_text(short_id(overworld.biomes["biome"])));
  }
  if (preset == "amplified" || is_set(overworld.settings["noise"]["amplified"])) {
    refuse("it is an amplified world, whose terrain wildseed does not know; give its seed to see the biomes");
  }
}

void read_overworld(const SavedGenerator& overworld, SavedWorld& world) {
  refuse_other_world_types(overworld);
  const std::string_view preset = short_id(overworld.settings);
  // Layered biomes do not depend on the terrain's settings, so there a copy of them does little harm.
  const bool tolerable_copy = overworld.spells_out_settings() && world.release.rules().generator == Generator::layers;
  const bool ordinary_terrain = preset == "overworld" || preset == "large_biomes" || tolerable_copy;
  if (overworld.type != "noise" || !ordinary_terrain || !overworld.has_ordinary_biomes(Dimension::overworld) ||
      !overworld.uses_seed(static_cast<int64_t>(world.seed))) {
    refuse("a data pack, mod or custom preset generates its Overworld, so the seed does not tell what is there");
  }
  if (tolerable_copy) {
    world.warnings.emplace_back("the save has its own terrain settings; they are taken to be the ordinary ones");
  }
  world.large_biomes = preset == "large_biomes" || is_set(overworld.biomes["large_biomes"]);
}

bool is_ordinary(const SavedGenerator& generator, Dimension dimension, int64_t seed) {
  return generator.type == "noise" && short_id(generator.settings) == name_of(dimension) &&
         generator.has_ordinary_biomes(dimension) && generator.uses_seed(seed);
}

}  // namespace

SavedWorld read_world_settings(NbtValue settings, const Release& release) {
  const std::optional<int64_t> seed = settings["seed"].integer();
  if (!seed) refuse("its generator settings have no seed");
  SavedWorld world{static_cast<uint64_t>(*seed), release, false, {}};

  const NbtValue dimensions = settings["dimensions"];
  for (const Dimension dimension : kDimensions) {
    // The game fills in a missing dimension with the ordinary one.
    const SavedGenerator generator(dimensions[game_id_of(dimension)]["generator"]);
    if (!generator.whole.exists()) continue;
    if (dimension == Dimension::overworld) {
      read_overworld(generator, world);
    } else if (!is_ordinary(generator, dimension, *seed)) {
      world.warnings.push_back(
          fmt::format("the save has its own generator for {}, so answers about it may be wrong", phrase_of(dimension)));
    }
  }
  if (settings["generate_features"].integer() == 0 || settings["generate_structures"].integer() == 0) {
    world.warnings.emplace_back("the save has structures turned off; those shown are where they would have been");
  }
  return world;
}

}  // namespace wildseed
