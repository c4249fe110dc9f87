#include "worldgen/terrain/heights.h"

#include <numeric>

#include "worldgen/terrain/fluids.h"
#include "worldgen/terrain/lattice.h"

namespace wildseed {
namespace {

/// Walks all columns down from the sky together, one level of corners at a time.
class Descent {
 public:
  Descent(Lattice& lattice, const TerrainShape& shape, std::span<int> heights)
      : lattice_(lattice), shape_(shape), heights_(heights) {}

  /// With `confirm`, the full density decides; without, the gate alone.
  void run(bool confirm) {
    std::ranges::fill(heights_, shape_.min_y);
    columns_.resize(heights_.size());
    std::iota(columns_.begin(), columns_.end(), 0);
    levels_ = lattice_.sky_levels();
    above_.resize(columns_.size());
    lattice_.gate_at_levels(columns_, levels_, above_);
    keep_unfinished();

    while (!columns_.empty()) {
      for (int& level : levels_) --level;
      below_.resize(columns_.size());
      lattice_.gate_at_levels(columns_, levels_, below_);
      search_cells(confirm);
      above_.swap(below_);
      keep_unfinished();
    }
  }

 private:
  /// The highest y at or below `from` in the current cell where the gate may be positive; below the cell if none.
  [[nodiscard]] int next_candidate(size_t i, int from) const {
    // Generous, because this interpolation rounds differently from the game's.
    constexpr double kSurelyOpen = -1e-9;
    const int floor = shape_.y_of(levels_[i]);
    if (!(above_[i] > kSurelyOpen || below_[i] > kSurelyOpen)) return floor - 1;
    const double rise = (above_[i] - below_[i]) / shape_.cell_height;
    while (from >= floor && below_[i] + rise * (from - floor) <= kSurelyOpen) --from;
    return from;
  }

  void search_cells(bool confirm) {
    std::vector<LatticeBlock> blocks;
    std::vector<size_t> owners;
    const auto propose = [&](size_t i, int from) {
      const int y = next_candidate(i, from);
      if (y < shape_.y_of(levels_[i])) return;
      blocks.push_back({columns_[i], y});
      owners.push_back(i);
    };
    for (size_t i = 0; i < columns_.size(); ++i) propose(i, shape_.y_of(levels_[i] + 1) - 1);

    while (!blocks.empty()) {
      const std::vector<LatticeBlock> tried = std::exchange(blocks, {});
      const std::vector<size_t> tried_owners = std::exchange(owners, {});
      std::vector<double> densities(tried.size(), 1);
      if (confirm) lattice_.densities(tried, densities);
      for (size_t k = 0; k < tried.size(); ++k) {
        if (densities[k] > 0) {
          heights_[tried[k].column] = tried[k].y + 1;
        } else {
          propose(tried_owners[k], tried[k].y - 1);
        }
      }
    }
  }

  void keep_unfinished() {
    size_t kept = 0;
    for (size_t i = 0; i < columns_.size(); ++i) {
      if (heights_[columns_[i]] != shape_.min_y || levels_[i] == 0) continue;
      columns_[kept] = columns_[i];
      levels_[kept] = levels_[i];
      above_[kept++] = above_[i];
    }
    columns_.resize(kept);
    levels_.resize(kept);
    above_.resize(kept);
  }

  Lattice& lattice_;
  TerrainShape shape_;
  std::span<int> heights_;
  std::vector<int> columns_, levels_;
  std::vector<double> above_, below_;
};

/// Raises the ground's heights to the fluids above it, if they count, and to any wall between aquifers.
void add_fluids(const TerrainShape& shape, Lattice& lattice, Fluids& fluids, std::span<const ColumnPos> columns,
                bool fluids_count, std::span<int> heights) {
  std::vector<LatticeBlock> walls;
  std::vector<double> strengths;
  for (int i = 0; i < std::ssize(columns); ++i) {
    int y = std::min(fluids.ceiling(columns[i]), shape.end_y());
    while ((y = fluids.next_of_interest(at_height(columns[i], y - 1), heights[i], fluids_count)) >= heights[i]) {
      const Filling filling = fluids.at(at_height(columns[i], y));
      if (fluids_count && filling.fluid != Block::air) {
        heights[i] = y + 1;
      } else if (filling.wall > 0) {
        walls.push_back({i, y});
        strengths.push_back(filling.wall);
      }
    }
  }
  std::vector<double> densities(walls.size());
  lattice.densities(walls, densities);
  for (size_t i = 0; i < walls.size(); ++i) {
    if (densities[i] + strengths[i] > 0) heights[walls[i].column] = std::max(heights[walls[i].column], walls[i].y + 1);
  }
}

}  // namespace

void find_heights(const DensitySources& sources, std::span<const ColumnPos> columns, Heightmap heightmap,
                  std::span<int> heights) {
  Lattice lattice(sources, columns);
  const TerrainShape& shape = sources.settings().shape;
  Descent(lattice, shape, heights).run(true);
  RoughSurface surface(sources);
  Fluids fluids(sources, surface);
  fluids.prepare(columns);
  add_fluids(shape, lattice, fluids, columns, heightmap == Heightmap::world_surface, heights);
}

std::vector<ColumnTop> find_tops(const DensitySources& sources, std::span<const ColumnPos> columns) {
  Lattice lattice(sources, columns);
  const TerrainShape& shape = sources.settings().shape;
  std::vector<int> heights(columns.size());
  Descent(lattice, shape, heights).run(true);
  RoughSurface surface(sources);
  Fluids fluids(sources, surface);
  fluids.prepare(columns);

  std::vector<ColumnTop> tops(columns.size());
  add_fluids(shape, lattice, fluids, columns, false, heights);
  for (size_t i = 0; i < tops.size(); ++i) tops[i].ocean_floor = heights[i];
  add_fluids(shape, lattice, fluids, columns, true, heights);
  for (size_t i = 0; i < tops.size(); ++i) tops[i].world_surface = heights[i];
  return tops;
}

void find_ground(const DensitySources& sources, std::span<const ColumnPos> columns, std::span<int> heights) {
  Lattice lattice(sources, columns);
  Descent(lattice, sources.settings().shape, heights).run(false);
}

}  // namespace wildseed
