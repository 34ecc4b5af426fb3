#pragma once

#include "app/render/palette.h"
#include "core/base/interval.h"
#include "core/engine/event_categories.h"

#include <QList>
#include <QPointF>

#include <functional>

namespace ponglab {

/// `barGroupWidth` is the combined width of one category's bars, as a fraction of the category width.
inline constexpr double barGroupWidth = 0.75;

struct ChartCurve {
    enum class Style { Line, Thin, Dashed, Points, Band, Bars };

    /// If `name` is empty, the curve has no legend entry.
    QString name;
    MarkerStyle markerStyle;
    Style style = Style::Line;
    QList<QPointF> points{};
    /// The lower edge of a `Style::Band` curve. `points` is the upper edge.
    QList<QPointF> lowerPoints{};
    /// `intervals[i]` is the confidence interval of `points[i]`. `Style::Bars` requires one interval per
    /// point for its error bars.
    QList<Interval> intervals{};

    /// The chart of a comparison has each `isPerRun` curve once for the baseline and once for the variant.
    bool isPerRun = false;

    bool operator==(const ChartCurve&) const = default;

    /// Appends `point` to `points`. First removes `points.back()` if it is collinear with its predecessor and
    /// `point`, since rendering time grows with the point count.
    void appendPoint(QPointF point);
};

struct ChartData {
    QString xTitle{};
    QString yTitle{};
    Interval xRange{0, 1};
    Interval yRange{0, 1};
    bool isYInverted = false;
    /// If `categories` is not empty, the x axis is categorical, and `categories[i]` labels x = i.
    QStringList categories{};
    std::vector<ChartCurve> curves{};
    /// `placeholderText` is displayed instead of the chart if `curves` is empty.
    QString placeholderText{};
    /// Freehand strokes in chart coordinates, which `drawChart()` draws behind `curves`.
    std::vector<ChartCurve> sketch{};
    /// The fraction of the plot width, from the left, in which `curves` are visible.
    double revealedFraction = 1;
    /// `buildChartData()` sets `cursorX` and `cursorY` for exported images. `ChartModel` leaves both unset,
    /// since QML draws the on-screen cursor.
    std::optional<double> cursorX{};
    std::optional<double> cursorY{};

    bool operator==(const ChartData&) const = default;
};

struct LazyChart {
    /// `ChartModel` calls `buildData` again when `cacheKey` changes. `cacheKey` does not cover all inputs of
    /// `buildData`, such as the settings, so `ChartModel` also invalidates its cache explicitly.
    std::vector<double> cacheKey{};
    std::function<ChartData()> buildData{};
    /// `cursorX` and `cursorY` are in chart coordinates. The cursor is a point if both are set, and a
    /// vertical line if only `cursorX` is set.
    std::optional<double> cursorX{};
    std::optional<double> cursorY{};
};

/// Returns `replaceUndrawableChart(chart.buildData())`, with `cursorX` and `cursorY` copied from `chart`.
[[nodiscard]] ChartData buildChartData(const LazyChart& chart);

/// Returns `interval` with each end extended by 7% of its length, or by 0.5 if its length is not positive.
[[nodiscard]] Interval padInterval(Interval interval);

/// Returns the range [n × `pageLength`, (n + 1) × `pageLength`] that contains `tick`, for an integer n ≥ 0. A
/// `tick` on the boundary between two ranges belongs to the earlier one. `pageLength` must be positive.
[[nodiscard]] TickRange computePageRange(Tick tick, Tick pageLength);

/// Returns `computePageRange(tick, pageLength)`, where `pageLength` is the shortest predefined length that is
/// at least min(`tick`, 48,000). The range therefore starts at 0 unless `tick` exceeds 48,000.
[[nodiscard]] TickRange computeAdaptivePageRange(Tick tick);

/// Returns the placeholder that replaces a chart that would reveal the answer.
[[nodiscard]] LazyChart makeHiddenAnswerChart();

/// Returns `chart` unchanged, unless `chart.xRange` or `chart.yRange` is not finite or is too narrow for
/// distinct tick labels. In that case, returns a `ChartData` with only an error message in `placeholderText`.
[[nodiscard]] ChartData replaceUndrawableChart(ChartData chart);

} // namespace ponglab
