#pragma once

#include <set>
#include <string>
#include <string_view>

namespace wildseed::capi {

/// Names as C strings that last as long as the pool. Equal names have the same address.
class NamePool {
 public:
  const char* c_str(std::string_view name) {
    const auto found = names_.find(name);
    return (found != names_.end() ? found : names_.emplace(name).first)->c_str();
  }

 private:
  std::set<std::string, std::less<>> names_;
};

}  // namespace wildseed::capi
