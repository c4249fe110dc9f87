#include "formats/pasted_text.h"

#include <algorithm>
#include <cctype>
#include <optional>

#include "base/core/error.h"
#include "base/core/limits.h"
#include "base/io/text.h"
#include "base/io/unicode.h"

namespace wildseed {

std::string plain_punctuation(std::string_view text) {
  constexpr std::u32string_view kDashes = U"\u2010\u2011\u2012\u2013\u2014\u2212\uFE63";
  constexpr std::u32string_view kSpaces = U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000";
  constexpr std::u32string_view kInvisible = U"\u200B\u200E\u200F\u2060\uFEFF";
  constexpr char32_t kColourMark = U'\u00A7';
  constexpr char32_t kFirstWide = U'\uFF01';
  constexpr char32_t kLastWide = U'\uFF5E';

  std::string plain;
  while (!text.empty()) {
    const char32_t letter = take_utf8(text).value_or(U'\uFFFD');
    if (kDashes.find(letter) != std::u32string_view::npos) {
      plain += '-';
    } else if (kSpaces.find(letter) != std::u32string_view::npos) {
      plain += ' ';
    } else if (letter >= kFirstWide && letter <= kLastWide) {
      plain += static_cast<char>(letter - kFirstWide + '!');
    } else if (letter == kColourMark && !text.empty()) {
      take_utf8(text);
    } else if (kInvisible.find(letter) == std::u32string_view::npos) {
      append_utf8(letter, plain);
    }
  }
  return plain;
}

std::string_view without_log_prefix(std::string_view line) {
  const auto is_wordy = [](unsigned char letter) { return letter == ':' || std::isalpha(letter) != 0; };
  for (line = trim(line); line.starts_with('[');) {
    const size_t close = line.find(']');
    if (close == std::string_view::npos || std::ranges::none_of(line.substr(0, close), is_wordy)) break;
    std::string_view rest = line.substr(close + 1);
    if (rest.starts_with(':')) rest.remove_prefix(1);
    if (rest.empty()) break;
    line = trim(rest);
  }
  return line;
}

void check_text_size(std::string_view text, std::string_view what) {
  if (text.size() > limits::kTextBytes) refuse("the {} is over the limit of 1 MiB", what);
}

}  // namespace wildseed
