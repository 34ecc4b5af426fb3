#pragma once

#include "app/render/chart_data.h"
#include "app/render/scene.h"

namespace ponglab {

struct RenderedChart {
    std::vector<Shape> shapes;
    /// The pixel rectangle that `ChartData::xRange` and `ChartData::yRange` map to.
    QRectF plotArea;
};

/// Lays out a `QChart` of `data` in `area`, and returns the shapes that it paints. `scale`, rounded to give
/// an integer font size, multiplies font sizes and line widths. Must be called on the main thread of a
/// `QApplication`.
[[nodiscard]] RenderedChart renderChart(const ChartData& data, const QRectF& area, double scale);

} // namespace ponglab
