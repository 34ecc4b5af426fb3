#include "app/pong/court_drawing.h"
#include "app/pong/derivation.h"
#include "app/pong/miss_derivation.h"
#include "app/pong/rounded_shot_terms.h"
#include "app/render/decimals.h"
#include "core/base/text.h"

#include <utility>

namespace ponglab::pong {
namespace {

/// Two y coordinates that differ by less than `distanceTolerance` court units are treated as equal, to allow
/// for floating-point error.
constexpr double distanceTolerance = 1e-6;

QString formatOpponentStatus(const ShotAnalysis& analysis)
{
    if (!analysis.landing)
        return analysis.launchBall.velocity.x == 0 ? translateToQString("never arrives") : "";
    if (analysis.decision && analysis.decision->opponentState == OpponentState::Reacting)
        return translateToQString("has not reacted yet");
    if (analysis.decision && analysis.decision->opponentState == OpponentState::NoPrediction &&
        analysis.predictor != Predictor::Script)
        return translatePluralToQString("waits: {count} bounce ahead", "waits: {count} bounces ahead",
                                        analysis.landing->bounceCount - analysis.countElapsedBounces());
    return "";
}

bool showsPredictorComparison(const CourtRenderContext& context)
{
    return context.options.isOverlayVisible(overlay::predictors) && context.analysis &&
           context.analysis->landing && context.analysis->elapsedTicks <= context.analysis->landing->ticks;
}

/// The style index is 0 for `Predictor::Fold`, so that its style is `predictionMarkerStyle`.
MarkerStyle getPredictorMarkerStyle(Predictor predictor)
{
    return getIndexedMarkerStyle(std::to_underlying(Predictor::Fold) - std::to_underlying(predictor));
}

/// Draws the path that `predictor` expects from the current ball to `predictionY`. The predictors that model
/// bounces share one path, so their widths and dashes differ.
void drawPredictorLine(const CourtRenderContext& context, Predictor predictor, double predictionY,
                       ColorRole colorRole)
{
    const ShotAnalysis& analysis = *context.analysis;
    if (getPredictorInfo(predictor).maxPredictedBounces == 0)
        return context.builder.drawLine(context.camera(analysis.ball.position),
                                        context.camera({analysis.targetX, predictionY}), {colorRole}, 2);
    const PathStyle style = predictor == Predictor::OneBounce ? PathStyle{{colorRole, 0.375}, 8}
                            : predictor == Predictor::Fold ? PathStyle{{colorRole}}
                                                           : PathStyle{{colorRole}, 4.5, DashStyle::Dotted};
    drawBallPath(context, analysis, {analysis.elapsedTicks, analysis.landing->ticks}, {analysis.ballYRange},
                 style);
}

/// Formats `y` as `RoundedShotTerms::landingY` if it is the landing of the `findQuestionShot()` result for
/// `context`, and otherwise rounded to one decimal place.
QString formatLandingY(const CourtRenderContext& context, double y)
{
    const std::optional<ShotAnalysis> questionShot = findQuestionShot(context.settings, context.courtOptions);
    const bool isAnswer =
        questionShot && questionShot->landing && std::abs(questionShot->landing->y - y) < distanceTolerance;
    return isAnswer ? formatInlineTerm(computeRoundedShotTerms(*questionShot).landingY)
                    : formatFullPrecision(roundToDecimals(y, 1));
}

} // namespace

void drawAimErrorRange(const CourtRenderContext& context, double x, const OpponentDecision& decision)
{
    const double halfWidth = context.builder.convertToPixels(9);
    const QRectF rangeLine = context.camera({x, decision.prediction - decision.maxError},
                                            {x, decision.prediction + decision.maxError});
    const QRectF rangeRect = rangeLine.adjusted(-halfWidth, 0, halfWidth, 0) & context.builder.getArea();
    if (rangeRect.isEmpty())
        return;
    context.builder.addShape(BoxShape{rangeRect, {ColorRole::Aim, 0.25}});
    for (const double y : {rangeLine.top(), rangeLine.bottom()})
        context.builder.drawLine({rangeRect.left(), y}, {rangeRect.right(), y}, {ColorRole::Aim}, 1.5);
}

void drawLandingAndAimMarkers(const CourtRenderContext& context)
{
    if (!context.analysis)
        return;
    const ShotAnalysis& analysis = *context.analysis;
    const auto computePixelPosition = [&](double y) { return context.camera({analysis.targetX, y}); };
    const bool showsLanding = context.options.isOverlayVisible(overlay::landing) && analysis.landing;
    const bool showsPrediction = context.options.isOverlayVisible(overlay::prediction) && analysis.isAiming();
    const bool showsAim = context.options.isOverlayVisible(overlay::aim) && analysis.isAiming() &&
                          analysis.decision->maxError > 0;

    if (showsAim)
        drawAimErrorRange(context, analysis.targetX, *analysis.decision);
    if (showsLanding)
        context.drawPaddleLabel(
            analysis.side, analysis.landing->y,
            translateToQString("landing {y}", {{"y", formatLandingY(context, analysis.landing->y)}}),
            ColorRole::Landing);
    const bool coincidesWithLanding =
        showsPrediction && showsLanding &&
        std::abs(analysis.decision->prediction - analysis.landing->y) < labelYTolerance;
    if (showsPrediction && !context.options.isOverlayVisible(overlay::predictors) && !coincidesWithLanding)
        context.drawPaddleLabel(
            analysis.side, analysis.decision->prediction,
            translateToQString("prediction {y}", {{"y", formatNumber(analysis.decision->prediction)}}),
            ColorRole::Prediction);
    if (showsAim)
        context.drawPaddleLabel(
            analysis.side, analysis.decision->getAim(),
            translateToQString("aim {y}", {{"y", formatNumber(analysis.decision->getAim())}}),
            ColorRole::Aim);
    if (const QString statusText = formatOpponentStatus(analysis);
        !statusText.isEmpty() && context.options.isOverlayVisible(overlay::prediction))
        context.drawPaddleLabel(
            analysis.side, computePaddleY(context.match.world, context.settings, analysis.side, context.time),
            statusText, ColorRole::Prediction);

    if (showsLanding)
        context.builder.drawMarker(computePixelPosition(analysis.landing->y), landingMarkerStyle, 10);
    if (showsPrediction)
        context.builder.drawMarker(computePixelPosition(analysis.decision->prediction),
                                   predictionMarkerStyle);
    if (showsAim)
        context.builder.drawMarker(computePixelPosition(analysis.decision->getAim()), aimMarkerStyle);
}

void drawPredictorLines(const CourtRenderContext& context)
{
    if (!showsPredictorComparison(context))
        return;
    const ShotAnalysis& analysis = *context.analysis;
    for (const PredictorDescriptor& info : builtInPredictors) {
        if (const std::optional<double> y =
                predictLanding(info.predictor, {analysis.ball, analysis.ballYRange, analysis.targetX}))
            drawPredictorLine(context, info.predictor, *y, getPredictorMarkerStyle(info.predictor).colorRole);
    }
}

void drawPredictorComparison(const CourtRenderContext& context)
{
    if (!showsPredictorComparison(context))
        return;

    const ShotAnalysis& analysis = *context.analysis;
    for (const PredictorDescriptor& info : builtInPredictors) {
        const MarkerStyle markerStyle = getPredictorMarkerStyle(info.predictor);
        const QString name = getSymbolGlyph(markerStyle.symbol) + ' ' + translateMarkedToQString(info.name);
        const std::optional<double> y =
            predictLanding(info.predictor, {analysis.ball, analysis.ballYRange, analysis.targetX});
        if (!y) {
            context.drawPaddleLabel(analysis.side, analysis.ballYRange.getMidpoint(),
                                    translateToQString("{name}: no answer", {{"name", name}}),
                                    markerStyle.colorRole);
            continue;
        }

        const double distance = std::abs(*y - analysis.landing->y);
        // `labelDistance` is the difference of the rounded values, so that the labels are consistent. If it
        // is 0, `distanceText` shows `distance` to one significant digit.
        const double labelDistance =
            std::abs(roundToDecimals(*y, 1) - roundToDecimals(analysis.landing->y, 1));
        const QString distanceText = labelDistance > 0
                                         ? formatNumber(labelDistance)
                                         : formatFullPrecision(roundToSignificantDigits(distance, 1));
        const FormatArguments arguments = {
            {"name", name}, {"y", formatFullPrecision(roundToDecimals(*y, 1))}, {"distance", distanceText}};
        context.drawPaddleLabel(analysis.side, *y,
                                distance < distanceTolerance
                                    ? translateToQString("{name} {y}, exact", arguments)
                                    : translateToQString("{name} {y}, off by {distance}", arguments),
                                markerStyle.colorRole);
        context.builder.drawMarker(context.camera({analysis.targetX, *y}), markerStyle);
    }
}

void drawReach(const CourtRenderContext& context, Side side, double paddleY, double landingY,
               ColorRole colorRole)
{
    const double reach = getContactDistance(context.settings, side).y;
    const auto getPixel = [&](double y, double inset) {
        return context.camera({getContactX(context.settings, side), y}) -
               QPointF(getDirectionSign(side) * context.builder.convertToPixels(inset), 0);
    };
    constexpr double bracketInset = 15;
    context.builder.drawLine(getPixel(paddleY - reach, bracketInset), getPixel(paddleY + reach, bracketInset),
                             {colorRole}, 1.5);
    for (const double y : {paddleY - reach, paddleY, paddleY + reach})
        context.builder.drawLine(getPixel(y, bracketInset + 3),
                                 getPixel(y, y == paddleY ? bracketInset - 3 : 0), {colorRole}, 1.5);
    if (std::abs(landingY - paddleY) > reach)
        context.builder.drawLine(getPixel(paddleY + std::copysign(reach, landingY - paddleY), bracketInset),
                                 getPixel(landingY, bracketInset), {ColorRole::Danger}, 3.5);
}

const MissAnalysis* findDisplayedMiss(const CourtRenderContext& context)
{
    const std::optional<MissAnalysis>& miss = context.match.lastMiss;
    return context.options.isOverlayVisible(overlay::miss) && miss &&
                   miss->tick >= context.match.world.lastServeTick.value_or(0)
               ? &*miss
               : nullptr;
}

void drawMissMarker(const CourtRenderContext& context)
{
    const MissAnalysis* miss = findDisplayedMiss(context);
    if (!miss)
        return;
    const double x = getContactX(context.settings, miss->side);
    const QPointF ballCenter = context.camera({x, miss->landingY});
    if (miss->cause != MissCause::Tunneled)
        drawReach(context, miss->side, miss->paddleY, miss->landingY, ColorRole::Text);
    if (context.courtOptions.showsMissLabels)
        context.drawPaddleLabel(miss->side, miss->landingY, formatMissSummary(*miss), ColorRole::Danger);
    if (context.courtOptions.showsMissLabels && miss->cause != MissCause::Tunneled)
        context.drawPaddleLabel(
            miss->side, miss->paddleY,
            translateToQString("reach {distance}", {{"distance", formatNumber(miss->reach, 3)}}),
            ColorRole::Text);
    context.builder.drawMarker(ballCenter, missMarkerStyle, 7);
}

void drawScenePartHighlight(const CourtRenderContext& context)
{
    const PathStyle highlightStyle{{ColorRole::Highlight, 0.5}, 14};
    const auto highlightPoint = [&](Vec2 position) {
        context.builder.drawCircle(context.camera(position), context.builder.convertToPixels(20),
                                   highlightStyle.paint);
    };
    const auto highlightSegment = [&](Vec2 from, Vec2 to) {
        context.builder.drawLine(context.camera(from), context.camera(to), highlightStyle.paint,
                                 highlightStyle.width);
    };
    const ScenePartId highlightedPart = context.options.highlightedPart;

    if (highlightedPart == part::miss && context.match.lastMiss)
        highlightPoint(
            {getContactX(context.settings, context.match.lastMiss->side), context.match.lastMiss->landingY});
    if (!context.analysis || context.options.hidesAnswer)
        return;
    const ShotAnalysis& analysis = *context.analysis;
    const Vec2 ballPosition = context.unfoldTransform(analysis.computeUnfoldedBall().position);
    if (highlightedPart == part::ball)
        highlightPoint(ballPosition);
    if (!analysis.landing)
        return;

    const double prediction = analysis.isAiming() ? analysis.decision->prediction : analysis.landing->y;
    const double aim = analysis.isAiming() ? analysis.decision->getAim() : prediction;
    if (highlightedPart == part::time)
        highlightSegment(ballPosition, {analysis.targetX, ballPosition.y});
    if ((highlightedPart == part::unfolded || highlightedPart == part::equation) &&
        analysis.elapsedTicks < analysis.landing->ticks)
        drawBallPath(context, analysis, {analysis.elapsedTicks, analysis.landing->ticks},
                     context.unfoldTransform, highlightStyle);
    if (highlightedPart == part::remainder) {
        const double endY = analysis.landing->unfoldedY;
        const double startY = endY - computeFoldRemainder(endY, analysis.ballYRange);
        const double reflectionY = std::min(endY, startY + analysis.ballYRange.getLength());
        highlightSegment({analysis.targetX, context.unfoldTransform(startY)},
                         {analysis.targetX, context.unfoldTransform(reflectionY)});
        highlightSegment({analysis.targetX, context.unfoldTransform(reflectionY)},
                         {analysis.targetX, context.unfoldTransform(endY)});
    }
    if (highlightedPart == part::error)
        highlightSegment({analysis.targetX, prediction}, {analysis.targetX, aim + 1e-3});
    if (highlightedPart == part::prediction || highlightedPart == part::aim)
        highlightPoint({analysis.targetX, highlightedPart == part::aim ? aim : prediction});
}

} // namespace ponglab::pong
