#include "arguments.h"

#include <CLI/CLI.hpp>
#include <map>

#include "base/core/error.h"
#include "base/io/names.h"
#include "base/io/text.h"
#include "terminal.h"
#include "words.h"

namespace wildseed::cli {
namespace {

class CommandLine {
 public:
  explicit CommandLine(Arguments& arguments) : arguments_(arguments) {
    app_.set_version_flag("--version", "wildseed " WILDSEED_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer("Example:\n  wildseed map Glacier -o glacier.png\n\nEach command has its own --help.");
    add_picture_commands();
    add_report_commands();
    CLI::App& batch = add_command("batch", run_batch, "Answer JSON requests, one a line, from a file or standard input",
                                  R"(echo '{"op": "biome", "seed": "1", "x": 0, "y": 64, "z": 0}' | wildseed batch)");
    describe_words(batch, "FILE", "The requests; standard input if absent or -");
    batch.add_flag("--json", arguments_.json)->group("");
  }

  Command parse(int argc, const char* const* argv) {
    std::vector<std::string> options = take_words({argv + 1, argv + argc});
    std::ranges::reverse(options);  // as CLI11 wants them
    try {
      app_.parse(options);
    } catch (const CLI::Success& done) {
      std::ostringstream text;
      app_.exit(done, text);
      print(text.str());
      return nullptr;
    } catch (const CLI::ParseError& error) {
      const std::string cause = quoted_text(error.what());
      refuse("{}; see --help", cause.substr(1, cause.size() - 2));
    }
    if (app_.get_subcommands().empty()) refuse("name a command\n\n{}", app_.help());
    return commands_.at(app_.get_subcommands().front()->get_name());
  }

 private:
  /// CLI11 has no suggestions, so names are checked here.
  [[nodiscard]] const CLI::App& command_named(const std::string& name) const {
    if (commands_.contains(name)) return *app_.get_subcommand(name);
    std::vector<std::string_view> names;
    names.reserve(commands_.size());
    for (const auto& [each, run] : commands_) names.push_back(each);
    const std::string hint = did_you_mean(lower_case(name), names);
    refuse("unknown command {}{}", quoted_text(name), hint.empty() ? "; use " + list_of_choices(names) : hint);
  }

  /// Keeps the plain words and gives what is left for CLI11, which would take "-.5" for an option and strip the
  /// brackets from "[-123]".
  std::vector<std::string> take_words(std::vector<std::string> typed) {
    if (!typed.empty() && typed[0] == "help") {
      typed.erase(typed.begin());
      typed.emplace_back("--help");
    }
    if (typed.empty()) return typed;
    if (is_option(typed[0])) {
      if (app_.get_option_no_throw(typed[0]) == nullptr)
        refuse("name a command before {}; see --help", quoted_text(typed[0]));
      return typed;
    }
    SortedWords sorted = sort_words(command_named(typed[0]), std::span(typed).subspan(1));
    arguments_.words = std::move(sorted.plain);
    sorted.options.insert(sorted.options.begin(), typed[0]);
    return std::move(sorted.options);
  }

  /// For the help alone.
  static void describe_words(CLI::App& command, const std::string& name, const std::string& help) {
    command.add_option(name)->description(help);
  }

  static void add_text(CLI::App& command, const std::string& name, const std::string& form, Arguments::Text& text,
                       const std::string& help) {
    command.add_option_function<std::string>(
               name, [&text](const std::string& value) { text = value; }, help)
        ->type_name(form);
  }

  CLI::App& add_command(const std::string& name, Command run, const std::string& help, const std::string& example) {
    commands_[name] = run;
    CLI::App& command = *app_.add_subcommand(name, help)->footer("Example:\n  " + example);
    add_text(command, "--threads", "N", arguments_.threads, "How many to use (default: all)");
    return command;
  }

  CLI::App& add_world_command(const std::string& name, Command run, const std::string& help, const std::string& example,
                              const std::string& more_words = "", const std::string& about_them = "") {
    CLI::App& command = add_command(name, run, help, example);
    describe_words(command, "SEED", "A number, any text or a Chunkbase link; left out with --world");
    if (!more_words.empty()) describe_words(command, more_words, about_them);

    add_text(command, "--world", "SAVE", arguments_.world,
             "Take the seed and release from a save's folder or level.dat");
    add_text(command, "--mc", "RELEASE", arguments_.mc,
             "Java Edition 1.16 or later (default: the newest that is known exactly)");
    add_text(command, "--dim", "NAME", arguments_.dim, "overworld, nether or end");
    command.add_flag("--large-biomes", arguments_.large_biomes, "The world has Large Biomes");
    command.add_option("--salt", arguments_.salts, "A salt that a Spigot or Paper server has changed; may be repeated")
        ->type_name("TYPE=N")
        ->allow_extra_args(false);
    add_text(command, "--spigot", "FILE", arguments_.spigot, "Take the salts from a server's spigot.yml");
    add_text(command, "--center", "X,Z", arguments_.center, "The place to look at or from, in any pasted form");
    command.add_flag("--json", arguments_.json, "Print JSON");
    return command;
  }

  CLI::App& add_picture_command(const std::string& name, Command run, const std::string& help,
                                const std::string& example, int radius) {
    CLI::App& command = add_world_command(name, run, help, example);
    command.add_option("-o,--output", arguments_.output, "The PNG file to write")->type_name("FILE")->required();
    add_text(command, "--radius", "BLOCKS", arguments_.radius,
             fmt::format("From the centre to the edge (default: {})", radius));
    return command;
  }

  void add_picture_commands() {
    CLI::App& map =
        add_picture_command("map", run_map, "Draw biomes, relief and structures",
                            "wildseed map 3257840388504953787 --mc 1.21.4 --radius 3000 -o map.png", kMapRadius);
    add_text(map, "--size", "PIXELS", arguments_.size,
             "Of the whole picture, as 2048 or 1920x1080 (default: a map of 1024 and its legend)");
    add_text(map, "--y", "Y", arguments_.y, "Show the biomes at this height, such as the caves at -32");
    add_text(map, "--structures", "LIST", arguments_.structures,
             "Types between commas, all or none (default: as many as fit)");
    map.add_flag("--slime", arguments_.slime, "Show slime chunks");
    map.add_flag("--no-relief", arguments_.no_relief, "Leave out hill shading and water depth");

    CLI::App& section = add_picture_command("section", run_section,
                                            "Draw a vertical cut through the ground, with its caves and aquifers",
                                            "wildseed section Glacier --center 100,-200 -o cut.png", kSectionRadius);
    add_text(section, "--along", "AXIS", arguments_.along, "x (the default) or z");

    CLI::App& heights =
        add_picture_command("heightmap", run_heightmap, "Write heights as a 16-bit greyscale PNG for other tools",
                            "wildseed heightmap Glacier --radius 512 -o heights.png", kHeightMapRadius);
    add_text(heights, "--step", "BLOCKS", arguments_.step, "Between samples (default: 1)");
    add_text(heights, "--heightmap", "NAME", arguments_.heightmap,
             "ocean_floor (the default) or world_surface, which counts water");
  }

  void add_report_commands() {
    CLI::App& info =
        add_world_command("info", run_info, "Show the spawn, the nearest of each structure and the first strongholds",
                          "wildseed info -4172144997902289642 --mc 1.16.1");
    add_text(info, "--radius", "BLOCKS", arguments_.radius,
             fmt::format("How far to look (default: {})", kStructureRadius));

    add_world_command("at", run_at, "Show the biome, climate, height and more at a position",
                      "wildseed at Glacier 100 64 -200", "POSITION",
                      "X Z, X Y Z, an F3+C line, a /tp line or a /locate reply");

    CLI::App& locate = add_world_command("locate", run_locate, "Find the nearest structures or biome",
                                         "wildseed locate Glacier witch hut --center 500,-1200 --count 3", "WHAT",
                                         "A structure or a biome");
    add_text(
        locate, "--radius", "BLOCKS", arguments_.radius,
        fmt::format("How far to look (default: {} for structures, {} for a biome)", kStructureRadius, kBiomeRadius));
    add_text(locate, "--count", "N", arguments_.count, fmt::format("How many structures (default: {})", kLocateCount));
    add_text(locate, "--y", "Y", arguments_.y, "The height at which to look for a biome");
  }

  Arguments& arguments_;
  CLI::App app_{"Knows a Minecraft Java world from its seed.", "wildseed"};
  std::map<std::string, Command, std::less<>> commands_;
};

}  // namespace

Command parse_command_line(int argc, const char* const* argv, Arguments& arguments) {
  return CommandLine(arguments).parse(argc, argv);
}

}  // namespace wildseed::cli
