#include "worldgen/noise/point_batch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "worldgen/noise/point_batch_simd.cpp"
#include <hwy/foreach_target.h>

#include "worldgen/noise/perlin-inl.h"

HWY_BEFORE_NAMESPACE();
namespace wildseed::HWY_NAMESPACE {
namespace {

/// Entries `index` and `index + 1` of the permutation, in the two lowest bytes.
HWY_INLINE Longs hash_pair(const uint8_t* permutation, Longs index) {
  return hn::GatherOffset(LongTag(), reinterpret_cast<const int64_t*>(permutation), index & hn::Set(LongTag(), 255));
}

HWY_INLINE Longs second_byte(Longs pair) {
  return hn::BitCast(LongTag(), hn::ShiftRight<8>(hn::BitCast(hn::RebindToUnsigned<LongTag>(), pair)));
}

}  // namespace

void add_octave(const Octave& octave, const PointBatch& points, Lanes<double>& sums) {
  const DoubleTag d;
  const uint8_t* permutation = octave.perlin.permutation();
  const Point3 origin = octave.perlin.origin();
  const Doubles frequency = doubles(octave.frequency);
  for (size_t i = 0; i < points.size; i += hn::Lanes(d)) {
    const Doubles smear_limit = hn::Load(d, &points.y[i]) * frequency;
    const Doubles x = wrapped(hn::Load(d, &points.x[i]) * frequency) + doubles(origin.x);
    const Doubles y = wrapped(smear_limit) + doubles(origin.y);
    const Doubles z = wrapped(hn::Load(d, &points.z[i]) * frequency) + doubles(origin.z);
    const Doubles cube_x = hn::Floor(x);
    const Doubles cube_y = hn::Floor(y);
    const Doubles cube_z = hn::Floor(z);

    const Longs by_x = hash_pair(permutation, low_bits(cube_x));
    const Longs x0 = hash_pair(permutation, by_x + low_bits(cube_y));
    const Longs x1 = hash_pair(permutation, second_byte(by_x) + low_bits(cube_y));
    const Longs z_bits = low_bits(cube_z);
    const CubeHashes cube = {hash_pair(permutation, x0 + z_bits), hash_pair(permutation, x1 + z_bits),
                             hash_pair(permutation, second_byte(x0) + z_bits),
                             hash_pair(permutation, second_byte(x1) + z_bits)};

    const Doubles part_y = y - cube_y;
    Doubles gradient_y = part_y;
    if (octave.smear.step != 0) {
      const Doubles step = doubles(octave.smear.step);
      const Doubles reach = hn::IfThenElse(smear_limit >= hn::Zero(d), hn::Min(smear_limit, part_y), part_y);
      gradient_y = part_y - hn::Floor(reach / step + doubles(octave.smear.nudge)) * step;
    }
    const Doubles value = blend_cube(cube, x - cube_x, part_y, z - cube_z, gradient_y);
    hn::Store(hn::Load(d, &sums[i]) + doubles(octave.amplitude) * value * doubles(octave.weight), d, &sums[i]);
  }
}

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
