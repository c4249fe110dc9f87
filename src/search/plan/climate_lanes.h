#pragma once

#include <span>

#include "search/plan/climate_filter.h"

namespace wildseed {

enum class Certainty : uint8_t { no, maybe, yes };

/// Whether one of a few cells of a world from 1.18 has a biome that its filter wants.
struct ClimateQuestion {
  static constexpr size_t kMostCells = 5;
  struct Cell {
    CellPos at;
    bool is_y_unknown = false;  ///< it depends on the terrain, so the answer may be "maybe"
    const ClimateFilter* filter = nullptr;
  };

  uint64_t seed = 0;
  std::array<Cell, kMostCells> cells;
  size_t cell_count = 0;
  Certainty answer = Certainty::maybe;

  /// With "maybe": a cell whose column has one wanted biome from this y up.
  struct Surface {
    size_t cell;
    Biome biome;
    int lowest_y;
  };
  std::optional<Surface> surface;
};

/// Answers questions with a seed in each vector lane. Each lane takes its own next octave, the largest of the most
/// telling axis, and leaves as soon as the octaves that remain cannot change its answer.
///
/// A hasty answer is "no" or "maybe". It leaves out the shift, and takes what remains to be within four deviations.
void answer_in_lanes(Simd simd, const ClimateTable& table, bool large_biomes, bool is_hasty,
                     std::span<ClimateQuestion> questions);

}  // namespace wildseed
