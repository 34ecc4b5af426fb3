#include "app/render/scene_builder.h"

#include "app/render/painter.h"

#include <QLineF>
#include <QTextLayout>

#include <utility>

namespace ponglab {
namespace {

constexpr double labelFontSize = 13;

double getAlignmentFraction(TextAlignment alignment)
{
    return std::to_underlying(alignment) / 2.0;
}

} // namespace

SceneBuilder::SceneBuilder(Scene& scene, const QRectF& area, double scale)
    : m_scene(scene), m_area(area), m_scale(scale)
{
}

void SceneBuilder::drawLine(QPointF from, QPointF to, PaintStyle paint, double width, DashStyle dash)
{
    // Clip the segment between `from` and `to` against `m_area` with the Liang–Barsky algorithm.
    double startFraction = 0;
    double endFraction = 1;
    const auto clipToRange = [&](double start, double delta, double min, double max) {
        if (delta == 0) {
            endFraction = min <= start && start <= max ? endFraction : -1;
            return;
        }
        const double fractionAtMin = (min - start) / delta;
        const double fractionAtMax = (max - start) / delta;
        startFraction = std::max(startFraction, std::min(fractionAtMin, fractionAtMax));
        endFraction = std::min(endFraction, std::max(fractionAtMin, fractionAtMax));
    };
    const QPointF direction = to - from;
    clipToRange(from.x(), direction.x(), m_area.left(), m_area.right());
    clipToRange(from.y(), direction.y(), m_area.top(), m_area.bottom());
    if (startFraction < endFraction && !direction.isNull())
        addShape(LineShape{from + direction * startFraction, from + direction * endFraction, paint,
                           convertToPixels(width), dash});
}

void SceneBuilder::drawArrow(QPointF from, QPointF to, ColorRole colorRole, double width)
{
    const double length = QLineF(from, to).length();
    if (length < 1)
        return;
    const QPointF headOffset = (from - to) / length * std::min(length, convertToPixels(4.5 * width));
    const QPointF headNormal(headOffset.y() * 0.45, -headOffset.x() * 0.45);
    drawLine(from, to + headOffset, {colorRole}, width);
    if (m_area.contains(to))
        addShape(PolygonShape{QPolygonF({to, to + headOffset + headNormal, to + headOffset - headNormal}),
                              {colorRole}});
}

void SceneBuilder::drawCircle(QPointF center, double radius, PaintStyle paint, double outlineWidth)
{
    if (m_area.contains(center))
        addShape(BoxShape{{center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)},
                          paint,
                          radius,
                          convertToPixels(outlineWidth)});
}

void SceneBuilder::drawMarker(QPointF center, MarkerStyle markerStyle, double radius)
{
    if (!m_area.contains(center))
        return;
    const double r = convertToPixels(radius);
    const auto addPolygon = [&](std::initializer_list<QPointF> vertices) {
        addShape(PolygonShape{QPolygonF(vertices).translated(center), {markerStyle.colorRole}});
    };
    switch (markerStyle.symbol) {
    case MarkerSymbol::Diamond:
        return addPolygon({{0, -1.15 * r}, {1.15 * r, 0}, {0, 1.15 * r}, {-1.15 * r, 0}});
    case MarkerSymbol::Triangle:
        return addPolygon({{0, -1.15 * r}, {1.1 * r, 0.8 * r}, {-1.1 * r, 0.8 * r}});
    case MarkerSymbol::Square:
        return addShape(
            BoxShape{{center - QPointF(r, r) * 0.85, QSizeF(r, r) * 1.7}, {markerStyle.colorRole}, r / 5});
    case MarkerSymbol::Dot:
        return drawCircle(center, r * 0.95, {markerStyle.colorRole});
    case MarkerSymbol::Ring:
        return drawCircle(center, r, {markerStyle.colorRole}, std::min(2.5, radius / 2.2));
    case MarkerSymbol::Cross:
        drawLine(center - QPointF(r, r) * 0.8, center + QPointF(r, r) * 0.8, {markerStyle.colorRole},
                 radius / 2.4);
        drawLine(center - QPointF(r, -r) * 0.8, center + QPointF(r, -r) * 0.8, {markerStyle.colorRole},
                 radius / 2.4);
    }
}

QRectF SceneBuilder::drawText(QPointF anchor, const QString& text, const FontSpec& font, ColorRole colorRole,
                              TextAlignment alignment)
{
    const double width = measureTextWidth(text, font);
    const QPointF baseline(std::round(anchor.x() - getAlignmentFraction(alignment) * width),
                           std::round(anchor.y() + 0.36 * font.size));
    addShape(TextShape{baseline, text, font, colorRole});
    return {baseline.x(), anchor.y() - 0.6 * font.size, width, 1.2 * font.size};
}

QRectF SceneBuilder::computeLabelRect(LabelAnchor labelAnchor, const QString& text) const
{
    const QSizeF size(measureTextWidth(text, makeFont(labelFontSize, true)) + convertToPixels(10),
                      convertToPixels(labelFontSize + 6));
    return {labelAnchor.position -
                QPointF(getAlignmentFraction(labelAnchor.alignment) * size.width(), size.height() / 2),
            size};
}

QRectF SceneBuilder::clampRectToArea(QRectF labelRect) const
{
    labelRect.moveLeft(
        std::max(m_area.left(), std::min(labelRect.left(), m_area.right() - labelRect.width())));
    labelRect.moveTop(
        std::max(m_area.top(), std::min(labelRect.top(), m_area.bottom() - labelRect.height())));
    return labelRect;
}

bool SceneBuilder::isRectAvailable(const QRectF& labelRect) const
{
    return m_area.contains(labelRect) &&
           std::ranges::none_of(m_reservedRects, [&](const QRectF& reservedRect) {
               return reservedRect.intersects(labelRect);
           });
}

void SceneBuilder::drawLabelBox(const QRectF& labelRect, const QString& text, ColorRole colorRole)
{
    addShape(BoxShape{labelRect, {ColorRole::Court}, convertToPixels(5)});
    this->drawText(labelRect.center(), text, makeFont(labelFontSize, true), colorRole, TextAlignment::Center);
    reserveRect(labelRect.adjusted(0, -1, 0, 1));
}

void SceneBuilder::drawLabel(QPointF target, std::initializer_list<LabelAnchor> candidates,
                             const QString& text, ColorRole colorRole)
{
    const auto chooseLabelRect = [&] {
        constexpr int maxAttemptCount = 60;
        for (const LabelAnchor& labelAnchor : candidates) {
            const QRectF requestedRect = computeLabelRect(labelAnchor, text);
            const bool isLast = &labelAnchor == candidates.end() - 1;
            const QRectF start = isLast ? clampRectToArea(requestedRect)
                                        : QRectF(requestedRect.left(), clampRectToArea(requestedRect).top(),
                                                 requestedRect.width(), requestedRect.height());
            for (int attempt = 0; attempt < maxAttemptCount; ++attempt) {
                const int offsetSteps = (attempt + 1) / 2 * (attempt % 2 == 0 ? 1 : -1);
                if (const QRectF labelRect = start.translated(0, offsetSteps * convertToPixels(5));
                    isRectAvailable(labelRect))
                    return labelRect;
            }
        }
        return clampRectToArea(computeLabelRect(*(candidates.end() - 1), text));
    };
    const QRectF labelRect = chooseLabelRect();
    const QPointF nearestPoint(std::clamp(target.x(), labelRect.left(), labelRect.right()),
                               labelRect.center().y());
    if (std::abs(nearestPoint.y() - target.y()) > labelRect.height() / 2)
        drawLine(target, nearestPoint, {colorRole, 0.5}, 1);
    drawLabelBox(labelRect, text, colorRole);
}

void SceneBuilder::drawFixedLabel(LabelAnchor labelAnchor, const QString& text, ColorRole colorRole)
{
    drawLabelBox(clampRectToArea(computeLabelRect(labelAnchor, text)), text, colorRole);
}

void SceneBuilder::drawBanner(const QRectF& fieldRect, const QString& text)
{
    const FontSpec bannerFont = makeFont(17, true);
    const QSizeF size(measureTextWidth(text, bannerFont) + convertToPixels(40), convertToPixels(38));
    const QPointF center(fieldRect.center().x(), fieldRect.top() + 0.72 * fieldRect.height());
    const QRectF bannerRect(center - QPointF(size.width(), size.height()) / 2, size);
    addShape(BoxShape{bannerRect, {ColorRole::Text}, size.height() / 2});
    this->drawText(center, text, bannerFont, ColorRole::Court, TextAlignment::Center);
    reserveRect(bannerRect);
}

QStringList wrapText(const QString& text, const FontSpec& font, double width)
{
    QString normalizedText = text;
    std::ranges::replace_if(
        normalizedText, [](QChar c) { return c.category() == QChar::Other_Control || c.isNonCharacter(); },
        QChar::Space);
    normalizedText = normalizedText.split(' ', Qt::SkipEmptyParts).join(' ');

    // Fast path: `normalizedText` usually fits on one line, and `QTextLayout` is much slower than
    // `measureTextWidth()`.
    if (measureTextWidth(normalizedText, font) <= width)
        return {normalizedText};

    QTextLayout layout(normalizedText, convertToQFont(font));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << normalizedText.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QStringList wrapAndShrinkText(const QString& text, FontSpec& font, QSizeF maxSize)
{
    constexpr double lineSpacing = 1.35;
    QStringList paragraphs = text.trimmed().split('\n');
    if (lineSpacing * font.size / 2 * double(paragraphs.size()) > maxSize.height())
        paragraphs = QStringList{text};
    for (;; font.size = font.size * 15 / 16) {
        QStringList lines;
        for (const QString& paragraph : std::as_const(paragraphs))
            lines << wrapText(paragraph, font, maxSize.width());
        if (font.size <= 4 || lineSpacing * font.size * double(lines.size()) <= maxSize.height())
            return lines;
    }
}

} // namespace ponglab
