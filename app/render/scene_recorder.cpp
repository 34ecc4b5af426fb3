#include "app/render/scene_recorder.h"

#include "app/render/scene_builder.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <span>

namespace ponglab {
namespace {

/// Each `ColorRole` must have a distinct color in `recordingScheme`, so that `decodeColorAsPaint()` can
/// recover the role.
constexpr ColorScheme recordingScheme = ColorScheme::Light;

PaintStyle decodeColorAsPaint(const QColor& color)
{
    int index = 0;
    while (index < colorRoleCount && getColor(ColorRole(index), recordingScheme).rgb() != color.rgb())
        ++index;
    Q_ASSERT_X(index < colorRoleCount, "recordShapes", "the color does not come from encodePaintAsColor()");
    // `color.alphaF()` is quantized, so it is rounded to a multiple of 1/16 to recover opacities such as
    // 0.125, for which `GifPalette` has blended colors.
    return {index < colorRoleCount ? ColorRole(index) : ColorRole::Text,
            std::round(16 * color.alphaF()) / 16};
}

class ScenePaintEngine : public QPaintEngine {
public:
    explicit ScenePaintEngine(Scene& scene) : QPaintEngine(AllFeatures), m_scene(scene) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    /// Ignores `state`, since each draw call reads the current state from `painter()`.
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override
    {
        Q_ASSERT_X(false, "recordShapes", "a Scene has no images");
    }

    void drawLines(const QLineF* lines, int lineCount) override
    {
        for (const QLineF& line : std::span(lines, lineCount))
            strokePolyline(QPolygonF({line.p1(), line.p2()}));
    }

    void drawRects(const QRectF* rects, int rectCount) override
    {
        for (const QRectF& rect : std::span(rects, rectCount))
            appendBox(rect, 0);
    }

    void drawEllipse(const QRectF& rect) override { appendBox(rect, rect.width() / 2); }

    void drawPolygon(const QPointF* points, int pointCount, PolygonDrawMode mode) override
    {
        QPolygonF polygon(QList<QPointF>(points, points + pointCount));
        if (mode != PolylineMode) {
            fillPolygon(polygon);
            polygon << polygon.value(0);
        }
        strokePolyline(polygon);
    }

    void drawPath(const QPainterPath& path) override
    {
        for (const QPolygonF& polygon : path.toSubpathPolygons()) {
            fillPolygon(polygon);
            strokePolyline(polygon);
        }
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        const QFont font = item.font();
        const TextShape text{painter()->transform().map(baseline).toPoint(),
                             item.text(),
                             {qRound(font.pixelSize() * getScale()), font.bold()},
                             decodeColorAsPaint(painter()->pen().color()).colorRole};
        // Clip `text` to `m_scene.size` only, since the clip rectangle of `painter()` can exclude
        // `text.baseline` after rounding.
        appendClippedShape(m_scene, text, QRectF({}, m_scene.size));
    }

private:
    [[nodiscard]] double getScale() const { return painter()->transform().m11(); }

    /// Appends `shape` to `m_scene`, clipped geometrically to the clip rectangle of `painter()`, if any.
    /// Neither `Scene` nor the `QSvgGenerator` of Qt 6.4 supports clip regions.
    void appendShape(const Shape& shape)
    {
        if (painter()->hasClipping())
            appendClippedShape(m_scene, shape, painter()->transform().mapRect(painter()->clipBoundingRect()));
        else
            m_scene.shapes.push_back(shape);
    }

    void appendBox(const QRectF& rect, double radius)
    {
        const QRectF sceneRect = painter()->transform().mapRect(rect);
        if (const QBrush& brush = painter()->brush(); brush.style() != Qt::NoBrush)
            appendShape(BoxShape{sceneRect, decodeColorAsPaint(brush.color()), radius * getScale()});
        if (const QPen& pen = painter()->pen(); pen.style() != Qt::NoPen)
            appendShape(BoxShape{sceneRect, decodeColorAsPaint(pen.color()), radius * getScale(),
                                 pen.widthF() * getScale()});
    }

    void fillPolygon(const QPolygonF& polygon)
    {
        if (const QBrush& brush = painter()->brush(); brush.style() != Qt::NoBrush)
            appendShape(PolygonShape{painter()->transform().map(polygon), decodeColorAsPaint(brush.color())});
    }

    /// Appends one `LineShape` per segment of `polyline`, so that `computeDirtyRects()` reports only the
    /// segments that differ. An axis-aligned hairline becomes one pixel-aligned `BoxShape` instead.
    void strokePolyline(const QPolygonF& polyline)
    {
        const QPen& pen = painter()->pen();
        if (pen.style() == Qt::NoPen)
            return;
        const PaintStyle paint = decodeColorAsPaint(pen.color());
        const QPolygonF points = painter()->transform().map(polyline);
        const double width = pen.widthF() * getScale();
        const QRectF bounds = points.boundingRect();

        if (width == 0 && bounds.isEmpty())
            return appendShape(BoxShape{{std::floor(bounds.x()), std::floor(bounds.y()),
                                         std::max(1.0, bounds.width()), std::max(1.0, bounds.height())},
                                        paint});

        // A line in the legend is too short to display more than one dash, so `isShort` replaces
        // `DashStyle::Dashed` with `DashStyle::Dotted`.
        const bool isShort = bounds.width() + bounds.height() < 10 * width;
        const DashStyle dash = pen.style() == Qt::SolidLine ? DashStyle::Solid
                               : isShort                    ? DashStyle::Dotted
                                                            : DashStyle::Dashed;
        for (qsizetype index = 1; index < points.size(); ++index)
            appendShape(LineShape{points[index - 1], points[index], paint, width, dash});
    }

    Scene& m_scene;
};

class ScenePaintDevice : public QPaintDevice {
public:
    explicit ScenePaintDevice(Scene& scene) : m_size(scene.size.toSize()), m_engine(scene) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override
    {
        constexpr int dotsPerInch = 96;
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return dotsPerInch;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 1;
        }
    }

private:
    QSize m_size;
    mutable ScenePaintEngine m_engine;
};

} // namespace

QColor encodePaintAsColor(PaintStyle paint)
{
    QColor color = getColor(paint.colorRole, recordingScheme);
    color.setAlphaF(static_cast<float>(paint.opacity));
    return color;
}

std::vector<Shape> recordShapes(const QRectF& area, const std::function<void(QPainter&)>& paintCallback)
{
    Scene scene{QSizeF(area.right(), area.bottom())};
    ScenePaintDevice device(scene);
    QPainter painter(&device);
    paintCallback(painter);
    return std::move(scene.shapes);
}

void appendClippedShape(Scene& scene, const Shape& shape, const QRectF& clipRect)
{
    if (const auto* line = std::get_if<LineShape>(&shape)) {
        SceneBuilder(scene, clipRect, 1).drawLine(line->from, line->to, line->paint, line->width, line->dash);
    } else if (const auto* polygon = std::get_if<PolygonShape>(&shape)) {
        if (clipRect.contains(polygon->vertices.boundingRect()))
            scene.shapes.push_back(shape);
        else if (const QPolygonF vertices = polygon->vertices.intersected(clipRect); !vertices.isEmpty())
            scene.shapes.emplace_back(PolygonShape{vertices, polygon->paint});
    } else if (const auto* box = std::get_if<BoxShape>(&shape)) {
        if (box->radius > 0 ? clipRect.contains(box->rect.center()) : clipRect.intersects(box->rect))
            scene.shapes.emplace_back(BoxShape{box->radius > 0 ? box->rect : box->rect & clipRect, box->paint,
                                               box->radius, box->outlineWidth});
    } else if (clipRect.contains(std::get<TextShape>(shape).baseline)) {
        scene.shapes.push_back(shape);
    }
}

} // namespace ponglab
