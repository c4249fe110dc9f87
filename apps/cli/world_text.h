#pragma once

#include <fmt/format.h>

#include "engine/pictures.h"
#include "terminal.h"

namespace wildseed::cli {

/// The first line of a report.
inline std::string world_heading(const WorldSpec& spec) {
  return heading(fmt::format("Seed {}", static_cast<int64_t>(spec.seed))) + ", " + caption_of(spec) + "\n";
}

inline std::string coordinates(BlockPos at) { return fmt::format("{} {} {}", at.x, at.y, at.z); }

}  // namespace wildseed::cli
