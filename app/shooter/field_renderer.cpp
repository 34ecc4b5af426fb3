#include "app/director/presentation.h"
#include "app/render/camera.h"
#include "app/shooter/derivation.h"
#include "app/shooter/game_renderer.h"

namespace ponglab::shooter {
namespace {

struct FieldRenderContext {
    SceneBuilder& builder;
    Camera camera;
    const RenderOptions& options;
    double time = 0;

    [[nodiscard]] QRectF getFieldRect() const { return camera({0, 0}, fieldSize); }
    [[nodiscard]] double convertToPixels(double units) const { return units * camera.zoom.x(); }

    void drawPolygon(Vec2 center, std::initializer_list<Vec2> vertices, PaintStyle paint) const
    {
        QPolygonF polygon;
        for (const Vec2 vertex : vertices)
            polygon << camera(center + vertex);
        builder.addShape(PolygonShape{polygon, paint});
    }
};

void drawHeatMapOverlay(const FieldRenderContext& context, const director::HeatMap& heatMap)
{
    const Vec2 cellSize{fieldSize.x / heatMap.getColumnCount(), fieldSize.y / heatMap.getRowCount()};
    const double maxHeat = heatMap.getMaxHeat();
    if (maxHeat == 0)
        return;
    const QRectF coldColumnRect =
        context.camera({heatMap.findMinHeatColumnIndex() * cellSize.x, 0},
                       {(heatMap.findMinHeatColumnIndex() + 1) * cellSize.x, fieldSize.y});
    context.builder.addShape(BoxShape{coldColumnRect, {ColorRole::Danger, 0.125}});
    for (int row = 0; row < heatMap.getRowCount(); ++row) {
        for (int column = 0; column < heatMap.getColumnCount(); ++column) {
            const Vec2 corner{column * cellSize.x, row * cellSize.y};
            if (const double intensity =
                    std::round(6 * std::sqrt(heatMap.getCellHeat(column, row) / maxHeat));
                intensity > 0)
                context.builder.addShape(
                    BoxShape{context.camera(corner, corner + cellSize), {ColorRole::Heat, intensity / 16}});
        }
    }
    context.builder.drawFixedLabel(
        {{coldColumnRect.center().x(), context.camera({0, 122}).y()}, TextAlignment::Center},
        translateToQString("cold"), ColorRole::Danger);
}

void drawWaveTarget(const FieldRenderContext& context, const Match& match)
{
    const director::DirectorDecision& decision = match.director.lastDecision;
    if (decision.waveNumber == 0)
        return;
    const WaveParameters& waveParameters = match.lastLaunch.waveParameters;
    const ColorRole colorRole = getIndexedMarkerStyle(decision.choice.familyIndex).colorRole;
    const bool targetsColdColumn = getAttackFamilies()[decision.choice.familyIndex].targetsColdColumn;
    const QPointF position = context.camera(
        targetsColdColumn ? Vec2{waveParameters.coldColumnX, shipStartPosition.y} : waveParameters.hotSpot);
    const double crosshairRadius = context.convertToPixels(28);
    const double top =
        targetsColdColumn ? context.getFieldRect().center().y() : position.y() - crosshairRadius;
    context.builder.drawLine(
        {position.x(), top},
        {position.x(), std::min(context.getFieldRect().bottom(), position.y() + crosshairRadius)},
        {colorRole}, 1.5, DashStyle::Dashed);
    if (!targetsColdColumn) {
        context.builder.drawLine(position - QPointF(crosshairRadius, 0),
                                 position + QPointF(crosshairRadius, 0), {colorRole}, 1.5, DashStyle::Dashed);
        context.builder.drawCircle(position, 0.7 * crosshairRadius, {colorRole}, 2);
    }
}

void drawEnemies(const FieldRenderContext& context, const World& world)
{
    for (int enemyIndex = 0; enemyIndex < enemyCount; ++enemyIndex) {
        if (world.tick < world.enemyRespawnTicks[enemyIndex])
            continue;
        const Vec2 center = computeEnemyPosition(enemyIndex, context.time);
        context.drawPolygon(center,
                            {{-14, 2}, {-7, -3}, {-5, -9}, {5, -9}, {7, -3}, {14, 2}, {8, 7}, {-8, 7}},
                            {ColorRole::Muted});
        context.drawPolygon(center, {{-4, -1}, {-3, -6}, {3, -6}, {4, -1}}, {ColorRole::Court});
    }
}

void drawProjectiles(const FieldRenderContext& context, const World& world)
{
    const Interval visibleYRange{3, fieldSize.y - 3};
    const Interval visibleXRange{3, fieldSize.x - 3};
    for (const Bullet& bullet : world.bullets) {
        const Vec2 position = bullet.trajectory.computePosition(context.time);
        if (context.time >= bullet.trajectory.startTick && visibleYRange.containsValue(position.y) &&
            visibleXRange.containsValue(position.x))
            context.builder.drawMarker(context.camera(position), getIndexedMarkerStyle(bullet.familyIndex),
                                       context.convertToPixels(5) / context.builder.convertToPixels(1));
    }
    for (const Projectile& bolt : world.bolts) {
        if (const Vec2 position = bolt.computePosition(context.time); position.y > 0)
            context.builder.addShape(BoxShape{
                context.camera(position - Vec2{1.2, 0}, position + Vec2{1.2, 10}), {ColorRole::Text}});
    }
}

void drawShip(const FieldRenderContext& context, Vec2 position, PaintStyle paint)
{
    context.drawPolygon(position, {{0, -12}, {4, -2}, {11, 9}, {3, 6}, {0, 9}, {-3, 6}, {-11, 9}, {-4, -2}},
                        paint);
}

void drawFlashEffects(const FieldRenderContext& context, const World& world)
{
    for (const FlashEffect& flash : world.flashes) {
        const double age = (context.time - flash.tick) / flashTicks;
        const bool isNearMiss = flash.event == Event::NearMiss;
        if (isNearMiss && !context.options.isOverlayVisible(nearMissOverlay))
            continue;
        const ColorRole colorRole = isNearMiss                  ? ColorRole::Aim
                                    : flash.event == Event::Hit ? ColorRole::Danger
                                                                : ColorRole::Muted;
        const double radius = flash.event == Event::Hit ? 14 + 30 * age : 7 + 12 * age;
        context.builder.drawCircle(context.camera(flash.position), context.convertToPixels(radius),
                                   {colorRole, std::ceil(4 * (1 - age)) / 4},
                                   flash.event == Event::Hit ? 4 : 2);
        if (isNearMiss)
            context.builder.drawText(context.camera(flash.position), "+1", context.builder.makeFont(12, true),
                                     colorRole, TextAlignment::Center);
    }
}

void drawStatusLineAndBanner(const FieldRenderContext& context, const Match& match, const Settings& settings)
{
    const FontSpec font = context.builder.makeFont(14, true);
    // `width` may exceed `getFieldRect().width()`, so that the score, wave and life count labels do not
    // overlap on a small field.
    const double width =
        std::min(context.builder.getArea().width(),
                 std::max(context.getFieldRect().width(), context.builder.convertToPixels(350)));
    const QRectF statusRect(context.getFieldRect().center().x() - width / 2,
                            context.getFieldRect().top() - context.builder.convertToPixels(12), width, 0);
    const director::DirectorDecision& decision = match.director.lastDecision;
    context.builder.drawText(statusRect.topLeft(),
                             translateToQString("Score {score}", {{"score", match.world.score}}), font,
                             ColorRole::Text);
    context.builder.drawText(statusRect.topRight(),
                             translateToQString("Lives {lives}", {{"lives", match.world.lifeCount}}), font,
                             ColorRole::Text, TextAlignment::Right);
    if (decision.waveNumber > 0)
        context.builder.drawText({statusRect.center().x(), statusRect.top()},
                                 director::formatWaveTitle(match.director, getFamilyNames()), font,
                                 getIndexedMarkerStyle(decision.choice.familyIndex).colorRole,
                                 TextAlignment::Center);

    const bool hasPrompt = context.options.showsPrompts && !settings.isAutoplay();
    if (match.world.isGameOver() && match.world.flashes.empty())
        context.builder.drawBanner(context.getFieldRect(),
                                   hasPrompt ? translateToQString("Game over  ·  R for another")
                                             : translateToQString("Game over"));
    else if (decision.waveNumber == 0 && hasPrompt)
        context.builder.drawBanner(
            context.getFieldRect().adjusted(0, 0, 0, -context.getFieldRect().height() / 4),
            translateToQString("Arrows move  ·  Space fires"));
}

} // namespace

void drawField(SceneBuilder& parentBuilder, const Frame& frame, const RenderOptions& options)
{
    const Match& match = frame.match;
    director::drawValueBars(parentBuilder, match.director, getFamilyNames(),
                            frame.settings.director.familyCount, options);

    SceneBuilder builder =
        parentBuilder.makeChildBuilder(director::computeGameArea(parentBuilder.getArea(), options));
    const QRectF availableArea = builder.getArea().marginsRemoved(QMarginsF(8, 24, 8, 2) * options.scale);
    const FieldRenderContext context{builder, makeFittedCamera(availableArea, fieldSize.x, {0, fieldSize.y}),
                                     options, frame.time};
    const World& world = match.world;

    builder.addShape(BoxShape{context.getFieldRect(), {ColorRole::Court}});
    if (options.isOverlayVisible(director::heatOverlay))
        drawHeatMapOverlay(context, match.director.heatMap);

    if (options.isOverlayVisible(targetOverlay) || options.highlightedPart == part::generator)
        drawWaveTarget(context, match);
    drawEnemies(context, world);
    if (!world.isGameOver() || world.events.hasFlag(Event::Hit)) {
        if (options.isOverlayVisible(nearMissOverlay))
            builder.drawCircle(context.camera(world.shipPosition),
                               context.convertToPixels(frame.settings.ship.nearMissRadius),
                               {ColorRole::Muted, 0.5}, 1);
        if (world.tick < world.shieldEndTick)
            builder.drawCircle(context.camera(world.shipPosition), context.convertToPixels(16),
                               {ColorRole::Prediction}, 2);
        drawShip(context, world.shipPosition, {ColorRole::Text});
    }
    drawProjectiles(context, world);
    drawFlashEffects(context, world);
    drawStatusLineAndBanner(context, match, frame.settings);
}

} // namespace ponglab::shooter
