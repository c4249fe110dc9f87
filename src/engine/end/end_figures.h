#pragma once

#include "engine/figure_request.h"
#include "render/chart/drawing.h"

namespace wildseed {

/// One fight over the dragon's graph, beside the diagram of its states. An animation.
chart::Drawing dragon_figure(const FigureRequest& request);
/// The End at three scales, and the heights of its pillars.
chart::Drawing end_figure(const FigureRequest& request);
/// The rings of strongholds, and a triangulation.
chart::Drawing strongholds_figure(const FigureRequest& request);

}  // namespace wildseed
