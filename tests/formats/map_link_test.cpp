#include "formats/map_link.h"

#include <random>

#include "support/refusal.h"

namespace wildseed {
namespace {

MapLink link_with(const std::string& parameters) {
  const std::optional<MapLink> link = parse_map_link("https://www.chunkbase.com/apps/seed-map" + parameters);
  EXPECT_TRUE(link) << parameters;
  return link.value_or(MapLink{});
}

TEST(MapLink, GivesSeedReleaseDimensionAndPosition) {
  for (const std::string mark : {"#", "?"}) {
    const MapLink link = link_with(mark + "seed=-123&platform=java_1_21_4&dimension=nether&x=-10.5&z=200&zoom=0.5");
    EXPECT_EQ(link.seed_text, "-123");
    EXPECT_EQ(link.release, Release::parse("1.21.4"));
    EXPECT_FALSE(link.large_biomes);
    EXPECT_EQ(link.dimension, Dimension::nether);
    EXPECT_EQ(link.centre, (ColumnPos{-11, 200}));
  }
}

TEST(MapLink, ReadsLargeBiomes) {
  const MapLink link = link_with("#seed=1&amp;platform=java_1_21_lb");
  EXPECT_EQ(link.release, Release::parse("1.21"));
  EXPECT_TRUE(link.large_biomes);
}

TEST(MapLink, LeavesOpenWhatItDoesNotSay) {
  const MapLink link = link_with("#-42");
  EXPECT_EQ(link.seed_text, "-42");
  EXPECT_FALSE(link.release || link.dimension || link.centre);
  EXPECT_EQ(link_with("?seed=1#seed=2").seed_text, "2");
}

TEST(MapLink, DecodesAnySeedText) {
  EXPECT_EQ(link_with("#seed=North+Carolina%2b100%").seed_text, "North Carolina+100%");
  EXPECT_EQ(link_with("#seed=%zz%-1%4").seed_text, "%zz%-1%4");
  std::mt19937 pick(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::string text(1 + pick() % 12, ' ');
    std::string encoded;
    for (char& letter : text) {
      const auto byte = pick() % 256;
      letter = static_cast<char>(byte);
      encoded += fmt::format("%{:02X}", byte);
    }
    ASSERT_EQ(link_with("#seed=" + encoded).seed_text, text);
  }
}

TEST(MapLink, IsKnownByItsHost) {
  EXPECT_TRUE(parse_map_link(" <HTTP://Chunkbase.com/apps/slime-finder#seed=1>\n"));
  EXPECT_TRUE(parse_map_link("chunkbase.com/apps/seed-map#seed=1"));
  for (const char* text :
       {"", "<", "123", "chunkbase", "https://example.org/chunkbase.com/#seed=1", "chunkbase.com.example/#seed=1"}) {
    EXPECT_FALSE(parse_map_link(text)) << text;
  }
}

TEST(MapLink, NamesWhatIsWrong) {
  EXPECT_REFUSAL(link_with(""), "no seed");
  EXPECT_REFUSAL(link_with("#seed=&x=1&z=2"), "no seed");
  EXPECT_REFUSAL(link_with("#seed=1&platform=bedrock_1_21"), "Bedrock Edition");
  EXPECT_REFUSAL(link_with("#seed=1&platform=java_1_12"), "older than 1.16");
  EXPECT_REFUSAL(link_with("#seed=1&platform=toaster"), "unknown platform");
  EXPECT_REFUSAL(link_with("#seed=1&x=5"), "z is missing");
  EXPECT_REFUSAL(link_with("#seed=1&x=far&z=0"), "not a number");
  EXPECT_REFUSAL(link_with("#seed=1&x=0&z=4e7"), "30,000,000");
}

}  // namespace
}  // namespace wildseed
