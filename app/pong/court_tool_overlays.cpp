#include "app/pong/court_drawing.h"
#include "app/pong/rounded_shot_terms.h"
#include "core/base/axis_step.h"

#include <QLineF>

namespace ponglab::pong {
namespace {

void drawPaddleHandle(const CourtRenderContext& context, QPointF center)
{
    const QSizeF size(context.builder.convertToPixels(11), context.builder.convertToPixels(22));
    const QRectF handleRect(center - QPointF(size.width(), size.height()) / 2, size);
    context.builder.addShape(BoxShape{handleRect, {ColorRole::Court}, context.builder.convertToPixels(4)});
    context.builder.addShape(BoxShape{handleRect,
                                      {ColorRole::Guess},
                                      context.builder.convertToPixels(4),
                                      context.builder.convertToPixels(1.5)});
    for (const double dotOffset : {-5, 0, 5})
        context.builder.drawCircle(center + QPointF(0, context.builder.convertToPixels(dotOffset)),
                                   context.builder.convertToPixels(1.4), {ColorRole::Guess});
}

/// Returns the number of ticks that the direction arrow of `ball` spans: 1, unless that arrow would be too
/// short to show a direction, or longer than half the court's height.
double computeArrowTickCount(const CourtRenderContext& context, const Ball& ball)
{
    const double tickLength =
        QLineF(context.camera(ball.position), context.camera(ball.computeUnfoldedPosition(1))).length();
    const Interval legibleLengths{context.builder.convertToPixels(14), context.getCourtRect().height() / 2};
    return tickLength == 0 || legibleLengths.containsValue(tickLength)
               ? 1
               : computeAxisStep(std::min(context.builder.convertToPixels(36), legibleLengths.max / 3) /
                                 tickLength);
}

/// On a numbered grid, states that `arrow` spans `tickCount` ticks, unless that is 1.
void drawArrowScaleLabel(const CourtRenderContext& context, const QLineF& arrow, double tickCount,
                         ColorRole colorRole)
{
    if (tickCount != 1 && context.options.isOverlayVisible(overlay::grid))
        context.builder.drawLabel(
            arrow.p2(),
            {{arrow.p2() + QPointF(context.builder.convertToPixels(arrow.dx() < 0 ? -15 : 15), 0),
              arrow.dx() < 0 ? TextAlignment::Right : TextAlignment::Left}},
            translateToQString("arrow: {count} ticks", {{"count", formatNumber(tickCount, 4)}}), colorRole);
}

} // namespace

/// Does nothing unless `context.options.hidesAnswer` and `context.courtOptions.showsDirection` are true. The
/// length of `arrow` is independent of the ball's speed.
void drawDirectionArrow(const CourtRenderContext& context)
{
    if (!context.options.hidesAnswer || context.courtOptions.highlightsHandles || !context.analysis ||
        !context.courtOptions.showsDirection ||
        (context.courtOptions.guidedSolution && context.unfoldTransform.isUnfolded()))
        return;
    const Ball& ball = context.analysis->ball;
    const double tickCount = computeArrowTickCount(context, ball);
    const QLineF arrow(context.camera(ball.position),
                       context.camera(ball.computeUnfoldedPosition(tickCount)));
    context.builder.drawArrow(arrow.p1(), arrow.p2(), ColorRole::Text, 2.5);
    if (context.courtOptions.guidedSolution)
        context.builder.reserveRect(QRectF(arrow.p1(), arrow.p2()).normalized());
    // `velocityText` is omitted once `ball` differs from `guessedBall`, because it could overlap the paddle.
    if (!context.courtOptions.isWorksheet && !context.courtOptions.guidedSolution &&
        context.courtOptions.guessedBall.value_or(ball) == ball) {
        const RoundedShotTerms numbers = computeRoundedShotTerms(*context.analysis);
        const QString velocityText = adjustRelationSymbol(
            translateToQString("v = ({vx}, {vy}) a tick", {{"vx", numbers.vx.text}, {"vy", numbers.vy.text}}),
            numbers.vx.isRounded || numbers.vy.isRounded);
        const bool isLeftward = ball.getReceiver() == Side::Left;
        context.builder.drawFixedLabel(
            {arrow.p2() + QPointF(context.builder.convertToPixels(isLeftward ? -8 : 8), 0),
             isLeftward ? TextAlignment::Right : TextAlignment::Left},
            velocityText, ColorRole::Text);
    }
    // A guided solution has its own label in ticks, which the arrow's could be mistaken for.
    if (!context.courtOptions.guidedSolution)
        drawArrowScaleLabel(context, arrow, tickCount, ColorRole::Text);
}

void drawDragHandles(const CourtRenderContext& context)
{
    // The arrow of a ball that has passed the paddle would cross the labels of the miss.
    const bool showsHandles =
        context.courtOptions.showsHandles && context.match.world.approach.phase == ApproachPhase::Incoming;
    if (!context.analysis || (!context.courtOptions.highlightsHandles && !showsHandles))
        return;
    const std::array<Vec2, 4> handlePositions = computeDragHandlePositions(
        computePlacement(context.match.world, context.settings, context.time), context.settings);
    const QPointF ballCenter = context.camera(handlePositions[0]);
    const QPointF arrowTip = context.camera(handlePositions[1]);
    if (context.courtOptions.highlightsHandles) {
        for (const Vec2 position : handlePositions)
            context.builder.drawCircle(context.camera(position), context.builder.convertToPixels(18),
                                       {ColorRole::Guess, 0.125});
    }
    context.builder.drawArrow(ballCenter, arrowTip, ColorRole::Guess, 2.5);
    drawArrowScaleLabel(context, {ballCenter, arrowTip}, computeVelocityArrowScale(context.settings),
                        ColorRole::Guess);
    context.builder.drawCircle(ballCenter, context.getBallRadius() + context.builder.convertToPixels(5),
                               {ColorRole::Guess}, 1.5);
    context.builder.drawCircle(arrowTip, context.builder.convertToPixels(11), {ColorRole::Guess}, 1.5);
    if (context.time == 0 && !context.courtOptions.highlightsHandles && !context.unfoldTransform.isUnfolded())
        context.builder.drawLabel(arrowTip, {{arrowTip + QPointF(context.builder.convertToPixels(15), 0)}},
                                  translateToQString("drag"), ColorRole::Guess);
    for (const Vec2 paddleCenter : {handlePositions[2], handlePositions[3]}) {
        if (context.builder.getArea().contains(context.camera(paddleCenter)))
            drawPaddleHandle(context, context.camera(paddleCenter));
    }
}

void drawCloseUpAnnotations(const CourtRenderContext& context)
{
    if (!context.options.isOverlayVisible(overlay::closeUp) || !context.analysis)
        return;
    const double radius = context.getBallRadius();
    const auto getBallPosition = [&](Tick tick) {
        return computeBallState(context.match.world, context.settings, tick).position;
    };
    const auto drawTickLabel = [&](Tick tick, double offsetSign) {
        const Vec2 position = getBallPosition(tick);
        if (context.visibleXRange.containsValue(position.x))
            context.builder.drawFixedLabel(
                {context.camera(position) +
                     QPointF(0, offsetSign * (radius + context.builder.convertToPixels(14))),
                 TextAlignment::Center},
                translateToQString("tick {tick}: {x}", {{"tick", tick}, {"x", formatNumber(position.x)}}),
                ColorRole::Text);
    };

    const Tick currentTick = roundTimeUpToTick(context.time);
    if (currentTick - 1 >= context.match.world.flight.startTime &&
        context.visibleXRange.containsValue(getBallPosition(currentTick - 1).x)) {
        const QPointF from = context.camera(getBallPosition(currentTick - 1));
        const QPointF to = context.camera(getBallPosition(currentTick));
        context.builder.addShape(BoxShape{{from - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)},
                                          {ColorRole::Muted},
                                          context.settings.ball.shape == BallShape::Round ? radius : 0,
                                          context.builder.convertToPixels(2)});
        QLineF displacement(from, to);
        displacement.setLength(std::max(0.0, displacement.length() - radius));
        context.builder.drawArrow(from, displacement.p2(), ColorRole::Aim, 3.5);
        drawTickLabel(currentTick - 1, -1);
    }
    drawTickLabel(currentTick, 1);

    if (context.settings.rules.contactMode != ContactMode::Overlap ||
        !context.options.isOverlayVisible(overlay::grid))
        return;
    const Side side =
        getBallPosition(currentTick).x < context.settings.court.width / 2 ? Side::Left : Side::Right;
    const Vec2 paddleCenter{getPaddleX(context.settings, side),
                            computePaddleY(context.match.world, context.settings, side, context.time)};
    const Vec2 halfSize = getContactDistance(context.settings, side);
    const QRectF overlapRect =
        context.camera(paddleCenter - halfSize, paddleCenter + halfSize) & context.getCourtRect();
    context.builder.drawFixedLabel(
        {{overlapRect.center().x(), overlapRect.top() + context.builder.convertToPixels(12)},
         TextAlignment::Center},
        translateToQString("{from} to {to}", {{"from", formatNumber(paddleCenter.x - halfSize.x)},
                                              {"to", formatNumber(paddleCenter.x + halfSize.x)}}),
        ColorRole::Guess);
}

} // namespace ponglab::pong
