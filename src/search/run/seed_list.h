#pragma once

#include "search/run/search.h"

namespace wildseed {

/// Reads seeds, one a line, as they arrive; "-" is standard input. It takes comments, a header row, further columns
/// and a search's own output. Refuses at once a file that cannot be read.
SeedSource seed_list_at(const std::string& path, std::function<void(std::string_view)> warn);

}  // namespace wildseed
