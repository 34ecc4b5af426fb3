#pragma once

#include "app/export/clip.h"

namespace ponglab {

struct StepAnimation {
    AnyTimeline timeline;
    Clip clip;
};

/// Builds the animation of the stages of lesson step `stepNumber` (1-based) of `preset` at `size` pixels, and
/// reports progress to `job`. The step's experiment, if any, runs at most `maxMatchesPerPoint` matches per
/// sweep point. Throws `InputError` if the step is invalid, or if it has no volunteer and its start or stop
/// event does not occur.
[[nodiscard]] StepAnimation buildStepAnimation(const Preset& preset, int stepNumber, QSizeF size,
                                               JobContext& job,
                                               int maxMatchesPerPoint = std::numeric_limits<int>::max());

/// Returns one scene for each non-animated element of `animation.clip.introFrames`, followed by the final
/// scene.
[[nodiscard]] std::vector<Scene> buildStillScenes(const StepAnimation& animation);

} // namespace ponglab
