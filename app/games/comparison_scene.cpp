#include "app/games/comparison_scene.h"

#include "app/director/presentation.h"
#include "app/games/comparison_text.h"
#include "app/games/game_renderers.h"
#include "app/pong/court_overlay.h"
#include "app/render/painter.h"

namespace ponglab {
namespace {

// In logical pixels.
constexpr double headerRowHeight = 21;
constexpr double headerMargin = 10;
constexpr double minSingleRowHeaderWidth = 430;

/// Each array is indexed by the run: the baseline, and then the variant. Overlaid runs have the same game
/// area.
struct ComparisonGeometry {
    std::array<QRectF, 2> headerAreas{};
    std::array<QRectF, 2> gameAreas{};
    bool isOverlaid = false;
};

/// Arranges the runs in `area`: overlaid, or else in the direction that gives the larger courts. The result
/// does not depend on the time.
ComparisonGeometry computeGeometry(const QRectF& area, const RenderOptions& options)
{
    const ComparisonFrame& frame = *options.comparisonFrame;
    const pong::Frame* pongFrame = frame.baseline.frame.getGameFrame<pong::Game>();
    const bool isOverlaid = pongFrame && frame.comparison.layout == ComparisonLayout::Overlay;
    const auto computeHeaderHeight = [&](double width) {
        return options.scale * headerRowHeight *
               (pongFrame && width < options.scale * minSingleRowHeaderWidth ? 2 : 1);
    };
    // The other views use any height that they get.
    const bool hasFixedAspect =
        pongFrame && (isOverlaid || (!options.isOverlayVisible(pong::overlay::unfolded) &&
                                     !pongFrame->settings.hasDirector()));
    const auto computeGameHeight = [&](double width, double maxHeight) {
        const pong::CourtSettings court = pongFrame ? pongFrame->settings.court : pong::CourtSettings{};
        return hasFixedAspect ? std::min(maxHeight, width * court.height / court.width + 20 * options.scale)
                              : maxHeight;
    };

    const double halfWidth = area.width() / 2;
    const double stackedHeaderHeight = computeHeaderHeight(area.width());
    const double stackedHeight = computeGameHeight(area.width(), area.height() / 2 - stackedHeaderHeight);
    const double headerHeight = computeHeaderHeight(halfWidth);
    const double gameWidth = isOverlaid ? area.width() : halfWidth;
    const double gameHeight = computeGameHeight(gameWidth, area.height() - headerHeight);
    const bool isStacked = !isOverlaid && hasFixedAspect && stackedHeight > gameHeight;

    ComparisonGeometry geometry{.isOverlaid = isOverlaid};
    for (const int index : {0, 1}) {
        QRectF& header = geometry.headerAreas[index];
        if (isStacked) {
            header = {area.left(), area.center().y() + (index - 1) * (stackedHeaderHeight + stackedHeight),
                      area.width(), stackedHeaderHeight};
            geometry.gameAreas[index] = {header.bottomLeft(), QSizeF(area.width(), stackedHeight)};
        } else {
            header = {area.left() + index * halfWidth, area.center().y() - (headerHeight + gameHeight) / 2,
                      halfWidth, headerHeight};
            geometry.gameAreas[index] = {isOverlaid ? area.left() : header.left(), header.bottom(), gameWidth,
                                         gameHeight};
        }
    }
    return geometry;
}

/// Returns the options that draw `run` alone.
RenderOptions makeRunOptions(RenderOptions options, const ComparedRun& run, bool isOverlaid)
{
    options.comparisonFrame.reset();
    if (isOverlaid) {
        for (const Overlay& overlay : {pong::overlay::unfolded, pong::overlay::closeUp, director::heatOverlay,
                                       director::valuesOverlay})
            options.overlays.erase(std::string(overlay.name));
    } else {
        options.scale = std::max(0.85 * options.scale, std::min(1.0, options.scale));
    }
    if (run.frame.getGameFrame<pong::Game>()) {
        const auto analyzeFrame = [](const AnyFrame& frame) {
            return analyzeShot(*frame.getGameFrame<pong::Game>());
        };
        options.courtOptions =
            pong::shareCourtOptions({.unfoldProgress = pong::getCourtOptions(options).unfoldProgress,
                                     .replayedShot = run.arrivalFrame.and_then(analyzeFrame),
                                     .launchedShot = run.launchFrame.and_then(analyzeFrame),
                                     .showsMissLabels = !run.outcome});
    }
    return options;
}

/// Draws `label` and `status` centered in the area of `builder`, on one or two rows, and shrinks them to fit.
void drawRunHeader(SceneBuilder& builder, const QString& label, ColorRole labelColor, const QString& status,
                   ColorRole statusColor)
{
    const QRectF& area = builder.getArea();
    const double rowHeight = builder.convertToPixels(headerRowHeight);
    const bool hasTwoRows = area.height() > 1.5 * rowHeight;
    const double maxWidth = area.width() - builder.convertToPixels(headerMargin);
    const double gap = status.isEmpty() ? 0 : builder.convertToPixels(headerMargin);
    const auto fitFont = [&](const QString& text, double width) {
        FontSpec font = builder.makeFont(14, true);
        font.size = std::clamp(
            static_cast<int>(font.size * width / std::max(1.0, measureTextWidth(text, font))), 4, font.size);
        return font;
    };

    const QPointF firstRowCenter(area.center().x(), area.top() + 0.65 * rowHeight);
    if (hasTwoRows) {
        builder.drawText(firstRowCenter, label, fitFont(label, maxWidth), labelColor, TextAlignment::Center);
        if (!status.isEmpty())
            builder.drawText(firstRowCenter + QPointF(0, rowHeight), status, fitFont(status, maxWidth),
                             statusColor, TextAlignment::Center);
        return;
    }
    const FontSpec font = fitFont(label + status, maxWidth - gap);
    const QPointF start = firstRowCenter - QPointF((measureTextWidth(label + status, font) + gap) / 2, 0);
    const QRectF labelRect = builder.drawText(start, label, font, labelColor);
    if (!status.isEmpty())
        builder.drawText({labelRect.right() + gap, start.y()}, status, font, statusColor);
}

} // namespace

void drawComparison(Scene& scene, const QRectF& area, const RenderOptions& options)
{
    const ComparisonFrame& frame = *options.comparisonFrame;
    const ComparisonGeometry geometry = computeGeometry(area, options);
    const RunLabels runLabels = formatRunLabels(frame);
    const std::array runs = {&frame.baseline, &frame.variant};
    const std::array labels = {runLabels.baseline, runLabels.variant};
    const std::array styles = {baselineMarkerStyle, variantMarkerStyle};

    std::vector<pong::OverlaidRun> overlaidRuns;
    for (const int index : {0, 1}) {
        const ComparedRun& run = *runs[index];
        // A side-by-side court shows its own score.
        const bool showsStatus =
            !options.hidesAnswer && (run.outcome || (geometry.isOverlaid && !frame.comparison.replayedSide));
        SceneBuilder headerBuilder(scene, geometry.headerAreas[index], options.scale);
        drawRunHeader(headerBuilder, getSymbolGlyph(styles[index].symbol) + ' ' + labels[index],
                      styles[index].colorRole, showsStatus ? formatRunStatus(run) : QString(),
                      !run.outcome        ? ColorRole::Text
                      : run.outcome->miss ? ColorRole::Danger
                                          : ColorRole::Landing);

        RenderOptions runOptions = makeRunOptions(options, run, geometry.isOverlaid);
        runOptions.showsPrompts = options.showsPrompts && !run.outcome;
        if (geometry.isOverlaid) {
            overlaidRuns.push_back(
                {*run.frame.getGameFrame<pong::Game>(), runOptions, labels[index], styles[index]});
            continue;
        }
        SceneBuilder builder(scene, geometry.gameAreas[index], runOptions.scale);
        visitRenderer(run.frame, [&](const auto& renderer, const auto& gameFrame) {
            renderer.drawFrame(builder, gameFrame, runOptions);
        });
    }
    if (geometry.isOverlaid) {
        SceneBuilder builder(scene, geometry.gameAreas.front(), options.scale);
        drawOverlaidCourt(builder, overlaidRuns.front(), overlaidRuns.back());
    }
}

RunViewport computeBaselineViewport(const QRectF& area, const RenderOptions& options)
{
    const ComparisonGeometry geometry = computeGeometry(area, options);
    return {geometry.gameAreas.front(),
            makeRunOptions(options, options.comparisonFrame->baseline, geometry.isOverlaid)};
}

} // namespace ponglab
