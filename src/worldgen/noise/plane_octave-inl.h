// Float kernels for PlaneOctave. docs/exactness.md counts their roundings, so a change here is a change there.
#if defined(WILDSEED_PLANE_OCTAVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WILDSEED_PLANE_OCTAVE_INL
#undef WILDSEED_PLANE_OCTAVE_INL
#else
#define WILDSEED_PLANE_OCTAVE_INL
#endif

#include <array>
#include <cmath>

#include "worldgen/noise/floats-inl.h"
#include "worldgen/noise/plane_octave.h"

HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {

// Coordinates in a square are measured from its middle, so that rounding to the nearest whole number finds the square.

struct Linear {
  Floats level, slope_u, slope_v;

  [[nodiscard]] HWY_INLINE Floats at(Floats u, Floats v) const {
    return hn::MulAdd(slope_v, v, hn::MulAdd(slope_u, u, level));
  }
};

/// The vertices (0, 0), (1, 0), (0, 1) and (1, 1) of a square, each as a function of the offset from itself.
using Vertices = std::array<Linear, 4>;

template <int kBit>
HWY_INLINE Linear decode_layer(const PlaneOctave::Layer& layer, Ints square) {
  const Ints code = hn::ShiftRight<kBit>(square);
  const Floats slope_u = look_up(layer.slope_u.data(), code);
  if constexpr (kTableSize == 16)
    return {look_up(layer.level.data(), code), slope_u, look_up(layer.slope_v.data(), code)};
  const Ints upper_bits = hn::ShiftRight<kBit + 1>(square);
  return {look_up(layer.upper_bits_level.data(), upper_bits), slope_u,
          look_up(layer.upper_bits_slope_v.data(), upper_bits)};
}

template <int kByte>
HWY_INLINE Linear decode_vertex(const PlaneOctave& octave, Ints square) {
  const Linear below = decode_layer<8 * kByte>(octave.layer(0), square);
  const Linear above = decode_layer<8 * kByte + 4>(octave.layer(1), square);
  return {below.level + above.level, below.slope_u + above.slope_u, below.slope_v + above.slope_v};
}

HWY_INLINE Vertices decode_square(const PlaneOctave& octave, Ints square) {
  return {decode_vertex<0>(octave, square), decode_vertex<1>(octave, square), decode_vertex<2>(octave, square),
          decode_vertex<3>(octave, square)};
}

/// Byte offsets in the table of squares, for lattice coordinates whose high bits may be rubbish.
HWY_INLINE Ints offset_of_u(Ints u) {
  const Ints row = u & ints(255);
  return hn::ShiftLeft<9>(row) + row + row;
}
HWY_INLINE Ints offset_of_v(Ints v) { return (v + v) & ints(510); }

HWY_INLINE Ints load_squares(const uint16_t* squares, Ints offsets) {
  return hn::GatherOffset(IntTag(), reinterpret_cast<const int32_t*>(squares), offsets);
}

/// Perlin's fade curve less one half.
HWY_INLINE Floats centred_fade(Floats t) {
  const Floats square = t * t;
  return t * hn::MulAdd(hn::MulAdd(square, floats(6), floats(-5)), square, floats(1.875F));
}

HWY_INLINE Floats mix(Floats part, Floats from, Floats to) { return hn::MulAdd(part, to - from, from); }

HWY_INLINE Floats blend_vertices(const Vertices& at, Floats u, Floats v) {
  const Floats half = floats(0.5F);
  const Floats along_u = centred_fade(u) + half;
  const Floats near = mix(along_u, at[0].at(u + half, v + half), at[1].at(u - half, v + half));
  const Floats far = mix(along_u, at[2].at(u + half, v - half), at[3].at(u - half, v - half));
  return mix(centred_fade(v) + half, near, far);
}

/// A square as `mean + fade_u * by_u + fade_v * (by_v + fade_u * by_both)`: dearer to prepare, cheaper to sample.
struct Patch {
  Linear mean, by_u, by_v, by_both;

  [[nodiscard]] HWY_INLINE Floats at(Floats u, Floats v) const {
    const Floats fade_u = centred_fade(u);
    return hn::MulAdd(centred_fade(v), hn::MulAdd(fade_u, by_both.at(u, v), by_v.at(u, v)),
                      hn::MulAdd(fade_u, by_u.at(u, v), mean.at(u, v)));
  }
};

/// Adding this to a float of size under 2^22 leaves the nearest whole number in its low bits.
inline constexpr float kRounder = 0x1.8p23F;

/// Points in floats, as offsets from a centre that is known exactly.
struct PlanePoints {
  double centre_u, centre_v;
  float low_u, high_u, low_v, high_v;  ///< no offset is outside these
  const float* u;
  const float* v;
  int size;  ///< the arrays hold valid points up to the next whole vector
};

/// Samples one octave over patches of nearby points, keeping the squares that it decoded last.
class PlaneSampler {
 public:
  HWY_INLINE void add(const PlaneOctave& octave, const PlanePoints& points, float* HWY_RESTRICT sums) {
    const Axis u = locate(octave.frequency(), octave.origin_u(), points.centre_u, points.low_u, points.high_u);
    const Axis v = locate(octave.frequency(), octave.origin_v(), points.centre_v, points.low_v, points.high_v);
    if (u.last - u.first >= kWindowU || v.last - v.first >= kWindowV) {
      add_scattered(octave, u, v, points, sums);
      return;
    }
    if (u.first < window_u_ || u.last >= window_u_ + kWindowU || v.first < window_v_ ||
        v.last >= window_v_ + kWindowV) {
      move_window(octave, u.first, v.first);
    }
    if (u.first == u.last && v.first == v.last) {
      add_in_square(static_cast<float>(octave.frequency()), u, v, points, sums);
    } else {
      add_in_window(static_cast<float>(octave.frequency()), u, v, points, sums);
    }
  }

 private:
  static constexpr int kWindowU = 4;
  static constexpr int kWindowV = kTableSize / kWindowU;

  struct Axis {
    int square;       ///< the centre's
    float offset;     ///< of the centre in it
    int first, last;  ///< the squares that points may be in
  };

  static HWY_INLINE Axis locate(double frequency, double origin, double centre, float low, float high) {
    const double at = centre * frequency + origin;
    const double square = std::floor(at);
    // Rounding may put a point just over an edge, where it must still find its square in the window.
    constexpr double kSlack = 1e-4;
    return {static_cast<int>(square), static_cast<float>(at - square - 0.5),
            static_cast<int>(std::floor(at + low * frequency - kSlack)),
            static_cast<int>(std::floor(at + high * frequency + kSlack))};
  }

  static HWY_NOINLINE void add_scattered(const PlaneOctave& octave, const Axis& u_axis, const Axis& v_axis,
                                         const PlanePoints& points, float* HWY_RESTRICT sums) {
    const uint16_t* squares = octave.squares(u_axis.first - 1, u_axis.last + 1);
    const Floats frequency = floats(static_cast<float>(octave.frequency()));
    const Floats round_u = floats(kRounder + static_cast<float>(u_axis.square & 255));
    const Floats round_v = floats(kRounder + static_cast<float>(v_axis.square & 255));
    for (int i = 0; i < points.size; i += kFloats) {
      const Floats u = hn::MulAdd(load(points.u + i), frequency, floats(u_axis.offset));
      const Floats v = hn::MulAdd(load(points.v + i), frequency, floats(v_axis.offset));
      const Floats whole_u = u + round_u;
      const Floats whole_v = v + round_v;
      const Ints offsets = offset_of_u(hn::BitCast(IntTag(), whole_u)) + offset_of_v(hn::BitCast(IntTag(), whole_v));
      const Vertices vertices = decode_square(octave, load_squares(squares, offsets));
      store(load(sums + i) + blend_vertices(vertices, u - (whole_u - round_u), v - (whole_v - round_v)), sums + i);
    }
  }

  HWY_NOINLINE void move_window(const PlaneOctave& octave, int first_u, int first_v) {
    window_u_ = first_u;
    window_v_ = first_v;
    const uint16_t* squares = octave.squares(first_u, first_u + kWindowU - 1);
    const Floats half = floats(0.5F);
    for (int i = 0; i < kTableSize; i += kFloats) {
      const Ints entry = hn::Iota(IntTag(), i);
      const Ints offsets = offset_of_u((entry & ints(kWindowU - 1)) + ints(first_u)) +
                           offset_of_v(hn::ShiftRight<2>(entry) + ints(first_v));
      Vertices at = decode_square(octave, load_squares(squares, offsets));
      for (size_t vertex = 0; vertex < 4; ++vertex) {
        at[vertex].level = at[vertex].at(floats(vertex % 2 == 0 ? 0.5F : -0.5F), floats(vertex < 2 ? 0.5F : -0.5F));
      }
      size_t term = 0;
      for (const auto member : {&Linear::level, &Linear::slope_u, &Linear::slope_v}) {
        const Floats near_mean = (at[1].*member + at[0].*member) * half;
        const Floats far_mean = (at[3].*member + at[2].*member) * half;
        const Floats near_rise = at[1].*member - at[0].*member;
        const Floats far_rise = at[3].*member - at[2].*member;
        store((far_mean + near_mean) * half, &window_[term][i]);
        store((far_rise + near_rise) * half, &window_[term + 3][i]);
        store(far_mean - near_mean, &window_[term + 6][i]);
        store(far_rise - near_rise, &window_[term + 9][i]);
        ++term;
      }
    }
  }

  [[nodiscard]] HWY_INLINE Linear term_of(size_t term, int entry) const {
    return {floats(window_[term][entry]), floats(window_[term + 1][entry]), floats(window_[term + 2][entry])};
  }
  [[nodiscard]] HWY_INLINE Linear term_of(size_t term, Ints entry) const {
    return {look_up(window_[term].data(), entry), look_up(window_[term + 1].data(), entry),
            look_up(window_[term + 2].data(), entry)};
  }
  template <typename Entry>
  [[nodiscard]] HWY_INLINE Patch patch(Entry entry) const {
    return {term_of(0, entry), term_of(3, entry), term_of(6, entry), term_of(9, entry)};
  }

  HWY_NOINLINE void add_in_square(float frequency, const Axis& u_axis, const Axis& v_axis, const PlanePoints& points,
                                  float* HWY_RESTRICT sums) const {
    const Patch square = patch(u_axis.first - window_u_ + (v_axis.first - window_v_) * kWindowU);
    const Floats offset_u = floats(u_axis.offset + static_cast<float>(u_axis.square - u_axis.first));
    const Floats offset_v = floats(v_axis.offset + static_cast<float>(v_axis.square - v_axis.first));
    for (int i = 0; i < points.size; i += kFloats) {
      const Floats u = hn::MulAdd(load(points.u + i), floats(frequency), offset_u);
      const Floats v = hn::MulAdd(load(points.v + i), floats(frequency), offset_v);
      store(load(sums + i) + square.at(u, v), sums + i);
    }
  }

  HWY_NOINLINE void add_in_window(float frequency, const Axis& u_axis, const Axis& v_axis, const PlanePoints& points,
                                  float* HWY_RESTRICT sums) const {
    // The constants also move each square to its place in the window.
    const Floats round_u = floats(kRounder + static_cast<float>(u_axis.square - window_u_));
    const Floats round_v = floats(kRounder + static_cast<float>(v_axis.square - window_v_));
    for (int i = 0; i < points.size; i += kFloats) {
      const Floats u = hn::MulAdd(load(points.u + i), floats(frequency), floats(u_axis.offset));
      const Floats v = hn::MulAdd(load(points.v + i), floats(frequency), floats(v_axis.offset));
      const Floats whole_u = u + round_u;
      const Floats whole_v = v + round_v;
      const Ints entry = hn::BitCast(IntTag(), whole_u) + hn::ShiftLeft<2>(hn::BitCast(IntTag(), whole_v));
      store(load(sums + i) + patch(entry).at(u - (whole_u - round_u), v - (whole_v - round_v)), sums + i);
    }
  }

  alignas(64) std::array<std::array<float, kTableSize>, 12> window_;
  int window_u_ = INT32_MAX - kWindowU;
  int window_v_ = 0;
};

}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
