#pragma once

#include "app/render/derivation.h"
#include "app/render/scene.h"
#include "core/base/interval.h"

namespace ponglab {

struct DerivationLayout {
    /// `lineRects` has one rectangle for each `DerivationLine` whose `state` is not `Hidden`.
    std::vector<QRectF> lineRects;
    /// `bottom` is the y coordinate of the lower edge of `lineRects.back()`. It can exceed `area.bottom()` if
    /// the lines do not fit.
    double bottom = 0;
    int fontSize = 0;
};

/// Appends `derivation` to `scene`, reducing the font size within `fontSizeRange` (in pixels) until the lines
/// fit in `area`. If no size fits, retries without the title and redundant labels (in a narrow `area` only),
/// and then also without the symbolic side of each formula that has four sides. Returns the last layout, even
/// if it overflows.
DerivationLayout layOutDerivation(Scene& scene, const QRectF& area, Interval fontSizeRange,
                                  const Derivation& derivation);

/// Returns the font size range for exported images, in pixels multiplied by `scale`. The minimum is small
/// because an image cannot scroll.
[[nodiscard]] constexpr Interval getImageFontSizeRange(double scale)
{
    return {6.5 * scale, 14 * scale};
}

} // namespace ponglab
