#pragma once

#include "app/render/palette.h"

#include <QPolygonF>
#include <QRectF>
#include <QString>

#include <variant>
#include <vector>

namespace ponglab {

struct PaintStyle {
    ColorRole colorRole = ColorRole::Text;
    double opacity = 1;

    bool operator==(const PaintStyle&) const = default;
};

enum class DashStyle { Solid, Dashed, Dotted };

struct LineShape {
    QPointF from;
    QPointF to;
    PaintStyle paint;
    double width = 1;
    DashStyle dash = DashStyle::Solid;

    bool operator==(const LineShape&) const = default;
};

/// A rectangle that is outlined if `outlineWidth` is positive, and filled otherwise. `radius` is the corner
/// radius in pixels, so a square `rect` with a `radius` of at least half its width is a circle.
struct BoxShape {
    QRectF rect;
    PaintStyle paint;
    double radius = 0;
    double outlineWidth = 0;

    bool operator==(const BoxShape&) const = default;
};

struct PolygonShape {
    QPolygonF vertices;
    PaintStyle paint;

    bool operator==(const PolygonShape&) const = default;
};

struct FontSpec {
    int size = 14;
    bool isBold = false;
    bool isItalic = false;
    bool isMonospace = false;

    bool operator==(const FontSpec&) const = default;
};

/// `text` is always drawn as plain text, and never parsed as markup.
struct TextShape {
    QPointF baseline;
    QString text;
    FontSpec font;
    ColorRole colorRole = ColorRole::Text;

    bool operator==(const TextShape&) const = default;
};

using Shape = std::variant<LineShape, BoxShape, PolygonShape, TextShape>;

/// A display list. `shapes` are in pixel coordinates, ordered from back to front.
struct Scene {
    QSizeF size;
    ColorRole background = ColorRole::Page;
    std::vector<Shape> shapes{};

    bool operator==(const Scene&) const = default;
};

} // namespace ponglab
