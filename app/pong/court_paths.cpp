#include "app/pong/court_drawing.h"
#include "app/pong/derivation.h"
#include "core/base/deterministic_math.h"

namespace ponglab::pong {
namespace {

/// `drawBallPath()` draws a rectangle for a path with more than `maxDrawnBounceCount` bounces, because the
/// segments would be indistinguishable.
constexpr std::int64_t maxDrawnBounceCount = 40;

bool exceedsDrawnBounceLimit(const ShotAnalysis& analysis)
{
    return analysis.landing && analysis.landing->bounceCount > maxDrawnBounceCount;
}

/// Returns the time of the last bounce that precedes both `analysis.elapsedTicks` and the landing, in ticks
/// since the launch, or 0 if there is none. `analysis.landing` must be set.
double computeLastBounceTime(const ShotAnalysis& analysis)
{
    const std::int64_t bounceCount = std::min(analysis.countElapsedBounces(), analysis.landing->bounceCount);
    return bounceCount == 0 ? 0 : analysis.computeBounceTime(bounceCount);
}

void drawBouncePoints(const CourtRenderContext& context, const ShotAnalysis& analysis, double startTime,
                      ColorRole colorRole)
{
    for (std::int64_t bounce = 1;
         !exceedsDrawnBounceLimit(analysis) && bounce <= analysis.landing->bounceCount; ++bounce) {
        if (const double time = analysis.computeBounceTime(bounce); time > startTime)
            context.builder.drawCircle(
                context.camera(analysis.launchBall.extrapolateState(time, analysis.ballYRange).position),
                context.builder.convertToPixels(4), {colorRole});
    }
}

bool isPredictionCorrect(const ShotAnalysis& analysis)
{
    return analysis.predictor != Predictor::Follow &&
           std::abs(analysis.decision->prediction - analysis.landing->y) < 1e-6;
}

/// Reserves rectangles in `context.builder` along the end of the ball's path, so that `drawLabel()` prefers
/// positions that do not cover it. `analysis.landing` must be set.
void reserveFinalSegmentRects(const CourtRenderContext& context, const ShotAnalysis& analysis)
{
    const double ticksPerStep = context.builder.convertToPixels(12) /
                                (context.camera.zoom.x() * computeLength(analysis.launchBall.velocity));
    const double margin = context.builder.convertToPixels(3);
    for (int stepIndex = 0; stepIndex < 7 && stepIndex * ticksPerStep < analysis.landing->ticks;
         ++stepIndex) {
        const QPointF point = context.camera(
            analysis.launchBall
                .extrapolateState(analysis.landing->ticks - stepIndex * ticksPerStep, analysis.ballYRange)
                .position);
        context.builder.reserveRect({point - QPointF(margin, margin), QSizeF(2 * margin, 2 * margin)});
    }
}

void drawAngleMarker(const CourtRenderContext& context, QPointF vertex, QPointF direction,
                     double angleDegrees)
{
    const double radius = context.builder.convertToPixels(30);
    const QPointF sign(std::copysign(1, direction.x()), std::copysign(1, direction.y()));
    const double screenAngleDegrees =
        computeArctangentDegrees(std::min(1e6, std::abs(direction.y() / direction.x())));
    const auto computeArcPoint = [&](double angle, double distance) {
        const Vec2 offset = computeUnitVector(angle) * distance;
        return vertex + QPointF(sign.x() * offset.x, sign.y() * offset.y);
    };
    QPolygonF sector({vertex});
    for (int segmentIndex = 0; segmentIndex <= 8; ++segmentIndex)
        sector << computeArcPoint(screenAngleDegrees * segmentIndex / 8, radius);
    context.builder.addShape(PolygonShape{sector, {ColorRole::Guess, 0.375}});
    const QPointF position(vertex.x() +
                               sign.x() * (radius + context.builder.convertToPixels(4) +
                                           context.builder.convertToPixels(700) /
                                               std::max(12.0, screenAngleDegrees * screenAngleDegrees / 8)),
                           vertex.y() + sign.y() * context.builder.convertToPixels(12));
    context.builder.reserveRect(context.builder.drawText(
        position, formatNumber(angleDegrees, 0) + "°", context.builder.makeFont(13, true), ColorRole::Guess,
        sign.x() > 0 ? TextAlignment::Left : TextAlignment::Right));
}

} // namespace

void drawBallPath(const CourtRenderContext& context, const ShotAnalysis& analysis, Interval timeRange,
                  const UnfoldTransform& unfoldTransform, const PathStyle& style)
{
    const auto computePixelPosition = [&](double time) {
        return context.camera(unfoldTransform(analysis.launchBall.computeUnfoldedPosition(time)));
    };
    const auto countBounces = [&](double time) {
        return countWallCrossings(analysis.launchBall.computeUnfoldedPosition(time).y, analysis.ballYRange);
    };
    const auto drawSegment = [&](double startTime, double endTime) {
        context.builder.drawLine(computePixelPosition(startTime), computePixelPosition(endTime), style.paint,
                                 style.width, style.dash);
    };
    const std::int64_t firstBounce = countBounces(timeRange.min) + 1;
    const std::int64_t lastBounce = countBounces(timeRange.max);

    if (lastBounce - firstBounce >= maxDrawnBounceCount) {
        const double startTime = analysis.computeBounceTime(firstBounce);
        const double endTime = analysis.computeBounceTime(lastBounce);
        const Vec2 corner{analysis.launchBall.computeUnfoldedPosition(startTime).x, analysis.ballYRange.min};
        context.builder.addShape(
            BoxShape{context.camera(corner, {analysis.launchBall.computeUnfoldedPosition(endTime).x,
                                             analysis.ballYRange.max}),
                     {style.paint.colorRole, 0.125}});
        drawSegment(timeRange.min, startTime);
        drawSegment(endTime, timeRange.max);
        return;
    }
    double startTime = timeRange.min;
    for (std::int64_t bounce = firstBounce; bounce <= lastBounce; ++bounce) {
        const double endTime = analysis.computeBounceTime(bounce);
        drawSegment(startTime, endTime);
        startTime = endTime;
    }
    drawSegment(startTime, timeRange.max);
}

void drawPredictedPath(const CourtRenderContext& context, const ShotAnalysis& analysis,
                       const PathStyle& style)
{
    if (const std::optional<ShotAnalysis>& first = context.courtOptions.launchedShot;
        first && first->isAiming() && first->predictor != Predictor::Follow &&
        std::abs(first->decision->prediction - analysis.decision->prediction) > 1e-6)
        context.builder.drawLine(context.camera(first->launchBall.position),
                                 context.camera({first->targetX, first->decision->prediction}), style.paint,
                                 2, DashStyle::Dotted);

    const Vec2 endPoint{analysis.targetX, analysis.decision->prediction};
    const bool isScript = analysis.predictor == Predictor::Script;
    const std::int64_t predictedBounceCount = isScript && isPredictionCorrect(analysis)
                                                  ? unlimitedBounces
                                                  : getPredictorInfo(analysis.predictor).maxPredictedBounces;
    const double startTime =
        predictedBounceCount == unlimitedBounces ? 0
        : predictedBounceCount == 0
            ? computeLastBounceTime(analysis)
            : analysis.launchBall.computeTicksToX(analysis.observedBall.position.x).value_or(0);

    if (analysis.predictor == Predictor::Follow) {
        context.builder.drawLine(context.camera({analysis.ball.position.x, endPoint.y}),
                                 context.camera(endPoint), style.paint, style.width);
    } else if (isScript && predictedBounceCount == 0) {
        // A script provides no path, so a straight line connects `observedBall` to `endPoint`.
        context.builder.drawLine(context.camera(analysis.observedBall.position), context.camera(endPoint),
                                 style.paint, 1.5, DashStyle::Dotted);
    } else if (predictedBounceCount == 0) {
        context.builder.drawLine(
            context.camera(analysis.launchBall.extrapolateState(startTime, analysis.ballYRange).position),
            context.camera(endPoint), style.paint, style.width);
    } else {
        drawBallPath(context, analysis, {startTime, analysis.landing->ticks}, {analysis.ballYRange}, style);
        drawBouncePoints(context, analysis, startTime, style.paint.colorRole);
    }
}

void drawTrueAndPredictedPaths(const CourtRenderContext& context)
{
    if (!context.analysis || !context.analysis->landing)
        return;
    const ShotAnalysis& analysis = *context.analysis;
    const bool showsPrediction = context.options.isOverlayVisible(overlay::prediction) && analysis.isAiming();
    const bool matchesTruePath = showsPrediction && isPredictionCorrect(analysis);
    const bool showsTruePath = context.options.isOverlayVisible(overlay::path) && !matchesTruePath;

    if (showsTruePath) {
        drawBallPath(context, analysis, {0, analysis.landing->ticks}, {analysis.ballYRange},
                     {{ColorRole::Landing}, 2, DashStyle::Dashed});
        drawBouncePoints(context, analysis, 0, ColorRole::Landing);
    }
    if (showsPrediction)
        drawPredictedPath(context, analysis, {{ColorRole::Prediction}});
    if (showsPrediction || showsTruePath)
        reserveFinalSegmentRects(context, analysis);
    if ((showsPrediction || showsTruePath) && exceedsDrawnBounceLimit(analysis))
        context.builder.drawFixedLabel(
            {context.getCourtRect().center(), TextAlignment::Center},
            translatePluralToQString("{count} bounce", "{count} bounces", analysis.landing->bounceCount),
            ColorRole::Text);
}

void drawAnglesAndEquation(const CourtRenderContext& context)
{
    if (!context.options.isOverlayVisible(overlay::angles) || !context.analysis || !context.analysis->landing)
        return;
    const ShotAnalysis& analysis = *context.analysis;
    const Vec2 velocity = analysis.launchBall.velocity;
    const double slope = velocity.y / velocity.x;

    // `bounce` is the 1-based number of the next bounce, or of the last bounce if none remains. It is 0 for a
    // shot without bounces.
    if (const std::int64_t bounce =
            std::min(analysis.countElapsedBounces() + 1, analysis.landing->bounceCount);
        bounce > 0) {
        const Vec2 bouncePoint =
            analysis.launchBall.extrapolateState(analysis.computeBounceTime(bounce), analysis.ballYRange)
                .position;
        const double inwardSign = bouncePoint.y < analysis.ballYRange.getMidpoint() ? 1 : -1;
        for (const double xSign : {-1, 1}) {
            const QPointF direction =
                context.camera(bouncePoint + Vec2{xSign, inwardSign * std::abs(slope)}) -
                context.camera(bouncePoint);
            drawAngleMarker(context, context.camera(bouncePoint), direction,
                            computeArctangentDegrees(std::min(1e6, std::abs(slope))));
        }
    }

    const Ball ball = context.unfoldTransform.isUnfolded() ? analysis.computeUnfoldedBall() : analysis.ball;
    const QString equation = formatLineEquation(ball);
    const double startTime = context.unfoldTransform.isUnfolded() ? 0 : computeLastBounceTime(analysis);
    const double endTime =
        velocity.y == 0
            ? analysis.landing->ticks
            : std::min(analysis.landing->ticks,
                       analysis.computeBounceTime(
                           context.unfoldTransform.isUnfolded() ? 2 : analysis.countElapsedBounces() + 1));
    const QPointF labelAnchor =
        context.camera(context.unfoldTransform(analysis.launchBall.computeUnfoldedPosition(
            std::lerp(startTime, endTime, context.unfoldTransform.isUnfolded() ? 0.7 : 0.45))));
    context.builder.drawLabel(labelAnchor, {{labelAnchor + QPointF(context.builder.convertToPixels(16), 0)}},
                              equation, ColorRole::Text);
}

} // namespace ponglab::pong
