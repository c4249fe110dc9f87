#include "worldgen/eye/trials.h"

#include <limits>

#include "base/java/arithmetic.h"

namespace wildseed::eye {
namespace {

double to_two_decimals(double number) { return std::round(number * 100) / 100; }

double miss_of(std::optional<ChunkPos> guess, ChunkPos truth) {
  return guess ? distance(guess->column(), truth.column()) : std::numeric_limits<double>::infinity();
}

}  // namespace

Throw Thrower::throw_from(Point place, std::span<const ChunkPos> strongholds, double sigma) {
  const double yaw = yaw_of(aim_of(rules_, strongholds[nearest_stronghold(strongholds, place)]) - place);
  return {{to_two_decimals(place.x), to_two_decimals(place.z)},
          to_two_decimals(yaw + packet_bias(yaw) + sigma * gaussian_.next(dice_))};
}

std::array<Throw, 2> Thrower::throw_pair(std::span<const ChunkPos> strongholds, double radius, double baseline,
                                         double sigma) {
  const Point outward = step_along(360 * dice_.next_double());
  const Point start = outward * (radius * std::sqrt(dice_.next_double()));
  const Throw first = throw_from(start, strongholds, sigma);
  const Point aside = step_along(first.yaw + (dice_.next_bool() ? 90 : -90));
  return {first, throw_from(start + aside * baseline, strongholds, sigma)};
}

std::optional<ChunkPos> cross_lines(const Rules& rules, const Throw& first, const Throw& second) {
  const Point along = step_along(first.yaw);
  const Point normal = step_along(second.yaw + 90);
  if (along.dot(normal) == 0) return std::nullopt;
  const double range = (second.from - first.from).dot(normal) / along.dot(normal);
  if (range <= 0 || range > 1e8) return std::nullopt;
  const Point offset = first.from + along * range - aim_of(rules, {});
  return ChunkPos{java::round_int(offset.x / kChunkBlocks), java::round_int(offset.z / kChunkBlocks)};
}

void Claims::add(double probability, bool is_right) {
  ++count;
  claimed += probability;
  right += is_right ? 1 : 0;
}

void Scorecard::add(const Rules& rules, const std::array<Throw, 2>& throws, double sigma,
                    std::span<const ChunkPos> strongholds) {
  const ChunkPos truth = strongholds[nearest_stronghold(strongholds, throws[1].from)];
  const std::optional<ChunkPos> crossing = cross_lines(rules, throws[0], throws[1]);
  crossing_right += crossing == truth ? 1 : 0;
  crossing_misses.push_back(miss_of(crossing, truth));

  const std::vector<Candidate> candidates = triangulate(rules, throws, sigma).fix.candidates;
  const std::optional<ChunkPos> guess = candidates.empty() ? std::nullopt : std::optional(candidates[0].chunk);
  const double claim = candidates.empty() ? 0 : candidates[0].probability;
  misses.push_back(miss_of(guess, truth));
  best.add(claim, guess == truth);
  by_tenth[java::round_int(claim * 10)].add(claim, guess == truth);

  double total = 0;
  bool has_truth = false;
  for (const Candidate& candidate : candidates) {
    if (total + candidate.probability / 2 > 0.9) break;
    total += candidate.probability;
    has_truth = has_truth || candidate.chunk == truth;
  }
  if (std::abs(total - 0.9) <= 0.05) ninety.add(total, has_truth);
}

}  // namespace wildseed::eye
