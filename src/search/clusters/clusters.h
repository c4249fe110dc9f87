#pragma once

#include <array>

#include "worldgen/world/world.h"

namespace wildseed {

/// Within this, a cluster's structures lie in two by two regions.
inline constexpr int kWidestClusterReach = 256;
/// Hostile mobs spawn and stay within this distance of a player.
inline constexpr int kMobReach = 128;
inline constexpr int kSmallestCluster = 2, kLargestCluster = 4;

struct ClusterRequest {
  StructureType type = StructureType::swamp_hut;  ///< or monuments
  ColumnPos centre;
  int radius = 0;  ///< in which the spot to stand on lies
  int reach = kMobReach;
  int count = 1;               ///< of each size
  bool nearest_first = false;  ///< in place of the tightest first
};

/// Structures that one player can keep active.
struct Cluster {
  std::vector<ChunkPos> chunks;
  ColumnPos spot;    ///< the centre of the smallest circle round them
  double reach = 0;  ///< on the level, from the spot to their farthest block
  bool operator==(const Cluster&) const = default;
};

/// The best doubles, triples and quads, each list with its best first. Part of a larger cluster is a cluster too.
using ClustersBySize = std::array<std::vector<Cluster>, kLargestCluster - kSmallestCluster + 1>;

Cluster cluster_of(StructureType type, std::vector<ChunkPos> chunks);
ClustersBySize find_clusters(const World& world, const ClusterRequest& request, const Workers& workers);

}  // namespace wildseed
