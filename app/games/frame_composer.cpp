#include "app/games/frame_composer.h"

#include "app/games/comparison_scene.h"
#include "app/render/chart_renderer.h"
#include "app/render/derivation_layout.h"
#include "app/render/painter.h"

namespace ponglab {
namespace {

/// Adds `text` to `scene` at the top of `remainingArea` if `isHeading` is true, and otherwise at the bottom.
/// Subtracts the occupied rectangle from `remainingArea`. `scale` multiplies the font size. Does nothing if
/// `text` is blank.
void addHeadingOrCaption(Scene& scene, QRectF& remainingArea, const QString& text, double scale,
                         bool isHeading)
{
    if (text.trimmed().isEmpty())
        return;
    FontSpec font{qRound((isHeading ? 21 : 19) * scale), !isHeading};
    const QStringList rows =
        wrapAndShrinkText(text, font, {0.95 * remainingArea.width(), remainingArea.height() / 3 - font.size});
    const double height = font.size * (1.35 * double(rows.size()) + 0.75);
    const QRectF bandRect(remainingArea.left(),
                          isHeading ? remainingArea.top() : remainingArea.bottom() - height,
                          remainingArea.width(), height);
    remainingArea.adjust(0, isHeading ? height : 0, 0, isHeading ? 0 : -height);

    SceneBuilder builder(scene, bandRect, scale);
    if (isHeading)
        builder.addShape(BoxShape{bandRect, {ColorRole::Court}});
    for (double rowOffset = isHeading ? 1.05 : 0.85; const QString& line : rows) {
        builder.drawText({isHeading ? bandRect.left() + 0.025 * bandRect.width() : bandRect.center().x(),
                          bandRect.top() + rowOffset * font.size},
                         line, font, ColorRole::Text,
                         isHeading ? TextAlignment::Left : TextAlignment::Center);
        rowOffset += 1.35;
    }
}

/// Adds `options.prompt` to `scene` at the top of `remainingArea`, and subtracts its rectangle from that
/// area.
void addQuestionPrompt(Scene& scene, QRectF& remainingArea, const RenderOptions& options)
{
    if (options.promptLineCount == 0)
        return;
    FontSpec font{qRound(19 * options.scale), true};
    const QRectF bandRect(remainingArea.topLeft(),
                          QSizeF(remainingArea.width(), font.size * (1.35 * options.promptLineCount + 0.4)));
    remainingArea.setTop(bandRect.bottom());
    SceneBuilder builder(scene, bandRect, options.scale);
    builder.addShape(BoxShape{bandRect, {ColorRole::Court}});
    const QStringList rows =
        wrapAndShrinkText(options.prompt, font, {0.95 * bandRect.width(), bandRect.height()});
    for (double rowOffset = 0.65; const QString& row : rows) {
        builder.drawText({bandRect.left() + 0.025 * bandRect.width(), bandRect.top() + rowOffset * font.size},
                         row, font, ColorRole::Guess);
        rowOffset += 1.35;
    }
}

/// Adds a panel background to `scene`, covering `sizeFraction` of `remainingArea` at the bottom right, and
/// returns the panel's content rectangle. Shrinks `remainingArea` along each axis on which `sizeFraction` is
/// below 1. `scale` multiplies the margins.
QRectF addPanel(Scene& scene, QRectF& remainingArea, QSizeF sizeFraction, double scale)
{
    const double margin = 10 * scale;
    const QSizeF size(sizeFraction.width() * remainingArea.width(),
                      sizeFraction.height() * remainingArea.height());
    const QRectF panelRect = QRectF(remainingArea.bottomRight() - QPointF(size.width(), size.height()), size)
                                 .adjusted(sizeFraction.width() < 1 ? 0 : margin,
                                           sizeFraction.height() < 1 ? 0 : margin, -margin, -margin);
    remainingArea.adjust(0, 0, sizeFraction.width() < 1 ? -size.width() : 0,
                         sizeFraction.height() < 1 ? -size.height() : 0);
    scene.shapes.emplace_back(BoxShape{panelRect, {ColorRole::Court}, margin / 2});
    return panelRect.adjusted(margin, margin / 2, -margin, 0);
}

} // namespace

Scene composeFrameScene(const AnyFrame& frame, const RenderOptions& options)
{
    Scene scene{options.size};
    scene.shapes.reserve(128);
    QRectF remainingArea({}, options.size);
    addHeadingOrCaption(scene, remainingArea, options.heading, options.scale, true);
    addQuestionPrompt(scene, remainingArea, options);
    addHeadingOrCaption(scene, remainingArea, options.caption, options.scale, false);

    const auto buildListing = [](const auto& renderer, const auto& gameFrame) {
        return renderer.buildListing(gameFrame);
    };
    if (const auto listing =
            options.showsCode && !options.hidesAnswer ? visitRenderer(frame, buildListing) : std::nullopt) {
        SceneBuilder builder(scene, addPanel(scene, remainingArea, {0.46, 1}, options.scale), options.scale);
        drawListing(builder, *listing, 15 * options.scale);
    } else if (options.showsDerivation) {
        // If `isLarge` is false, the maximum font size is lower, so that the font size is less likely to
        // change with the numbers in `derivation`.
        const Derivation derivation = buildFrameDerivation(frame, options);
        const bool isLarge = derivation.isInteractive || !options.heading.isEmpty();
        layOutDerivation(scene, addPanel(scene, remainingArea, {isLarge ? 0.44 : 0.4, 1}, options.scale),
                         getImageFontSizeRange((isLarge ? 1.25 : 0.85) * options.scale), derivation);
    }
    if (options.chart) {
        const QSizeF sizeFraction = !options.showsGame        ? QSizeF(1, 1)
                                    : options.showsDerivation ? QSizeF(1, 0.46)
                                                              : QSizeF(0.46, 1);
        SceneBuilder builder(scene, addPanel(scene, remainingArea, sizeFraction, options.scale),
                             options.scale);
        drawChart(builder, *options.chart);
    }
    if (!options.showsGame)
        return scene;

    if (options.comparisonFrame) {
        drawComparison(scene, remainingArea, options);
        return scene;
    }
    SceneBuilder gameBuilder(scene, remainingArea, options.scale);
    visitRenderer(frame, [&](const auto& renderer, const auto& gameFrame) {
        renderer.drawFrame(gameBuilder, gameFrame, options);
    });
    return scene;
}

} // namespace ponglab
