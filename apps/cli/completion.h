#pragma once

#include <span>
#include <string>

namespace wildseed::cli {

/// What `wildseed --complete WORD...` prints for the scripts in packaging/completion: the ways to finish the last word,
/// one a line and perhaps with a tab and a description. The line ":files" says that the name of a file fits too.
std::string completions(std::span<const std::string> typed);

}  // namespace wildseed::cli
