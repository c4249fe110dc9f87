#pragma once

#include <string_view>

namespace wildseed {

/// A line of chat without what a log puts before it, such as "[12:34:56] [Render thread/INFO]: [CHAT] ".
std::string_view without_log_prefix(std::string_view line);

/// Refuses a text over limits::kTextBytes, calling it `what`.
void check_text_size(std::string_view text, std::string_view what);

constexpr bool is_ascii_digit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace wildseed
