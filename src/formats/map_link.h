#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/core/coords.h"
#include "base/rules/dimension.h"
#include "base/rules/release.h"

namespace wildseed {

struct MapLink {
  std::string seed_text;  ///< for `parse_seed`
  std::optional<Release> release;
  bool large_biomes = false;
  std::optional<Dimension> dimension;
  std::optional<ColumnPos> centre;
};

/// What a link to a Chunkbase map says, or nothing if the text is no such link.
/// Refuses a link without a seed, and one for Bedrock Edition or for a release that wildseed does not know.
std::optional<MapLink> parse_map_link(std::string_view text);

}  // namespace wildseed
