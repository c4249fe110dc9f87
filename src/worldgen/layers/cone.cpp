#include "worldgen/layers/cone.h"

#include <optional>

#include "worldgen/layers/area.h"

namespace wildseed::layers {
namespace {

/// `parents_of(x, z, need)` calls `need` with the cells of `to` that one cell of `from` reads.
Window with_needs(const Window& from, Window to, auto&& parents_of) {
  to.columns = {};
  for (int x = 0; x < from.side; ++x) {
    for (int z = 0; z < from.side; ++z) {
      if ((from.columns[x] >> z & 1) != 0)
        parents_of(x, z, [&](int column, int row) { to.columns.at(column) |= 1U << row; });
    }
  }
  return to;
}

Window read_by(Rule rule, const Window& window) {
  if (reach_of(rule) == 0) return window;
  const bool by_corners =
      rule == Rule::roughen_climate_coast || rule == Rule::roughen_biome_coast || rule == Rule::mushroom_islands;
  const Window wider = {window.reach + (1 << window.halvings), window.halvings, false, window.side + 2};
  return with_needs(window, wider, [&](int x, int z, auto&& need) {
    need(x + 1, z + 1);
    for (const Offset offset : by_corners ? kCorners : kSides) need(x + 1 + offset.x, z + 1 + offset.z);
  });
}

Window from_even_start(const Window& window) {
  return with_needs(window, {window.reach, window.halvings, true, window.side + 1}, [](int x, int z, auto&& need) {
    for (int i = 0; i < 4; ++i) need(x + i % 2, z + i / 2);
  });
}

Window read_by_zoom(const Window& window) {
  const Window coarser = {window.reach, window.halvings + 1, false, window.side / 2 + 1};
  return with_needs(window, coarser, [](int x, int z, auto&& need) {
    for (int i = 0; i < 4; ++i) need((x + i % 2) / 2, (z + i / 2) / 2);
  });
}

bool can_copy(const Window& from, const Window& to) {
  return from.halvings == to.halvings && from.side > to.side && from.reach >= to.reach &&
         from.reach - to.reach <= 1 << to.halvings;
}

class ConeBuilder {
 public:
  explicit ConeBuilder(bool large_biomes) : large_biomes_(large_biomes) { add(kLastLayer, {}); }

  [[nodiscard]] const Cone& cone() const { return cone_; }

 private:
  Patch add(size_t layer, const Window& window) {
    const Rule rule = kStack[layer].rule;
    if (rule == Rule::mix_oceans || (rule == Rule::large_zoom && !large_biomes_))
      return add(kParents[layer].first, window);
    if (layer == layer_named("climates")) return add_climates(layer, window);
    if (!is_zoom(rule)) return add_rule(layer, window);
    const Window squares = from_even_start(window);
    return append(kNoLayer, window, append(layer, squares, add(kParents[layer].first, read_by_zoom(squares))));
  }

  /// Biomes, hills and rivers all start from these, and the first asks for the most.
  Patch add_climates(size_t layer, Window window) {
    if (climates_ && can_copy(climates_->window, window)) return append(kNoLayer, window, *climates_);
    std::fill_n(window.columns.begin(), window.side, (1U << window.side) - 1);
    return climates_.emplace(add_rule(layer, window));
  }

  Patch add_rule(size_t layer, const Window& window) {
    const auto [first, second] = kParents[layer];
    const Patch parent = first == kNoLayer ? Patch() : add(first, read_by(kStack[layer].rule, window));
    return append(layer, window, parent, second == kNoLayer ? Patch() : add(second, window));
  }

  Patch append(size_t layer, const Window& window, const Patch& parent, const Patch& second = {}) {
    const Patch out = {window, cone_.cells};
    cone_.cells += out.stride() * out.stride();
    cone_.passes.push_back({layer, out, parent, second});
    return out;
  }

  bool large_biomes_;
  std::optional<Patch> climates_;
  Cone cone_;
};

}  // namespace

const Cone& Cone::of(bool large_biomes) {
  static const std::array cones = {ConeBuilder(false).cone(), ConeBuilder(true).cone()};
  return cones[large_biomes ? 1 : 0];
}

}  // namespace wildseed::layers
