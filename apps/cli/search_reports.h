#pragma once

#include "search/clusters/clusters.h"
#include "search/plan/plan.h"

// What --check, --explain and the clusters command print for people.
namespace wildseed::cli {

std::string describe_verdict(const Verdict& verdict, uint64_t seed, const Query& query);
std::string describe_plan(const Explanation& explanation, const Query& query, int threads);
std::string describe_clusters(const ClustersBySize& clusters, const ClusterRequest& request, const WorldSpec& spec);

}  // namespace wildseed::cli
