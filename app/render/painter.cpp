#include "app/render/painter.h"

#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>

#include <unordered_map>

namespace ponglab {
namespace {

QRectF inflateRect(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

/// Returns true if `text` contains a combining mark, or a letter of a script such as Arabic or Hebrew. Such
/// glyphs may join or be reordered, so `measureTextWidth()` cannot sum their advances.
bool needsShaping(const QString& text)
{
    return std::ranges::any_of(text, [](QChar character) {
        return character.isMark() || (character.unicode() >= 0x590 && character.isLetter() &&
                                      character.script() > QChar::Script_Cyrillic);
    });
}

QFont selectFont(const QString& text, const FontSpec& font)
{
    QFont result = convertToQFont(font);
    if (needsShaping(text))
        result.setStyleStrategy(QFont::NoSubpixelAntialias);
    return result;
}

struct BoundsVisitor {
    QRectF operator()(const LineShape& line) const
    {
        return inflateRect(QRectF(line.from, line.to).normalized(), line.width + 1);
    }
    QRectF operator()(const BoxShape& box) const { return inflateRect(box.rect, box.outlineWidth + 1); }
    QRectF operator()(const PolygonShape& polygon) const
    {
        return inflateRect(polygon.vertices.boundingRect(), 1);
    }
    QRectF operator()(const TextShape& text) const
    {
        const double size = text.font.size;
        return inflateRect(
            {text.baseline - QPointF(0, size), QSizeF(measureTextWidth(text.text, text.font), 1.25 * size)},
            size / 5 + 1);
    }
};

class ShapePainter {
public:
    ShapePainter(QPainter& painter, ColorScheme scheme) : m_painter(painter), m_scheme(scheme) {}

    void operator()(const LineShape& line) const
    {
        QPen pen(resolveColor(line.paint), line.width, Qt::SolidLine, Qt::RoundCap);
        if (line.dash != DashStyle::Solid) {
            pen.setCapStyle(Qt::FlatCap);
            pen.setDashPattern(line.dash == DashStyle::Dashed ? QList<qreal>{3.5, 2}
                                                              : QList<qreal>{1.2, 1.8});
        }
        m_painter.setPen(pen);
        m_painter.drawLine(line.from, line.to);
    }

    void operator()(const BoxShape& box) const
    {
        if (box.radius == 0 && box.outlineWidth == 0) {
            fillPixelAlignedBox(box);
            return;
        }
        m_painter.setPen(box.outlineWidth > 0 ? QPen(resolveColor(box.paint), box.outlineWidth)
                                              : QPen(Qt::NoPen));
        m_painter.setBrush(box.outlineWidth > 0 ? QBrush() : QBrush(resolveColor(box.paint)));
        const double radius = std::min({box.radius, box.rect.width() / 2, box.rect.height() / 2});
        m_painter.drawRoundedRect(box.rect, radius, radius);
    }

    void operator()(const PolygonShape& polygon) const
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(resolveColor(polygon.paint));
        m_painter.drawPolygon(polygon.vertices);
    }

    void operator()(const TextShape& text) const
    {
        m_painter.setFont(selectFont(text.text, text.font));
        m_painter.setPen(resolveColor({text.colorRole}));
        if (m_painter.paintEngine()->type() != QPaintEngine::SVG)
            return m_painter.drawText(text.baseline, text.text);

        // `QSvgGenerator` writes `text.text` unfiltered, but XML 1.0 forbids the characters in
        // `forbiddenInXml`, even as character references.
        static const QRegularExpression forbiddenInXml(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
        const QString validText = QString::fromUtf8(text.text.toUtf8())
                                      .replace(forbiddenInXml, QString(QChar::ReplacementCharacter));
        // The SVG viewer may lack the font, so `glyphPath` provides the visible glyphs, and a transparent
        // copy of `validText` keeps the text selectable.
        QPainterPath glyphPath;
        glyphPath.setFillRule(Qt::WindingFill);
        glyphPath.addText(text.baseline, m_painter.font(), validText);
        m_painter.fillPath(glyphPath, resolveColor({text.colorRole}));
        m_painter.setPen(Qt::transparent);
        m_painter.drawText(text.baseline, validText);
    }

private:
    /// Fills `box` without antialiasing, which is sharper and faster. Antialiasing stays on if the device
    /// scale is below 0.9, since a thin `box.rect` could then cover no pixel.
    void fillPixelAlignedBox(const BoxShape& box) const
    {
        m_painter.setRenderHint(QPainter::Antialiasing, m_painter.deviceTransform().m11() < 0.9);
        m_painter.fillRect(box.rect, resolveColor(box.paint));
        m_painter.setRenderHint(QPainter::Antialiasing, true);
    }

    [[nodiscard]] QColor resolveColor(const PaintStyle& paint) const
    {
        QColor result = getColor(paint.colorRole, m_scheme);
        result.setAlphaF(static_cast<float>(paint.opacity));
        return result;
    }

    QPainter& m_painter;
    ColorScheme m_scheme;
};

/// Replaces `rect` and the elements of `dirtyRects` that it overlaps, directly or after merging, with their
/// bounding rectangle, so that `dirtyRects` stays disjoint. Does nothing if `rect` is empty.
void mergeDirtyRect(std::vector<QRect>& dirtyRects, QRect rect)
{
    if (rect.isEmpty())
        return;
    for (auto other = dirtyRects.begin(); other != dirtyRects.end();) {
        if (other->intersects(rect)) {
            rect |= *other;
            dirtyRects.erase(other);
            other = dirtyRects.begin();
        } else {
            ++other;
        }
    }
    dirtyRects.push_back(rect);
}

} // namespace

void paintScene(QPainter& painter, const Scene& scene, ColorScheme scheme, const QRectF& area)
{
    const QRectF visibleRect = area.isNull() ? QRectF({}, scene.size) : area;
    const ShapePainter shapePainter(painter, scheme);
    shapePainter(BoxShape{visibleRect, {scene.background}});
    for (const Shape& shape : scene.shapes) {
        if (std::visit(BoundsVisitor(), shape).intersects(visibleRect))
            std::visit(shapePainter, shape);
    }
}

QImage renderScene(const Scene& scene, ColorScheme scheme)
{
    QImage image(scene.size.toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    paintScene(painter, scene, scheme);
    return image;
}

std::vector<QRect> computeDirtyRects(const Scene& previous, const Scene& current)
{
    const QRectF sceneRect({}, current.size);
    if (previous.size != current.size || previous.background != current.background)
        return {sceneRect.toAlignedRect()};

    std::vector<QRect> dirtyRects;
    const auto markShapeDirty = [&](const Shape& shape) {
        mergeDirtyRect(dirtyRects, (std::visit(BoundsVisitor(), shape) & sceneRect).toAlignedRect());
    };

    // The search starts at `firstUnmatched`, so that a shape whose z-order changed is also marked dirty.
    auto firstUnmatched = previous.shapes.begin();
    for (const Shape& shape : current.shapes) {
        const auto match = std::find(firstUnmatched, previous.shapes.end(), shape);
        if (match == previous.shapes.end()) {
            markShapeDirty(shape);
        } else {
            std::for_each(firstUnmatched, match, markShapeDirty);
            firstUnmatched = match + 1;
        }
    }
    std::for_each(firstUnmatched, previous.shapes.end(), markShapeDirty);
    return dirtyRects;
}

void loadBundledFonts()
{
    static bool areLoaded = false;
    if (std::exchange(areLoaded, true))
        return;
    for (const QFileInfo& file : QDir(":/fonts").entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());
    // Symbola has the emoji. Only the browser version embeds it, because it cannot use the system's fonts.
    for (const char* family : {"Inter", "DejaVu Sans Mono"})
        QFont::insertSubstitutions(family, {"DejaVu Sans", "Symbola"});
}

QFont convertToQFont(const FontSpec& font)
{
    QFont result(font.isMonospace ? QStringLiteral("DejaVu Sans Mono") : QStringLiteral("Inter"));
    result.setPixelSize(std::max(1, font.size));
    result.setWeight(font.isBold ? QFont::DemiBold : QFont::Normal);
    result.setItalic(font.isItalic);
    // Kerning, hinting and shaping are disabled so that `measureTextWidth()` can sum cached glyph advances
    // and scale them by `font.size`.
    result.setKerning(false);
    result.setHintingPreference(QFont::PreferNoHinting);
    result.setStyleStrategy(QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return result;
}

double measureTextWidth(const QString& text, const FontSpec& font)
{
    constexpr int referenceSize = 100;
    const FontSpec referenceFont{referenceSize, font.isBold, font.isItalic, font.isMonospace};
    thread_local std::unordered_map<char32_t, double> widthCache;

    if (needsShaping(text))
        return QFontMetricsF(selectFont(text, referenceFont)).horizontalAdvance(text) * font.size /
               referenceSize;
    double width = 0;
    for (const char32_t character : text.toUcs4()) {
        const auto [entry, isNew] = widthCache.try_emplace(8 * character + (font.isMonospace ? 4 : 0) +
                                                           (font.isBold ? 2 : 0) + (font.isItalic ? 1 : 0));
        if (isNew) {
            const QFontMetricsF metrics(convertToQFont(referenceFont));
            entry->second = metrics.horizontalAdvance(QString::fromUcs4(&character, 1));
        }
        width += entry->second;
    }
    return width * font.size / referenceSize;
}

} // namespace ponglab
