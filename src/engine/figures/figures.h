#pragma once

#include <span>
#include <string_view>

#include "engine/figure_request.h"
#include "render/chart/drawing.h"

/// Pictures that explain the generator, computed by the generator.
namespace wildseed::figures {

struct Figure {
  std::string_view name, shows;
  bool animated;
  Dimension dimension;
  chart::Drawing (*draw)(const FigureRequest&);
};

std::span<const Figure> all_figures();
/// Refuses an unknown name.
const Figure& figure_named(std::string_view typed);

chart::Drawing loading_figure(const FigureRequest& request);
chart::Drawing placement_figure(const FigureRequest& request);
chart::Drawing salts_figure(const FigureRequest& request);
chart::Drawing analysis_figure(const FigureRequest& request);
chart::Drawing lattice_figure(const FigureRequest& request);
chart::Drawing octaves_figure(const FigureRequest& request);

}  // namespace wildseed::figures
