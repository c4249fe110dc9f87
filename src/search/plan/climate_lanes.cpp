#include "search/plan/climate_lanes.h"

#include <cmath>
#include <memory>

#include "worldgen/biome/climate_biomes.h"
#include "worldgen/noise/perlin_lanes.h"

namespace wildseed {
namespace {

/// Depth is no noise, so the shift takes its slot.
constexpr ClimateAxis kShift = kDepth;
/// Octaves that add less than this wait until the other axes have had their turn.
constexpr double kCoarseEnough = 0.12;

/// A noise's octaves in the order in which they are taken: level by level, the first stack and then the second.
struct OctaveLadder {
  OctaveLadder(const NoiseRecipe& noise, bool is_hasty) : recipe(&noise), margins(2 * noise.levels.size() + 1) {
    // A shift of 1.2 cells along each axis, on a slope of 0.75 for each period.
    double variance = 0;
    for (const NoiseRecipe::Level& level : noise.levels)
      variance += 4 * std::pow(1.2 * 0.75 * level.frequency * level.amplitude * level.weight, 2);
    double sum = 0;
    for (size_t done = margins.size(); done-- > 0;) {
      margins[done] = noise.scale * (is_hasty ? 4 * std::sqrt(variance) : sum * kPerlinBound);
      if (done == 0) break;
      const NoiseRecipe::Level& level = noise.levels[(done - 1) / 2];
      sum += level.amplitude * level.weight;
      variance += std::pow(level.amplitude * level.weight * kPerlinDeviation, 2);
    }
  }

  [[nodiscard]] size_t size() const { return margins.size() - 1; }

  const NoiseRecipe* recipe;
  std::vector<double> margins;  ///< what the rest can add, after each number of octaves
};

struct OpenCell {
  explicit OpenCell(const ClimateTable& table) : climate(table) {}

  ClimateQuestion::Cell cell;
  Point3 point;
  /// Each stack is summed in the game's order, so that a whole noise has the game's bits. The shift along z is last.
  std::array<std::array<double, 2>, kClimateAxes + 1> sums{};
  PartialClimate climate;
};

struct Lane {
  ClimateQuestion* question = nullptr;  ///< none once it is answered
  Forks<Xoroshiro> world;
  std::array<std::array<Forks<Xoroshiro>, 2>, kClimateAxes> stacks;
  std::array<uint8_t, kClimateAxes> done{};
  ClimateAxis axis = kShift;
  std::vector<OpenCell> cells;

  /// Where the next octave is read, and the sum to which each reading goes.
  struct Reading {
    Point3 at;
    double* sum;
  };
  const NoiseRecipe::Level* level = nullptr;
  Xoroshiro generator{Xoroshiro::State{}};
  std::array<Reading, 2 * ClimateQuestion::kMostCells> readings;
  size_t reading_count = 0;
};

class ClimateLanes {
 public:
  ClimateLanes(Simd simd, const ClimateTable& table, bool large_biomes, bool is_hasty)
      : table_(table), is_hasty_(is_hasty), blank_(table), perlin_(simd) {
    for (size_t axis = 0; axis < kClimateAxes; ++axis)
      ladders_.emplace_back(
          axis == kShift ? shift_recipe() : climate_recipe(static_cast<ClimateAxis>(axis), large_biomes), is_hasty);
  }

  void answer(std::span<ClimateQuestion> questions) {
    // Enough to fill batches with lanes of as many readings, and few enough for the cache.
    std::vector<Lane> lanes(std::min(questions.size(), 4 * kBatchSize));
    std::vector<Lane*> busy;
    for (auto next = questions.begin();; busy.clear()) {
      for (Lane& lane : lanes) {
        while (lane.question == nullptr && next != questions.end()) start(lane, *next++);
        if (lane.question != nullptr) by_readings_[lane.reading_count].push_back(&lane);
      }
      for (size_t count = by_readings_.size(); count-- > 0;) {
        busy.insert(busy.end(), by_readings_[count].begin(), by_readings_[count].end());
        by_readings_[count].clear();
      }
      if (busy.empty()) return;
      in_batches(busy.size(), [&](size_t first, size_t count) { take_octave(std::span(busy).subspan(first, count)); });
    }
  }

 private:
  void start(Lane& lane, ClimateQuestion& question) const {
    question.answer = Certainty::no;
    if (question.cell_count == 0) return;
    lane.question = &question;
    lane.world = Forks<Xoroshiro>(Xoroshiro(question.seed));
    lane.done = {};
    lane.cells.assign(question.cell_count, blank_);
    for (size_t i = 0; i < question.cell_count; ++i) {
      lane.cells[i].cell = question.cells[i];
      lane.cells[i].point = shift_point_x(question.cells[i].at);
    }
    if (is_hasty_) {
      choose_axis(lane);
    } else {
      turn_to(lane, kShift);
    }
  }

  void turn_to(Lane& lane, ClimateAxis axis) const {
    lane.axis = axis;
    if (lane.done[axis] == 0) {
      Xoroshiro random = lane.world.hashed(ladders_[axis].recipe->name_hash);
      lane.stacks[axis] = {Forks<Xoroshiro>(random), Forks<Xoroshiro>(random)};
    }
    const size_t stack = lane.done[axis] % 2;
    lane.level = &ladders_[axis].recipe->levels[lane.done[axis] / 2];
    lane.generator = lane.stacks[axis][stack].hashed(lane.level->name_hash);
    // The frequency is a power of two, so this rounds as the game's two products do.
    const double factor = lane.level->frequency * (stack == 0 ? 1 : kSecondStackStretch);
    const auto read = [&](Point3 at, double& sum) {
      lane.readings[lane.reading_count++] = {{at.x * factor, at.y * factor, at.z * factor}, &sum};
    };
    lane.reading_count = 0;
    for (OpenCell& open : lane.cells) {
      read(open.point, open.sums[axis][stack]);
      if (axis == kShift && !has_one_shift(open.cell.at))
        read(shift_point_z(open.cell.at), open.sums[kClimateAxes][stack]);
    }
  }

  static bool has_one_shift(CellPos cell) { return cell.x == 0 && cell.z == 0; }

  /// The lanes with the most readings come first.
  void take_octave(std::span<Lane* const> lanes) {
    generators_.clear();
    for (const Lane* lane : lanes) generators_.push_back(lane->generator);
    perlin_.seed(generators_, lanes[0]->reading_count);
    for (size_t reading = 0; reading < lanes[0]->reading_count; ++reading) {
      size_t count = 0;
      for (; count < lanes.size() && reading < lanes[count]->reading_count; ++count)
        points_.set(count, lanes[count]->readings[reading].at);
      points_.size = count;
      const Lanes<double> values = perlin_.sample(points_, 1);
      for (size_t i = 0; i < count; ++i)
        *lanes[i]->readings[reading].sum += lanes[i]->level->amplitude * values[i] * lanes[i]->level->weight;
    }
    for (Lane* lane : lanes) advance(*lane);
  }

  [[nodiscard]] double value_of(const OpenCell& open, size_t slot) const {
    return (open.sums[slot][0] + open.sums[slot][1]) *
           ladders_[slot == kClimateAxes ? size_t{kShift} : slot].recipe->scale;
  }

  void advance(Lane& lane) const {
    const size_t done = ++lane.done[lane.axis];
    if (lane.axis != kShift) {
      narrow(lane, ladders_[lane.axis].margins[done]);
    } else if (done < ladders_[kShift].size()) {
      turn_to(lane, kShift);
      return;
    } else {
      for (OpenCell& open : lane.cells)
        open.point = shifted_point(open.cell.at, value_of(open, kShift),
                                   value_of(open, has_one_shift(open.cell.at) ? size_t{kShift} : kClimateAxes));
    }
    if (lane.cells.empty() || lane.question->answer == Certainty::yes) {
      lane.question = nullptr;
    } else {
      choose_axis(lane);
    }
  }

  void narrow(Lane& lane, double margin) const {
    for (size_t i = lane.cells.size(); i-- > 0;) {
      OpenCell& open = lane.cells[i];
      const double value = value_of(open, lane.axis);
      const ClimateRange before = open.climate.places()[lane.axis];
      open.climate.narrow(table_, lane.axis, value - margin, value + margin);
      const ClimateRange after = open.climate.places()[lane.axis];
      if (after.low == before.low && after.high == before.high && open.cell.filter->is_open(open.climate, lane.axis))
        continue;
      const ClimateFilter::Chances chances = open.cell.filter->chances(open.climate);
      if (!chances.miss && !is_hasty_) lane.question->answer = Certainty::yes;
      if (!chances.hit) lane.cells.erase(lane.cells.begin() + static_cast<ptrdiff_t>(i));
    }
  }

  void choose_axis(Lane& lane) const {
    const OpenCell& open = lane.cells.front();
    const ClimateFilter& filter = *open.cell.filter;
    // Variants differ most in temperature, and each cell that goes spares its readings.
    if (lane.cells.size() > 1 && lane.done[kTemperature] < ladders_[kTemperature].size()) {
      turn_to(lane, kTemperature);
      return;
    }
    enum Pass : uint8_t { kCoarse, kFine, kForCaves };
    for (const Pass pass : {kCoarse, kFine, kForCaves}) {
      for (const ClimateAxis axis : filter.axes()) {
        const OctaveLadder& ladder = ladders_[axis];
        if (lane.done[axis] == ladder.size() || (pass == kCoarse && ladder.margins[lane.done[axis]] < kCoarseEnough))
          continue;
        if (pass != kForCaves && !filter.is_open(open.climate, axis)) continue;
        turn_to(lane, axis);
        return;
      }
      if (is_hasty_) break;
    }
    for (const OpenCell& each : lane.cells)
      lane.question->answer =
          std::max(lane.question->answer, is_hasty_ ? Certainty::maybe : exact_answer(each, *lane.question));
    lane.question = nullptr;
  }

  /// Goes down from the sky while the biome stays the same, but not far underground.
  [[nodiscard]] ClimateQuestion::Surface surface_of(const RawClimate& raw, size_t cell) const {
    constexpr int kTopCell = 79;
    constexpr int kDepthOfCell = kClimateUnit * kCellBlocks / 128;
    const auto biome_at = [&](int y) { return table_.row(table_.nearest(finish_climate(raw, y)).row).biome; };
    ClimateQuestion::Surface surface = {cell, biome_at(kTopCell), kTopCell * kCellBlocks};
    // Above depth 0, a cave only falls further behind.
    const int above_ground = kTopCell + std::min(finish_climate(raw, kTopCell)[kDepth], 0) / (kDepthOfCell + 1);
    for (int y = above_ground; y >= above_ground - 12 && biome_at(y) == surface.biome; --y)
      surface.lowest_y = y * kCellBlocks;
    return surface;
  }

  /// With every octave taken.
  [[nodiscard]] Certainty exact_answer(const OpenCell& open, ClimateQuestion& question) const {
    RawClimate raw{};
    for (const ClimateAxis axis : kNoiseAxes) raw[axis] = value_of(open, axis);
    const BiomeSet possible = open.cell.is_y_unknown
                                  ? biomes_in_column(table_, raw)
                                  : BiomeSet{table_.row(table_.nearest(finish_climate(raw, open.cell.at.y)).row).biome};
    if ((possible & open.cell.filter->wanted()).empty()) return Certainty::no;
    if ((possible - open.cell.filter->wanted()).empty()) return Certainty::yes;
    const ClimateQuestion::Surface surface = surface_of(
        raw, std::ranges::find(question.cells, open.cell.at, &ClimateQuestion::Cell::at) - question.cells.begin());
    if (open.cell.filter->wanted().contains(surface.biome)) question.surface = surface;
    return Certainty::maybe;
  }

  const ClimateTable& table_;
  bool is_hasty_;
  OpenCell blank_;
  std::vector<OctaveLadder> ladders_;
  std::array<std::vector<Lane*>, 2 * ClimateQuestion::kMostCells + 1> by_readings_;
  std::vector<Xoroshiro> generators_;
  PerlinLanes perlin_;
  PointBatch points_;
};

}  // namespace

void answer_in_lanes(Simd simd, const ClimateTable& table, bool large_biomes, bool is_hasty,
                     std::span<ClimateQuestion> questions) {
  if (!questions.empty()) std::make_unique<ClimateLanes>(simd, table, large_biomes, is_hasty)->answer(questions);
}

}  // namespace wildseed
