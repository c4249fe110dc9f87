#include "formats/server_salts.h"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

#include "base/core/error.h"
#include "base/io/line_reader.h"
#include "base/io/names.h"
#include "base/io/text.h"
#include "base/io/typed_text.h"

namespace wildseed {
namespace {

struct SpigotKey {
  std::string_view name;  ///< after "seed-"
  StructureTypes types;   ///< none for slime chunks
};

/// In the order of application: "nether" replaced "fortress" and "bastion", which linger in upgraded files.
constexpr auto kSpigotKeys = std::to_array<SpigotKey>({
    {"village", {StructureType::village}},
    {"desert", {StructureType::desert_pyramid}},
    {"igloo", {StructureType::igloo}},
    {"jungle", {StructureType::jungle_pyramid}},
    {"swamp", {StructureType::swamp_hut}},
    {"monument", {StructureType::monument}},
    {"shipwreck", {StructureType::shipwreck}},
    {"ocean", {StructureType::ocean_ruin}},
    {"outpost", {StructureType::pillager_outpost}},
    {"endcity", {StructureType::end_city}},
    {"fortress", {StructureType::fortress}},
    {"bastion", {StructureType::bastion_remnant}},
    {"nether", {StructureType::fortress, StructureType::bastion_remnant}},
    {"mansion", {StructureType::mansion}},
    {"portal", {StructureType::ruined_portal}},
    {"ancientcity", {StructureType::ancient_city}},
    {"trailruins", {StructureType::trail_ruins}},
    {"trialchambers", {StructureType::trial_chambers}},
    {"abandonedcamp", {StructureType::abandoned_camp}},
    {"buriedtreasure", {StructureType::buried_treasure}},
    {"mineshaft", {StructureType::mineshaft}},
    {"stronghold", {StructureType::stronghold}},
    {"slime", {}},
});

void set_salt(ServerSalts& salts, StructureTypes types, std::string_view typed) {
  const std::optional<int64_t> number = parse_integer(trim(plain_punctuation(typed)));
  const bool is_long = types.contains(StructureType::stronghold);
  if (!number || (!is_long && !std::in_range<int32_t>(*number))) {
    refuse("the salt {} is not a whole number that fits {} bits with a sign", quoted_text(typed), is_long ? 64 : 32);
  }
  if (is_long) {
    salts.stronghold_seed = static_cast<uint64_t>(*number);
    return;
  }
  if (types.empty()) salts.slime = static_cast<int32_t>(*number);
  for (const StructureType type : types.members()) salts.structures[type] = static_cast<int32_t>(*number);
}

StructureTypes salted_types(std::string_view typed) {
  std::string name = normal_name(typed);
  if (name.starts_with("seed_")) name = name.substr(name.find('_') + 1);
  const auto* const key = std::ranges::find(kSpigotKeys, name, &SpigotKey::name);
  if (key != kSpigotKeys.end()) return key->types;
  if (const std::optional<StructureType> type = find_structure_type(name)) return {*type};
  std::vector<std::string_view> known = structure_names();
  known.emplace_back("slime");
  refuse("unknown structure {}{}", quoted_text(trim(typed)), did_you_mean(name, known));
}

using YamlMembers = std::map<std::string, YAML::Node, std::less<>>;

/// Of two members with one name the server takes the later, where yaml-cpp's own look-up takes the earlier.
YamlMembers members_of(const YAML::Node& section) {
  YamlMembers members;
  if (section.IsNull()) return members;
  if (!section.IsMap()) refuse("line {}: expected lines of the form \"name: value\"", section.Mark().line + 1);
  for (const auto& member : section) {
    // Assigning to a node would change the document.
    members.erase(member.first.Scalar());
    members.emplace(member.first.Scalar(), member.second);
  }
  return members;
}

YamlMembers section_of(const YamlMembers& parent, std::string_view name) {
  const auto found = parent.find(name);
  return found == parent.end() ? YamlMembers() : members_of(found->second);
}

ServerSalts salts_in(const YAML::Node& document, std::string_view world_name) {
  const YamlMembers worlds = section_of(members_of(document), "world-settings");
  if (worlds.empty()) refuse("it has no world-settings, so it is not a server's spigot.yml");
  YamlMembers settings = section_of(worlds, world_name);
  std::erase_if(settings, [](const auto& setting) { return setting.second.IsNull(); });
  settings.merge(section_of(worlds, "default"));

  ServerSalts salts;
  for (const SpigotKey& key : kSpigotKeys) {
    const auto found = settings.find(fmt::format("seed-{}", key.name));
    if (found == settings.end() || found->second.IsNull() || found->second.Scalar() == "default") continue;
    try {
      if (!found->second.IsScalar()) refuse("expected one number");
      set_salt(salts, key.types, found->second.Scalar());
    } catch (const InputError& error) {
      refuse("line {}: {}: {}", found->second.Mark().line + 1, found->first, error.what());
    }
  }
  return salts;
}

YAML::Node load_yaml(const std::string& text) {
  try {
    return YAML::Load(text);
  } catch (const YAML::DeepRecursion& error) {
    refuse("line {}: it nests too deeply", error.mark.line + 1);
  } catch (const YAML::Exception& error) {
    const size_t at = std::min<size_t>(error.mark.pos, text.size());
    if (text[text.rfind('\n', at) + 1] == '\t') refuse("line {}: indent with spaces, not tabs", error.mark.line + 1);
    refuse("line {}: it is not valid YAML: {}", error.mark.line + 1, quoted_text(error.msg));
  }
}

}  // namespace

ServerSalts parse_salt(std::string_view type_equals_number) {
  const size_t equals = type_equals_number.find_first_of('=');
  if (equals == std::string_view::npos) {
    refuse("write a salt as TYPE=N, such as village=10387312, not {}", quoted_text(type_equals_number));
  }
  ServerSalts salts;
  set_salt(salts, salted_types(type_equals_number.substr(0, equals)), type_equals_number.substr(equals + 1));
  return salts;
}

ServerSalts read_spigot_salts(const std::filesystem::path& path, std::string_view world_name) {
  const std::string text = read_text_file(path);
  try {
    return salts_in(load_yaml(text), world_name);
  } catch (const InputError& error) {
    refuse("cannot use {}: {}", quoted_text(path.string()), error.what());
  }
}

}  // namespace wildseed
