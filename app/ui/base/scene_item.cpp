#include "app/ui/base/scene_item.h"

#include "app/render/painter.h"
#include "core/base/error.h"

#include <QMatrix4x4>
#include <QPainter>
#include <QQuickWindow>

namespace ponglab {

namespace {

/// Aligns a `QQuickItem` to device pixels, since painting at a fractional position is slow and leaves a
/// visible gap at the item's edge.
class PixelSnapTransform : public QQuickTransform {
public:
    explicit PixelSnapTransform(QQuickItem* item) : QQuickTransform(item)
    {
        appendToItem(item);
        connect(item, &QQuickItem::windowChanged, this, [this, item](QQuickWindow* window) {
            disconnect(m_frameConnection);
            if (window)
                m_frameConnection = connect(window, &QQuickWindow::afterAnimating, this,
                                            [this, item] { updateOffset(*item); });
        });
    }

    void applyTo(QMatrix4x4* matrix) const override { matrix->translate(QVector3D(m_offset)); }

private:
    void updateOffset(const QQuickItem& item)
    {
        const QPointF position = item.parentItem()->mapToScene(item.position());
        const double pixelRatio = item.window()->effectiveDevicePixelRatio();
        const QPointF offset = QPointF((position * pixelRatio).toPoint()) / pixelRatio - position;
        if (std::exchange(m_offset, offset) != offset)
            update();
    }

    QPointF m_offset;
    QMetaObject::Connection m_frameConnection;
};

} // namespace

SceneItem::SceneItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    new PixelSnapTransform(this);
    setOpaquePainting(true);
    // At a scale factor such as 125%, the size in device pixels is fractional, and `smooth` would blur the
    // image.
    setSmooth(false);
    connect(this, &SceneItem::styleChanged, this, &SceneItem::scheduleFullRepaint);
}

void SceneItem::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry)
{
    QQuickPaintedItem::geometryChange(newGeometry, oldGeometry);
    if (newGeometry.size() != oldGeometry.size())
        scheduleFullRepaint();
}

void SceneItem::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickPaintedItem::itemChange(change, data);
    if (change == ItemVisibleHasChanged)
        scheduleFullRepaint();
}

void SceneItem::scheduleFullRepaint()
{
    // `m_needsFullRepaint` forces a repaint even if the size is restored before the next frame, because Qt
    // may have discarded the previous pixels.
    m_needsFullRepaint = true;
    polish();
}

void SceneItem::updatePolish()
{
    if (!isVisible() || size().isEmpty())
        return;
    Scene scene;
    try {
        scene = buildScene();
    } catch (const OperationError&) {
        // Memory is too low to simulate the frame, so the previous scene stays.
        return;
    }
    QRect dirtyRect;
    for (const QRect& area : computeDirtyRects(m_scene, scene))
        dirtyRect |= area;
    m_scene = std::move(scene);
    if (std::exchange(m_needsFullRepaint, false))
        return update();
    if (dirtyRect.isEmpty())
        return;
    // `dirtyRect` is valid only if `m_scene` is not scaled; a null `QRect` repaints the entire item. The
    // 2-pixel margin covers rounding at fractional scale factors.
    update(m_scene.size == size() ? dirtyRect.adjusted(-2, -2, 2, 2) : QRect());
}

void SceneItem::paint(QPainter* painter)
{
    if (m_scene.size.isEmpty())
        return;
    painter->scale(width() / m_scene.size.width(), height() / m_scene.size.height());
    const QRectF area = painter->hasClipping() ? painter->clipBoundingRect() : QRectF({}, m_scene.size);
    paintScene(*painter, m_scene, getColorScheme(), area.adjusted(-2, -2, 2, 2));
}

} // namespace ponglab
