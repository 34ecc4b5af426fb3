#include "app/pong/court_drawing.h"

#include "app/director/presentation.h"
#include "app/pong/rounded_shot_terms.h"
#include "app/pong/script_presentation.h"
#include "app/render/decimals.h"
#include "app/render/painter.h"
#include "core/base/deterministic_math.h"

namespace ponglab::pong {
namespace {

void drawBackground(const CourtRenderContext& context)
{
    const QRectF courtRect = context.getCourtRect();
    context.builder.addShape(BoxShape{courtRect, {ColorRole::Court}});
    if (!context.options.isOverlayVisible(overlay::grid) &&
        !context.options.isOverlayVisible(overlay::closeUp))
        context.builder.drawLine({courtRect.center().x(), courtRect.top()},
                                 {courtRect.center().x(), courtRect.bottom()}, {ColorRole::Rule}, 2,
                                 DashStyle::Dashed);
}

void drawWalls(const CourtRenderContext& context)
{
    const QRectF courtRect = context.getCourtRect();
    const double borderThickness = context.settings.court.wallThickness * std::abs(context.camera.zoom.y());
    const double thickness = std::max(borderThickness, context.builder.convertToPixels(3));
    const QRectF fullHeightRect = context.camera({0, 0}, {0, context.settings.court.height});
    for (const double top :
         {fullHeightRect.top() + borderThickness - thickness, fullHeightRect.bottom() - borderThickness}) {
        if (Interval{courtRect.top() - thickness - 1, courtRect.bottom() + 1}.containsValue(top))
            context.builder.addShape(
                BoxShape{{courtRect.left(), top, courtRect.width(), thickness}, {ColorRole::Muted}});
    }
}

/// Draws the director's `heatMap` if `context` has a director and shows `director::heatOverlay`. The map is
/// at the left edge of the court, because the director models the player on `Side::Left`.
void drawPlayerHeatMap(const CourtRenderContext& context)
{
    if (!context.match.directorState || !context.options.isOverlayVisible(director::heatOverlay))
        return;
    const director::HeatMap& heatMap = context.match.directorState->director.heatMap;
    const Interval ballYRange = context.unfoldTransform.ballYRange;
    const double width = getContactX(context.settings, Side::Left) + context.settings.court.width / 12;
    const auto getCellRect = [&](int column) {
        const double size = ballYRange.getLength() / heatMap.getColumnCount();
        return context.camera({0, ballYRange.min + column * size},
                              {width, ballYRange.min + (column + 1) * size});
    };
    for (int column = 0; column < heatMap.getColumnCount() && heatMap.getMaxHeat() > 0; ++column)
        context.builder.addShape(BoxShape{
            getCellRect(column),
            {ColorRole::Heat, std::round(8 * heatMap.getCellHeat(column, 0) / heatMap.getMaxHeat()) / 16}});
    const QRectF coldestCell = getCellRect(heatMap.findMinHeatColumnIndex());
    context.builder.addShape(
        BoxShape{coldestCell, {ColorRole::Danger}, 0, context.builder.convertToPixels(1.5)});
    context.builder.drawLabel(
        coldestCell.center(),
        {{{coldestCell.right() + context.builder.convertToPixels(4), coldestCell.center().y()}}},
        translateToQString("cold"), ColorRole::Danger);
}

void drawScore(const CourtRenderContext& context)
{
    // A match with a `startPlacement` displays no score until the first point.
    if (context.settings.startPlacement && context.match.world.score == PerSide<int>{})
        return;
    const QRectF courtRect = context.getCourtRect();
    const FontSpec font{qRound(std::clamp(courtRect.height() / 9, context.builder.convertToPixels(14),
                                          context.builder.convertToPixels(40))),
                        true};
    for (const Side side : bothSides) {
        const QPointF position(courtRect.center().x() + getDirectionSign(side) * 0.8 * font.size,
                               courtRect.top() + 1.1 * font.size);
        context.builder.reserveRect(context.builder.drawText(
            position, QString::number(context.match.world.score[side]), font, ColorRole::Muted,
            side == Side::Left ? TextAlignment::Right : TextAlignment::Left));
    }
}

void drawPaddles(const CourtRenderContext& context)
{
    for (const Side side : bothSides) {
        const QRectF rect = context.computePaddleRect(side);
        context.builder.addShape(BoxShape{
            context.options.isOverlayVisible(overlay::closeUp) ? rect & context.getCourtRect() : rect,
            {ColorRole::Text},
            context.settings.ball.shape == BallShape::Round ? context.builder.convertToPixels(2.5) : 0});
    }
}

void drawTrail(const CourtRenderContext& context)
{
    if (!context.analysis || context.courtOptions.replayedShot ||
        !context.options.isOverlayVisible(overlay::trail))
        return;
    constexpr int dotCount = 7;
    const double intervalTicks =
        std::max(1.0, std::round(2.6 * context.getBallRadius() / context.camera.zoom.x() /
                                 std::max(1e-3, computeLength(context.analysis->ball.velocity))));
    for (int dotIndex = 0; dotIndex < dotCount; ++dotIndex) {
        const double dotTime =
            (std::ceil(context.analysis->elapsedTicks / intervalTicks) - 1 - dotIndex) * intervalTicks;
        if (dotTime >= 0)
            context.builder.drawCircle(
                context.camera(
                    context.analysis->launchBall.extrapolateState(dotTime, context.analysis->ballYRange)
                        .position),
                0.7 * context.getBallRadius(), {ColorRole::Muted, (dotCount - dotIndex) / 16.0});
    }
}

/// Formats `analysis.ball.position` as "(x, y)". Uses `computeRoundedShotTerms()` if `hidesAnswer` is set and
/// `guessedBall` is unset or equals `analysis.ball`, full precision if the position equals
/// `analysis.enteredBall.position`, and otherwise one decimal place.
QString formatBallPosition(const CourtRenderContext& context, const ShotAnalysis& analysis)
{
    const Vec2 position = analysis.ball.position;
    QStringList texts{formatNumber(position.x), formatNumber(position.y)};
    if (context.options.hidesAnswer &&
        context.courtOptions.guessedBall.value_or(analysis.ball) == analysis.ball) {
        const RoundedShotTerms numbers = computeRoundedShotTerms(analysis);
        texts = {numbers.x.text, numbers.y.text};
    } else if (position == analysis.enteredBall.position) {
        texts = {formatFullPrecision(position.x), formatFullPrecision(position.y)};
    }
    return '(' + texts.join(", ") + ')';
}

void drawBallCoordinates(const CourtRenderContext& context)
{
    if (!context.options.isOverlayVisible(overlay::grid) || !context.analysis ||
        getRevealedBall(context.options) || context.courtOptions.guidedSolution ||
        context.courtOptions.replayedShot || context.courtOptions.isWorksheet ||
        context.options.isOverlayVisible(overlay::closeUp))
        return;
    const Ball ball = computeBallState(context.match.world, context.settings, context.time);
    const QString text = formatBallPosition(context, *context.analysis);
    const QPointF center = context.camera(ball.position);
    const double halfWidth =
        measureTextWidth(text, context.builder.makeFont(13, true)) / 2 + context.builder.convertToPixels(20);
    const auto getContactPixelX = [&](Side side) {
        return context.camera({getContactX(context.settings, side), 0}).x();
    };
    const double x =
        Interval{getContactPixelX(Side::Left) + halfWidth, getContactPixelX(Side::Right) - halfWidth}
            .clampValue(center.x());

    double labelOffsetY = (ball.velocity.y * context.camera.zoom.y() > 0 ? -1 : 1) *
                          (context.getBallRadius() + context.builder.convertToPixels(13));
    if (!context.unfoldTransform.isUnfolded() &&
        !Interval{context.getCourtRect().top(), context.getCourtRect().bottom()}.containsValue(
            center.y() + 1.5 * labelOffsetY))
        labelOffsetY = -labelOffsetY;
    context.builder.drawFixedLabel({{x, center.y() + labelOffsetY}, TextAlignment::Center}, text,
                                   ColorRole::Text);
}

/// Shades the regions in which the ball's center counts as a paddle contact. Does nothing unless `context`
/// shows `overlay::grid` and uses `ContactMode::Overlap`.
void drawOverlapZones(const CourtRenderContext& context)
{
    if (!context.options.isOverlayVisible(overlay::grid) ||
        context.settings.rules.contactMode != ContactMode::Overlap)
        return;
    for (const Side side : bothSides) {
        const Vec2 paddleCenter{getPaddleX(context.settings, side),
                                computePaddleY(context.match.world, context.settings, side, context.time)};
        const Vec2 halfSize = getContactDistance(context.settings, side);
        context.builder.addShape(BoxShape{context.camera(paddleCenter - halfSize, paddleCenter + halfSize) &
                                              context.getCourtRect(),
                                          {ColorRole::Guess, 0.25}});
    }
}

void drawBall(const CourtRenderContext& context)
{
    const Ball ball = computeBallState(context.match.world, context.settings, context.time);
    const QPointF center = context.camera(ball.position);
    const double radius = context.getBallRadius();

    const bool isRound = context.settings.ball.shape == BallShape::Round;
    if (context.options.isOverlayVisible(overlay::closeUp) && !context.builder.getArea().contains(center))
        return;
    context.builder.addShape(BoxShape{{center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)},
                                      {ColorRole::Text},
                                      isRound ? radius : 0});

    // During play, `spotOffset` rotates by 90° every six ticks. `ball.getReceiver()` determines the direction
    // of rotation.
    if (context.settings.ball.size > 0) {
        const int animationFrame = context.analysis ? context.match.world.tick / 6 % 4 : 0;
        const Vec2 spotOffset =
            computeUnitVector(45 + 90 * animationFrame * getDirectionSign(ball.getReceiver())) *
            (0.5 * radius);
        context.builder.drawCircle(center + QPointF(spotOffset.x, spotOffset.y), 0.28 * radius,
                                   {ColorRole::Court});
    }
}

QString getControlsLabel(const Settings& settings, Side side)
{
    if (settings[side].player == PlayerKind::Keys)
        return side == Side::Left ? translateToQString("W and S") : translateToQString("Up and Down");
    return settings.isComputer(side) ? translateToQString("computer") : translateToQString("pointer");
}

void drawTitleAndBanner(const CourtRenderContext& context)
{
    const World& world = context.match.world;
    const QRectF courtRect = context.getCourtRect();
    if (!world.lastServeTick) {
        const FontSpec font{qRound(std::min(courtRect.height() / 6, courtRect.width() / 5)), true};
        context.builder.drawText({courtRect.center().x(), courtRect.top() + 0.34 * courtRect.height()},
                                 translateToQString("PONG"), font, ColorRole::Text, TextAlignment::Center);
        for (const Side side : bothSides) {
            if (!context.options.showsPrompts || courtRect.width() < context.builder.convertToPixels(280))
                break;
            const QPointF facePoint =
                context.camera({getContactX(context.settings, side), context.settings.court.height / 2});
            context.builder.drawText(
                facePoint - QPointF(getDirectionSign(side) * context.builder.convertToPixels(8), 0),
                getControlsLabel(context.settings, side), context.builder.makeFont(14), ColorRole::Muted,
                side == Side::Left ? TextAlignment::Left : TextAlignment::Right);
        }
    }
    const bool hasPrompt = context.options.showsPrompts && !context.settings.isAutoplay();
    const bool hasPointerPlayer = context.settings.left.player == PlayerKind::Pointer ||
                                  context.settings.right.player == PlayerKind::Pointer;
    if (world.phase == MatchPhase::Serve && hasPrompt)
        context.builder.drawBanner(courtRect, hasPointerPlayer ? translateToQString("Click or Space to serve")
                                                               : translateToQString("Space to serve"));
    for (const Side side : bothSides) {
        const auto getDisplayName = [&](Side playerSide) {
            return convertToQString(*context.settings[playerSide].name).simplified().left(20);
        };
        if (context.match.scriptRuntimes[side].scriptState.hasFailed &&
            !context.match.scriptRuntimes[getOppositeSide(side)].scriptState.hasFailed &&
            !getDisplayName(getOppositeSide(side)).isEmpty())
            return context.builder.drawBanner(
                courtRect, translateToQString("{name} wins by forfeit",
                                              {{"name", getDisplayName(getOppositeSide(side))}}));
    }
    if (world.phase == MatchPhase::Over) {
        const Side side = getOppositeSide(world.serveReceiver);
        const QString name = convertToQString(*context.settings[side].name).simplified().left(40);
        const QString winnerText = !name.isEmpty()      ? translateToQString("{name} wins", {{"name", name}})
                                   : side == Side::Left ? translateToQString("Left wins")
                                                        : translateToQString("Right wins");
        context.builder.drawBanner(courtRect, hasPrompt ? winnerText + "  ·  " +
                                                              translateToQString("R for another match")
                                                        : winnerText);
    }
}

} // namespace

double CourtRenderContext::getBallRadius() const
{
    return std::max(settings.ball.size / 2 * std::abs(camera.zoom.y()),
                    builder.convertToPixels(settings.ball.size == 0 ? 6 : 3.5));
}

QRectF CourtRenderContext::computePaddleRect(Side side) const
{
    // `width` is at least 5 logical pixels, so that a thin paddle is visible. The rectangle extends away from
    // the court center, so that the paddle face stays at `faceX`.
    const double faceX = getPaddleX(settings, side) - getDirectionSign(side) * settings.court.paddleWidth / 2;
    const double width = std::max(settings.court.paddleWidth, builder.convertToPixels(5) / camera.zoom.x());
    const double y = computePaddleY(match.world, settings, side, time);
    const double halfHeight = settings[side].paddleHeight / 2;
    return camera({faceX, y - halfHeight}, {faceX + getDirectionSign(side) * width, y + halfHeight});
}

void CourtRenderContext::drawPaddleLabel(Side side, double y, const QString& text, ColorRole colorRole) const
{
    const QPointF anchor = camera({getContactX(settings, side), y});
    const bool isLeft = side == Side::Left;
    const double axisMargin = options.isOverlayVisible(overlay::grid) || unfoldTransform.isUnfolded()
                                  ? builder.convertToPixels(40)
                                  : 0;
    const QPointF outsidePosition(isLeft ? getCourtRect().left() - builder.convertToPixels(4) - axisMargin
                                         : std::max(getCourtRect().right() + builder.convertToPixels(4),
                                                    anchor.x() + builder.convertToPixels(25)),
                                  anchor.y());
    const QPointF insidePosition = anchor - QPointF(getDirectionSign(side) * builder.convertToPixels(22), 0);
    builder.drawLabel(anchor,
                      {{outsidePosition, isLeft ? TextAlignment::Right : TextAlignment::Left},
                       {insidePosition, isLeft ? TextAlignment::Left : TextAlignment::Right}},
                      text, colorRole);
}

CourtRenderContext makeCourtRenderContext(SceneBuilder& builder, const Frame& frame,
                                          const RenderOptions& options, const QRectF& area)
{
    return {computeCourtLayout(frame, options, area),
            builder,
            frame.match,
            frame.settings,
            options,
            getCourtOptions(options),
            frame.time,
            analyzeDisplayedShot(frame, options)};
}

void drawCourtSurface(const CourtRenderContext& context)
{
    drawBackground(context);
    drawCourtCopies(context);
    drawGridAndAxisLabels(context);
    drawPlayerHeatMap(context);
    drawWalls(context);
}

void drawCourt(SceneBuilder& parentBuilder, const Frame& frame, const RenderOptions& options)
{
    SceneBuilder builder =
        parentBuilder.makeChildBuilder(computeCourtArea(frame, options, parentBuilder.getArea()));
    const CourtRenderContext context =
        makeCourtRenderContext(builder, frame, options, parentBuilder.getArea());
    if (const std::optional<DirectorState>& directorState = frame.match.directorState)
        director::drawValueBars(parentBuilder, directorState->director, directorFamilyNames,
                                static_cast<int>(directorFamilyNames.size()), options);

    drawCourtSurface(context);
    if (!context.courtOptions.isWorksheet) {
        drawScore(context);
        drawPlayerNames(context);
        drawTitleAndBanner(context);
    }
    drawScenePartHighlight(context);

    drawTrail(context);
    drawTrueAndPredictedPaths(context);
    drawPredictorLines(context);
    drawUnfoldedPath(context);
    drawOverlapZones(context);
    drawPaddles(context);
    drawCloseUpAnnotations(context);
    drawDirectionArrow(context);
    drawGuidedSolution(context);
    drawBallCoordinates(context);
    drawLandingAndAimMarkers(context);
    drawPredictorComparison(context);
    drawScriptOverlays(context);
    drawAnglesAndEquation(context);
    drawGuesses(context);
    drawMissMarker(context);
    drawDragHandles(context);
    drawBall(context);
}

} // namespace ponglab::pong
