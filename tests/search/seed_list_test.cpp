#include "search/run/seed_list.h"

#include <gtest/gtest.h>

#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace wildseed {
namespace {

using Seeds = std::vector<int64_t>;

Seeds seeds_in(std::string_view text, std::string* warnings = nullptr) {
  const ScratchFolder folder;
  Seeds seeds;
  const auto warn = [&](std::string_view warning) {
    ASSERT_NE(warnings, nullptr) << warning;
    *warnings += warning;
  };
  seed_list_at(folder.write("list", text),
               warn)([&](auto part) { seeds.insert(seeds.end(), part.begin(), part.end()); });
  return seeds;
}

TEST(SeedList, ReadsListsAsPeopleKeepThem) {
  for (const std::string_view text : {
           "12\n-34",
           "\uFEFF# mine\r\n\r\n 12 \r\n-34 # a good one\r\n",
           "seed\n12\n-34\n",
           "Seed,Notes\n12,\"a, b\"\n,\n\"-34\",c\n",
           "Results\n\nname;World Seed;x\nfirst;12;1,5\nsecond one;-34;2\n",
           "id\tseed\n1\t12\nid\tseed\n2\t-34\n",
           "12 96, -48\n-34 0, 0\n",
           "```csv\nseed,note\n12,\"a \"\"long\"\"\n7\nnote\"\n-34,5\" tall\n```",
           "note,seed\n\"two\nlines\",12\n\"three\n\nlines\",-34\n",
           "value,x\n12,5\n-34,6\n",
           "seed (1.21.4)         village\n12                    96 -48 (+1)\n-34                   0 0\n",
           "| seed | x |\n|---|---|\n| 12 | 5 |\n| -34 | 6 |\n",
           "Seed: [12]\nSeed: [-34]\n",
           "Seed: 12\nSeed: -34\n",
           "seed=12\nseed = -34\n",
           "12# good\n-34#better\n",
           "seed,x\n=\"12\",1\n=\"-34\",2\n",
           "https://www.chunkbase.com/apps/seed-map#seed=12&platform=java_1_18\n-34\n",
           "{\"seed\":\"12\",\"finds\":{}}\n{\"mc\": \"1.21\", \"seed\": -34}",
       }) {
    EXPECT_EQ(seeds_in(text), (Seeds{12, -34})) << text;
  }
}

TEST(SeedList, HashesTextAndSaysSo) {
  std::string warnings;
  EXPECT_EQ(seeds_in("Glacier\n5\n1.2E+18\n", &warnings).size(), 3);
  EXPECT_TRUE(mentions(warnings, "list:1: \"Glacier\" is text, which is hashed as in the game, to seed 1772835215"));
  EXPECT_TRUE(mentions(warnings, "list:3: \"1.2E+18\" looks like a number"));
}

TEST(SeedList, WarnsOfWhatItMayHaveMisread) {
  for (const auto& [text, words] : std::initializer_list<std::pair<const char*, const char*>>{
           {"5\n-4,172,144\n", "list:2: \"-4,172,144\" is read as columns, so its seed is -4"},
           {"12, 13, 14\n", "put each seed on a line of its own"},
           {"-4172144997902280000\n5\n3257840388504950000\n", "a spreadsheet has rounded them"},
           {"\u201C12\u201D\n", "looks like a number"}}) {
    std::string warnings;
    seeds_in(text, &warnings);
    EXPECT_TRUE(mentions(warnings, words));
  }
  EXPECT_EQ(seeds_in("-4172144997902280000\n3257840388504953787\n").size(), 2);
}

TEST(SeedList, NamesTheLineOfAFault) {
  EXPECT_REFUSAL(seeds_in("x,seed\n1,2\n3\n"), "list:3: column 2 has no seed");
  EXPECT_REFUSAL(seeds_in("1\n2,\"a\n3\n"), "list:2: a quote opens here");
  EXPECT_REFUSAL(seeds_in("1\n\xFF\xFE\xFD\n"), "list:2: the seed");
}

}  // namespace
}  // namespace wildseed
