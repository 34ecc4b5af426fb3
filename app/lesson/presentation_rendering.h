#pragma once

#include "app/lesson/presentation.h"

namespace ponglab {

/// Returns the frame of `timeline` at `time` (in ticks), simulating a copy if `timeline` ends earlier.
/// Returns `std::nullopt` if `time` exceeds both that end and `maxSearchTicks`, because the simulation would
/// be slow, or if memory is low.
[[nodiscard]] std::optional<AnyFrame> computeReachableFrame(const AnyTimeline& timeline, double time);

/// Returns `presentation` as it is displayed while its stage is playing; see
/// `Presentation::followsHiddenAnswer`.
[[nodiscard]] Presentation makePlaybackPresentation(Presentation presentation);

/// Returns the options that draw `presentation` on a frame of `timeline`, which must be the timeline that
/// `presentation` was built for. The result has the default size, and no heading, panel, chart or
/// `comparisonFrame`.
[[nodiscard]] RenderOptions makeRenderOptions(const Presentation& presentation, const AnyTimeline& timeline);

} // namespace ponglab
