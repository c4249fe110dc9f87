#include "handles.h"

#include <mutex>
#include <shared_mutex>
#include <unordered_map>

#include "boundary.h"

namespace wildseed::capi {
namespace {

struct HandleTable {
  struct Entry {
    std::shared_ptr<Object> object;
    std::string_view kind;
  };

  std::shared_mutex mutex;
  std::unordered_map<uint64_t, Entry> entries;
  uint64_t last_id = 0;

  Entry& checked_entry(uint64_t id, std::string_view kind) {
    const auto found = entries.find(id);
    if (found != entries.end() && found->second.kind == kind) return found->second;
    std::string fault = "was not made by this library";
    if (id == 0) {
      fault = "is zero";
    } else if (found != entries.end()) {
      fault = fmt::format("is of another kind: {}", found->second.kind);
    } else if (id <= last_id) {
      fault = "has been destroyed";
    }
    throw Misuse(WILDSEED_ERROR_HANDLE, fmt::format("the {} handle {}", kind, fault));
  }
};

/// Never destroyed, so that a caller's own static destructors and exit handlers can still use their handles.
HandleTable& handle_table() {
  static auto* const kTable = new HandleTable;
  return *kTable;
}

}  // namespace

uint64_t add_handle(std::shared_ptr<Object> object, std::string_view kind) {
  HandleTable& table = handle_table();
  const std::unique_lock lock(table.mutex);
  table.entries[++table.last_id] = {std::move(object), kind};
  return table.last_id;
}

std::shared_ptr<Object> find_handle(uint64_t id, std::string_view kind) {
  HandleTable& table = handle_table();
  const std::shared_lock lock(table.mutex);
  return table.checked_entry(id, kind).object;
}

void remove_handle(uint64_t id, std::string_view kind) {
  HandleTable& table = handle_table();
  std::shared_ptr<Object> freed_after_unlocking;
  const std::unique_lock lock(table.mutex);
  freed_after_unlocking = std::move(table.checked_entry(id, kind).object);
  table.entries.erase(id);
}

void SerialObject::enter(std::string_view kind) {
  if (is_busy_.test_and_set(std::memory_order_acquire))
    throw Misuse(WILDSEED_ERROR_BUSY, fmt::format("the {} is serving another call", kind));
}

}  // namespace wildseed::capi
