#include "worldgen/layers/many_worlds.h"

#include "worldgen/layers/area_search.h"
#include "worldgen/layers/outcomes.h"

namespace wildseed::layers {

void answer_together(Simd simd, const Rules& rules, bool large_biomes, std::span<CellQuestion> questions) {
  const auto ask_alone = [&](auto test, const CellQuestion& question) {
    return test(SeededStack(question.seed, large_biomes, rules.badlands_plateaus_are_a_category),
                Area::around({question.cell.x, question.cell.z}, 0), question.wanted);
  };
  std::vector<CellQuestion*> open;
  for (CellQuestion& question : questions) {
    question.answer = false;
    const bool is_ordinary = !(question.wanted & outcomes().of_ordinary_climates).empty();
    if (is_ordinary || ask_alone(draws_allow, question)) open.push_back(&question);
  }
  // The kernels cost the same for one lane as for a vector of them.
  constexpr size_t kFewestLanes = 5;
  if (simd.is_plain() || open.size() < kFewestLanes) {
    for (CellQuestion* const question : open) question->answer = ask_alone(has_any, *question);
    return;
  }
  const std::vector<Biome> found = biomes_in_lanes(simd, rules, large_biomes, open);
  for (size_t i = 0; i < open.size(); ++i) {
    CellQuestion& question = *open[i];
    const BiomeSet possible = as_cell(found[i]) < kFirstLand ? outcomes().from_16[found[i]] : BiomeSet{found[i]};
    question.answer =
        !(possible & question.wanted).empty() && ((possible - question.wanted).empty() || ask_alone(has_any, question));
  }
}

}  // namespace wildseed::layers
