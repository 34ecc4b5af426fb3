#include "app/pong/court_drawing.h"
#include "app/pong/rounded_shot_terms.h"
#include "core/pong/match/problem_shots.h"

#include <QtMath>

namespace ponglab::pong {
namespace {

void drawYAxisLabel(const CourtRenderContext& context, double y, double value)
{
    const QPointF position(context.getCourtRect().left() - context.builder.convertToPixels(6),
                           context.camera({0, y}).y());
    context.builder.drawText(position, formatNumber(value, 2), context.builder.makeFont(12), ColorRole::Muted,
                             TextAlignment::Right);
}

/// Draws the court copy that is offset by `copyIndex` times the length of
/// `context.unfoldTransform.ballYRange`. `copyIndex` must not be 0. A copy with an odd `copyIndex` is
/// mirrored.
void drawCourtCopy(const CourtRenderContext& context, int copyIndex)
{
    const Interval ballYRange = context.unfoldTransform.ballYRange;
    const double startY = ballYRange.min + copyIndex * ballYRange.getLength();
    const Interval visibleRange{context.unfoldedYRange.clampValue(startY),
                                context.unfoldedYRange.clampValue(startY + ballYRange.getLength())};
    const bool isMirrored = copyIndex % 2 != 0;
    const double width = context.settings.court.width;
    const QRectF rect = context.camera({0, context.unfoldTransform(visibleRange.min)},
                                       {width, context.unfoldTransform(visibleRange.max)});
    context.builder.addShape(BoxShape{rect,
                                      {isMirrored ? ColorRole::Prediction : ColorRole::Muted,
                                       isMirrored && !context.courtOptions.isWorksheet ? 0.125 : 0.0625}});
    if (visibleRange.getLength() < 0.99 * ballYRange.getLength())
        return;

    // If `isWorksheet` is true, the copy has grid lines on which students can draw the ball's path.
    const double step = computeGridStep(context.settings);
    const bool hasGrid = context.courtOptions.isWorksheet && context.options.isOverlayVisible(overlay::grid);
    for (int lineIndex = 0; hasGrid && lineIndex * step <= width; ++lineIndex)
        context.builder.addShape(
            BoxShape{{context.camera({lineIndex * step, 0}).x(), rect.top(), 1, rect.height()},
                     {ColorRole::Rule, 0.75}});
    for (int lineIndex = 1; hasGrid && lineIndex * step < ballYRange.getLength(); ++lineIndex)
        context.builder.addShape(
            BoxShape{{rect.left(), context.camera({0, startY + lineIndex * step}).y(), rect.width(), 1},
                     {ColorRole::Rule, 0.75}});

    const double farWallY = copyIndex > 0 ? visibleRange.max : visibleRange.min;
    context.builder.drawLine(context.camera({0, context.unfoldTransform(farWallY)}),
                             context.camera({width, context.unfoldTransform(farWallY)}), {ColorRole::Muted},
                             1.5, DashStyle::Dashed);
    for (const Side side : bothSides) {
        const double wallDistance =
            computePaddleY(context.match.world, context.settings, side, context.time) - ballYRange.min;
        const double y = startY + (isMirrored ? ballYRange.getLength() - wallDistance : wallDistance);
        const Vec2 halfSize{context.settings.court.paddleWidth / 2, context.settings[side].paddleHeight / 2};
        const double x = getPaddleX(context.settings, side);
        context.builder.addShape(
            BoxShape{context.camera(
                         {x - halfSize.x, context.unfoldTransform(visibleRange.clampValue(y - halfSize.y))},
                         {x + halfSize.x, context.unfoldTransform(visibleRange.clampValue(y + halfSize.y))}),
                     {ColorRole::Text, 0.25}});
    }
    if (context.unfoldTransform.mirrorScale > 0.9 && rect.height() > context.builder.convertToPixels(16)) {
        drawYAxisLabel(context, context.unfoldTransform(farWallY), farWallY);
        const bool isLeftward = context.analysis && context.analysis->side == Side::Left;
        const QPointF position =
            context.camera({getContactX(context.settings, isLeftward ? Side::Right : Side::Left),
                            context.unfoldTransform(visibleRange.getMidpoint())});
        const QRectF captionRect = context.builder.drawText(
            position + QPointF(context.builder.convertToPixels(isLeftward ? -10 : 10), 0),
            isMirrored ? translateToQString("mirror image") : translateToQString("upright copy"),
            context.builder.makeFont(12), ColorRole::Muted,
            isLeftward ? TextAlignment::Right : TextAlignment::Left);
        context.builder.reserveRect(captionRect);
    }
}

} // namespace

void drawCourtCopies(const CourtRenderContext& context)
{
    if (!context.unfoldTransform.isUnfolded())
        return;
    const Interval ballYRange = context.unfoldTransform.ballYRange;
    const auto firstCopyIndex = static_cast<int>(
        std::floor((context.unfoldedYRange.min - ballYRange.min) / ballYRange.getLength() + 1e-6));
    const auto lastCopyIndex = static_cast<int>(
        std::floor((context.unfoldedYRange.max - ballYRange.min) / ballYRange.getLength() - 1e-6));
    for (int copyIndex = firstCopyIndex; copyIndex <= lastCopyIndex; ++copyIndex) {
        if (copyIndex != 0)
            drawCourtCopy(context, copyIndex);
    }
    if (std::abs(context.camera.zoom.y()) < 0.99 * context.camera.zoom.x())
        context.builder.drawFixedLabel(
            {context.builder.getArea().topLeft() + QPointF(context.builder.convertToPixels(50), 0)},
            translateToQString("not to scale"), ColorRole::Muted);
}

void drawGridAndAxisLabels(const CourtRenderContext& context)
{
    if (context.unfoldTransform.isUnfolded()) {
        for (const double wallY :
             {context.unfoldTransform.ballYRange.min, context.unfoldTransform.ballYRange.max})
            drawYAxisLabel(context, wallY, wallY);
    }
    if (!context.options.isOverlayVisible(overlay::grid))
        return;
    const QRectF courtRect = context.getCourtRect();
    const double step = computeGridStep(context.settings) /
                        (context.visibleXRange.getLength() < context.settings.court.width ? 4 : 1);
    const auto computeLabelStride = [&](double pixelsPerUnit, double minSpacing) {
        return static_cast<int>(
            std::ceil(context.builder.convertToPixels(minSpacing) / std::abs(step * pixelsPerUnit)));
    };

    const double bottom =
        !context.unfoldTransform.isUnfolded()
            ? courtRect.bottom()
            : std::max({courtRect.bottom(),
                        context.camera({0, context.unfoldTransform(context.unfoldedYRange.min)}).y(),
                        context.camera({0, context.unfoldTransform(context.unfoldedYRange.max)}).y()});
    for (int lineIndex = qCeil(context.visibleXRange.min / step);
         lineIndex * step <= context.visibleXRange.max; ++lineIndex) {
        const double x = context.camera({lineIndex * step, 0}).x();
        context.builder.addShape(
            BoxShape{{std::floor(x), courtRect.top(), 1, courtRect.height()}, {ColorRole::Rule, 0.75}});
        if (lineIndex % computeLabelStride(context.camera.zoom.x(), 32) == 0)
            context.builder.drawText({x, bottom + context.builder.convertToPixels(15)},
                                     formatNumber(lineIndex * step, 2), context.builder.makeFont(12),
                                     ColorRole::Muted, TextAlignment::Center);
    }
    for (int lineIndex = qCeil(context.visibleYRange.min / step);
         lineIndex * step <= context.visibleYRange.max; ++lineIndex) {
        context.builder.addShape(BoxShape{
            {courtRect.left(), std::floor(context.camera({0, lineIndex * step}).y()), courtRect.width(), 1},
            {ColorRole::Rule, 0.75}});
        if (!context.unfoldTransform.isUnfolded() &&
            lineIndex % computeLabelStride(context.camera.zoom.y(), 16) == 0)
            drawYAxisLabel(context, lineIndex * step, lineIndex * step);
    }
    context.builder.reserveRect({courtRect.left(), bottom + context.builder.convertToPixels(6),
                                 courtRect.width(), context.builder.convertToPixels(18)});
    const FontSpec italicFont{context.builder.makeFont(14).size, true, true};
    context.builder.drawText({courtRect.right() + context.builder.convertToPixels(9), bottom}, "x",
                             italicFont, ColorRole::Muted);
    context.builder.drawText({courtRect.left() - context.builder.convertToPixels(42), courtRect.center().y()},
                             "y", italicFont, ColorRole::Muted);
}

void drawUnfoldedPath(const CourtRenderContext& context)
{
    if (!context.unfoldTransform.isUnfolded() || !context.analysis || !context.analysis->landing ||
        context.options.hidesAnswer)
        return;
    const ShotAnalysis& analysis = *context.analysis;
    const Landing& landing = *analysis.landing;
    const bool isTruncated = landing.bounceCount > maxCopyCount;
    const double endTime = isTruncated ? analysis.computeBounceTime(maxCopyCount + 1) : landing.ticks;
    drawBallPath(context, analysis, {0, endTime}, context.unfoldTransform, {{ColorRole::Guess}, 2.5});

    const Vec2 endPoint = context.unfoldTransform(analysis.launchBall.computeUnfoldedPosition(endTime));
    if (analysis.elapsedTicks <= endTime)
        context.builder.drawCircle(
            context.camera(context.unfoldTransform(analysis.computeUnfoldedBall().position)),
            context.builder.convertToPixels(6), {ColorRole::Text}, 2);
    if (isTruncated) {
        const QString continuationText = translatePluralToQString(
            "and on through {count} more copy, to {y}", "and on through {count} more copies, to {y}",
            landing.bounceCount - maxCopyCount, {{"y", formatNumber(landing.unfoldedY)}});
        context.builder.drawLabel(
            context.camera(endPoint),
            {{context.camera(endPoint) + QPointF(context.builder.convertToPixels(12), 0)}}, continuationText,
            ColorRole::Guess);
    } else if (landing.bounceCount > 0) {
        context.builder.drawLine(context.camera(endPoint), context.camera({analysis.targetX, landing.y}),
                                 {ColorRole::Guess}, 1.5, DashStyle::Dotted);
        const std::optional<ShotAnalysis> questionShot =
            findQuestionShot(context.settings, context.courtOptions);
        const bool isAnswer = questionShot && questionShot->ball == analysis.ball;
        const QString yText = isAnswer ? formatInlineTerm(computeRoundedShotTerms(*questionShot).unfoldedY)
                                       : formatNumber(landing.unfoldedY);
        context.drawPaddleLabel(analysis.side, endPoint.y, translateToQString("unfolded {y}", {{"y", yText}}),
                                ColorRole::Guess);
        context.builder.drawMarker(context.camera(endPoint), {ColorRole::Guess, MarkerSymbol::Dot});
    }
}

} // namespace ponglab::pong
