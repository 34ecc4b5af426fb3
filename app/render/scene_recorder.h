#pragma once

#include "app/render/scene.h"

#include <functional>

class QPainter;

namespace ponglab {

/// Encodes `paint` as a color that `recordShapes()` decodes to a `PaintStyle`, so that the recorded shapes
/// are valid for every `ColorScheme`. The decoded opacity is rounded to a multiple of 1/16.
[[nodiscard]] QColor encodePaintAsColor(PaintStyle paint);

/// Calls `paintCallback` and returns its `QPainter` operations as shapes. The paint device extends from (0,
/// 0) to `area.bottomRight()`. Colors must come from `encodePaintAsColor()`, transforms may only translate
/// and scale uniformly, and images are not supported.
[[nodiscard]] std::vector<Shape> recordShapes(const QRectF& area,
                                              const std::function<void(QPainter&)>& paintCallback);

/// Appends the part of `shape` that is inside `clipRect` to `scene`. A `TextShape` or a rounded `BoxShape` is
/// appended unclipped if `clipRect` contains its `baseline` or its center, respectively, and is omitted
/// otherwise.
void appendClippedShape(Scene& scene, const Shape& shape, const QRectF& clipRect);

} // namespace ponglab
