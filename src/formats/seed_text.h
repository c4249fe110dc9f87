#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wildseed {

struct TypedSeed {
  uint64_t seed = 0;
  std::string warning;  ///< empty unless the text looks like a mistyped number
};

/// The seed that the game makes of a text: a 64-bit number as it stands, anything else by Java's string hash.
/// The reply to /seed gives its number. Refuses an empty text, for which the game picks at random, and bad UTF-8.
TypedSeed parse_seed(std::string_view text);

}  // namespace wildseed
