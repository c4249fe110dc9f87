#pragma once

#include <optional>
#include <string>
#include <vector>

namespace wildseed::cli {

// Defaults, which the help shows too.
inline constexpr int kMapRadius = 2048;
inline constexpr int kSectionRadius = 256;
inline constexpr int kHeightMapRadius = 512;
inline constexpr int kStructureRadius = 50'000;
inline constexpr int kBiomeRadius = 16'000;
inline constexpr int kLocateCount = 5;

/// The command line as it was typed. Numbers stay text, so that our own parsers and messages serve for all of them.
struct Arguments {
  using Text = std::optional<std::string>;

  std::vector<std::string> words;  ///< the seed, unless --world gives it, and then whatever the command takes
  Text mc, dim, center, radius, world, threads, spigot;
  std::vector<std::string> salts;
  bool large_biomes = false, json = false;

  std::string output;
  Text size, y, structures, count, along, step, heightmap;
  bool no_relief = false, slime = false;
};

using Command = int (*)(const Arguments&);

/// Fills `arguments` and gives the command to run, or none if it has printed help or the version instead.
Command parse_command_line(int argc, const char* const* argv, Arguments& arguments);

int run_map(const Arguments& arguments);
int run_section(const Arguments& arguments);
int run_heightmap(const Arguments& arguments);
int run_info(const Arguments& arguments);
int run_at(const Arguments& arguments);
int run_locate(const Arguments& arguments);
int run_batch(const Arguments& arguments);

}  // namespace wildseed::cli
