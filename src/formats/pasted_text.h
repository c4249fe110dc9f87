#pragma once

#include <string>
#include <string_view>

namespace wildseed {

/// Undoes what web pages and word processors do to numbers: dashes become "-", wide and fixed spaces " ",
/// and invisible marks and the game's colour codes go.
std::string plain_punctuation(std::string_view text);

/// A line of chat without what a log puts before it, such as "[12:34:56] [Render thread/INFO]: [CHAT] ".
std::string_view without_log_prefix(std::string_view line);

/// Refuses a text over limits::kTextBytes, calling it `what`.
void check_text_size(std::string_view text, std::string_view what);

constexpr bool is_ascii_digit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace wildseed
