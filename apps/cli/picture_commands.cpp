#include <filesystem>

#include "base/core/error.h"
#include "base/core/limits.h"
#include "base/io/names.h"
#include "base/io/text.h"
#include "engine/json.h"
#include "engine/pictures.h"
#include "setting.h"
#include "terminal.h"

namespace wildseed::cli {
namespace {

/// What the three commands share. The file is opened first, so that a bad path is refused before any work.
struct PictureJob {
  explicit PictureJob(const Arguments& given)
      : arguments(given),
        setting(given),
        world(setting.spec(), chosen_simd()),
        centre(setting.centre_in(world.spec().dimension)),
        threads(chosen_threads(given)),
        file(png_path(given.output)) {
    setting.refuse_rest();
  }

  static std::filesystem::path png_path(const std::string& path) {
    if (!lower_case(path).ends_with(".png"))
      refuse("the picture is a PNG, so its name must end in .png, unlike {}", quoted_text(path));
    return path;
  }

  int finish(const Json& details) {
    file.commit();
    Json json = json_of(world.spec());
    json["file"] = arguments.output;
    json.update(details);
    print(arguments.json ? to_line(json) + "\n"
                         : fmt::format("Wrote {}: seed {}, {}\n", quoted_text(arguments.output),
                                       static_cast<int64_t>(world.spec().seed), caption_of(world.spec())));
    return 0;
  }

  const Arguments& arguments;
  Setting setting;
  World world;
  ColumnPos centre;
  int threads;
  AtomicFile file;
};

MapFrame frame_of(const Arguments::Text& size) {
  if (!size) return picture_size_for();
  const std::string both = replace_all(lower_case(*size), "\u00D7", "x");
  const size_t cross = both.find('x');
  const auto side = [](const std::string& text) {
    return number_option("each side of --size", text, 0, kSmallestPictureSide, limits::kPictureSide);
  };
  const int width = side(both.substr(0, cross));
  return frame_map(width, cross == std::string::npos ? width : side(both.substr(cross + 1)));
}

StructureTypes types_of(const World& world, std::string_view list) {
  StructureTypes types;
  for (const std::string_view name : split(list, ",;")) {
    if (normal_name(name) == "all") {
      for (const StructureType type : world.rules().structures.members()) {
        if (world.has(type)) types.insert(type);
      }
    } else if (normal_name(name) != "none") {
      types.insert(parse_structure_type(name));
    }
  }
  return types;
}

}  // namespace

int run_map(const Arguments& arguments) {
  PictureJob job(arguments);
  MapRequest request = {frame_of(arguments.size), job.centre, job.setting.radius(kMapRadius),
                        height_option(arguments), {},         !arguments.no_relief,
                        arguments.slime};
  if (arguments.structures) request.structures = types_of(job.world, *arguments.structures);
  const MapPicture picture = plan_map(job.world, request, ProgressBar(job.threads, "Structures").workers());
  const MapFrame& frame = picture.frame;
  write_map(picture, job.file,
            ProgressBar(job.threads, "Map", static_cast<double>(frame.width) * frame.height, "pixels").workers());
  return job.finish(
      {{"width", frame.width},
       {"height", frame.height},
       {"map",
        {{"left", frame.map_left}, {"top", frame.map_top}, {"width", frame.map_width}, {"height", frame.map_height}}},
       {"origin", {{"x", picture.origin.x}, {"z", picture.origin.z}}},
       {"blocks_per_pixel", picture.blocks_per_pixel}});
}

int run_section(const Arguments& arguments) {
  PictureJob job(arguments);
  constexpr std::array<std::string_view, 2> kAxes = {"x", "z"};
  const auto along = static_cast<SectionPicture::Along>(choose_name(arguments.along.value_or("x"), kAxes, "axis"));
  const SectionPicture picture = plan_section(job.world, job.centre, job.setting.radius(kSectionRadius), along);
  write_section(picture, job.file, ProgressBar(job.threads, "Section", picture.length, "columns").workers());
  return job.finish({{"first", picture.first_coordinate}, {"length", picture.length}});
}

int run_heightmap(const Arguments& arguments) {
  PictureJob job(arguments);
  const auto heightmap =
      static_cast<Heightmap>(choose_name(arguments.heightmap.value_or("ocean_floor"), kHeightmapNames, "heightmap"));
  const int step = number_option("--step", arguments.step, 1, 1, limits::kCoordinate);
  const HeightPicture picture =
      plan_height_map(job.world, job.centre, job.setting.radius(kHeightMapRadius), step, heightmap);
  write_height_map(picture, job.file,
                   ProgressBar(job.threads, "Heights", static_cast<double>(picture.grid.size()), "columns").workers());
  return job.finish({{"width", picture.grid.width},
                     {"height", picture.grid.depth},
                     {"origin", {{"x", picture.grid.origin.x}, {"z", picture.grid.origin.z}}},
                     {"step", step},
                     {"min_y", picture.min_y},
                     {"grey_per_block", grey_per_block(picture.world_height)}});
}

}  // namespace wildseed::cli
