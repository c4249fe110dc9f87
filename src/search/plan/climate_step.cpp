#include "search/plan/climate_step.h"

#include "search/judge/island.h"

namespace wildseed {
namespace {

/// More questions than this cost more than seeding the whole world.
constexpr int kRounds = 4;
constexpr int kWorldBottom = -64;

bool asks_about_its_point(const Find& find) {
  return find.island || (find.kind == Find::Kind::biome && find.within == 0 && find.at_most != 0);
}

/// Puts a find's next question about each candidate.
class Questioner {
 public:
  Questioner(const Outline& outline, size_t index)
      : outline_(outline), index_(index), find_(outline.query.finds[index]) {}

  struct Topic {
    Instance instance;
    bool yes_is_final = false;  ///< the find asks nothing more of it
    /// For each cell: how far above the top block its variants test the biome, if they all stand alike on the ground.
    std::array<std::optional<int>, ClimateQuestion::kMostCells> above_top;

    [[nodiscard]] Fact fact(size_t find, const ClimateQuestion& question) const {
      Fact fact = {find, instance, std::min(question.answer, yes_is_final ? Certainty::yes : Certainty::maybe)};
      if (!yes_is_final || !question.surface) return fact;
      if (const std::optional<int> above = above_top[question.surface->cell]) {
        const CellPos cell = question.cells[question.surface->cell].at;
        const double lift = depth_gradient(0) - depth_gradient(*above & -kCellBlocks);
        fact.enough_rock = {{cell.x * kCellBlocks, cell.z * kCellBlocks}, question.surface->depth + lift};
      }
      return fact;
    }
  };

  std::optional<Topic> ask(Inquiry& inquiry, ClimateQuestion& question) {
    for (const ColumnPos point : inquiry.possible_points(index_)) {
      if (asks_about_its_point(find_)) {
        if (inquiry.fact_of(index_, {point}) != nullptr) continue;
        question.cells[0] = {cell_of(at_height(point, find_.y)),
                             &filter(find_.island ? island_biomes(find_) : find_.biomes, find_.y)};
        question.cell_count = 1;
        return Topic{{point}};
      }
      const std::vector<Instance> attempts = inquiry.open_attempts(index_, point);
      if (std::ssize(attempts) >= std::max(find_.at_least, 1) + kRounds) continue;
      for (const Instance& attempt : attempts) {
        if (inquiry.fact_of(index_, attempt) == nullptr)
          return ask_about(attempt, inquiry.worlds().in(find_.dimension).ground(), question);
      }
    }
    return std::nullopt;
  }

 private:
  /// Variants that test the same cell share it.
  Topic ask_about(const Instance& attempt, const Ground& ground, ClimateQuestion& question) {
    const TypeOutline& type =
        *std::ranges::find(outline_.finds[index_].types, std::get<StructureType>(attempt.what), &TypeOutline::type);
    Topic topic = {attempt, !asks_for_details(find_) && !find_.height};

    std::array<BiomeSet, ClimateQuestion::kMostCells> wanted;
    for (const Variant& variant : type.variants) {
      const Site site = variant.site({ground, chunk_of(attempt.at)});
      const CellPos cell = cell_of(at_height(site.column, site.has_fixed_height ? site.height() : kWorldBottom));
      size_t slot = 0;
      while (slot < question.cell_count && question.cells[slot].at != cell) ++slot;
      question.cells.at(slot) = {cell};
      const bool is_like_others = slot == question.cell_count || topic.above_top[slot] == site.above_top;
      topic.above_top[slot] = is_like_others ? site.above_top : std::nullopt;
      question.cell_count = std::max(question.cell_count, slot + 1);
      wanted[slot] = wanted[slot] | variant.biomes;
      if (site.is_fit) topic.yes_is_final = false;
    }
    for (size_t slot = 0; slot < question.cell_count; ++slot)
      question.cells[slot].filter = &filter(wanted[slot], question.cells[slot].at.y * kCellBlocks);
    return topic;
  }

  /// The outline's own list needs a lock.
  const ClimateFilter& filter(BiomeSet wanted, int y) {
    for (const auto& [its_y, known] : filters_) {
      if (its_y == y && known->wanted() == wanted) return *known;
    }
    return *filters_.emplace_back(y, &outline_.filter(wanted, y)).second;
  }

  const Outline& outline_;
  size_t index_;
  const Find& find_;
  std::vector<std::pair<int, const ClimateFilter*>> filters_;
};

}  // namespace

std::optional<BiomeSet> biomes_for_lanes(const Outline& outline, size_t index) {
  const Find& find = outline.query.finds[index];
  const FindOutline& about = outline.finds[index];
  if (!about.has_climate || about.hangs_on_spawn || about.waits_for != 0) return std::nullopt;
  if (asks_about_its_point(find)) return find.island ? island_biomes(find) : find.biomes;
  if (!about.has_attempts) return std::nullopt;
  BiomeSet wanted;
  for (const TypeOutline& type : about.types) {
    for (const Variant& variant : type.variants) wanted = wanted | variant.biomes;
  }
  return wanted;
}

void sift_by_climate(const Outline& outline, size_t index, bool is_hasty, std::vector<Candidate>& candidates) {
  const Find& find = outline.query.finds[index];
  const ClimateFilter& any_cell = outline.filter(biomes_for_lanes(outline, index).value_or(BiomeSet()),
                                                 asks_about_its_point(find) ? find.y : kWorldBottom);
  Questioner questioner(outline, index);
  std::vector<size_t> asked(candidates.size());
  std::iota(asked.begin(), asked.end(), 0);
  std::vector<bool> is_dropped(candidates.size());
  std::vector<ClimateQuestion> questions;
  std::vector<Questioner::Topic> topics;
  for (int round = 0; round < kRounds && !asked.empty(); ++round) {
    questions.clear();
    topics.clear();
    std::erase_if(asked, [&](size_t i) {
      if (is_dropped[i]) return true;
      Inquiry inquiry(outline, candidates[i].seed, candidates[i].facts);
      ClimateQuestion question = {candidates[i].seed};
      std::optional<Questioner::Topic> topic = questioner.ask(inquiry, question);
      if (!topic) return true;
      questions.push_back(question);
      topics.push_back(std::move(*topic));
      return false;
    });
    answer_in_lanes(outline.simd, any_cell, outline.query.large_biomes, is_hasty, questions);
    for (size_t k = 0; k < asked.size(); ++k) {
      Candidate& candidate = candidates[asked[k]];
      if (candidate.facts.emplace_back(topics[k].fact(index, questions[k])).answer == Certainty::no)
        is_dropped[asked[k]] = !Inquiry(outline, candidate.seed, candidate.facts).may_match(only(index), {});
    }
  }
  std::erase_if(candidates, [&](const Candidate& candidate) { return is_dropped[&candidate - candidates.data()]; });
  // A hasty "no" may drop a seed, but must not decide what a match reports.
  if (is_hasty) {
    for (Candidate& candidate : candidates) candidate.facts.clear();
  }
}

}  // namespace wildseed
