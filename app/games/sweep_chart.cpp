#include "app/games/sweep_chart.h"

#include "app/base/parameter_formatting.h"
#include "core/base/axis_step.h"
#include "core/pong/match/miss_rate_formula.h"

namespace ponglab {
namespace {

std::size_t getCurveCount(const SweepGrid& grid)
{
    return grid.points.size() / grid.axes.front().values.size();
}

/// Returns the distance between the centers of adjacent bars in the chart of `grid`, as a fraction of the
/// category width.
double computeBarSpacing(const SweepGrid& grid)
{
    return barGroupWidth / double(getCurveCount(grid));
}

/// Returns curve `curveIndex` of `grid`, with its points sorted by x. Omits each element of `pointStatistics`
/// for which `metric` has no estimate.
ChartCurve makeMetricCurve(const SweepGrid& grid, const std::vector<MatchStatistics>& pointStatistics,
                           const Metric& metric, std::size_t curveIndex)
{
    const double factor = metric.isFraction ? 100 : 1;
    std::vector<std::pair<QPointF, Interval>> samples;
    for (std::size_t pointIndex = curveIndex; pointIndex < pointStatistics.size();
         pointIndex += getCurveCount(grid)) {
        const Interval interval =
            metric.computeEstimate(pointStatistics[pointIndex]).value_or(Estimate{}).interval;
        if (const std::optional<QPointF> point =
                computeChartPoint(grid, pointIndex, pointStatistics[pointIndex], metric))
            samples.emplace_back(*point, Interval{factor * interval.min, factor * interval.max});
    }
    std::ranges::sort(samples, {}, [](const auto& sample) { return sample.first.x(); });

    ChartCurve result{.name = grid.axes.size() > 1 ? formatLabeledValue(*grid.axes[1].parameter,
                                                                        grid.axes[1].values[curveIndex])
                              : pointStatistics.front().matchCount > 1
                                  ? translateToQString("measured, with its 95% interval")
                                  : translateToQString("one match"),
                      .markerStyle = getIndexedMarkerStyle(static_cast<int>(curveIndex)),
                      .style = grid.axes.front().parameter->isChoice() ? ChartCurve::Style::Bars
                                                                       : ChartCurve::Style::Points};
    for (const auto& [point, interval] : samples) {
        result.points << point;
        result.intervals << interval;
    }
    return result;
}

/// Returns the closed form of `metric` along curve `curveIndex` of `grid`, if it has one at every point.
std::optional<ChartCurve> makeFormulaCurve(const SweepGrid& grid, const Metric& metric,
                                           std::size_t curveIndex)
{
    const SweepAxis& axis = grid.axes.front();
    if (axis.parameter->isChoice() || (metric.key != "left_miss_rate" && metric.key != "right_miss_rate"))
        return std::nullopt;
    ChartCurve curve{"", {ColorRole::Text}, ChartCurve::Style::Dashed};
    bool isExact = true;
    for (std::size_t index = 0; index < axis.values.size(); ++index) {
        const pong::Settings* settings =
            grid.points[index * getCurveCount(grid) + curveIndex].settings.getGameSettings<pong::Game>();
        const auto formula = computeMissRateFormula(
            *settings, metric.key == "left_miss_rate" ? pong::Side::Left : pong::Side::Right);
        if (!formula)
            return std::nullopt;
        isExact = isExact && formula->isExact;
        curve.points << QPointF(axis.parameter->parseValue(axis.values[index]), 100 * formula->missRate);
    }
    // A constant formula is independent of the varied setting.
    if (std::ranges::adjacent_find(curve.points, std::not_equal_to(), &QPointF::y) == curve.points.end())
        return std::nullopt;
    std::ranges::sort(curve.points, {}, &QPointF::x);
    curve.name = isExact ? translateToQString("1 − reach ÷ band")
                         : translateToQString("1 − reach ÷ band, which ignores walls and speed");
    return curve;
}

ChartCurve makeConfidenceBand(const ChartCurve& curve)
{
    ChartCurve band{"", curve.markerStyle, ChartCurve::Style::Band};
    for (qsizetype index = 0; index < curve.points.size(); ++index) {
        band.points << QPointF(curve.points[index].x(), curve.intervals[index].max);
        band.lowerPoints << QPointF(curve.points[index].x(), curve.intervals[index].min);
    }
    return band;
}

} // namespace

std::size_t selectMetricIndex(const std::vector<Metric>& metrics, std::string_view key,
                              const std::vector<MatchStatistics>& pointStatistics)
{
    const auto hasVariation = [&](const Metric& metric) {
        const auto getMetricValue = [&](const MatchStatistics& statistics) {
            return metric.computeEstimate(statistics).value_or(Estimate{}).value;
        };
        return std::ranges::adjacent_find(pointStatistics, std::not_equal_to(), getMetricValue) !=
               pointStatistics.end();
    };
    const auto match = key.empty() ? std::ranges::find_if(metrics, hasVariation)
                                   : std::ranges::find(metrics, key, &Metric::key);
    return match == metrics.end() ? 0 : match - metrics.begin();
}

std::optional<QPointF> computeChartPoint(const SweepGrid& grid, std::size_t pointIndex,
                                         const MatchStatistics& statistics, const Metric& metric)
{
    const SweepAxis& axis = grid.axes.front();
    const std::size_t curveCount = getCurveCount(grid);
    const std::size_t columnIndex = pointIndex / curveCount;
    const double barOffset =
        computeBarSpacing(grid) * (double(pointIndex % curveCount) - double(curveCount - 1) / 2);
    const std::optional<Estimate> estimate = metric.computeEstimate(statistics);
    if (!estimate)
        return std::nullopt;
    return QPointF(axis.parameter->isChoice() ? double(columnIndex) + barOffset
                                              : axis.parameter->parseValue(axis.values[columnIndex]),
                   (metric.isFraction ? 100 : 1) * estimate->value);
}

ChartData makeSweepChart(const SweepGrid& grid, const std::vector<MatchStatistics>& pointStatistics,
                         const Metric& metric, bool isForSketching)
{
    const SweepAxis& axis = grid.axes.front();
    ChartData chart{.xTitle = formatParameterTitleWithUnit(*axis.parameter),
                    .yTitle = metric.isFraction
                                  ? translateToQString("{metric}, %", {{"metric", metric.label}})
                                  : convertToQString(metric.label)};
    std::optional<Interval> xRange;
    double maxY = 0;
    for (std::size_t index = 0; index < getCurveCount(grid); ++index) {
        const ChartCurve curve = makeMetricCurve(grid, pointStatistics, metric, index);
        for (const QPointF& point : curve.points)
            xRange = xRange.value_or(Interval{point.x(), point.x()}).makeExpandedInterval(point.x());
        for (const Interval& interval : curve.intervals)
            maxY = std::max(maxY, interval.max);
        if (!axis.parameter->isChoice())
            chart.curves.insert(
                chart.curves.end(),
                {makeConfidenceBand(curve), {"", curve.markerStyle, ChartCurve::Style::Line, curve.points}});
        chart.curves.push_back(curve);
    }
    if (!xRange)
        return {.placeholderText =
                    translateToQString("No point was played, so there is nothing to measure.")};
    for (std::size_t index = 0; index < getCurveCount(grid); ++index) {
        std::optional<ChartCurve> curve = makeFormulaCurve(grid, metric, index);
        if (!curve)
            continue;
        if (std::ranges::contains(chart.curves, curve->name, &ChartCurve::name))
            curve->name.clear();
        maxY = std::max(maxY, std::ranges::max(curve->points, {}, &QPointF::y).y());
        chart.curves.push_back(*curve);
    }

    chart.xRange = padInterval(*xRange);
    chart.yRange = {0, 1.12 * (maxY > 0 ? maxY : metric.isFraction ? 100 : 1)};
    // A `yRange` fitted to the data would reveal `maxY` to a user who is sketching the curve.
    if (isForSketching)
        chart.yRange.max = metric.isFraction ? 110 : computeAxisStep(chart.yRange.max);
    if (axis.parameter->isChoice()) {
        for (const std::string& value : axis.values)
            chart.categories << formatChoiceName(
                axis.parameter->formatValue(axis.parameter->parseValue(value)));
        chart.xRange = {-0.5, double(axis.values.size()) - 0.5};
    }
    return chart;
}

} // namespace ponglab
