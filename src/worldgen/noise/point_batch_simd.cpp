#include <cstring>

#include "worldgen/noise/point_batch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "worldgen/noise/point_batch_simd.cpp"
#include <hwy/foreach_target.h>

#include "worldgen/noise/perlin-inl.h"

HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {
namespace {

/// Entries `index` and `index + 1` of the permutation, the first in the low byte.
HWY_INLINE uint64_t hash_pair(const uint8_t* permutation, uint64_t index) {
  uint16_t pair = 0;
  std::memcpy(&pair, permutation + (index & 255), sizeof pair);
  return pair;
}

/// The eight hashes of a cube whose x, y and z are the three lowest bytes. Plain loads beat vector gathers here.
HWY_INLINE uint64_t hash_cube(const uint8_t* permutation, uint64_t cube) {
  const uint64_t by_x = hash_pair(permutation, cube);
  const uint64_t x0 = hash_pair(permutation, by_x + (cube >> 8));
  const uint64_t x1 = hash_pair(permutation, (by_x >> 8) + (cube >> 8));
  const uint64_t z = cube >> 16;
  return hash_pair(permutation, x0 + z) | hash_pair(permutation, x1 + z) << 16 |
         hash_pair(permutation, (x0 >> 8) + z) << 32 | hash_pair(permutation, (x1 >> 8) + z) << 48;
}

template <int kBits>
HWY_INLINE Longs shifted_down(Longs bits) {
  return hn::BitCast(LongTag(), hn::ShiftRight<kBits>(hn::BitCast(hn::RebindToUnsigned<LongTag>(), bits)));
}

void add_octave(const Octave& octave, const PointBatch& points, Lanes<double>& sums) {
  const DoubleTag d;
  const Point3 origin = octave.perlin.origin();
  const Doubles frequency = doubles(octave.frequency);
  Lanes<double> part_x;
  Lanes<double> part_y;
  Lanes<double> part_z;
  Lanes<int64_t> cubes;
  const size_t size = points.size;
  for (size_t i = 0; i < size; i += hn::Lanes(d)) {
    const auto split = [&](const Lanes<double>& from, double start, Lanes<double>& part) HWY_ATTR {
      const Doubles at = wrapped(hn::Load(d, &from[i]) * frequency) + doubles(start);
      hn::Store(at - hn::Floor(at), d, &part[i]);
      return low_bits(hn::Floor(at)) & hn::Set(LongTag(), 255);
    };
    hn::Store(split(points.x, origin.x, part_x) | hn::ShiftLeft<8>(split(points.y, origin.y, part_y)) |
                  hn::ShiftLeft<16>(split(points.z, origin.z, part_z)),
              LongTag(), &cubes[i]);
  }

  const uint8_t* const permutation = octave.perlin.permutation();
  for (size_t i = 0; i < size; ++i) cubes[i] = static_cast<int64_t>(hash_cube(permutation, cubes[i]));

  for (size_t i = 0; i < size; i += hn::Lanes(d)) {
    const Longs hashes = hn::Load(LongTag(), &cubes[i]);
    const Doubles y = hn::Load(d, &part_y[i]);
    Doubles gradient_y = y;
    if (octave.smear.step != 0) {
      const Doubles step = doubles(octave.smear.step);
      const Doubles limit = hn::Load(d, &points.y[i]) * frequency;
      const Doubles reach = hn::IfThenElse(limit >= hn::Zero(d), hn::Min(limit, y), y);
      gradient_y = y - hn::Floor(reach / step + doubles(octave.smear.nudge)) * step;
    }
    const CubeHashes cube = {hashes, shifted_down<16>(hashes), shifted_down<32>(hashes), shifted_down<48>(hashes)};
    const Doubles value = blend_cube(cube, hn::Load(d, &part_x[i]), y, hn::Load(d, &part_z[i]), gradient_y);
    hn::Store(hn::Load(d, &sums[i]) + doubles(octave.amplitude) * value * doubles(octave.weight), d, &sums[i]);
  }
}

}  // namespace
}  // namespace wildseed::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wildseed {

HWY_EXPORT(add_octave);

void Octave::add_to(Simd simd, const PointBatch& points, Lanes<double>& sums) const {
  if (simd.is_plain() || points.size == 1) {
    for (size_t i = 0; i < points.size; ++i) sums[i] += sample(points[i]);
  } else {
    simd.pick(HWY_DISPATCH_TABLE(add_octave))(*this, points, sums);
  }
}

}  // namespace wildseed
#endif
