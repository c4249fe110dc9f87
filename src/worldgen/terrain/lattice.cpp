#include "worldgen/terrain/lattice.h"

#include <algorithm>
#include <unordered_map>

#include "worldgen/terrain/sky.h"

namespace wildseed {

Lattice::Lattice(const DensitySources& sources, std::span<const ColumnPos> columns)
    : sources_(sources),
      program_(sources.program()),
      shape_(sources.settings().shape),
      columns_(columns),

      at_corners_(sources),
      at_blocks_(sources) {
  find_corners();
  compute_flats();
  at_corners_.supply_flats(
      [this](NodeId id, LaneMask lanes, Lanes<double>& values) { supply_flats(id, lanes, values); });
  at_blocks_.supply_interpolators(
      [this](NodeId id, LaneMask lanes, Lanes<double>& values) { supply_interpolated(id, lanes, values); });
  known_levels_.resize(program_.interpolators.size() * corner_columns_.size());
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  corner_values_ = std::make_unique_for_overwrite<double[]>(known_levels_.size() * shape_.levels());
}

void Lattice::find_corners() {
  std::unordered_map<ColumnPos, int, ColumnHash> numbers;
  const auto number_of = [&](ColumnPos corner) {
    const auto [entry, is_new] = numbers.try_emplace(corner, static_cast<int>(corner_columns_.size()));
    if (is_new) corner_columns_.push_back(corner);
    return entry->second;
  };
  const int side = shape_.cell_width;
  const double per_block = 1.0 / side;
  ColumnBox last_cell = {{1, 1}, {0, 0}};
  std::array<int, 4> corners{};
  surroundings_.reserve(columns_.size());
  for (const ColumnPos column : columns_) {
    const ColumnPos low = {column.x & -side, column.z & -side};
    // A corner without weight need not be computed; the near one stands in for it.
    const auto far = [&](int at, int near) { return at == near && !program_.may_be_nan ? near : near + side; };
    const ColumnPos high = {far(column.x, low.x), far(column.z, low.z)};
    if (low != last_cell.low || high != last_cell.high) {
      corners = {number_of(low), number_of({high.x, low.z}), number_of({low.x, high.z}), number_of(high)};
      last_cell = {low, high};
    }
    surroundings_.push_back({corners, (column.x - low.x) * per_block, (column.z - low.z) * per_block});
  }
}

void Lattice::compute_flats() {
  const size_t flats = program_.flats.size();
  flat_values_.resize(corner_columns_.size() * flats);
  in_batches(corner_columns_.size(), [&](size_t first, size_t count) {
    std::array<BlockPos, kBatchSize> blocks;
    for (size_t i = 0; i < count; ++i) blocks[i] = at_height(corner_columns_[first + i], 0);
    at_blocks_.move_to(std::span(blocks.data(), count));
    for (size_t slot = 0; slot < flats; ++slot) {
      const Lanes<double>& values = at_blocks_.evaluate(program_.flats[slot]);
      for (size_t i = 0; i < count; ++i) flat_values_[(first + i) * flats + slot] = values[i];
    }
  });
}

void Lattice::supply_flats(NodeId id, LaneMask lanes, Lanes<double>& values) {
  for_lanes(lanes, [&](size_t i) {
    values[i] = flat_values_[current_corners_[i].column * program_.flats.size() + program_.slots[id]];
  });
}

double* Lattice::level_values(int slot, int level) const {
  return &corner_values_[(static_cast<size_t>(slot) * shape_.levels() + level) * corner_columns_.size()];
}

inline void Lattice::want(int slot, int column, int level) {
  uint64_t* const known = &known_levels_[slot * corner_columns_.size()];
  const std::array<int, 4>& corners = surroundings_[column].corners;
  if (((known[corners[0]] & known[corners[1]] & known[corners[2]] & known[corners[3]]) >> level & 1) != 0) return;
  for (const int corner : corners) {
    if ((known[corner] >> level & 1) == 0) wanted_.push_back({corner, level});
    known[corner] |= uint64_t{1} << level;
  }
}

void Lattice::compute_wanted(int slot) {
  const NodeId inner = program_.settings.graph[program_.interpolators[slot]].inputs[0];
  in_batches(wanted_.size(), [&](size_t first, size_t count) {
    current_corners_ = std::span(wanted_).subspan(first, count);
    std::array<BlockPos, kBatchSize> blocks;
    std::ranges::transform(current_corners_, blocks.begin(), [&](Corner corner) {
      return at_height(corner_columns_[corner.column], shape_.y_of(corner.level));
    });
    at_corners_.move_to(std::span(blocks.data(), count));
    const Lanes<double>& values = at_corners_.evaluate(inner);
    for (size_t i = 0; i < count; ++i)
      level_values(slot, current_corners_[i].level)[current_corners_[i].column] = values[i];
  });
  wanted_.clear();
}

inline double Lattice::interpolate(int slot, LatticeBlock block) const {
  const Surroundings& around = surroundings_[block.column];
  const int level = shape_.level_of(block.y);
  const double along_y = (block.y - shape_.y_of(level)) * per_block_up_;
  const double* const below = level_values(slot, level);
  const double* const above = level_values(slot, level + 1);
  const auto face = [&](int west, int east) {
    if (order_ == Order::x_first) {
      return java::lerp(along_y, java::lerp(around.along_x, below[west], below[east]),
                        java::lerp(around.along_x, above[west], above[east]));
    }
    return java::lerp(around.along_x, java::lerp(along_y, below[west], above[west]),
                      java::lerp(along_y, below[east], above[east]));
  };
  return java::lerp(around.along_z, face(around.corners[0], around.corners[1]),
                    face(around.corners[2], around.corners[3]));
}

void Lattice::supply_interpolated(NodeId id, LaneMask lanes, Lanes<double>& values) {
  const int slot = program_.slots[id];
  for_lanes(lanes, [&](size_t i) {
    const int level = shape_.level_of(current_blocks_[i].y);
    want(slot, current_blocks_[i].column, level);
    want(slot, current_blocks_[i].column, level + 1);
  });
  compute_wanted(slot);
  for_lanes(lanes, [&](size_t i) { values[i] = interpolate(slot, current_blocks_[i]); });
}

void Lattice::evaluate(NodeId id, std::span<const LatticeBlock> blocks, std::span<double> values, Order order) {
  order_ = order;
  in_batches(blocks.size(), [&](size_t first, size_t count) {
    current_blocks_ = blocks.subspan(first, count);
    std::array<BlockPos, kBatchSize> places;
    std::ranges::transform(current_blocks_, places.begin(),
                           [&](LatticeBlock block) { return at_height(columns_[block.column], block.y); });
    at_blocks_.move_to(std::span(places.data(), count));
    std::copy_n(at_blocks_.evaluate(id).begin(), count, &values[first]);
  });
}

void Lattice::densities(std::span<const LatticeBlock> blocks, std::span<double> values) {
  evaluate(program_.settings.density, blocks, values,
           program_.settings.interpolates_y_first ? Order::y_first : Order::x_first);
}

void Lattice::gate_at_levels(std::span<const int> columns, std::span<const int> levels, std::span<double> values) {
  const int slot = program_.slots[program_.gate];
  for (size_t i = 0; i < columns.size(); ++i) want(slot, columns[i], levels[i]);
  compute_wanted(slot);
  for (size_t i = 0; i < columns.size(); ++i) {
    const auto& [corners, along_x, along_z] = surroundings_[columns[i]];
    const double* const at = level_values(slot, levels[i]);
    values[i] = java::lerp(along_z, java::lerp(along_x, at[corners[0]], at[corners[1]]),
                           java::lerp(along_x, at[corners[2]], at[corners[3]]));
  }
}

std::vector<int> Lattice::sky_levels() const {
  const std::vector<int> of_corners = find_sky_levels(sources_, corner_columns_, flat_values_);
  std::vector<int> levels;
  levels.reserve(surroundings_.size());
  for (const auto& [corners, along_x, along_z] : surroundings_) {
    levels.push_back(
        std::max({of_corners[corners[0]], of_corners[corners[1]], of_corners[corners[2]], of_corners[corners[3]]}));
  }
  return levels;
}

}  // namespace wildseed
