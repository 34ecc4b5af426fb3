#pragma once

#include "app/render/render_options.h"
#include "app/render/scene.h"

// In both functions, `options.comparisonFrame` must not be null.
namespace ponglab {

/// Draws both runs in `area` of `scene`, each under a header with its label and its status.
void drawComparison(Scene& scene, const QRectF& area, const RenderOptions& options);

struct RunViewport {
    QRectF area;
    RenderOptions options;
};

/// Returns the area and the options with which `drawComparison()` draws the baseline's game.
[[nodiscard]] RunViewport computeBaselineViewport(const QRectF& area, const RenderOptions& options);

} // namespace ponglab
