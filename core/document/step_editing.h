#pragma once

#include "core/document/preset.h"

namespace ponglab {

/// Applies `assignments` to the game of `step` so that they are in effect at `tick`, and leaves every other
/// key of `step` unchanged. A placement is stored at `tick`. Any other assignment is stored in the last
/// element of `step.changes` up to `tick` that has its key, or else in `step.settings`. Throws `InputError`
/// if the result is invalid for `presetSettings`.
void assignStepSettings(LessonStep& step, const Assignments& assignments, Tick tick,
                        const AnySettings& presetSettings);

/// Makes `step` open at `tick` of the game that `inputs` describes. If `inputs` differs from the step's own
/// game up to `tick`, also replaces `settings`, `changes` and `controls` with values that reproduce it. The
/// keys of `step.settings` are retained, even if their values equal those of `presetSettings`.
void captureGameInStep(LessonStep& step, const AnyInputs& inputs, Tick tick,
                       const AnySettings& presetSettings);

} // namespace ponglab
