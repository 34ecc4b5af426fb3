#include "app/render/chart_data.h"

#include "app/base/text_formatting.h"

namespace ponglab {

void ChartCurve::appendPoint(QPointF point)
{
    if (points.size() >= 2) {
        const QPointF previousSegment = points.back() - points[points.size() - 2];
        const QPointF nextSegment = point - points.back();
        if (std::abs(previousSegment.x() * nextSegment.y() - previousSegment.y() * nextSegment.x()) < 1e-6)
            points.removeLast();
    }
    points << point;
}

ChartData buildChartData(const LazyChart& chart)
{
    ChartData data = replaceUndrawableChart(chart.buildData());
    data.cursorX = chart.cursorX;
    data.cursorY = chart.cursorY;
    return data;
}

Interval padInterval(Interval interval)
{
    const double margin = interval.getLength() > 0 ? 0.07 * interval.getLength() : 0.5;
    return {interval.min - margin, interval.max + margin};
}

LazyChart makeHiddenAnswerChart()
{
    return {.cacheKey = {qInf()}, .buildData = [] {
                return ChartData{.placeholderText =
                                     translateToQString("The chart would give the answer away.")};
            }};
}

ChartData replaceUndrawableChart(ChartData chart)
{
    const auto isResolvableRange = [](Interval axisRange) {
        return std::isfinite(axisRange.getLength()) &&
               axisRange.getLength() >
                   1e-9 * std::max({1.0, std::abs(axisRange.min), std::abs(axisRange.max)});
    };
    if (isResolvableRange(chart.xRange) && isResolvableRange(chart.yRange))
        return chart;
    return {
        .placeholderText = translateToQString(
            "The chart cannot be drawn: the range of its values is too small relative to their magnitude.")};
}

TickRange computeAdaptivePageRange(Tick tick)
{
    constexpr std::array pageLengths = {600, 1200, 3000, 6000, 12'000, 15'000, 24'000, 48'000};
    return computePageRange(tick, *std::ranges::lower_bound(pageLengths, std::min(tick, pageLengths.back())));
}

TickRange computePageRange(Tick tick, Tick pageLength)
{
    const Tick startTick = std::max(0, tick - 1) / pageLength * pageLength;
    return {startTick, startTick + pageLength};
}

} // namespace ponglab
