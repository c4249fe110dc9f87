#include "worldgen/terrain/density_graph.h"

#include <algorithm>

namespace wildseed {

NodeId DensityGraph::add(const DensityNode& node) {
  const auto id = static_cast<NodeId>(std::ranges::find(nodes_, node) - nodes_.begin());
  if (id == std::ssize(nodes_)) nodes_.push_back(node);
  return id;
}

Density Density::number(double value) const {
  DensityNode node;
  node.numbers[0] = value;
  return {graph, graph->add(node)};
}

Density Density::then(DensityOp op, std::initializer_list<Density> more, std::array<double, 4> numbers) const {
  DensityNode node = {op, {id, kNoNode, kNoNode, kNoNode}, numbers};
  std::ranges::transform(more, node.inputs.begin() + 1, &Density::id);
  return {graph, graph->add(node)};
}

Density noise_at(const NoiseRecipe& recipe, Density x, Density y, Density z) {
  return {x.graph, x.graph->add({DensityOp::noise, {x.id, y.id, z.id, kNoNode}, {}, &recipe})};
}

Density spline_of(const Spline& spline, const std::array<Density, kSplineInputs>& inputs) {
  DensityNode node = {DensityOp::spline};
  std::ranges::transform(inputs, node.inputs.begin(), &Density::id);
  node.spline = &spline;
  return {inputs[0].graph, inputs[0].graph->add(node)};
}

}  // namespace wildseed
