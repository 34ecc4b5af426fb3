#pragma once

#include "app/games/comparison_text.h"
#include "app/render/chart_data.h"

namespace ponglab {

/// Returns a chart with the `ChartCurve::isPerRun` curves of both arguments, in the style of their run and
/// named by `labels`, and the other curves of `baseline`. A chart without such curves is that of `variant`.
[[nodiscard]] LazyChart mergeRunCharts(const LazyChart& baseline, const LazyChart& variant,
                                       const RunLabels& labels);

} // namespace ponglab
