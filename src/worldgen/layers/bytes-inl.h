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

}  // namespace wildseed::layers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
