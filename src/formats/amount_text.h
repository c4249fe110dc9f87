#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

// Counts and times, as they are typed and shown.
namespace wildseed {

/// At least 1: "5000000", "5,000,000", "5e6" or "5M".
uint64_t parse_large_count(std::string_view option, std::string_view typed);
/// "90", "10m", "1h30m" or "1:30:00".
std::chrono::duration<double> parse_time_span(std::string_view option, std::string_view typed);

/// "950", "12.3k" or "4.56G".
std::string rough_count(double count);
/// "12 ns", "4.5 s" or "3.1 days".
std::string rough_time(double seconds);

}  // namespace wildseed
