// What libFuzzer calls. WILDSEED_FUZZ_TARGET is one of the functions of target.h.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <random>

#include "fuzz/target.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

namespace {

using wildseed::fuzz::Reader;
using wildseed::fuzz::Target;

const Target& chosen_target() {
  static const Target kTarget = wildseed::fuzz::WILDSEED_FUZZ_TARGET();
  return kTarget;
}

/// Changes to single bytes seldom reach the ends of a number's range.
void push_a_number_to_an_edge(std::string& text, std::minstd_rand& dice) {
  // clang-format off
  constexpr auto kEdges = std::to_array<std::string_view>({
      "0", "1", "-1", "2", "100", "255", "1000", "32768", "65536", "1000000", "29999999", "30000000", "-30000000",
      "2147483647", "-2147483648", "4294967296", "9223372036854775807", "-9223372036854775808", "0.0001", "1e-300",
      "1e308", "-0.0", "nan", "inf"});
  // clang-format on
  const size_t digit = text.find_first_of("0123456789", dice() % text.size());
  if (digit == std::string::npos) return;
  constexpr std::string_view kNumeric = "0123456789.-";
  const size_t start = text.find_last_not_of(kNumeric, digit) + 1;
  text.replace(start, text.find_first_not_of(kNumeric, digit) - start, kEdges[dice() % kEdges.size()]);
}

/// Most changes to a save move its later fields, and are refused at once. This one leaves them in place.
void overwrite_with_an_edge(std::string& bytes, std::minstd_rand& dice) {
  const auto overwrite = [&](const auto& values) {
    const auto value = values[dice() % values.size()];
    if (bytes.size() > sizeof value) std::memcpy(&bytes[dice() % (bytes.size() - sizeof value)], &value, sizeof value);
  };
  switch (dice() % 5) {
    case 0: overwrite(std::array{INT32_MIN, INT32_MAX, INT32_MAX / 4, -1, 1000, 59'999'999, -59'999'999}); break;
    case 1: overwrite(std::array{INT64_MIN, INT64_MAX, INT64_MAX / 4}); break;
    case 2: overwrite(std::array{9e8F, -9e8F, 0.0F, 1e-30F}); break;
    case 3: overwrite(std::array{9e8, -9e8, 0.0}); break;
    default: overwrite(std::array{static_cast<uint8_t>(dice() % 32)});
  }
}

/// Brings keys together that no sample has side by side.
void borrow_a_line(std::string& text, const Reader& reader, std::minstd_rand& dice) {
  const std::string& sample = reader.samples[dice() % reader.samples.size()];
  const size_t start = sample.rfind('\n', dice() % sample.size()) + 1;
  const std::string line = sample.substr(start, sample.find('\n', start) - start);
  text.insert(std::min(text.find('\n', dice() % text.size()), text.size()), '\n' + line);
}

}  // namespace

/// Writes each reader's samples into a folder of its own, under the one that WILDSEED_FUZZ_SAMPLES names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* const corpus = std::getenv("WILDSEED_FUZZ_SAMPLES");
  for (const Reader& reader : chosen_target()) {
    if (corpus == nullptr) break;
    const std::filesystem::path folder = std::filesystem::path(corpus) / std::string(1, reader.letter);
    std::filesystem::create_directories(folder);
    for (int number = 0; const std::string& sample : reader.samples)
      std::ofstream(folder / ("sample-" + std::to_string(++number)), std::ios::binary) << reader.letter << sample;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using wildseed::fuzz::Outcome;
  constexpr int kLeaveOutOfTheCorpus = -1;
  const Outcome outcome = feed(chosen_target(), {reinterpret_cast<const char*>(data), size});
  return outcome == Outcome::no_reader ? kLeaveOutOfTheCorpus : 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  std::minstd_rand dice(seed);
  const auto reader = size < 2 ? chosen_target().end() : std::ranges::find(chosen_target(), data[0], &Reader::letter);
  const size_t choice = dice() % 5;
  if (reader == chosen_target().end() || choice > 1) return LLVMFuzzerMutate(data, size, most);
  std::string text(data + 1, data + size);
  if (reader->samples.front().find('\0') != std::string::npos) {
    if (choice == 0) text = reader->samples[dice() % reader->samples.size()];
    overwrite_with_an_edge(text, dice);
  } else if (choice == 0) {
    push_a_number_to_an_edge(text, dice);
  } else {
    borrow_a_line(text, *reader, dice);
  }
  return 1 + text.copy(reinterpret_cast<char*>(data + 1), most - 1);
}
