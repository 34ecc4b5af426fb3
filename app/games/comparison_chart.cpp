#include "app/games/comparison_chart.h"

namespace ponglab {
namespace {

ChartData mergeRunChartData(const ChartData& baseline, const ChartData& variant, const RunLabels& labels)
{
    if (std::ranges::none_of(baseline.curves, &ChartCurve::isPerRun) &&
        std::ranges::none_of(variant.curves, &ChartCurve::isPerRun))
        return variant;

    ChartData merged = baseline.curves.empty() ? variant : baseline;
    std::erase_if(merged.curves, [](const ChartCurve& curve) { return curve.isPerRun; });
    for (const ChartData* chart : {&baseline, &variant}) {
        const bool isVariant = chart == &variant;
        for (ChartCurve curve : chart->curves) {
            if (!curve.isPerRun)
                continue;
            curve.markerStyle = isVariant ? variantMarkerStyle : baselineMarkerStyle;
            if (!curve.name.isEmpty())
                curve.name = isVariant ? labels.variant : labels.baseline;
            // The variant is thinner, so that the baseline stays visible where they coincide.
            if (isVariant && curve.style == ChartCurve::Style::Line)
                curve.style = ChartCurve::Style::Thin;
            merged.curves.push_back(std::move(curve));
            merged.yRange =
                merged.yRange.makeExpandedInterval(chart->yRange.min).makeExpandedInterval(chart->yRange.max);
        }
    }
    return merged;
}

} // namespace

LazyChart mergeRunCharts(const LazyChart& baseline, const LazyChart& variant, const RunLabels& labels)
{
    LazyChart merged = variant;
    merged.cacheKey.append_range(baseline.cacheKey);
    merged.buildData = [=] { return mergeRunChartData(baseline.buildData(), variant.buildData(), labels); };
    return merged;
}

} // namespace ponglab
