#include "formats/map_link.h"

#include <charconv>
#include <map>

#include "base/core/error.h"
#include "base/core/limits.h"
#include "base/io/text.h"
#include "formats/pasted_text.h"

namespace wildseed {
namespace {

using LinkParameters = std::map<std::string, std::string>;

bool is_chunkbase_address(std::string_view link) {
  const std::string lower = lower_case(link);
  std::string_view rest = lower;
  for (const std::string_view prefix : {"https://", "http://", "www."}) {
    if (rest.starts_with(prefix)) rest.remove_prefix(prefix.size());
  }
  return rest.starts_with("chunkbase.com/");
}

/// As in browsers, a "%" that begins no escape stands for itself.
std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    uint8_t byte = 0;
    if (text[at] == '%' && at + 2 < text.size()) {
      const char* const digits = &text[at + 1];
      if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
        decoded += static_cast<char>(byte);
        at += 2;
        continue;
      }
    }
    decoded += text[at] == '+' ? ' ' : text[at];
  }
  return decoded;
}

/// Those after "#" win over those after "?", since the page rewrites them as the map moves.
LinkParameters parameters_of(std::string_view link) {
  LinkParameters parameters;
  const size_t start = link.find_first_of("?#");
  if (start == std::string_view::npos) return parameters;
  // Older links have nothing but the seed after "#".
  if (const std::string_view fragment = link.substr(link.rfind('#') + 1); parse_integer(fragment)) {
    parameters["seed"] = fragment;
  }
  const std::string pairs = replace_all(link.substr(start + 1), "&amp;", "&");
  for (const std::string_view pair : split(pairs, "&#")) {
    const size_t equals = pair.find('=');
    if (equals == std::string_view::npos || equals + 1 == pair.size()) continue;
    parameters[lower_case(pair.substr(0, equals))] = percent_decoded(pair.substr(equals + 1));
  }
  return parameters;
}

/// "java_1_21_4", or "java_1_21_lb" for Large Biomes.
void read_platform(std::string_view typed, MapLink& link) {
  const std::string lower = lower_case(typed);
  std::string_view platform = lower;
  if (platform.starts_with("bedrock")) refuse("the link is for Bedrock Edition; wildseed knows Java Edition only");
  if (!platform.starts_with("java")) refuse("the link has the unknown platform {}", quoted_text(typed));
  link.large_biomes = platform.ends_with("_lb");
  if (link.large_biomes) platform.remove_suffix(3);
  if (platform == "java") return;
  try {
    link.release = Release::parse(replace_all(replace_all(platform, "java_", ""), "_", "."));
  } catch (const InputError& error) {
    refuse("cannot use the link's platform: {}", error.what());
  }
}

int link_coordinate(const LinkParameters& parameters, const std::string& axis) {
  const auto found = parameters.find(axis);
  if (found == parameters.end()) refuse("the link has half a position: {} is missing", axis);
  const std::optional<double> blocks = parse_real(trim(found->second));
  if (!blocks) refuse("the link's {} is {}, which is not a number", axis, quoted_text(found->second));
  return limits::checked_coordinate(*blocks, "the link's " + axis);
}

}  // namespace

std::optional<MapLink> parse_map_link(std::string_view text) {
  text = trim(text);
  // Chat programs and mail put links in angle brackets.
  if (text.starts_with('<') && text.ends_with('>')) text = text.substr(1, text.size() - 2);
  if (!is_chunkbase_address(text)) return std::nullopt;
  check_text_size(text, "link");

  const LinkParameters parameters = parameters_of(text);
  if (!parameters.contains("seed")) refuse("the link {} has no seed in it", quoted_text(text));
  MapLink link;
  link.seed_text = parameters.at("seed");
  if (parameters.contains("platform")) read_platform(parameters.at("platform"), link);
  if (parameters.contains("dimension")) link.dimension = parse_dimension(parameters.at("dimension"));
  if (parameters.contains("x") || parameters.contains("z")) {
    link.centre = ColumnPos{link_coordinate(parameters, "x"), link_coordinate(parameters, "z")};
  }
  return link;
}

}  // namespace wildseed
