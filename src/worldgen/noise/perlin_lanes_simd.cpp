#include "worldgen/noise/perlin_lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "worldgen/noise/perlin_lanes_simd.cpp"
#include <hwy/foreach_target.h>

#include "worldgen/noise/perlin-inl.h"

HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {

namespace {

#if HWY_TARGET == HWY_SCALAR
// Simd never picks this target, whose vectors have one lane whatever their type.
void shuffle_lanes(PerlinLanes::Shuffles& /*shuffles*/, size_t /*samples*/) {}
void sample_lanes(const PerlinLanes::Shuffles& /*shuffles*/, const PointBatch& /*points*/, double /*frequency*/,
                  Lanes<double>& /*values*/) {}
#else

using WordTag = hn::ScalableTag<uint64_t>;
using HalfTag = hn::ScalableTag<uint32_t>;
using ByteTag = hn::ScalableTag<uint8_t>;
using Words = hn::Vec<WordTag>;
using Bytes = hn::Vec<ByteTag>;
constexpr size_t kWords = hn::MaxLanes(WordTag());
constexpr size_t kBytes = hn::MaxLanes(ByteTag());

struct Generators {
  Words low, high;

  HWY_INLINE Words next() {
    const Words result = hn::RotateRight<64 - 17>(low + high) + low;
    const Words both = low ^ high;
    low = hn::Xor3(hn::RotateRight<64 - 49>(low), both, hn::ShiftLeft<21>(both));
    high = hn::RotateRight<64 - 28>(both);
    return result;
  }
};

/// Eight vectors of generators fill one vector of bytes: word `w` of vector `k` serves byte lane `8w + k`.
template <typename Visit>
HWY_INLINE void for_words(size_t first_lane, size_t vector, Visit&& visit) {
  for (size_t word = 0; word < kWords; ++word) visit(word, first_lane + 8 * word + vector);
}

HWY_INLINE Generators start_generators(PerlinLanes::Shuffles& shuffles, size_t first_lane, size_t vector) {
  HWY_ALIGN std::array<uint64_t, kWords> low;
  HWY_ALIGN std::array<uint64_t, kWords> high;
  for_words(first_lane, vector, [&](size_t word, size_t lane) {
    low[word] = shuffles.low[lane];
    high[word] = shuffles.high[lane];
  });
  return {hn::Load(WordTag(), low.data()), hn::Load(WordTag(), high.data())};
}

/// How many vectors of generators fit in registers at once.
constexpr size_t kTogether = HWY_TARGET <= HWY_AVX3 ? 4 : 2;

template <size_t kFirstVector>
HWY_INLINE void shuffle_vectors(PerlinLanes::Shuffles& shuffles, size_t first_lane) {
  const WordTag d;
  std::array<Generators, kTogether> generators;
  for (size_t k = 0; k < kTogether; ++k) generators[k] = start_generators(shuffles, first_lane, kFirstVector + k);
  auto smallest = hn::Set(HalfTag(), UINT32_MAX);
  for (uint32_t step = 0; step < 256; ++step) {
    const auto range = hn::Set(HalfTag(), 256 - step);
    auto* const row = reinterpret_cast<uint64_t*>(&shuffles.swapped_with[step][first_lane]);
    Words packed = kFirstVector == 0 ? hn::Zero(d) : hn::Load(d, row);
#pragma GCC unroll 4
    for (size_t k = 0; k < kTogether; ++k) {
      const Words product = hn::MulEven(hn::BitCast(HalfTag(), generators[k].next()), range);
      smallest = hn::Min(smallest, hn::BitCast(HalfTag(), product));
      // The draw is the product's fifth byte. It enters at the top, and later ones push it down to its place.
      packed = hn::OrAnd(hn::ShiftRight<8>(packed), hn::ShiftLeft<24>(product), hn::Set(d, uint64_t{0xFF} << 56));
    }
    if constexpr (kFirstVector + kTogether == 8) {
      packed = hn::BitCast(d, hn::BitCast(ByteTag(), packed) + hn::Set(ByteTag(), static_cast<uint8_t>(step)));
    }
    hn::Store(packed, d, row);
  }
  HWY_ALIGN std::array<uint32_t, 2 * kWords> fractions;
  hn::Store(smallest, HalfTag(), fractions.data());
  for (size_t k = 0; k < kTogether; ++k) {
    for_words(first_lane, kFirstVector + k,
              [&](size_t word, size_t lane) { shuffles.may_redraw[lane] = fractions[2 * word] < 256; });
  }
  if constexpr (kFirstVector + kTogether < 8) shuffle_vectors<kFirstVector + kTogether>(shuffles, first_lane);
}

/// Replaces each position by the permutation's entry there, which is where that entry stood before the shuffle.
template <size_t kCount>
HWY_INLINE void trace_back(const PerlinLanes::Shuffles& shuffles, size_t first_lane,
                           std::array<Bytes, kCount>& positions) {
  Bytes step = hn::Set(ByteTag(), 255);
  for (int i = 255; i >= 0; --i) {
    const Bytes other = hn::Load(ByteTag(), &shuffles.swapped_with[i][first_lane]);

#pragma GCC unroll 8
    for (Bytes& at : positions) {
#if HWY_TARGET <= HWY_AVX3
      at = hn::IfThenElse(at == other, step, hn::IfThenElse(at == step, other, at));
#else
      at = at ^ hn::IfThenElseZero(hn::Or(at == step, at == other), step ^ other);
#endif
    }

    step = step - hn::Set(ByteTag(), 1);
  }
}

struct Lattice {
  Lanes<uint8_t> cube{};
  Lanes<double> part;
};

HWY_INLINE void split_coordinates(const Lanes<double>& points, const Lanes<double>& origins, double frequency,
                                  size_t count, Lattice& lattice) {
  const DoubleTag d;
  Lanes<int64_t> cubes;
  for (size_t i = 0; i < count; i += kWords) {
    const Doubles moved = wrapped(hn::Load(d, &points[i]) * doubles(frequency)) + hn::Load(d, &origins[i]);
    const Doubles cube = hn::Floor(moved);
    hn::Store(moved - cube, d, &lattice.part[i]);
    hn::Store(low_bits(cube), LongTag(), &cubes[i]);
  }
  for (size_t i = 0; i < count; ++i) lattice.cube[i] = static_cast<uint8_t>(cubes[i]);
}

HWY_INLINE Longs widen_pair(const uint8_t* near, const uint8_t* far) {
  const hn::Rebind<uint8_t, LongTag> narrow;
  const hn::Rebind<int32_t, LongTag> middle;
  return hn::PromoteTo(LongTag(), hn::PromoteTo(middle, hn::LoadU(narrow, near)) |
                                      hn::ShiftLeft<8>(hn::PromoteTo(middle, hn::LoadU(narrow, far))));
}

void build_permutations(PerlinLanes::Shuffles& shuffles) {
  // Several at once, since each swap waits for the one before.
  constexpr size_t kSideBySide = 4;
  for (size_t first = 0; first < shuffles.origins.size; first += kSideBySide) {
    auto* const orders = &shuffles.permutations[first];
    for (size_t k = 0; k < kSideBySide; ++k) std::iota(orders[k].begin(), orders[k].end(), 0);
    for (size_t step = 0; step < 256; ++step) {
#pragma GCC unroll 4
      for (size_t k = 0; k < kSideBySide; ++k)
        std::swap(orders[k][step], orders[k][shuffles.swapped_with[step][first + k]]);
    }
  }
}

/// By x, then y, then z.
using Corners = std::array<Lanes<uint8_t>, 8>;

HWY_INLINE void look_up_corners(const PerlinLanes::Shuffles& shuffles, const std::array<Lattice, 3>& at, size_t count,
                                Corners& corners) {
  for (size_t lane = 0; lane < count; ++lane) {
    const auto hash = [&](int index) HWY_ATTR { return shuffles.permutations[lane][index & 255]; };
    for (int i = 0; i < 4; ++i) {
      const int column = hash(hash(at[0].cube[lane] + i % 2) + at[1].cube[lane] + i / 2) + at[2].cube[lane];
      corners[i][lane] = hash(column);
      corners[i + 4][lane] = hash(column + 1);
    }
  }
}

HWY_INLINE void trace_corners(const PerlinLanes::Shuffles& shuffles, const std::array<Lattice, 3>& at, size_t count,
                              Corners& corners) {
  const ByteTag b;
  const Bytes one = hn::Set(b, 1);
  for (size_t lane = 0; lane < count; lane += kBytes) {
    const Bytes cube_x = hn::Load(b, &at[0].cube[lane]);
    std::array<Bytes, 2> by_x = {cube_x, cube_x + one};
    trace_back(shuffles, lane, by_x);
    const Bytes cube_y = hn::Load(b, &at[1].cube[lane]);
    std::array<Bytes, 4> by_y = {by_x[0] + cube_y, by_x[1] + cube_y, by_x[0] + cube_y + one, by_x[1] + cube_y + one};
    trace_back(shuffles, lane, by_y);
    std::array<Bytes, 8> by_z;
    for (size_t i = 0; i < 4; ++i) {
      by_z[i] = by_y[i] + hn::Load(b, &at[2].cube[lane]);
      by_z[i + 4] = by_z[i] + one;
    }
    trace_back(shuffles, lane, by_z);
    for (size_t i = 0; i < 8; ++i) hn::Store(by_z[i], b, &corners[i][lane]);
  }
}

void shuffle_lanes(PerlinLanes::Shuffles& shuffles, size_t samples) {
  const size_t count = shuffles.origins.size;
  for (size_t i = 0; i < count; i += kWords) {
    Generators generators = {hn::Load(WordTag(), &shuffles.low[i]), hn::Load(WordTag(), &shuffles.high[i])};
    for (Lanes<double>* axis : {&shuffles.origins.x, &shuffles.origins.y, &shuffles.origins.z}) {
      const Doubles draw = hn::ConvertTo(DoubleTag(), hn::BitCast(LongTag(), hn::ShiftRight<11>(generators.next())));
      hn::Store(draw * doubles(0x1p-53 * 256), DoubleTag(), &(*axis)[i]);
    }
    hn::Store(generators.low, WordTag(), &shuffles.low[i]);
    hn::Store(generators.high, WordTag(), &shuffles.high[i]);
  }
  for (size_t first_lane = 0; first_lane < count; first_lane += kBytes) shuffle_vectors<0>(shuffles, first_lane);
  // Tracing gets cheaper with the vectors' width, and building does not.
  shuffles.has_permutations = samples > kBytes / 16;
  if (shuffles.has_permutations) build_permutations(shuffles);
}

void sample_lanes(const PerlinLanes::Shuffles& shuffles, const PointBatch& points, double frequency,
                  Lanes<double>& values) {
  std::array<Lattice, 3> at;
  auto& [x, y, z] = at;
  split_coordinates(points.x, shuffles.origins.x, frequency, points.size, x);
  split_coordinates(points.y, shuffles.origins.y, frequency, points.size, y);
  split_coordinates(points.z, shuffles.origins.z, frequency, points.size, z);
  Corners corners{};
  if (shuffles.has_permutations) {
    look_up_corners(shuffles, at, points.size, corners);
  } else {
    trace_corners(shuffles, at, points.size, corners);
  }

  const DoubleTag d;
  for (size_t i = 0; i < points.size; i += kWords) {
    const CubeHashes cube = {widen_pair(&corners[0][i], &corners[4][i]), widen_pair(&corners[1][i], &corners[5][i]),
                             widen_pair(&corners[2][i], &corners[6][i]), widen_pair(&corners[3][i], &corners[7][i])};
    const Doubles part_y = hn::Load(d, &y.part[i]);
    hn::Store(blend_cube(cube, hn::Load(d, &x.part[i]), part_y, hn::Load(d, &z.part[i]), part_y), d, &values[i]);
  }
}
#endif

}  // namespace
}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wildseed {

HWY_EXPORT(shuffle_lanes);
HWY_EXPORT(sample_lanes);

void PerlinLanes::seed(std::span<const Xoroshiro> generators, size_t samples) {
  // The kernels cost the same for one lane as for a vector of them.
  constexpr size_t kFewestVectorLanes = 6;
  has_vector_lanes_ = !simd_.is_plain() && generators.size() >= kFewestVectorLanes;
  if (has_vector_lanes_) {
    shuffles_.origins.size = generators.size();
    for (size_t lane = 0; lane < generators.size(); ++lane) {
      shuffles_.low[lane] = generators[lane].state()[0];
      shuffles_.high[lane] = generators[lane].state()[1];
    }
    simd_.pick(HWY_DISPATCH_TABLE(shuffle_lanes))(shuffles_, samples);
  }
  plain_lanes_.clear();
  for (size_t lane = 0; lane < generators.size(); ++lane) {
    if (!has_vector_lanes_ || shuffles_.may_redraw[lane] != 0) {
      plain_lanes_.emplace_back(lane, Perlin::draw(Xoroshiro(generators[lane])));
    }
  }
}

Lanes<double> PerlinLanes::sample(const PointBatch& points, double frequency) const {
  Lanes<double> values{};
  if (has_vector_lanes_) simd_.pick(HWY_DISPATCH_TABLE(sample_lanes))(shuffles_, points, frequency, values);
  for (const auto& [lane, perlin] : plain_lanes_) values[lane] = Octave{perlin, frequency}.sample(points[lane]);
  return values;
}

}  // namespace wildseed
#endif
