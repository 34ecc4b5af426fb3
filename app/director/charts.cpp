#include "app/director/charts.h"

#include "app/base/parameter_formatting.h"

namespace ponglab::director {
namespace {

/// Returns a chart whose x axis and cursor are derived from `history.currentTime`. `buildData` supplies the
/// curves and the y axis for `tickRange`.
LazyChart makeHistoryChart(const DecisionHistory& history,
                           const std::function<ChartData(Interval tickRange)>& buildData)
{
    constexpr Tick minTickCount = 3000;
    const TickRange page =
        computeAdaptivePageRange(std::max(minTickCount, roundTimeUpToTick(history.currentTime)));
    const Interval tickRange{double(page.firstTick), double(page.lastTick)};
    const auto buildPlot = [=] {
        ChartData chart = buildData(tickRange);
        chart.xTitle = translateToQString("tick");
        chart.xRange = tickRange;
        return chart;
    };
    return {
        .cacheKey = {tickRange.min, tickRange.max, double(std::min(history.lastDecisionTick, page.lastTick))},
        .buildData = buildPlot,
        .cursorX = history.currentTime};
}

} // namespace

LazyChart makeDifficultyChart(const DecisionHistory& history, double targetPerformance, bool isCompared)
{
    return makeHistoryChart(history, [=](Interval tickRange) -> ChartData {
        ChartCurve difficultyCurve{translateToQString("difficulty"),
                                   {ColorRole::Danger, MarkerSymbol::Square}};
        difficultyCurve.isPerRun = true;
        ChartCurve performanceCurve{
            translateToQString("performance"), {ColorRole::Heat, MarkerSymbol::Dot}, ChartCurve::Style::Thin};
        const ChartCurve targetCurve{
            translateToQString("target"),
            {ColorRole::Muted, MarkerSymbol::Cross},
            ChartCurve::Style::Dashed,
            {{tickRange.min, targetPerformance}, {tickRange.max, targetPerformance}}};
        double maxValue = 1.2;
        history.forEachDecision([&](Tick tick, const DirectorDecision& decision) {
            if (!tickRange.containsValue(tick))
                return;
            difficultyCurve.appendPoint({double(tick), decision.governorAfter.difficulty});
            performanceCurve.appendPoint({double(tick), decision.governorAfter.performance});
            maxValue = std::max(maxValue, decision.governorAfter.difficulty);
        });
        return {.yTitle = translateToQString("Level"),
                .yRange = {0, std::ceil(2.1 * maxValue) / 2},
                .curves = isCompared ? std::vector{difficultyCurve}
                                     : std::vector{difficultyCurve, performanceCurve, targetCurve}};
    });
}

LazyChart makeValuesChart(const DecisionHistory& history, FamilyNames familyNames)
{
    return makeHistoryChart(history, [=](Interval tickRange) {
        ChartData chart{.yTitle = translateToQString("Value")};
        for (int familyIndex = 0; familyIndex < std::ssize(familyNames); ++familyIndex)
            chart.curves.push_back({"", getIndexedMarkerStyle(familyIndex)});

        ChooserState chooser;
        double maxValue = 0.4;
        history.forEachDecision([&](Tick tick, const DirectorDecision& decision) {
            for (const RewardUpdate& rewardUpdate : decision.rewardUpdates)
                updateChooser(chooser, rewardUpdate.update);
            for (std::size_t familyIndex = 0;
                 familyIndex < familyNames.size() && tickRange.containsValue(tick); ++familyIndex) {
                const double value = chooser.values[decision.choice.rowIndex][familyIndex];
                chart.curves[familyIndex].appendPoint({double(tick), value});
                maxValue = std::max(maxValue, value);
            }
        });
        chart.yRange = {0, std::ceil(4.2 * maxValue) / 4};

        // A marker on the last element of `points` identifies each family without relying on color.
        for (int familyIndex = 0; familyIndex < std::ssize(familyNames); ++familyIndex) {
            const QList<QPointF> points = chart.curves[familyIndex].points;
            chart.curves.push_back({formatChoiceName(familyNames[familyIndex]),
                                    getIndexedMarkerStyle(familyIndex), ChartCurve::Style::Points,
                                    points.mid(points.size() - 1)});
        }
        return chart;
    });
}

} // namespace ponglab::director
