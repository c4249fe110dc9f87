#include "search/clusters/clusters.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/refusal.h"

namespace wildseed {
namespace {

/// Every set of real structures, however they lie in their regions.
void grow_clusters(const ClusterRequest& request, std::span<const ChunkPos> rest, const std::vector<ChunkPos>& chosen,
                   ClustersBySize& all) {
  for (size_t i = 0; i < rest.size(); ++i) {
    if (!chosen.empty() && distance(chosen[0].column(), rest[i].column()) > 2 * request.reach) continue;
    std::vector<ChunkPos> chunks = chosen;
    chunks.push_back(rest[i]);
    const Cluster cluster = cluster_of(request.type, chunks);
    if (chunks.size() > 1 && cluster.reach <= request.reach && distance(cluster.spot, request.centre) <= request.radius)
      all.at(chunks.size() - kSmallestCluster).push_back(cluster);
    grow_clusters(request, rest.subspan(i + 1), chunks, all);
  }
}

TEST(Clusters, AreTheBestOfAllSetsOfStructures) {
  const World world({Release::parse("1.21.4"), 7}, Simd::best());
  ClusterRequest request = {StructureType::monument, {-3000, 900}, 9000, 256, 1000};
  std::vector<ChunkPos> real = world.structures(request.type, chunks_of(ColumnBox::around(request.centre, 9500)), {});
  std::ranges::sort(real, {}, [](ChunkPos chunk) { return std::pair(chunk.z >> 5, chunk.x >> 5); });
  ClustersBySize all;
  grow_clusters(request, real, {}, all);
  ASSERT_GT(all[0].size(), 5);

  const ClustersBySize found = find_clusters(world, request, {2});
  for (size_t size = 0; size < all.size(); ++size) EXPECT_TRUE(std::ranges::is_permutation(found[size], all[size]));
  EXPECT_TRUE(std::ranges::is_sorted(found[0], {}, &Cluster::reach));
  request.count = 2;
  EXPECT_EQ(find_clusters(world, request, {})[0], std::vector(found[0].begin(), found[0].begin() + 2));
  request.nearest_first = true;
  EXPECT_EQ(find_clusters(world, request, {})[0][0],
            std::ranges::min(all[0], {}, [&](const Cluster& each) { return distance(each.spot, request.centre); }));
}

TEST(Clusters, TheSpotIsInTheMiddleOfTheFootprints) {
  const Cluster quad = cluster_of(StructureType::swamp_hut, {{-9, -9}, {0, -9}, {-9, 0}, {0, 0}});
  EXPECT_EQ(quad.spot, (ColumnPos{-68, -68}));
  EXPECT_DOUBLE_EQ(quad.reach, std::hypot(76, 76));
  EXPECT_REFUSAL(cluster_of(StructureType::village, {{}}), "swamp_hut or monument");
}

}  // namespace
}  // namespace wildseed
