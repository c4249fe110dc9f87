#pragma once

#include <CLI/CLI.hpp>
#include <span>
#include <string>
#include <vector>

namespace wildseed::cli {

/// A negative number is not an option.
bool is_option(std::string_view word);

struct SortedWords {
  std::vector<std::string> options;  ///< with their values
  std::vector<std::string> plain;
};

/// Sorts what was typed after a command. Refuses an unknown option, with a suggestion.
SortedWords sort_words(const CLI::App& command, std::span<const std::string> typed);

}  // namespace wildseed::cli
