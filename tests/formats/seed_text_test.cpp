#include "formats/seed_text.h"

#include <random>

#include "base/core/limits.h"
#include "support/refusal.h"

namespace wildseed {
namespace {

int64_t signed_seed(std::string_view text) { return static_cast<int64_t>(parse_seed(text).seed); }

TEST(SeedText, AnyLongStandsAloneOrInChat) {
  std::mt19937_64 pick(1);
  std::vector<int64_t> seeds = {0, INT64_MIN, INT64_MAX};
  for (int shift = 0; shift < 640; ++shift) seeds.push_back(static_cast<int64_t>(pick()) >> shift % 64);
  for (const int64_t seed : seeds) {
    for (const char* form : {"{}", " {:+}\r\n", "{:025}", "Seed: [{}]", "[12:34:56] [main/INFO]: [CHAT] Seed: [{}]"}) {
      const TypedSeed typed = parse_seed(fmt::format(fmt::runtime(form), seed));
      ASSERT_EQ(typed.seed, static_cast<uint64_t>(seed)) << form;
      ASSERT_EQ(typed.warning, "");
    }
  }
}

TEST(SeedText, DigitsOfOtherScriptsCount) {
  EXPECT_EQ(signed_seed("\u0664\u0662"), 42);
  EXPECT_EQ(signed_seed("-\uFF14\u0968"), -42);
}

TEST(SeedText, WordsAreHashedOverUtf16) {
  EXPECT_EQ(signed_seed(" Glacier\n"), 1772835215);
  EXPECT_EQ(signed_seed("gargamel"), -1623774494);
  EXPECT_EQ(signed_seed("\u00A0Glacier"), 1449614575);
  EXPECT_EQ(signed_seed("\U0001F331"), 1773173);
  for (const char* text : {"Glacier", "-", "e", "area 51", "2b2t", "my seed: [5]", "e1"}) {
    EXPECT_EQ(parse_seed(text).warning, "") << text;
  }
}

TEST(SeedText, AMistypedNumberIsHashedWithAWarning) {
  EXPECT_EQ(signed_seed("1,234"), 46613016);
  EXPECT_EQ(signed_seed("9223372036854775808"), -1773151197);
  EXPECT_TRUE(mentions(parse_seed("1,234").warning, "to seed 46613016"));
  EXPECT_TRUE(mentions(parse_seed("9223372036854775808").warning, "64 bits"));
  EXPECT_TRUE(mentions(parse_seed("1.2e18").warning, "exponent"));
  EXPECT_TRUE(mentions(parse_seed("-1,2E+18").warning, "exponent"));
  EXPECT_TRUE(mentions(parse_seed("\u2212123").warning, "minus"));
  EXPECT_TRUE(mentions(parse_seed("0x10").warning, "hexadecimal"));
  for (const char* text : {"123\u00A0", "1 234", "123L", "[123]", "Seed: 123", "+-5", "\"42\"", "42.0"}) {
    EXPECT_TRUE(mentions(parse_seed(text).warning, "looks like a number")) << text;
  }
}

TEST(SeedText, RefusesWhatGivesNoSeed) {
  EXPECT_REFUSAL(parse_seed(" \t"), "at random");
  EXPECT_REFUSAL(parse_seed("caf\xE9"), "not valid UTF-8");
  EXPECT_REFUSAL(parse_seed(std::string(limits::kTextBytes + 1, 'a')), "1 MiB");
}

}  // namespace
}  // namespace wildseed
