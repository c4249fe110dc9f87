#pragma once

#include <deque>
#include <map>
#include <memory>
#include <unordered_map>

#include "engine/wildlife/dressed_chunk.h"
#include "engine/wildlife/vegetation.h"
#include "sim/host/item_store.h"

namespace wildseed {

/// The Overworld of a seed as a host. Chunks are made when first read and a bounded number is held; edits are kept for
/// good. After changing blocks behind the back of a BlockView, tell it.
class SeedTerrain final : public VoxelHost {
 public:
  static constexpr size_t kDefaultChunks = 1024;  // about 40 MB

  /// `world` must outlive it. Refuses another dimension.
  explicit SeedTerrain(const World& world, size_t most_chunks = kDefaultChunks);

  Material at(BlockPos block);
  /// The first block over the ground or the water, under any tree. Edits do not count.
  BlockPos surface_at(ColumnPos column);
  /// Makes the chunks of an area now, on several threads, as far as the bound allows.
  void prepare(ColumnBox area, const Workers& workers);

  /// Places a chest.
  void put_chest(BlockPos at, std::vector<Item> items);
  [[nodiscard]] const ItemStore& items() const { return items_; }

  /// Makes it `date` at `tick`. The clock runs on from there.
  void set_clock(Tick tick, Tick date) { date_at_start_ = date - tick; }
  /// Holds the weather, and the forecast, everywhere. Nothing gives it back to the seed.
  void hold_weather(std::optional<Weather> weather) { held_weather_ = weather; }

  bool read_blocks(VoxelBox box, std::span<Material> blocks) override;
  bool set_block(BlockPos at, Material material) override;
  std::optional<Item> take_item(BlockPos chest) override { return items_.take(chest); }
  bool drop_item(BlockPos at, const Item& item) override;
  Tick date_at(Tick tick) override { return date_at_start_ + tick; }
  Weather weather(ColumnPos where, Tick date) override;

 private:
  const DressedChunk& chunk_at(ChunkPos chunk);
  const DressedChunk& hold(ChunkPos chunk, DressedChunk blocks);

  const World& world_;
  size_t most_chunks_;
  std::map<ChunkPos, DressedChunk> chunks_;
  std::deque<ChunkPos> oldest_first_;
  std::unordered_map<ColumnPos, Vegetation, ColumnHash> climates_;

  std::map<ChunkPos, std::map<BlockPos, Material>> edits_;
  ItemStore items_;
  Tick date_at_start_ = 0;
  std::optional<Weather> held_weather_;
};

}  // namespace wildseed
