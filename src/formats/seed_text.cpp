#include "formats/seed_text.h"

#include <algorithm>
#include <optional>

#include "base/core/error.h"
#include "base/io/text.h"
#include "base/io/typed_text.h"
#include "base/io/unicode.h"
#include "base/java/hash.h"
#include "formats/pasted_text.h"

namespace wildseed {
namespace {

constexpr std::string_view kSeedLabel = "seed:";

/// Java's `Long.parseLong`, which takes the digits of every script.
std::optional<int64_t> parse_java_long(std::u16string_view units) {
  std::string ascii;
  for (const char16_t unit : units) {
    if (const std::optional<int> digit = digit_value(unit)) {
      ascii += static_cast<char>('0' + *digit);
    } else if (ascii.empty() && (unit == u'-' || unit == u'+')) {
      ascii += static_cast<char>(unit);
    } else {
      return std::nullopt;
    }
  }
  return parse_integer(ascii);
}

/// The number in "Seed: [-123]".
std::optional<int64_t> parse_seed_reply(std::string_view text) {
  const std::string plain = lower_case(plain_punctuation(text));
  std::string_view reply = without_log_prefix(plain);
  if (!reply.starts_with(kSeedLabel)) return std::nullopt;
  reply = trim(reply.substr(kSeedLabel.size()));
  if (!reply.starts_with('[') || !reply.ends_with(']')) return std::nullopt;
  return parse_integer(reply.substr(1, reply.size() - 2));
}

/// Why the game does not take as a number a text that was probably meant as one; empty for any other text.
std::string_view number_flaw(std::string_view text) {
  const std::string plain = lower_case(plain_punctuation(text));
  const auto holds_only = [](std::string_view part, std::string_view letters) {
    return std::ranges::any_of(part, is_ascii_digit) && part.find_first_not_of(letters) == std::string_view::npos;
  };
  std::string_view number = trim(plain);
  if (parse_integer(number)) return "has an unusual minus sign, space or invisible character";
  if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
  if (holds_only(number, "0123456789")) return "does not fit in 64 bits with a sign";
  if (number.starts_with("0x") && holds_only(number, "0123456789abcdefx")) return "is hexadecimal";
  if (number.find('e') != std::string_view::npos && parse_real(replace_all(number, ",", "."))) {
    return "has an exponent, as when a spreadsheet has rounded a number";
  }
  if (number.starts_with(kSeedLabel)) number.remove_prefix(kSeedLabel.size());
  if (number.ends_with('l')) number.remove_suffix(1);
  return holds_only(number, "0123456789 ,._'\"`+-[]()") ? "has more in it than a sign and digits" : "";
}

/// One word in place of "Seed", as in "Startwert: [-123]".
bool is_translated_seed_reply(std::string_view plain) {
  const size_t colon = plain.find(':');
  if (colon == std::string_view::npos || split(plain.substr(0, colon), " ").size() != 1) return false;
  const std::string_view value = trim(plain.substr(colon + 1));
  return value.starts_with('[') && value.ends_with(']') && parse_integer(value.substr(1, value.size() - 2));
}

/// Why a text is probably not the one that was meant; empty if it seems to be.
std::string doubt_about(std::string_view text) {
  if (const std::string_view flaw = number_flaw(text); !flaw.empty())
    return fmt::format("looks like a number but {}", flaw);
  const std::string plain = plain_punctuation(text);
  if (is_translated_seed_reply(plain)) return "looks like a reply to /seed, of which only the number is the seed";
  const bool has_odd_end = plain.empty() || plain.front() != text.front() || plain.back() != text.back();
  if (has_odd_end && without_quotes(plain) != plain) return "has curly quotes or an unusual space at an end";
  const bool has_hidden_end = text.starts_with("\u200B") || text.ends_with("\u200B") || text.starts_with("\uFEFF");
  return has_hidden_end ? "has an invisible character at an end" : "";
}

}  // namespace

TypedSeed parse_seed(std::string_view text) {
  check_text_size(text, "seed");
  text = trim(text);
  if (text.empty()) refuse("the seed is empty, for which the game would pick one at random; give a number or a text");
  const std::optional<std::u16string> units = to_utf16(text);
  if (!units) refuse("the seed {} is not valid UTF-8", quoted_text(text));

  std::optional<int64_t> number = parse_java_long(*units);
  if (!number) number = parse_seed_reply(text);
  if (number) return {static_cast<uint64_t>(*number), ""};

  const int32_t hash = string_hash(std::u16string_view(*units));
  TypedSeed typed{java::widen(hash), ""};
  if (const std::string doubt = doubt_about(text); !doubt.empty()) {
    typed.warning =
        fmt::format("{} {}; like the game, wildseed hashes it as text, to seed {}", quoted_text(text), doubt, hash);
  }
  return typed;
}

}  // namespace wildseed
