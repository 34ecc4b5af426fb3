#pragma once

#include "app/render/scene.h"

#include <QFont>
#include <QImage>

class QPainter;

namespace ponglab {

/// Paints `scene.background` in `area`, and then the shapes that intersect `area`, using `painter` and the
/// colors of `scheme`. A null `area` selects the entire `scene`.
void paintScene(QPainter& painter, const Scene& scene, ColorScheme scheme, const QRectF& area = {});

[[nodiscard]] QImage renderScene(const Scene& scene, ColorScheme scheme);

/// Returns disjoint rectangles that cover every pixel in which `previous` and `current` differ.
[[nodiscard]] std::vector<QRect> computeDirtyRects(const Scene& previous, const Scene& current);

/// Registers the fonts that `convertToQFont()` selects. Must be called on the main thread before text is
/// drawn or measured.
void loadBundledFonts();

[[nodiscard]] QFont convertToQFont(const FontSpec& font);
[[nodiscard]] double measureTextWidth(const QString& text, const FontSpec& font);

} // namespace ponglab
