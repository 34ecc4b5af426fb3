#pragma once

#include <QJsonArray>

class QQuickWindow;

namespace ponglab {

/// Returns the `name`, `text`, `hasFocus` and `rect` of each visible item of `window` that has an
/// `objectName` or a text. `rect` is [x, y, width, height], as fractions of the window's size.
[[nodiscard]] QJsonArray describeVisibleItems(const QQuickWindow& window);

} // namespace ponglab
