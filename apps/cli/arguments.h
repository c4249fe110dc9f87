#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wildseed::cli {

/// The command line as it was typed. Numbers stay text, so that our own parsers and messages serve for all of them.
struct Arguments {
  using Text = std::optional<std::string>;

  std::vector<std::string> words;  ///< the seed, unless --world gives it, and then whatever the command takes
  std::map<std::string, std::vector<std::string>, std::less<>> options;  ///< those given, by long name

  [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }
  /// Every value of an option that may be repeated.
  [[nodiscard]] std::vector<std::string> texts(std::string_view option) const {
    const auto found = options.find(option);
    return found == options.end() ? std::vector<std::string>() : found->second;
  }
  [[nodiscard]] Text text(std::string_view option) const {
    const std::vector<std::string> values = texts(option);
    return values.empty() ? Text() : values.back();
  }
};

}  // namespace wildseed::cli
