// The climate noises of one block of cells, in floats. Included once for each instruction set.
#if defined(WILDSEED_FLOAT_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WILDSEED_FLOAT_BLOCK_INL
#undef WILDSEED_FLOAT_BLOCK_INL
#else
#define WILDSEED_FLOAT_BLOCK_INL
#endif

#include <span>

#include "worldgen/biome/float_climate.h"
#include "worldgen/noise/plane_grid-inl.h"

HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {

static_assert(FloatClimate::kBlockCells == kBlockSide);
inline constexpr int kBlockArea = kBlockSide * kBlockSide;

/// A value for each cell of a block, with room for a last vector to spill over.
template <typename T>
struct alignas(64) PerCell : std::array<T, kBlockArea + 16> {};

HWY_INLINE float lowest(Floats values) { return hn::GetLane(hn::MinOfLanes(FloatTag(), values)); }
HWY_INLINE float highest(Floats values) { return hn::GetLane(hn::MaxOfLanes(FloatTag(), values)); }

/// Works through blocks of up to 16 rows of 16 samples. Neighbouring blocks should follow each other along x.
class FloatBlock {
 public:
  explicit FloatBlock(const FloatClimate& climate) : climate_(climate) {}

  [[nodiscard]] int size() const { return points_.size; }
  [[nodiscard]] const float* values(ClimateAxis axis) const { return values_[axis].data(); }

  /// Finds where the shift noise moves each sample.
  void move_to(const CellGrid& block) {
    const int size = block.depth * kBlockSide;
    std::fill_n(u_.data(), size, 0.0F);
    std::fill_n(v_.data(), size, 0.0F);
    const bool same_rows = block.origin.z == rows_z_;
    rows_z_ = block.origin.z;
    add_shift<false>(climate_.shift_x(), block, same_rows, u_.data());
    add_shift<true>(climate_.shift_z(), block, same_rows, v_.data());

    const Floats step = floats(static_cast<float>(block.step));
    Floats low_u = floats(HUGE_VALF);
    Floats low_v = low_u;
    Floats high_u = hn::Neg(low_u);
    Floats high_v = high_u;
    for (int i = 0; i < size; i += kFloats) {
      const int column = i % kBlockSide - kBlockSide / 2;
      const int row = i / kBlockSide - kBlockSide / 2;
      const Floats u = hn::MulAdd(hn::Iota(FloatTag(), static_cast<float>(column)), step, load(&u_[i]));
      const Floats v = hn::MulAdd(floats(static_cast<float>(row)), step, load(&v_[i]));
      store(u, &u_[i]);
      store(v, &v_[i]);
      low_u = hn::Min(low_u, u);
      high_u = hn::Max(high_u, u);
      low_v = hn::Min(low_v, v);
      high_v = hn::Max(high_v, v);
    }
    const CellPos centre = block.at(kBlockSide / 2, kBlockSide / 2);
    points_ = {static_cast<double>(centre.x),
               static_cast<double>(centre.z),
               lowest(low_u),
               highest(high_u),
               lowest(low_v),
               highest(high_v),
               u_.data(),
               v_.data(),
               size};
  }

  void clear(ClimateAxis axis) { std::fill_n(values_[axis].data(), size(), 0.0F); }

  /// All of an axis's octaves, except the fine rounds of continentalness.
  void sample(ClimateAxis axis) {
    clear(axis);
    const size_t count = axis == kContinentalness ? first_of_round(0) : climate_.octaves(axis).size();
    add_octaves(axis, 0, count, points_, values_[axis].data());
  }

  /// Adds one fine round of continentalness to some cells.
  void refine(size_t round, std::span<const int32_t> cells) {
    const auto count = static_cast<int>(cells.size());
    for (int i = 0; i < count; ++i) {
      packed_u_[i] = u_[cells[i]];
      packed_v_[i] = v_[cells[i]];
      packed_sums_[i] = values_[kContinentalness][cells[i]];
    }
    store(floats(points_.low_u), &packed_u_[count]);
    store(floats(points_.low_v), &packed_v_[count]);
    store(floats(0), &packed_sums_[count]);
    PlanePoints packed = points_;
    packed.u = packed_u_.data();
    packed.v = packed_v_.data();
    packed.size = count;
    add_octaves(kContinentalness, first_of_round(round), FloatClimate::kOctavesInRound, packed, packed_sums_.data());
    for (int i = 0; i < count; ++i) values_[kContinentalness][cells[i]] = packed_sums_[i];
  }

 private:
  static constexpr size_t kShiftOctaves = 6;
  static constexpr size_t kMostOctaves = 18;

  [[nodiscard]] size_t first_of_round(size_t round) const {
    return climate_.octaves(kContinentalness).size() -
           (FloatClimate::kFineRounds - round) * FloatClimate::kOctavesInRound;
  }

  template <bool kTransposed>
  HWY_INLINE void add_shift(const FloatClimate::Octaves& octaves, const CellGrid& block, bool same_rows, float* sums) {
    GridLines* rows = shift_rows_[kTransposed ? 1 : 0].data();
    for (const PlaneOctave& octave : octaves) {
      GridLines columns;
      columns.place(octave, !kTransposed, block.origin.x, block.step);
      if (!same_rows) rows->place(octave, kTransposed, block.origin.z, block.step);
      add_on_grid<kTransposed>(octave, columns, *rows++, block.depth, block.step * octave.frequency() >= 2, sums);
    }
  }

  void add_octaves(ClimateAxis axis, size_t first, size_t count, const PlanePoints& points, float* sums) {
    for (size_t i = first; i < first + count; ++i) samplers_[axis][i].add(climate_.octaves(axis)[i], points, sums);
  }

  const FloatClimate& climate_;
  PlanePoints points_{};
  int rows_z_ = INT32_MIN;
  PerCell<float> u_, v_, packed_u_, packed_v_, packed_sums_;
  std::array<PerCell<float>, kClimateAxes> values_;
  std::array<std::array<GridLines, kShiftOctaves>, 2> shift_rows_;
  std::array<std::array<PlaneSampler, kMostOctaves>, kClimateAxes> samplers_;
};

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
