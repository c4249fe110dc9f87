#include "worldgen/terrain/density_batch.h"

#include <algorithm>
#include <cmath>

#include "worldgen/terrain/biome_relief.h"

namespace wildseed {
namespace {

template <typename Test>
LaneMask lanes_where(LaneMask lanes, Test&& test) {
  LaneMask found = 0;
  for_lanes(lanes, [&](size_t i) { found |= static_cast<LaneMask>(test(i)) << i; });
  return found;
}

/// Sets `out[i] = value(i)` in the lanes. A leading run of lanes gets a loop that the compiler can vectorise.
template <typename Value>
void assign(Lanes<double>& out, LaneMask lanes, Value&& value) {
  if ((lanes & (lanes + 1)) != 0) {
    for_lanes(lanes, [&](size_t i) { out[i] = value(i); });
    return;
  }
  const size_t count = std::countr_one(lanes);
  for (size_t i = 0; i < count; ++i) out[i] = value(i);
}

double squeeze(double value) {
  const double t = std::clamp(value, -1.0, 1.0);
  return t / 2 - t * t * t / 24;
}

}  // namespace

DensityBatch::DensityBatch(const DensitySources& sources)
    : sources_(sources),
      graph_(sources.settings().graph),

      values_(
          std::make_unique_for_overwrite<Lanes<double>[]>(graph_.nodes().size())),  // NOLINT(modernize-avoid-c-arrays)
      known_(graph_.nodes().size()) {}

void DensityBatch::move_to(std::span<const BlockPos> blocks) {
  size_ = blocks.size();
  std::ranges::copy(blocks, blocks_.begin());
  std::ranges::fill(known_, 0);
}

void DensityBatch::move_to_height(int y) {
  for (size_t i = 0; i < size_; ++i) blocks_[i].y = y;
  for (const NodeId id : sources_.program().height_dependents) known_[id] = 0;
}

double DensityBatch::at(NodeId id, BlockPos block) {
  move_to({&block, 1});
  return evaluate(id)[0];
}

const Lanes<double>& DensityBatch::evaluate(NodeId id, LaneMask lanes) {
  if (const LaneMask missing = lanes & ~known_[id]; missing != 0) {
    compute(id, missing);
    known_[id] |= missing;
  }
  return values_[id];
}

void DensityBatch::compute(NodeId id, LaneMask lanes) {
  const DensityNode& node = graph_[id];
  Lanes<double>& out = values_[id];
  const Supplier& supplier = node.op == DensityOp::flat ? flats_ : interpolators_;
  if (supplier && (node.op == DensityOp::flat || node.op == DensityOp::interpolated)) {
    supplier(id, lanes, out);
    return;
  }
  switch (node.op) {
    case DensityOp::constant: assign(out, lanes, [value = node.numbers[0]](size_t) { return value; }); break;
    case DensityOp::x: assign(out, lanes, [&](size_t i) { return blocks_[i].x; }); break;
    case DensityOp::y: assign(out, lanes, [&](size_t i) { return blocks_[i].y; }); break;
    case DensityOp::z: assign(out, lanes, [&](size_t i) { return blocks_[i].z; }); break;
    case DensityOp::add:
    case DensityOp::multiply:
    case DensityOp::divide:
    case DensityOp::min:
    case DensityOp::max: compute_binary(node, lanes, out); break;
    case DensityOp::choose: compute_choice(node, lanes, out); break;
    case DensityOp::spline: compute_spline(node, lanes, out); break;
    case DensityOp::biome_depth:
    case DensityOp::biome_scale: compute_reliefs(node, lanes); break;
    case DensityOp::noise:
    case DensityOp::blended_noise:
    case DensityOp::end_islands:
    case DensityOp::depth_noise: compute_sample(node, lanes, out); break;
    default: compute_unary(node, lanes, out); break;
  }
}

void DensityBatch::compute_unary(const DensityNode& node, LaneMask lanes, Lanes<double>& out) {
  const Lanes<double>& a = evaluate(node.inputs[0], lanes);
  const std::array<double, 4> n = node.numbers;
  switch (node.op) {
    case DensityOp::gradient:
      assign(out, lanes, [&](size_t i) { return java::clamped_map(a[i], n[0], n[1], n[2], n[3]); });
      break;
    case DensityOp::abs: assign(out, lanes, [&](size_t i) { return std::abs(a[i]); }); break;
    case DensityOp::scale_negative: assign(out, lanes, [&](size_t i) { return a[i] * (a[i] > 0 ? 1 : n[0]); }); break;
    case DensityOp::squeeze: assign(out, lanes, [&](size_t i) { return squeeze(a[i]); }); break;
    case DensityOp::clamp: assign(out, lanes, [&](size_t i) { return std::clamp(a[i], n[0], n[1]); }); break;
    default: assign(out, lanes, [&](size_t i) { return a[i]; }); break;
  }
}

void DensityBatch::compute_binary(const DensityNode& node, LaneMask lanes, Lanes<double>& out) {
  const Lanes<double>& a = evaluate(node.inputs[0], lanes);
  const Interval other = sources_.program().bounds[node.inputs[1]];
  // Where the first input decides the result, the second is not computed.
  LaneMask decided = 0;
  if (node.op == DensityOp::multiply && graph_[node.inputs[0]].op != DensityOp::constant) {
    decided = lanes_where(lanes, [&](size_t i) { return a[i] == 0; });
  }
  if (node.op == DensityOp::min) decided = lanes_where(lanes, [&](size_t i) { return a[i] < other.low; });
  if (node.op == DensityOp::max) decided = lanes_where(lanes, [&](size_t i) { return a[i] > other.high; });
  assign(out, decided, [&](size_t i) { return a[i]; });

  lanes &= ~decided;
  const Lanes<double>& b = evaluate(node.inputs[1], lanes);
  switch (node.op) {
    case DensityOp::add: assign(out, lanes, [&](size_t i) { return a[i] + b[i]; }); break;
    case DensityOp::multiply: assign(out, lanes, [&](size_t i) { return a[i] * b[i]; }); break;
    case DensityOp::divide: assign(out, lanes, [&](size_t i) { return a[i] / b[i]; }); break;
    case DensityOp::min: assign(out, lanes, [&](size_t i) { return std::min(a[i], b[i]); }); break;
    default: assign(out, lanes, [&](size_t i) { return std::max(a[i], b[i]); }); break;
  }
}

void DensityBatch::compute_choice(const DensityNode& node, LaneMask lanes, Lanes<double>& out) {
  const Lanes<double>& test = evaluate(node.inputs[0], lanes);
  const LaneMask within =
      lanes_where(lanes, [&](size_t i) { return test[i] >= node.numbers[0] && test[i] < node.numbers[1]; });
  for (const auto& [input, some] : {std::pair(node.inputs[1], within), std::pair(node.inputs[2], lanes & ~within)}) {
    const Lanes<double>& chosen = evaluate(input, some);
    assign(out, some, [&](size_t i) { return chosen[i]; });
  }
}

void DensityBatch::compute_spline(const DensityNode& node, LaneMask lanes, Lanes<double>& out) {
  for (const NodeId input : node.inputs) evaluate(input, lanes);
  for_lanes(lanes, [&](size_t i) {
    SplinePoint point;
    for (size_t axis = 0; axis < kSplineInputs; ++axis) point[axis] = static_cast<float>(values_[node.inputs[axis]][i]);
    out[i] = node.spline->at(point);
  });
}

void DensityBatch::compute_reliefs(const DensityNode& node, LaneMask lanes) {
  const Lanes<double>& x = evaluate(node.inputs[0], lanes);
  const Lanes<double>& z = evaluate(node.inputs[2], lanes);
  std::array<CellPos, kBatchSize> cells;
  size_t count = 0;
  for_lanes(lanes, [&](size_t i) { cells[count++] = {static_cast<int>(x[i]), 0, static_cast<int>(z[i])}; });
  std::array<Relief, kBatchSize> reliefs;
  blend_reliefs(sources_.biomes(), std::span(cells.data(), count), reliefs);

  const DensityProgram& program = sources_.program();
  size_t next = 0;
  for_lanes(lanes, [&](size_t i) {
    values_[program.biome_depth][i] = reliefs[next].depth;
    values_[program.biome_scale][i] = reliefs[next++].scale;
  });
  known_[program.biome_depth] |= lanes;
  known_[program.biome_scale] |= lanes;
}

void DensityBatch::compute_sample(const DensityNode& node, LaneMask lanes, Lanes<double>& out) {
  const Lanes<double>& x = evaluate(node.inputs[0], lanes);
  const Lanes<double>& y = evaluate(node.inputs[1], lanes);
  const Lanes<double>& z = evaluate(node.inputs[2], lanes);
  packed_.size = 0;
  for_lanes(lanes, [&](size_t i) { packed_.set(packed_.size++, {x[i], y[i], z[i]}); });
  const Lanes<double> samples = sources_.sample(node, packed_);
  size_t next = 0;
  for_lanes(lanes, [&](size_t i) { out[i] = samples[next++]; });
}

}  // namespace wildseed
