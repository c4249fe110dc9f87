#pragma once

#include <cstdint>

namespace wildseed {

/// A running hash of results (FNV-1a over whole values), so that a changed answer shows at once.
class Signature {
 public:
  void add(uint64_t value) { hash_ = (hash_ ^ value) * 0x100000001B3; }
  [[nodiscard]] uint64_t value() const { return hash_; }

 private:
  uint64_t hash_ = 0xCBF29CE484222325;
};

}  // namespace wildseed
