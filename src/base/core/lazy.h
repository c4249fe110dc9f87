#pragma once

#include <mutex>
#include <optional>

namespace wildseed {

/// A value that is built by whichever thread first asks for it.
template <typename T>
class Lazy {
 public:
  template <typename Build>
  const T& get(Build&& build) const {
    std::call_once(once_, [&] { value_.emplace(Built<Build>{build}); });
    return *value_;  // NOLINT(bugprone-unchecked-optional-access): call_once has filled it
  }

 private:
  /// Lets the value be built in place, so that it need not be movable.
  template <typename Build>
  struct Built {
    Build& build;
    operator T() const { return build(); }
  };

  mutable std::once_flag once_;
  mutable std::optional<T> value_;
};

}  // namespace wildseed
