#pragma once

#include "core/base/interval.h"
#include "core/base/vec2.h"

#include <QRectF>

namespace ponglab {

/// Maps world coordinates to pixel coordinates, component-wise: `pixel` = `origin` + `point` × `zoom`.
struct Camera {
    QPointF origin;
    /// `zoom` is in pixels per world unit. `zoom.y()` is negative if the world's y axis points up.
    QPointF zoom{1, 1};

    [[nodiscard]] QPointF operator()(Vec2 point) const
    {
        return origin + QPointF(point.x * zoom.x(), point.y * zoom.y());
    }
    [[nodiscard]] QRectF operator()(Vec2 corner, Vec2 oppositeCorner) const
    {
        return QRectF((*this)(corner), (*this)(oppositeCorner)).normalized();
    }
    [[nodiscard]] Vec2 mapPixelToWorld(QPointF pixel) const
    {
        return {(pixel.x() - origin.x()) / zoom.x(), (pixel.y() - origin.y()) / zoom.y()};
    }
};

/// Returns a camera that centers x in [0, `width`] and y in `yRange` in `area`, at the largest uniform zoom
/// that fits. The x zoom is then increased, if necessary, to fill `minWidthFraction` of `area.width()`. If
/// `isYUp` is true, y increases upward.
[[nodiscard]] inline Camera makeFittedCamera(const QRectF& area, double width, Interval yRange,
                                             bool isYUp = false, double minWidthFraction = 0)
{
    const double maxZoomX = std::max(1.0, area.width()) / width;
    const double zoomY = std::min(maxZoomX, std::max(1.0, area.height()) / yRange.getLength());
    const QPointF zoom(std::max(zoomY, minWidthFraction * maxZoomX), isYUp ? -zoomY : zoomY);
    return {area.center() - QPointF(zoom.x() * width / 2, zoom.y() * yRange.getMidpoint()), zoom};
}

} // namespace ponglab
