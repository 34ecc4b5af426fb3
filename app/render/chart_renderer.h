#pragma once

#include "app/render/camera.h"
#include "app/render/chart_data.h"
#include "app/render/scene_builder.h"

namespace ponglab {

/// Draws `chart` with `builder` and returns the mapping from chart coordinates to pixels. If `chart.curves`
/// is empty, draws `chart.placeholderText` and returns the identity mapping. A call from a worker thread may
/// block in `runOnMainThread()`.
Camera drawChart(SceneBuilder& builder, const ChartData& chart);

} // namespace ponglab
