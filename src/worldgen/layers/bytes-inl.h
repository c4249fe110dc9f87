// Vectors of byte cells. Included once for each instruction set.
#if defined(WILDSEED_LAYER_BYTES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef WILDSEED_LAYER_BYTES_INL
#undef WILDSEED_LAYER_BYTES_INL
#else
#define WILDSEED_LAYER_BYTES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstdint>

#include "worldgen/layers/cell.h"

HWY_BEFORE_NAMESPACE();
namespace wildseed::layers::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTag = hn::CappedTag<uint8_t, 64>;
using Bytes = hn::Vec<ByteTag>;
using ByteMask = hn::Mask<ByteTag>;
inline constexpr int kByteLanes = static_cast<int>(hn::MaxLanes(ByteTag()));

HWY_INLINE Bytes load(const uint8_t* cells) { return hn::LoadU(ByteTag(), cells); }
HWY_INLINE void store(Bytes bytes, uint8_t* cells) { hn::StoreU(bytes, ByteTag(), cells); }
HWY_INLINE Bytes bytes(Cell cell) { return hn::Set(ByteTag(), static_cast<uint8_t>(cell)); }
HWY_INLINE Bytes bytes(Biome biome) { return bytes(as_cell(biome)); }
HWY_INLINE bool none(ByteMask mask) { return hn::AllFalse(ByteTag(), mask); }
HWY_INLINE bool all(ByteMask mask) { return hn::AllTrue(ByteTag(), mask); }

/// Biomes are below 128, and the signed comparison is the cheap one.
HWY_INLINE ByteMask is_ocean(Bytes biomes) {
  const hn::RebindToSigned<ByteTag> d;
  return hn::RebindMask(ByteTag(), hn::BitCast(d, biomes) < hn::Set(d, kFirstLand));
}

/// A bit for each of the first `count` lanes that is set.
HWY_INLINE uint64_t lane_bits(ByteMask mask, int count) {
  std::array<uint8_t, 8> bits{};
  hn::StoreMaskBits(ByteTag(), mask, bits.data());
  const auto lanes = std::bit_cast<uint64_t>(bits);
  return count < 64 ? lanes & ((uint64_t{1} << count) - 1) : lanes;
}

HWY_INLINE Bytes pick_by_bit(Bytes draws, Cell bit, Bytes if_clear, Bytes if_set) {
  return hn::IfThenElse(hn::TestBit(draws, bytes(bit)), if_set, if_clear);
}

HWY_INLINE Bytes any_of_four(Bytes a, Bytes b, Bytes c, Bytes d, Bytes draws) {
  return pick_by_bit(draws, 2, pick_by_bit(draws, 1, a, b), pick_by_bit(draws, 1, c, d));
}

/// The commonest of four, or the drawn one in a tie.
HWY_INLINE Bytes commonest(Bytes a, Bytes b, Bytes c, Bytes d, Bytes draws) {
  const Bytes drawn = any_of_four(a, b, c, d, draws);
  // Of the three ways to pair them off, one in which just one pair is equal shows the commonest.
  const auto settle = [](Bytes rest, Bytes p, Bytes q, Bytes r, Bytes s) HWY_ATTR {
    return hn::IfThenElse(hn::Xor(p == q, r == s), hn::IfThenElse(p == q, p, r), rest);
  };
  return settle(settle(settle(drawn, a, b, c, d), a, c, b, d), a, d, b, c);
}

HWY_INLINE Bytes banks_of(Bytes noise) { return hn::Min(noise, (noise & bytes(kOddBank)) | bytes(2)); }

HWY_INLINE Bytes with_rivers(Bytes biomes, Bytes courses) {
  using enum Biome;
  const ByteMask mushrooms = hn::Or(biomes == bytes(mushroom_fields), biomes == bytes(mushroom_field_shore));
  const Bytes water = hn::IfThenElse(biomes == bytes(snowy_plains), bytes(frozen_river), bytes(river));
  return hn::IfThenElse(hn::Or(is_ocean(biomes), courses == bytes(0)), biomes,
                        hn::IfThenElse(mushrooms, bytes(mushroom_field_shore), water));
}

}  // namespace wildseed::layers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
