#pragma once

#include "app/base/text_formatting.h"
#include "app/render/scene.h"

namespace ponglab {

enum class TextAlignment { Left, Center, Right };

/// Appends shapes to a `Scene`. Line widths, marker radii and the `size` of `makeFont()` are in logical
/// units, which `convertToPixels()` multiplies by `scale`. Positions and circle radii are in pixels.
class SceneBuilder {
public:
    SceneBuilder(Scene& scene, const QRectF& area, double scale);

    [[nodiscard]] const QRectF& getArea() const { return m_area; }
    [[nodiscard]] double convertToPixels(double size) const { return size * m_scale; }
    [[nodiscard]] FontSpec makeFont(double size, bool isBold = false) const
    {
        return {qRound(convertToPixels(size)), isBold};
    }

    /// Returns a builder that draws in `area`, shares `m_scene` and `m_scale`, and has no reserved
    /// rectangles.
    [[nodiscard]] SceneBuilder makeChildBuilder(const QRectF& area) const { return {m_scene, area, m_scale}; }

    void addShape(Shape shape) { m_scene.shapes.push_back(std::move(shape)); }

    /// Draws the segment between `from` and `to`, clipped to `getArea()`, with `paint` and `dash`. `width` is
    /// in logical units.
    void drawLine(QPointF from, QPointF to, PaintStyle paint, double width,
                  DashStyle dash = DashStyle::Solid);
    void drawArrow(QPointF from, QPointF to, ColorRole colorRole, double width);
    void drawCircle(QPointF center, double radius, PaintStyle paint, double outlineWidth = 0);
    void drawMarker(QPointF center, MarkerStyle markerStyle, double radius = 6);

    /// Draws `text` in `font` and `colorRole`, without clipping, and returns its bounding rectangle. The
    /// capital letters are centered on `anchor.y()`, and `alignment` positions `text` relative to
    /// `anchor.x()`.
    QRectF drawText(QPointF anchor, const QString& text, const FontSpec& font, ColorRole colorRole,
                    TextAlignment alignment = TextAlignment::Left);

    struct LabelAnchor {
        QPointF position;
        TextAlignment alignment = TextAlignment::Left;
    };

    /// Draws `text` in `colorRole` on a background box, and reserves the box. Uses the first of `candidates`
    /// that has unreserved space nearby, or else the last one. Adds a leader line to `target` if `target` is
    /// above or below the box. `candidates` must not be empty.
    void drawLabel(QPointF target, std::initializer_list<LabelAnchor> candidates, const QString& text,
                   ColorRole colorRole);

    /// Makes later calls to `drawLabel()` avoid `rect` where possible.
    void reserveRect(const QRectF& rect) { m_reservedRects.push_back(rect); }

    /// Draws `text` in `colorRole` on a background box at `labelAnchor`, clamped to `getArea()`, and reserves
    /// the box. Unlike `drawLabel()`, does not avoid `m_reservedRects`.
    void drawFixedLabel(LabelAnchor labelAnchor, const QString& text, ColorRole colorRole);

    /// Draws `text` on a background box, centered horizontally in the lower half of `fieldRect`, and reserves
    /// the box. `text` is not wrapped.
    void drawBanner(const QRectF& fieldRect, const QString& text);

private:
    [[nodiscard]] QRectF computeLabelRect(LabelAnchor labelAnchor, const QString& text) const;
    [[nodiscard]] QRectF clampRectToArea(QRectF labelRect) const;
    [[nodiscard]] bool isRectAvailable(const QRectF& labelRect) const;
    void drawLabelBox(const QRectF& labelRect, const QString& text, ColorRole colorRole);

    Scene& m_scene;
    QRectF m_area;
    double m_scale;
    std::vector<QRectF> m_reservedRects;
};

/// Returns the lines of `text` in `font`, wrapped to `width` pixels. Control characters become spaces, and
/// consecutive spaces are collapsed.
[[nodiscard]] QStringList wrapText(const QString& text, const FontSpec& font, double width);

/// Returns `text` wrapped to `maxSize.width()`. Reduces `font.size`, down to 4 pixels, until the lines fit in
/// `maxSize.height()`.
/// Each newline in `text` starts a line, unless those lines would not fit at half of `font.size`.
[[nodiscard]] QStringList wrapAndShrinkText(const QString& text, FontSpec& font, QSizeF maxSize);

} // namespace ponglab
