#pragma once

#include "arguments.h"

namespace wildseed::cli {

int run_seed_search(const Arguments& arguments);
int run_merge(const Arguments& arguments);

}  // namespace wildseed::cli
