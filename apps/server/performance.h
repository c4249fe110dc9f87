#pragma once

#include <map>
#include <mutex>
#include <set>

#include "server/route.h"
#include "server/stage.h"

namespace wildseed::server {

/// Plays a stage to one watcher at twenty frames a second. Orders may come from any thread.
class Performance {
 public:
  explicit Performance(std::shared_ptr<Stage> stage, int speed) : stage_(std::move(stage)), speed_(speed) {}

  void take(StageOrder order);

  /// Until the stage is finished, or `send` throws.
  void play(const std::string& session, const Reply::Send& send);

 private:
  void obey_orders();
  Json advance();
  Json changed_chunks();

  std::shared_ptr<Stage> stage_;
  int speed_;
  /// A hash of each chunk as the watcher has it.
  std::map<ChunkPos, size_t> sent_;
  std::set<ChunkPos> doubtful_;
  size_t frames_ = 0;

  std::mutex mutex_;
  std::vector<StageOrder> orders_;
};

}  // namespace wildseed::server
