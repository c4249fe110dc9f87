#include "engine/end/eye_report.h"

#include <fmt/format.h>

#include "base/io/text.h"
#include "worldgen/eye/ring_prior.h"

namespace wildseed {
namespace {

/// "Throw 2" or "Throws 1, 3", counted from 1.
std::string name_throws(std::vector<size_t> indices) {
  for (size_t& index : indices) ++index;
  return fmt::format("Throw{} {}", indices.size() > 1 ? "s" : "", fmt::join(indices, ", "));
}

std::vector<size_t> throws_judged(const eye::Triangulation& found, eye::Verdict verdict) {
  std::vector<size_t> indices;
  for (size_t i = 0; i < found.verdicts.size(); ++i) {
    if (found.verdicts[i] == verdict) indices.push_back(i);
  }
  return indices;
}

/// Between which distances from the last throw the stronghold lies, nine times in ten.
std::string likely_range(const EyeReport& report) {
  std::vector<std::pair<double, double>> ranges;
  ranges.reserve(report.found.fix.candidates.size());
  for (const eye::Candidate& candidate : report.found.fix.candidates)
    ranges.emplace_back(destination_of(candidate.chunk, report).distance, candidate.probability);
  std::ranges::sort(ranges);
  const auto quantile = [&](double share) {
    auto range = ranges.begin();
    while (range + 1 != ranges.end() && (share -= range->second) > 0) ++range;
    return with_commas(std::llround(range->first));
  };
  return fmt::format("{} to {} blocks", quantile(0.05), quantile(0.95));
}

void add_notes(EyeReport& report, double sigma) {
  const eye::Triangulation& found = report.found;
  std::vector<std::string>& notes = report.notes;
  if (found.sigma != sigma) {
    notes.push_back(fmt::format("No chunk fits an aim within {:g}°, so {:g}° was assumed. Is the release right?", sigma,
                                found.sigma));
  }
  for (const eye::Fix& other : found.others) {
    const eye::Candidate& best = other.candidates.front();
    notes.push_back(fmt::format("{} went to a different stronghold, most likely in chunk {} {} ({:.1f}%).",
                                name_throws(other.throws), best.chunk.x, best.chunk.z, 100 * best.probability));
  }
  if (const std::vector<size_t> strays = throws_judged(found, eye::Verdict::disagrees); !strays.empty()) {
    notes.push_back(fmt::format(
        "{} cannot meet the rest at any stronghold, and went unused. Stand still to throw, or assume a larger sigma.",
        name_throws(strays)));
  }
  if (const std::vector<size_t> strays = throws_judged(found, eye::Verdict::impossible); !strays.empty()) {
    notes.push_back(fmt::format("{} pointed where no stronghold can be the nearest. Is this a standard Overworld?",
                                name_throws(strays)));
  }
  if (found.is_parallel) notes.emplace_back("The throws are parallel, or nearly. Move to the side before the next.");
  if (found.fix.candidates.empty() || report.next_throws.empty()) return;
  notes.push_back(fmt::format("{}Nine times in ten the stronghold is {} away.",
                              found.fix.throws.size() == 1 ? "One throw gives only a direction. " : "",
                              likely_range(report)));
}

Json json_of_candidate(const eye::Candidate& candidate, const EyeReport& report) {
  const Destination goal = destination_of(candidate.chunk, report);
  return {{"chunk", json_of(candidate.chunk)},
          {"probability", candidate.probability},
          {"x", goal.stairs.x},
          {"z", goal.stairs.z},
          {"nether", {goal.nether.x, goal.nether.z}},
          {"distance", std::llround(goal.distance)},
          {"yaw", std::round(goal.yaw * 100) / 100},
          {"ring", eye::ring_of(candidate.chunk) + 1}};
}

}  // namespace

Destination destination_of(ChunkPos chunk, const EyeReport& report) {
  const ColumnPos stairs = chunk.column(4, 4);
  const eye::Point way = eye::Point{stairs.x + 0.5, stairs.z + 0.5} - report.throws.back().from;
  return {stairs, {floor_div(stairs.x, kNetherScale), floor_div(stairs.z, kNetherScale)}, way.length(), yaw_of(way)};
}

std::string_view name_of(eye::Verdict verdict) {
  constexpr std::array<std::string_view, 4> kNames = {"used", "other_stronghold", "disagrees", "impossible"};
  return kNames[static_cast<size_t>(verdict)];
}

EyeFinder::EyeFinder(WorldSpec spec, Simd simd, const Workers& workers)
    : spec_(std::move(spec)),
      world_(std::make_unique<World>(spec_, simd)),
      strongholds_(world_->strongholds(kStrongholdCount, workers)) {}

KnownStronghold EyeFinder::identify(std::span<const eye::Throw> throws, double sigma) const {
  const size_t index = eye::nearest_stronghold(strongholds_, throws.back().from);
  KnownStronghold known = {static_cast<int>(index), world_->describe(StructureType::stronghold, strongholds_[index])};
  constexpr double kRoughAim = 0.5;
  for (const eye::Throw& thrown : throws) {
    // To name a known stronghold, a rough aim is enough.
    const eye::Sightline line(thrown, std::max(sigma, kRoughAim));
    const size_t own = eye::nearest_stronghold(strongholds_, thrown.from);
    const eye::Point aim = eye::aim_of(spec_.release.rules(), strongholds_[own]);
    known.errors.push_back(line.error_to(aim));
    const eye::Verdict if_agreeing = own == index ? eye::Verdict::used : eye::Verdict::other_stronghold;
    known.verdicts.push_back(eye::agrees(line, aim) ? if_agreeing : eye::Verdict::disagrees);
  }
  known.fits = 2 * std::ranges::count(known.verdicts, eye::Verdict::disagrees) <= std::ssize(throws);
  return known;
}

EyeReport EyeFinder::report(std::span<const TypedThrow> typed, double sigma, const Workers& workers) const {
  const Rules& rules = spec_.release.rules();
  EyeReport report;
  for (const auto [x, z, yaw] : typed) {
    // Past the limit the list is refused, so it need not be searched.
    const eye::Throw thrown = {{x, z}, yaw};
    if (report.throws.size() > eye::kMostThrows || std::ranges::count(report.throws, thrown) == 0)
      report.throws.push_back(thrown);
  }
  if (report.throws.size() < typed.size()) report.notes.emplace_back("A throw that is given twice counts once.");
  report.found = eye::triangulate(rules, report.throws, sigma, workers);

  if (world_) {
    const KnownStronghold& known = report.known.emplace(identify(report.throws, sigma));
    if (known.fits) {
      report.found = {.sigma = sigma, .fix = {.candidates = {{known.structure.chunk, 1}}}, .verdicts = known.verdicts};
      return report;
    }
    report.notes.emplace_back(
        "The throws do not point to this seed's stronghold, so the chunks are ranked without the seed. Check the seed "
        "and the release.");
  }
  report.next_throws = eye::suggest_throws(rules, report.found.fix, report.throws.back().from, report.found.sigma);
  add_notes(report, sigma);
  return report;
}

Json EyeFinder::json_of(const EyeReport& report, int candidates) const {
  Json json = world_ ? wildseed::json_of(spec_) : Json{{"mc", spec_.release.name()}};
  const eye::Fix& fix = report.found.fix;
  if (fix.candidates.empty()) {
    json.update({{"chunk", nullptr}, {"probability", 0}});
  } else {
    json.update(json_of_candidate(fix.candidates.front(), report));
    json["probability_nearby"] = fix.chance_near(fix.candidates.front().chunk, kNearStronghold);
  }
  json["sigma"] = report.found.sigma;
  for (const char* list : {"candidates", "next_throws", "throws", "other_strongholds"}) json[list] = Json::array();
  for (const eye::Candidate& each :
       std::span(fix.candidates).first(std::min<size_t>(candidates, fix.candidates.size())))
    json["candidates"].push_back(json_of_candidate(each, report));
  for (const eye::NextThrow& next : report.next_throws)
    json["next_throws"].push_back({{"x", next.place.x}, {"z", next.place.z}, {"certainty", next.certainty}});
  for (size_t i = 0; i < report.throws.size(); ++i) {
    const auto [from, yaw] = report.throws[i];
    json["throws"].push_back(
        {{"x", from.x}, {"z", from.z}, {"yaw", yaw}, {"verdict", name_of(report.found.verdicts[i])}});
  }
  for (const eye::Fix& other : report.found.others)
    json["other_strongholds"].push_back(json_of_candidate(other.candidates.front(), report));
  if (report.known) {
    json["stronghold"] = wildseed::json_of(report.known->structure);
    json["stronghold"].update({{"index", report.known->index},
                               {"ring", eye::ring_of(report.known->structure.chunk) + 1},
                               {"fits", report.known->fits},
                               {"errors", report.known->errors}});
  }
  json["notes"] = report.notes;
  return json;
}

}  // namespace wildseed
