#include "worldgen/layers/painter.h"

#include <cstring>
#include <utility>
#include <vector>

#include "worldgen/layers/apply_rule.h"
#include "worldgen/layers/kernels.h"
#include "worldgen/layers/noise_bytes.h"
#include "worldgen/layers/plane_site.h"

namespace wildseed::layers {
namespace {

/// Coarse layers are worked out for a tile, so that their margins count for little. Fine ones are worked out for a
/// band of its rows, so that they stay in the cache.
constexpr int kTileCells = 512;
constexpr int kBandCells = 128;

enum class Grain : uint8_t { coarse, fine };

/// Fine layers are those after 1:16.
constexpr auto kGrains = [] {
  std::array<Grain, kLayerCount> grains{};
  for (size_t layer = 0; layer < kLayerCount; ++layer) {
    const size_t parent = kParents[layer].first;
    if (parent != kNoLayer && (grains[parent] == Grain::fine || kStack[parent].name.ends_with("1:16"))) {
      grains[layer] = Grain::fine;
    }
  }
  return grains;
}();

constexpr size_t kRivers = layer_named("rivers");

/// The area that each layer must cover for an area of layer `last`. `left_out` is a layer that comes from elsewhere.
std::array<Area, kLayerCount> needed_areas(const SeededStack& stack, size_t last, size_t left_out, Area wanted) {
  std::array<Area, kLayerCount> areas;
  std::array<bool, kLayerCount> is_needed{};
  const auto need = [&](size_t layer, Area area) {
    if (layer == kNoLayer || layer == left_out) return;
    areas[layer] = is_needed[layer] ? enclosing(areas[layer], area) : area;
    is_needed[layer] = true;
  };
  need(last, wanted);
  for (size_t layer = kLayerCount; layer-- > 0;) {
    if (!is_needed[layer]) continue;
    Area& area = areas[layer];
    const bool zooms = is_zoom(kStack[layer].rule) && !stack.skips(layer);
    if (zooms) area = in_whole_squares(area);
    need(kParents[layer].first, zooms ? halved(area) : grown(area, reach_of(kStack[layer].rule)));
    need(kParents[layer].second, area);
  }
  return areas;
}

/// Holds a plane for each layer, and fills one when it is first asked for.
class Painter {
 public:
  Painter(const SeededStack& stack, Simd simd, size_t last, Painter* river_painter = nullptr)
      : stack_(stack), kernels_(kernels_for(simd)), last_(last), river_painter_(river_painter) {}

  /// Moves the planes of one grain to where an area of the last layer needs them, and forgets their cells.
  void aim(Grain grain, Area wanted) {
    if (river_painter_ != nullptr) river_painter_->aim(grain, wanted);
    const auto areas = needed_areas(stack_, last_, river_painter_ != nullptr ? kRivers : kNoLayer, wanted);
    const auto each_layer = [&](auto&& visit) {
      for (size_t layer = 0; layer < kLayerCount; ++layer) {
        if (kGrains[layer] == grain && !stack_.skips(layer)) visit(layer);
      }
    };
    size_t bytes = 0;
    each_layer([&](size_t layer) { bytes += Plane{areas[layer]}.bytes(); });
    std::vector<uint8_t>& memory = memory_[static_cast<size_t>(grain)];
    if (memory.size() < bytes + 63) memory.assign(bytes + 63, 0);
    uint8_t* next = memory.data() + (0 - reinterpret_cast<uintptr_t>(memory.data())) % 64;
    each_layer([&](size_t layer) {
      planes_[layer] = {areas[layer], next};
      is_painted_[layer] = false;
      next += planes_[layer].bytes();
    });
  }

  Plane plane(size_t layer) {
    if (layer == kNoLayer) return {};
    if (layer == kRivers && river_painter_ != nullptr) return river_painter_->plane(layer);
    if (is_painted_[layer]) return planes_[layer];
    const Plane parent = plane(kParents[layer].first);
    if (stack_.skips(layer) || leaves_as_it_is(kStack[layer].rule, parent)) return parent;
    const Plane second = plane(kParents[layer].second);
    if (kernels_ == nullptr || !run_kernel(layer, parent, second)) {
      run_rule_of(layer, parent, second, std::make_index_sequence<kRuleCount>());
    }
    is_painted_[layer] = true;
    return planes_[layer];
  }

 private:
  /// Inland needs no ocean temperatures, and the open sea no rivers.
  static bool leaves_as_it_is(Rule rule, Plane parent) {
    if (rule == Rule::mix_oceans) return !has_cell(parent, [](uint8_t cell) { return cell < kFirstLand; });
    return rule == Rule::mix_rivers && !has_cell(parent, [](uint8_t cell) { return cell >= kFirstLand; });
  }

  static bool has_cell(Plane plane, auto test) {
    const int width = plane.area.width();
    for (int z = plane.area.low.z; z <= plane.area.high.z; ++z) {
      const uint8_t* row = plane.at(plane.area.low.x, z);
      uint8_t found = 0;  // no early exit within a row, so that the compiler can use vectors
      for (int i = 0; i < width; ++i) found |= test(row[i]) ? 1 : 0;
      if (found != 0) return true;
    }
    return false;
  }

  /// False if the layer's rule has none.
  bool run_kernel(size_t layer, Plane parent, Plane second) {
    const LayerSeed seed = stack_.seed_of(layer);
    const Plane out = planes_[layer];
    switch (kStack[layer].rule) {
      case Rule::zoom:
      case Rule::large_zoom: kernels_->zoom(seed, parent, out); return true;
      case Rule::smooth: kernels_->smooth(seed, parent, out); return true;
      case Rule::roughen_biome_coast: kernels_->roughen_biome_coast(seed, parent, out); return true;
      case Rule::shores: kernels_->shores(parent, out); return true;
      case Rule::river_courses: kernels_->river_courses(parent, out); return true;
      case Rule::mix_oceans: kernels_->mix_oceans(parent, second, out); return true;
      case Rule::mix_rivers: kernels_->mix_rivers(parent, second, out); return true;
      default: return false;
    }
  }

  template <size_t... Rules>
  void run_rule_of(size_t layer, Plane parent, Plane second, std::index_sequence<Rules...>) {
    static constexpr std::array kRuns = {&Painter::run_rule<static_cast<Rule>(Rules)>...};
    (this->*kRuns[static_cast<size_t>(kStack[layer].rule)])(layer, parent, second);
  }

  /// The plain twin of every kernel: the rule itself, at each cell.
  template <Rule R>
  void run_rule(size_t layer, Plane parent, Plane second) {
    constexpr int kShift = is_zoom(R) ? 1 : 0;
    const LayerSeed seed = stack_.seed_of(layer);
    const Plane out = planes_[layer];
    std::vector<Cell> noise;
    if (R == Rule::river_noise) noise.reserve(out.area.area());
    for (int z = out.area.low.z; z <= out.area.high.z; ++z) {
      for (int x = out.area.low.x; x <= out.area.high.x; ++x) {
        const uint8_t* parent_cell = parent.cells != nullptr ? parent.at(x >> kShift, z >> kShift) : nullptr;
        const uint8_t* second_cell = second.cells != nullptr ? second.at(x, z) : nullptr;
        const Cell cell =
            apply_rule<R>(PlaneSite{x, z, parent_cell, parent.stride(), seed, ~kShift, second_cell}, stack_);
        if constexpr (R == Rule::river_noise) {
          noise.push_back(cell);
        } else {
          *out.at(x, z) = static_cast<uint8_t>(cell);
        }
      }
    }
    if (R == Rule::river_noise) pack_noise(noise, out);
  }

  const SeededStack& stack_;
  const Kernels* kernels_;
  size_t last_;
  Painter* river_painter_;
  std::array<Plane, kLayerCount> planes_;
  std::array<bool, kLayerCount> is_painted_{};
  std::array<std::vector<uint8_t>, 2> memory_;
};

Area area_under(const CellGrid& grid) {
  const CellPos last = grid.at(grid.width - 1, grid.depth - 1);
  return {{grid.origin.x, grid.origin.z}, {last.x, last.z}};
}

void copy_samples(Plane plane, const CellGrid& grid, GridView<Biome> biomes) {
  for (int row = 0; row < grid.depth; ++row) {
    const uint8_t* cells = plane.at(grid.origin.x, grid.at(0, row).z);
    Biome* samples = &biomes.at(0, row);
    if (grid.step == 1) {
      std::memcpy(samples, cells, grid.width);
    } else {
      for (ptrdiff_t i = 0; i < grid.width; ++i) samples[i] = as_biome(cells[i * grid.step]);
    }
  }
}

}  // namespace

void paint(const SeededStack& stack, Simd simd, const CellGrid& grid, GridView<Biome> biomes) {
  // Large Biomes leaves rivers at their usual scale, so they descend from a faraway part of the layers they share.
  Painter river_painter(stack, simd, kRivers);
  Painter painter(stack, simd, kLastLayer, stack.large_biomes() ? &river_painter : nullptr);
  const int tile_side = ceil_div(kTileCells, grid.step);
  const int band_depth = ceil_div(kBandCells, grid.step);
  for (int top = 0; top < grid.depth; top += tile_side) {
    for (int left = 0; left < grid.width; left += tile_side) {
      const CellGrid tile = grid.part(left, top, tile_side, tile_side);
      painter.aim(Grain::coarse, area_under(tile));
      for (int row = 0; row < tile.depth; row += band_depth) {
        const CellGrid band = tile.part(0, row, tile.width, band_depth);
        painter.aim(Grain::fine, area_under(band));
        copy_samples(painter.plane(kLastLayer), band, biomes.from(left, top + row));
      }
    }
  }
}

}  // namespace wildseed::layers
