#include "search/plan/climate_lanes.h"

#include <cmath>
#include <memory>

#include "worldgen/noise/perlin_lanes.h"

namespace wildseed {
namespace {

/// The octaves of one noise that a probe has taken, as a plane through the point where it read them.
struct Tangent {
  float value = 0, slope_x = 0, slope_z = 0;
  float bend = 0;   ///< at a distance d from that point, they are within bend * d² of the plane
  float doubt = 0;  ///< the same for those read before the probe moved
  float rest = 0;
  int taken = 0;
};

/// What is known of the climate at one cell, or before the shift, at all the cells of a question.
struct Probe {
  ClimateQuestion* question;
  const ClimateFilter* filter;
  size_t cell = 0;
  CellPos at;
  Forks<Xoroshiro> world;
  double x = 0, z = 0;             ///< where octaves are read
  float reach_x = 0, reach_z = 0;  ///< how far from there the game may read them
  ClimateFilter::Outlook outlook;
  PartialClimate climate;
  std::array<Tangent, kClimateAxes> noises;
};

/// Up to 64 questions, each with some probes that share its shuffles. Those with the most probes come first.
class Batch {
 public:
  void add(std::span<Probe* const> group) {
    for (size_t i = 0; i < group.size(); ++i) probes_[i][counts_[i]++] = group[i];
  }
  void clear() { counts_ = {}; }

  [[nodiscard]] size_t lanes() const { return counts_[0]; }
  /// The probe with this number of each question that has so many.
  [[nodiscard]] std::span<Probe* const> reading(size_t number) const {
    return {probes_[number].data(), counts_[number]};
  }
  [[nodiscard]] size_t readings() const { return std::ranges::find(counts_, 0) - counts_.begin(); }

 private:
  std::array<std::array<Probe*, kBatchSize>, ClimateQuestion::kMostCells> probes_;
  std::array<size_t, ClimateQuestion::kMostCells> counts_{};
};

class ClimateLanes {
 public:
  ClimateLanes(Simd simd, const ClimateFilter& any_cell, bool large_biomes, bool is_hasty)
      : any_cell_(any_cell), order_(any_cell, large_biomes, is_hasty), is_hasty_(is_hasty), perlin_(simd) {}

  void answer(std::span<ClimateQuestion> questions) {
    start(questions);
    for (const ClimateOctave& octave : order_.before_shift) take(octave, !is_hasty_);
    if (!is_hasty_) {
      split_by_cell();
      in_lanes(open_, [&](const Batch& batch) { shift(batch); });
      // A cave can come to matter only after its axis has been passed over.
      for (int pass = 0; pass < 2; ++pass) {
        for (const ClimateOctave& octave : order_.after_shift) take(octave, false);
      }
    }
    for (Probe* probe : open_) close(*probe);
  }

 private:
  void start(std::span<ClimateQuestion> questions) {
    const PartialClimate unknown(any_cell_.table());
    const double shift_reach = shift_recipe().bound() * kShiftCells;
    is_split_ = false;
    open_.clear();
    of_questions_.clear();
    of_questions_.reserve(questions.size());
    for (ClimateQuestion& question : questions) {
      question.answer = Certainty::no;
      question.surface.reset();
      if (question.cell_count == 0) continue;
      const std::span cells(question.cells.data(), question.cell_count);
      const auto [west, east] = std::ranges::minmax(cells, {}, [](const auto& cell) { return cell.at.x; });
      const auto [north, south] = std::ranges::minmax(cells, {}, [](const auto& cell) { return cell.at.z; });
      const ClimateFilter& filter = cells.size() == 1 ? *west.filter : any_cell_;
      open_.push_back(
          &of_questions_.emplace_back(Probe{&question,
                                            &filter,
                                            0,
                                            west.at,
                                            Forks<Xoroshiro>(Xoroshiro(question.seed)),
                                            (west.at.x + east.at.x) / 2.0,
                                            (north.at.z + south.at.z) / 2.0,
                                            static_cast<float>(shift_reach + (east.at.x - west.at.x) / 2.0),
                                            static_cast<float>(shift_reach + (south.at.z - north.at.z) / 2.0),
                                            filter.first_outlook(),
                                            unknown,
                                            {}}));
    }
  }

  /// Gives an octave to the probes that are ready for it and have a use for it.
  void take(const ClimateOctave& octave, bool with_slopes) {
    takers_.clear();
    std::erase_if(open_, [&](Probe* probe) {
      if (!probe->outlook.hit || probe->question->answer == Certainty::yes) return true;
      if (probe->outlook.hangs_on(octave.axis) && probe->noises[octave.axis].taken == octave.number)
        takers_.push_back(probe);
      return false;
    });

    in_lanes(takers_, [&](const Batch& batch) {
      seed(octave, batch);
      for (size_t i = 0; i < batch.readings(); ++i) read(octave, batch.reading(i), with_slopes);
    });
  }

  void seed(const ClimateOctave& octave, const Batch& batch) {
    generators_.clear();
    for (const Probe* probe : batch.reading(0)) generators_.push_back(octave.generator(probe->world));
    perlin_.seed(generators_);
  }

  void read(const ClimateOctave& octave, std::span<Probe* const> probes, bool with_slopes) {
    points_.size = probes.size();
    for (size_t i = 0; i < probes.size(); ++i)
      points_.set(i, {probes[i]->x * octave.frequency, 0, probes[i]->z * octave.frequency});
    const Lanes<double> values = perlin_.sample(points_, with_slopes ? &slopes_ : nullptr);
    const double steepness = octave.amplitude * octave.frequency;
    for (size_t i = 0; i < probes.size(); ++i) {
      Tangent& noise = probes[i]->noises[octave.axis];
      noise.value += static_cast<float>(octave.amplitude * values[i]);
      noise.rest = static_cast<float>(octave.rest);
      ++noise.taken;
      if (with_slopes) {
        noise.slope_x += static_cast<float>(steepness * slopes_.along_x[i]);
        noise.slope_z += static_cast<float>(steepness * slopes_.along_z[i]);
        noise.bend += static_cast<float>(steepness * octave.frequency * kPerlinLevelBendBound / 2);
      }
      if (narrow(*probes[i], octave.axis) || probes[i]->outlook.is_about_caves) look_again(*probes[i]);
    }
  }

  /// Calls `task` with batches in which each question has one lane.
  template <typename Task>
  void in_lanes(std::span<Probe* const> probes, Task&& task) {
    for (auto next = probes.begin(); next != probes.end();) {
      const auto first = next;
      while (++next != probes.end() && (*next)->question == (*first)->question) continue;
      by_size_[ClimateQuestion::kMostCells - (next - first)].emplace_back(first, next);
    }
    Batch batch;
    for (auto& groups : by_size_) {
      for (const std::span<Probe* const> group : groups) {
        batch.add(group);
        if (batch.lanes() < kBatchSize) continue;
        task(batch);
        batch.clear();
      }
      groups.clear();
    }
    if (batch.lanes() > 0) task(batch);
  }

  bool narrow(Probe& probe, ClimateAxis axis) const {
    const Tangent& noise = probe.noises[axis];
    const double margin = noise.rest + noise.doubt + std::abs(noise.slope_x) * probe.reach_x +
                          std::abs(noise.slope_z) * probe.reach_z +
                          noise.bend * (probe.reach_x * probe.reach_x + probe.reach_z * probe.reach_z);
    return probe.climate.narrow(any_cell_.table(), axis, noise.value - margin, noise.value + margin);
  }

  void look_again(Probe& probe) const {
    probe.outlook = probe.filter->outlook(probe.climate);
    const bool stands_for_one_cell = probe.question->cell_count == 1 || is_split_;
    if (!probe.outlook.miss && stands_for_one_cell && !is_hasty_) probe.question->answer = Certainty::yes;
  }

  void split_by_cell() {
    is_split_ = true;
    of_cells_.clear();
    for (Probe* probe : open_) {
      for (size_t cell = 0; probe->outlook.hit && cell < probe->question->cell_count; ++cell) {
        const auto [at, filter] = probe->question->cells[cell];
        if (probe->question->answer == Certainty::yes || !filter->may_hit(probe->climate)) continue;
        Probe& own = of_cells_.emplace_back(*probe);
        own.filter = filter;
        own.cell = cell;
        own.at = at;
      }
    }
    open_.clear();
    for (Probe& probe : of_cells_) open_.push_back(&probe);
  }

  /// Works out where the game reads the noises, and moves the probes there.
  void shift(const Batch& batch) {
    std::array<std::array<Lanes<double>, 2>, ClimateQuestion::kMostCells> shifts{};
    for (const ClimateOctave& octave : order_.shift) {
      seed(octave, batch);
      for (size_t i = 0; i < batch.readings(); ++i) read_shift(octave, batch.reading(i), shifts[i]);
    }
    for (size_t i = 0; i < batch.readings(); ++i) {
      for (size_t lane = 0; Probe * probe : batch.reading(i)) {
        move(*probe, shifted_point(probe->at, shifts[i][0][lane], shifts[i][1][lane]));
        ++lane;
      }
    }
  }

  void read_shift(const ClimateOctave& octave, std::span<Probe* const> probes, std::array<Lanes<double>, 2>& sums) {
    points_.size = probes.size();
    const auto sample = [&](auto point_of) {
      for (size_t i = 0; i < probes.size(); ++i) {
        const Point3 point = point_of(probes[i]->at);
        points_.set(i, {point.x * octave.frequency, point.y * octave.frequency, point.z * octave.frequency});
      }
      return perlin_.sample(points_);
    };
    // At the origin the two points are one.
    const bool is_at_origin =
        std::ranges::all_of(probes, [](const Probe* probe) { return probe->at.x == 0 && probe->at.z == 0; });
    const Lanes<double> along_x = sample(shift_point_x);
    const Lanes<double> along_z = is_at_origin ? along_x : sample(shift_point_z);
    for (size_t i = 0; i < probes.size(); ++i) {
      sums[0][i] += octave.amplitude * along_x[i];
      sums[1][i] += octave.amplitude * along_z[i];
    }
  }

  void move(Probe& probe, Point3 to) const {
    const auto by_x = static_cast<float>(to.x - std::exchange(probe.x, to.x));
    const auto by_z = static_cast<float>(to.z - std::exchange(probe.z, to.z));
    probe.reach_x = probe.reach_z = 0;
    for (const ClimateAxis axis : kNoiseAxes) {
      Tangent& noise = probe.noises[axis];
      if (noise.taken == 0) continue;
      noise.value += noise.slope_x * by_x + noise.slope_z * by_z;
      noise.doubt = noise.bend * (by_x * by_x + by_z * by_z);
      narrow(probe, axis);
    }
    look_again(probe);
  }

  void close(const Probe& probe) const {
    ClimateQuestion& question = *probe.question;
    if (!probe.outlook.hit || question.answer == Certainty::yes) return;
    question.answer = Certainty::maybe;
    if (is_hasty_) return;
    if (const std::optional<double> depth = probe.filter->sure_depth(probe.climate))
      question.surface = {probe.cell, *depth};
  }

  const ClimateFilter& any_cell_;
  OctaveOrder order_;
  bool is_hasty_;
  bool is_split_ = false;
  std::vector<Probe> of_questions_, of_cells_;
  std::vector<Probe*> open_, takers_;
  std::array<std::vector<std::span<Probe* const>>, ClimateQuestion::kMostCells> by_size_;
  std::vector<Xoroshiro> generators_;
  PerlinLanes perlin_;
  PointBatch points_;
  PerlinLanes::Slopes slopes_;
};

}  // namespace

void answer_in_lanes(Simd simd, const ClimateFilter& any_cell, bool large_biomes, bool is_hasty,
                     std::span<ClimateQuestion> questions) {
  if (questions.empty()) return;
  // Enough to fill the lanes of the later octaves, and few enough for the cache.
  constexpr size_t kMostAtOnce = 1400;
  const size_t at_once = questions.size() / (questions.size() / kMostAtOnce + 1) + 1;
  const auto lanes = std::make_unique<ClimateLanes>(simd, any_cell, large_biomes, is_hasty);
  for (size_t first = 0; first < questions.size(); first += at_once)
    lanes->answer(questions.subspan(first, std::min(at_once, questions.size() - first)));
}

}  // namespace wildseed
