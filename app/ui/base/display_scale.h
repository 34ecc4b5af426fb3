#pragma once

class QScreen;

// Qt's software renderer leaves gaps between items at a scale factor such as 1.25. Qt therefore applies the
// integer part of the display's scale, and the layout applies the rest through `Theme.zoom`.

namespace ponglab {

/// Must be called before the application object is created.
void applyIntegerScaleFactor();

/// Returns the part of the scale of `screen` that Qt does not apply: 1.5 at 150%, and 1.25 at 250%.
[[nodiscard]] double getFractionalScale(const QScreen& screen);

} // namespace ponglab
