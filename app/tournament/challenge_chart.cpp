#include "app/tournament/challenge_chart.h"

#include "app/base/text_formatting.h"

namespace ponglab {

ChartData makeChallengeChart(Challenge challenge, const pong::ChallengeResult& result)
{
    if (result.diagnostic)
        return {.placeholderText =
                    translateToQString("The script stops with an error. Click here to see where.")};

    // More than `maxPointCount` points would overlap and increase the rendering time.
    constexpr std::size_t maxPointCount = 200;
    const double courtHeight = pong::makeChallengeSettings(challenge).court.height;
    const bool isMatchChallenge = challenge >= Challenge::Beatable;
    ChartCurve correctCurve{isMatchChallenge ? translateToQString("returned") : translateToQString("right"),
                            {ColorRole::Landing, MarkerSymbol::Dot},
                            ChartCurve::Style::Points};
    ChartCurve incorrectCurve{isMatchChallenge ? translateToQString("missed or shivered")
                                               : translateToQString("wrong"),
                              missMarkerStyle, ChartCurve::Style::Points};
    ChartCurve noAimCurve{
        translateToQString("no aim"), {ColorRole::Muted, MarkerSymbol::Square}, ChartCurve::Style::Points};

    const Interval aimRange{-courtHeight / 2, 1.5 * courtHeight};
    for (std::size_t index = 0; index < result.attempts.size();
         index += (result.attempts.size() + maxPointCount - 1) / maxPointCount) {
        const pong::ShotAttempt& attempt = result.attempts[index];
        auto& curve = !attempt.aim ? noAimCurve : attempt.isSuccessful ? correctCurve : incorrectCurve;
        curve.points << QPointF(attempt.expectedY, aimRange.clampValue(attempt.aim.value_or(0)));
    }

    ChartData chart{
        .xTitle = challenge == Challenge::Follow ? translateToQString("The ball's height")
                                                 : translateToQString("Landing"),
        .yTitle = translateToQString("Aim"),
        .xRange = {0, courtHeight},
        .yRange = {0, courtHeight},
        .curves = {{"", {ColorRole::Muted}, ChartCurve::Style::Thin, {{0, 0}, {courtHeight, courtHeight}}}}};
    for (const ChartCurve& curve : {correctCurve, noAimCurve, incorrectCurve}) {
        for (const QPointF& point : curve.points)
            chart.yRange = chart.yRange.makeExpandedInterval(point.y());
        if (!curve.points.isEmpty())
            chart.curves.push_back(curve);
    }
    chart.yRange = padInterval(chart.yRange);
    return chart;
}

} // namespace ponglab
