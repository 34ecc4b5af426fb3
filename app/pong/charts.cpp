#include "app/pong/charts.h"

#include "app/director/charts.h"
#include "app/pong/court_layout.h"
#include "app/pong/derivation.h"

namespace ponglab::pong {
namespace {

using CurveStyle = ChartCurve::Style;

constexpr MarkerStyle unfoldedMarkerStyle{ColorRole::Guess, MarkerSymbol::Dot};
constexpr MarkerStyle paddleMarkerStyle{ColorRole::Text, MarkerSymbol::Square};

/// Returns a chart of y against x that has only a band for the court of `settings`.
ChartData makeCourtAxes(const Settings& settings)
{
    const double width = settings.court.width;
    const Interval ballYRange = getBallYRange(settings);
    return {.xTitle = translateToQString("x, across the court"),
            .yTitle = translateToQString("Height y"),
            .xRange = {0, width},
            .yRange = padInterval({0, settings.court.height}),
            .isYInverted = settings.view.yAxis == YAxisDirection::Down,
            .curves = {{"",
                        {ColorRole::Muted},
                        CurveStyle::Band,
                        {{0, ballYRange.max}, {width, ballYRange.max}},
                        {{0, ballYRange.min}, {width, ballYRange.min}}}}};
}

/// Returns the corners of the path from `analysis.launchBall` to `landing`, truncated after `maxCornerCount`
/// bounces.
QList<QPointF> computeFoldedPath(const ShotAnalysis& analysis, const Landing& landing)
{
    const auto computePoint = [&](double time) {
        const Vec2 position = analysis.launchBall.extrapolateState(time, analysis.ballYRange).position;
        return QPointF(position.x, position.y);
    };

    constexpr std::int64_t maxCornerCount = 60;
    QList<QPointF> points{computePoint(0)};
    for (std::int64_t bounce = 1; bounce <= std::min(landing.bounceCount, maxCornerCount); ++bounce)
        points << computePoint(analysis.computeBounceTime(bounce));
    if (landing.bounceCount <= maxCornerCount)
        points << computePoint(landing.ticks);
    return points;
}

/// Plots the unfolded line and the folded path from `analysis.launchBall` to `landing`, on the court of
/// `settings`.
ChartData buildPredictionChartData(const ShotAnalysis& analysis, const Landing& landing,
                                   const Settings& settings)
{
    const QList<QPointF> foldedPath = computeFoldedPath(analysis, landing);
    ChartData chart = makeCourtAxes(settings);
    chart.yRange = padInterval(Interval{0, settings.court.height}.makeExpandedInterval(landing.unfoldedY));
    chart.curves.insert(chart.curves.end(), {{translateToQString("straight line"),
                                              unfoldedMarkerStyle,
                                              CurveStyle::Dashed,
                                              {foldedPath.front(), {analysis.targetX, landing.unfoldedY}}},
                                             {translateToQString("its fold"), predictionMarkerStyle,
                                              CurveStyle::Line, foldedPath},
                                             {translateToQString("landing"),
                                              landingMarkerStyle,
                                              CurveStyle::Points,
                                              {{analysis.targetX, landing.y}}}});
    return chart;
}

/// Returns the axes of the prediction chart for the court of `settings`. If `analysis` is set, the chart also
/// has the start of its path, which ends before the first bounce and does not reveal the landing.
ChartData buildUnansweredChartData(const std::optional<ShotAnalysis>& analysis, const Settings& settings)
{
    ChartData chart = makeCourtAxes(settings);
    chart.curves.front().name = translateToQString("court");
    if (analysis && analysis->landing) {
        const Ball& ball = analysis->launchBall;
        const Vec2 end = ball.computeUnfoldedPosition(
            std::min(analysis->landing->ticks / 4, ball.computeTicksToWall(analysis->ballYRange)));
        chart.curves.push_back({translateToQString("straight line"),
                                unfoldedMarkerStyle,
                                CurveStyle::Dashed,
                                {{ball.position.x, ball.position.y}, {end.x, end.y}}});
    }
    return chart;
}

/// Plots the true path of `analysis`, and the receiver's expected path and aim as `isPerRun` curves.
ChartData buildComparedPredictionChartData(const ShotAnalysis& analysis, const Landing& landing,
                                           const Settings& settings)
{
    ChartData chart = makeCourtAxes(settings);
    const QList<QPointF> truePath = computeFoldedPath(analysis, landing);
    chart.curves.push_back(
        {translateToQString("true path"), landingMarkerStyle, CurveStyle::Dashed, truePath});
    if (!analysis.isAiming())
        return chart;

    const OpponentDecision& decision = *analysis.decision;
    const Vec2 observedPosition = analysis.observedBall.position;
    const QList<QPointF> directPath{{observedPosition.x, observedPosition.y},
                                    {analysis.targetX, decision.prediction}};
    const bool followsTruePath = getPredictorInfo(analysis.predictor).maxPredictedBounces > 0;
    chart.curves.push_back({.name = translateToQString("prediction"),
                            .markerStyle = predictionMarkerStyle,
                            .points = followsTruePath ? truePath : directPath,
                            .isPerRun = true});
    chart.curves.push_back({.name = {},
                            .markerStyle = aimMarkerStyle,
                            .style = CurveStyle::Points,
                            .points = {{analysis.targetX, decision.getAim()}},
                            .isPerRun = true});

    const double height = settings.court.height;
    for (const double y : {decision.prediction, decision.getAim()})
        chart.yRange = chart.yRange.makeExpandedInterval(Interval{-height, 2 * height}.clampValue(y));
    return chart;
}

/// Plots the triangle wave `foldCoordinate()` for `analysis.ballYRange`, and marks the point
/// (`landing.unfoldedY`, `landing.y`). `settings.view.yAxis` sets the direction of the y axis.
ChartData buildFoldChartData(const ShotAnalysis& analysis, const Landing& landing, const Settings& settings)
{
    const Interval ballYRange = analysis.ballYRange;
    const double unfoldedY = landing.unfoldedY;
    const double height = ballYRange.getLength();

    // `copyRange` includes the court and `copyIndex`. If the magnitude of `copyIndex` exceeds `maxCopyCount`,
    // `copyRange` is `copyIndex` ± 3 instead.
    const double copyIndex = std::floor((unfoldedY - ballYRange.min) / height);
    const Interval copyRange =
        std::abs(copyIndex) <= maxCopyCount
            ? Interval{-1, 2}.makeExpandedInterval(copyIndex + std::copysign(1.0, copyIndex))
            : Interval{copyIndex - 3, copyIndex + 3};
    ChartCurve triangleWave{translateToQString("fold"), predictionMarkerStyle};
    for (int wallIndex = 0; wallIndex <= copyRange.getLength() + 1; ++wallIndex) {
        const double wallY = ballYRange.min + (copyRange.min + wallIndex) * height;
        triangleWave.points << QPointF(wallY, foldCoordinate(wallY, ballYRange));
    }
    const Interval xRange{triangleWave.points.front().x(), triangleWave.points.back().x()};
    const QPointF shotPoint(unfoldedY, landing.y);
    return {.xTitle = translateToQString("unfolded y"),
            .yTitle = translateToQString("Landing"),
            .xRange = xRange,
            .yRange = padInterval(ballYRange),
            .isYInverted = settings.view.yAxis == YAxisDirection::Down,
            .curves = {triangleWave,
                       {translateToQString("unfolded {y}", {{"y", formatNumber(unfoldedY)}}),
                        unfoldedMarkerStyle,
                        CurveStyle::Dashed,
                        {{unfoldedY, padInterval(ballYRange).min}, {unfoldedY, padInterval(ballYRange).max}}},
                       {"", landingMarkerStyle, CurveStyle::Dashed, {shotPoint, {xRange.min, shotPoint.y()}}},
                       {translateToQString("landing {y}", {{"y", formatNumber(shotPoint.y())}}),
                        landingMarkerStyle,
                        CurveStyle::Points,
                        {shotPoint}}}};
}

ChartData buildAimChartData(const Timeline& timeline, const Settings& settings, Side side,
                            TickRange tickRange, Tick endTick, bool isCompared)
{
    ChartCurve aimCurve{.name = translateToQString("aim"), .markerStyle = aimMarkerStyle, .isPerRun = true};
    ChartCurve predictionCurve{translateToQString("prediction"), predictionMarkerStyle, CurveStyle::Dashed};
    ChartCurve paddleCurve{side == Side::Left ? translateToQString("left paddle")
                                              : translateToQString("right paddle"),
                           paddleMarkerStyle, CurveStyle::Thin};
    timeline.visitFrames(tickRange.firstTick, endTick, [&](const Frame& frame) {
        const Match& match = frame.match;
        paddleCurve.appendPoint({frame.time, computePaddleY(match.world, frame.settings, side, frame.time)});
        // While the opponent is not aiming, `aimCurve` and `predictionCurve` repeat their last value.
        if (const OpponentDecision& decision = match.decisions[side];
            frame.settings.isComputer(side) && decision.errorSampleTick >= 0) {
            const bool holdsLastValue = decision.opponentState != OpponentState::Aiming;
            if (holdsLastValue && aimCurve.points.isEmpty())
                return true;
            aimCurve.appendPoint(
                {frame.time, holdsLastValue ? aimCurve.points.back().y() : decision.getAim()});
            predictionCurve.appendPoint(
                {frame.time, holdsLastValue ? predictionCurve.points.back().y() : decision.prediction});
        }
        return true;
    });

    // With more than `maxThickPointCount` points, `CurveStyle::Line` hides jitter and takes about two frame
    // intervals to render.
    constexpr qsizetype maxThickPointCount = 60;
    aimCurve.style = aimCurve.points.size() > maxThickPointCount ? CurveStyle::Thin : CurveStyle::Line;

    // `yRange` is at least `height / 8` long, so that small movements are not magnified. Each `point.y()` is
    // clamped, so that an outlier prediction cannot dominate `yRange`.
    const double height = settings.court.height;
    const double firstY = paddleCurve.points.value(0).y();
    Interval yRange{firstY - height / 16, firstY + height / 16};
    for (const ChartCurve* curve : {&aimCurve, &paddleCurve, &predictionCurve}) {
        for (const QPointF& point : curve->points)
            yRange = yRange.makeExpandedInterval(Interval{-height / 2, 1.5 * height}.clampValue(point.y()));
    }
    return {.xTitle = translateToQString("tick"),
            .yTitle = translateToQString("Height y"),
            .xRange = {double(tickRange.firstTick), double(tickRange.lastTick)},
            .yRange = padInterval(yRange),
            .isYInverted = settings.view.yAxis == YAxisDirection::Down,
            .curves =
                isCompared ? std::vector{aimCurve} : std::vector{predictionCurve, aimCurve, paddleCurve}};
}

LazyChart makeShotChart(bool isFold, const ChartSource<Game>& source)
{
    const Frame& frame = source.frame;
    const RenderOptions& options = source.options;
    const std::optional<ShotAnalysis> analysis = analyzeShot(frame);
    if (!isFold && (!analysis || options.hidesAnswer))
        return {.buildData = [analysis, settings = frame.settings] {
            return buildUnansweredChartData(analysis, settings);
        }};
    if (!analysis)
        return {.buildData = [] {
            return ChartData{.placeholderText =
                                 translateToQString("The chart appears when the ball is served.")};
        }};
    if (isLandingHiddenFromHuman(*analysis, options))
        return makeHiddenAnswerChart();
    const auto buildData = [isFold, isCompared = source.isCompared, analysis = *analysis,
                            settings = frame.settings] {
        if (!analysis.landing)
            return ChartData{.placeholderText = translateToQString("This ball never arrives.")};
        return (isFold       ? buildFoldChartData
                : isCompared ? buildComparedPredictionChartData
                             : buildPredictionChartData)(analysis, *analysis.landing, settings);
    };
    const Ball& launch = analysis->launchBall;
    const double aim = source.isCompared && analysis->isAiming() ? analysis->decision->getAim() : 0;
    return {.cacheKey = {launch.position.x, launch.position.y, launch.velocity.x, launch.velocity.y, aim},
            .buildData = buildData,
            .cursorX = isFold ? analysis->computeUnfoldedBall().position.y : analysis->ball.position.x,
            .cursorY = analysis->ball.position.y};
}

LazyChart makeAimChart(const ChartSource<Game>& source)
{
    // An autoplay match is simulated to `tickRange.lastTick`. While a human plays, `endTick` advances in
    // steps of 20 ticks, which limits how often `cacheKey` changes.
    const TickRange tickRange =
        computePageRange(source.frame.getTick(), source.timeline.getEndTick() <= 150 ? 150 : 300);
    const Tick recordedEndTick =
        source.isPlaying ? source.timeline.getEndTick() / 20 * 20 : source.timeline.getEndTick();
    const Tick endTick = source.frame.settings.isAutoplay() ? tickRange.lastTick
                                                            : std::min(tickRange.lastTick, recordedEndTick);
    return {.cacheKey = {double(tickRange.firstTick), double(tickRange.lastTick), double(endTick)},
            .buildData =
                [=] {
                    return buildAimChartData(source.timeline, source.frame.settings,
                                             getParameterGroupSide(source.group), tickRange, endTick,
                                             source.isCompared);
                },
            .cursorX = source.frame.time};
}

ChartData buildSpeedChartData(const Timeline& timeline, const Settings& settings, TickRange tickRange,
                              bool isCompared)
{
    ChartCurve speedCurve{
        .name = translateToQString("speed"), .markerStyle = predictionMarkerStyle, .isPerRun = true};
    double peakSpeed = 0;
    const auto addSpeedSample = [&](Tick tick) {
        const double tickSpeed = timeline.computeFrame(tick).match.world.flight.speed;
        if (!speedCurve.points.isEmpty())
            speedCurve.appendPoint({double(tick), speedCurve.points.back().y()});
        speedCurve.appendPoint({double(tick), tickSpeed});
        peakSpeed = std::max(peakSpeed, tickSpeed);
    };
    const Tick endTick = std::min(tickRange.lastTick, timeline.getEndTick());
    addSpeedSample(tickRange.firstTick);
    for (const auto& [tick, categories] :
         timeline.getEventSeries().getSubrange(tickRange.firstTick, endTick)) {
        if (categories.hasAnyFlag({EventCategory::Attack, EventCategory::RallyEnd}))
            addSpeedSample(tick);
    }
    addSpeedSample(endTick);

    // The `speedLimit` line is omitted above 3 × `peakSpeed`, because the larger y range would flatten
    // `speedCurve`.
    const double speedLimit = settings.ball.maxSpeed;
    const bool showsSpeedLimit = !isCompared && speedLimit <= 3 * peakSpeed;
    ChartData chart{.xTitle = translateToQString("tick"),
                    .yTitle = translateToQString("Speed (per tick)"),
                    .xRange = {double(tickRange.firstTick), double(tickRange.lastTick)},
                    .yRange = {0, 1.15 * std::max({1.0, peakSpeed, showsSpeedLimit ? speedLimit : 0})}};
    if (showsSpeedLimit)
        chart.curves.push_back({translateToQString("cap"),
                                missMarkerStyle,
                                CurveStyle::Dashed,
                                {{chart.xRange.min, speedLimit}, {chart.xRange.max, speedLimit}}});
    chart.curves.push_back(speedCurve);
    return chart;
}

LazyChart makeSpeedChart(const ChartSource<Game>& source)
{
    const Tick endTick = source.timeline.getEndTick();
    const Tick tick = source.frame.getTick();
    const TickRange tickRange =
        computePageRange(tick, std::min(6000, computeAdaptivePageRange(endTick).lastTick));
    return {
        .cacheKey = {double(tickRange.firstTick), double(tickRange.lastTick),
                     double(std::min(tickRange.lastTick, source.isPlaying ? endTick / 20 * 20 : endTick))},
        .buildData =
            [=] {
                return buildSpeedChartData(source.timeline, source.frame.settings, tickRange,
                                           source.isCompared);
            },
        .cursorX = source.frame.time};
}

director::DecisionHistory makeDirectorHistory(const ChartSource<Game>& source)
{
    const TimeSeries<director::DirectorDecision>& decisions =
        source.timeline.getLog().decisions.directorDecisions;
    return {source.frame.time, decisions.empty() ? 0 : decisions.getLastEntry().tick,
            [&decisions](const director::DecisionCallback& visitDecision) {
                for (const auto& [tick, decision] : decisions)
                    visitDecision(tick, decision);
            }};
}

} // namespace

LazyChart makeChart(std::string_view name, const ChartSource<Game>& source)
{
    if (source.options.hidesAnswer && name != predictionChartInfo.name)
        return makeHiddenAnswerChart();
    if (name == director::difficultyChartInfo.name)
        return director::makeDifficultyChart(
            makeDirectorHistory(source), source.frame.settings.director.targetPerformance, source.isCompared);
    if (name == director::valuesChartInfo.name)
        return director::makeValuesChart(makeDirectorHistory(source), directorFamilyNames);
    if (name == speedChartInfo.name)
        return makeSpeedChart(source);
    if (name == aimChartInfo.name)
        return makeAimChart(source);
    return makeShotChart(name == foldChartInfo.name, source);
}

} // namespace ponglab::pong
