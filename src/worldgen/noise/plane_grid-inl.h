// A PlaneOctave on a regular grid, where rows and columns separate. Included once for each instruction set.
#if defined(WILDSEED_PLANE_GRID_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WILDSEED_PLANE_GRID_INL
#undef WILDSEED_PLANE_GRID_INL
#else
#define WILDSEED_PLANE_GRID_INL
#endif

#include "worldgen/noise/plane_octave-inl.h"

HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {

inline constexpr int kBlockSide = 16;

/// Where sixteen evenly spaced lines cross an octave's lattice. Found in doubles, so the spacing costs no precision.
struct alignas(64) GridLines {
  std::array<int32_t, kBlockSide> offsets;  ///< of their squares in the table, in bytes
  std::array<float, kBlockSide> from_near, from_far, fade;
  /// Factors of a near vertex's level and slope, then a far one's.
  std::array<std::array<float, kBlockSide>, 4> weights;
  int first_square, last_square;

  HWY_INLINE void place(const PlaneOctave& octave, bool along_u, int first, int step) {
    const double origin = along_u ? octave.origin_u() : octave.origin_v();
    const hn::ScalableTag<double> d;
    const hn::Rebind<int32_t, decltype(d)> whole;
    const hn::Rebind<float, decltype(d)> narrow;
    for (size_t i = 0; i < kBlockSide; i += hn::Lanes(d)) {
      const auto line = hn::Iota(d, static_cast<double>(i)) * hn::Set(d, step) + hn::Set(d, first);
      const auto at = line * hn::Set(d, octave.frequency()) + hn::Set(d, origin);
      hn::StoreU(hn::DemoteTo(whole, hn::Floor(at)), whole, &offsets[i]);
      hn::StoreU(hn::DemoteTo(narrow, at - hn::Floor(at)), narrow, &from_near[i]);
    }
    first_square = offsets.front();
    last_square = offsets.back();
    for (int i = 0; i < kBlockSide; i += kFloats) {
      store(along_u ? offset_of_u(load(&offsets[i])) : offset_of_v(load(&offsets[i])), &offsets[i]);
      const Floats near = load(&from_near[i]);
      const Floats faded = centred_fade(near - floats(0.5F));
      store(near - floats(1), &from_far[i]);
      store(floats(0.5F) + faded, &fade[i]);
      store(floats(0.5F) - faded, &weights[0][i]);
      store((floats(0.5F) - faded) * near, &weights[1][i]);
      store(floats(0.5F) + faded, &weights[2][i]);
      store((floats(0.5F) + faded) * (near - floats(1)), &weights[3][i]);
    }
  }
};

/// A lattice line crossed by a vector of columns: the noise along it is `level + slope * distance from the line`.
struct LatticeLine {
  Floats level, slope;
};

/// Line `kSide` (0 or 1) of the squares. Columns run along u, or along v if `kTransposed`.
template <bool kTransposed, int kSide>
HWY_INLINE LatticeLine cross_line(const PlaneOctave& octave, Ints squares, const GridLines& columns, int column) {
  const Linear near = decode_vertex<kTransposed ? kSide : 2 * kSide>(octave, squares);
  const Linear far = decode_vertex<kTransposed ? kSide + 2 : 2 * kSide + 1>(octave, squares);
  constexpr auto kAlong = kTransposed ? &Linear::slope_v : &Linear::slope_u;
  constexpr auto kAcross = kTransposed ? &Linear::slope_u : &Linear::slope_v;
  const Floats fade = load(&columns.fade[column]);
  return {mix(fade, hn::MulAdd(near.*kAlong, load(&columns.from_near[column]), near.level),
              hn::MulAdd(far.*kAlong, load(&columns.from_far[column]), far.level)),
          mix(fade, near.*kAcross, far.*kAcross)};
}

/// Adds the octave to the first `row_count` rows of a block of sums. `sparse` says that rows seldom share a square.
template <bool kTransposed>
HWY_NOINLINE void add_on_grid(const PlaneOctave& octave, const GridLines& columns, const GridLines& rows, int row_count,
                              bool sparse, float* HWY_RESTRICT sums) {
  const GridLines& along_u = kTransposed ? rows : columns;
  const uint16_t* table = octave.squares(along_u.first_square, along_u.last_square);
  constexpr int kNextSquare = kTransposed ? 2 * PlaneOctave::kRowLength : 2;
  for (int column = 0; column < kBlockSide; column += kFloats) {
    const Ints column_offsets = load(&columns.offsets[column]);
    LatticeLine near{};
    LatticeLine far{};
    int offset = INT32_MIN;
    for (int row = 0; row < row_count; ++row) {
      if (sparse || rows.offsets[row] != offset) {
        const Ints squares = load_squares(table, column_offsets + ints(rows.offsets[row]));
        const bool follows = !sparse && rows.offsets[row] == offset + kNextSquare;
        near = follows ? far : cross_line<kTransposed, 0>(octave, squares, columns, column);
        far = cross_line<kTransposed, 1>(octave, squares, columns, column);
        offset = rows.offsets[row];
      }
      float* const sum = sums + static_cast<ptrdiff_t>(row) * kBlockSide + column;
      const Floats from_near =
          hn::MulAdd(near.slope, floats(rows.weights[1][row]), near.level * floats(rows.weights[0][row]));
      const Floats value = hn::MulAdd(far.slope, floats(rows.weights[3][row]),
                                      hn::MulAdd(far.level, floats(rows.weights[2][row]), from_near));
      store(load(sum) + value, sum);
    }
  }
}

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
