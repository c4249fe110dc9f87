#include "worldgen/layers/kernels.h"
#include "worldgen/layers/plane_site.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "worldgen/layers/kernels_simd.cpp"
#include <hwy/foreach_target.h>

#include "worldgen/layers/zoom-inl.h"

HWY_BEFORE_NAMESPACE();
namespace wildseed::layers::HWY_NAMESPACE {
namespace {

/// A vector's answer, but for the lanes that it leaves to the plain rule.
struct Draft {
  Bytes cells;
  ByteMask unsettled;
};

/// For rules whose draws or tables concern few cells. `draft` takes a pointer into the parent and its stride.
HWY_INLINE void draft_and_settle(LayerSeed seed, Plane parent, Plane out, auto draft, auto rule) {
  const ptrdiff_t stride = parent.stride();
  const int width = out.area.width();
  for (int z = out.area.low.z; z <= out.area.high.z; ++z) {
    const uint8_t* from = parent.at(out.area.low.x, z);
    uint8_t* to = out.at(out.area.low.x, z);
    for (int column = 0; column < width; column += kByteLanes) {
      const Draft drafted = draft(from + column, stride);
      store(drafted.cells, to + column);
      for (uint64_t lanes = lane_bits(drafted.unsettled, width - column); lanes != 0; lanes &= lanes - 1) {
        const int i = column + std::countr_zero(lanes);
        to[i] = static_cast<uint8_t>(rule(PlaneSite{out.area.low.x + i, z, from + i, stride, seed}));
      }
    }
  }
}

/// `kernel` takes pointers into both parents.
HWY_INLINE void map_vectors(Plane first, Plane second, Plane out, auto kernel) {
  const int width = out.area.width();
  for (int z = out.area.low.z; z <= out.area.high.z; ++z) {
    const uint8_t* from_first = first.at(out.area.low.x, z);
    const uint8_t* from_second = second.at(out.area.low.x, z);
    uint8_t* to = out.at(out.area.low.x, z);
    for (int i = 0; i < width; i += kByteLanes) store(kernel(from_first + i, from_second + i), to + i);
  }
}

void smooth_plane(LayerSeed seed, Plane parent, Plane out) {
  const auto draft = [](const uint8_t* cells, ptrdiff_t stride) HWY_ATTR {
    const Bytes west = load(cells - 1);
    const Bytes north = load(cells - stride);
    const ByteMask row_agrees = west == load(cells + 1);
    const ByteMask column_agrees = north == load(cells + stride);
    return Draft{hn::IfThenElse(row_agrees, west, hn::IfThenElse(column_agrees, north, load(cells))),
                 hn::AndNot(west == north, hn::And(row_agrees, column_agrees))};
  };
  draft_and_settle(seed, parent, out, draft, [](const PlaneSite& site) { return smooth(site); });
}

void roughen_biome_plane(LayerSeed seed, Plane parent, Plane out) {
  const auto draft = [](const uint8_t* cells, ptrdiff_t stride) HWY_ATTR {
    const auto sea_at = [&](ptrdiff_t offset) HWY_ATTR { return load(cells + offset) == bytes(kSea); };
    ByteMask on_coast = hn::FirstN(ByteTag(), 0);
    for (const Offset corner : kCorners) {
      on_coast = hn::Or(on_coast, hn::Xor(sea_at(0), sea_at(corner.z * stride + corner.x)));
    }
    return Draft{load(cells), on_coast};
  };
  draft_and_settle(seed, parent, out, draft, [](const PlaneSite& site) { return roughen_biome_coast(site); });
}

void shore_plane(Plane parent, Plane out) {
  const auto draft = [](const uint8_t* cells, ptrdiff_t stride) HWY_ATTR {
    const Bytes centre = load(cells);
    Bytes lowest = centre;
    Bytes highest = centre;
    for (const Offset side : kSides) {
      lowest = hn::Min(lowest, load(cells + side.z * stride + side.x));
      highest = hn::Max(highest, load(cells + side.z * stride + side.x));
    }
    // Away from the ocean, only jungles and badlands change at a border.
    ByteMask may_change = is_ocean(lowest);
    for (const Biome biome : {badlands, wooded_badlands, jungle, jungle_hills, modified_jungle, modified_jungle_edge,
                              bamboo_jungle, bamboo_jungle_hills}) {
      may_change = hn::Or(may_change, centre == bytes(biome));
    }
    return Draft{centre, hn::AndNot(hn::Or(lowest == highest, is_ocean(centre)), may_change)};
  };
  draft_and_settle({}, parent, out, draft, [](const PlaneSite& site) { return shores(site); });
}

void river_plane(Plane noise, Plane out) {
  map_vectors(noise, noise, out, [stride = noise.stride()](const uint8_t* cells, const uint8_t*) HWY_ATTR {
    const auto bank_at = [&](ptrdiff_t offset) HWY_ATTR { return banks_of(load(cells + offset)); };
    const Bytes bank = bank_at(0);
    const Bytes change =
        (bank ^ bank_at(-1)) | (bank ^ bank_at(1)) | (bank ^ bank_at(-stride)) | (bank ^ bank_at(stride));
    return hn::Min(change, bytes(1));
  });
}

/// A table's entries for the oceans, which are the first biomes.
HWY_INLINE Bytes look_up_oceans(const PerBiome<Biome>& table, Bytes oceans) {
  static_assert(kFirstLand <= 16);
  return hn::TableLookupBytes(hn::LoadDup128(ByteTag(), reinterpret_cast<const uint8_t*>(table.data())), oceans);
}

void mix_ocean_plane(Plane biomes, Plane waters, Plane out) {
  map_vectors(biomes, waters, out, [stride = biomes.stride()](const uint8_t* cells, const uint8_t* water) HWY_ATTR {
    const Bytes centre = load(cells);
    const ByteMask at_sea = is_ocean(centre);
    if (none(at_sea)) return centre;
    // The mask keeps the bytes past the end of a row inside the table.
    const Bytes shallow = load(water) & bytes(15);
    const Bytes mild = look_up_oceans(kNearLand, shallow);
    Bytes sea = hn::IfThenElse(centre == bytes(deep_ocean), look_up_oceans(kDeepened, shallow), shallow);
    const ByteMask extreme = hn::AndNot(mild == shallow, at_sea);
    if (!none(extreme)) {
      Bytes highest = centre;
      for (int z = -kLandReach; z <= kLandReach; z += kLandStride) {
        for (int x = -kLandReach; x <= kLandReach; x += kLandStride) {
          highest = hn::Max(highest, load(cells + z * stride + x));
        }
      }
      sea = hn::IfThenElse(hn::AndNot(is_ocean(highest), extreme), mild, sea);
    }
    return hn::IfThenElse(at_sea, sea, centre);
  });
}

void mix_river_plane(Plane biomes, Plane rivers, Plane out) {
  map_vectors(biomes, rivers, out, [](const uint8_t* cells, const uint8_t* courses) HWY_ATTR {
    return with_rivers(load(cells), load(courses));
  });
}

const Kernels* kernel_table() {
  static constexpr Kernels kKernels = {zoom_plane,  smooth_plane,    roughen_biome_plane, shore_plane,
                                       river_plane, mix_ocean_plane, mix_river_plane};
  return &kKernels;
}

}  // namespace
}  // namespace wildseed::layers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wildseed::layers {

HWY_EXPORT(kernel_table);

const Kernels* kernels_for(Simd simd) {
  return simd.is_plain() ? nullptr : simd.pick(HWY_DISPATCH_TABLE(kernel_table))();
}

}  // namespace wildseed::layers
#endif
