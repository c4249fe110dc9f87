#pragma once

#include <string>

namespace wildseed::cli {

/// The man page in roff, which `wildseed --manual` prints for the build to install.
std::string manual_page();

}  // namespace wildseed::cli
