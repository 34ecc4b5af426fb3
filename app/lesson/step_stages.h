#pragma once

#include "app/lesson/presentation.h"

namespace ponglab {

/// The stages of one step, in order. It is never empty, and its last stage hides nothing that the step asks.
using Stages = std::vector<Presentation>;

struct StageContext {
    /// The step is the current step of `document`, unless the user has opened a question outside the steps.
    const Document& document;
    Tick questionTick = 0;
    bool showsNames = false;
};

/// Modifies and extends `stages` as `kind` requires. Before the first kind of a step applies, `stages`
/// contains only the result of `buildBaseStage()`. It runs after every action, so it must not throw, and must
/// not simulate more than a few seconds of play. To let a seek advance a stage, set `Presentation::trigger`.
void applyStepKind(Stages& stages, const StepKind& kind, const StageContext& context);

/// Appends a copy of the last stage that is paused on that stage's final frame, and returns the copy. `label`
/// is the text of the Next button that leads to it. Invalidates references into `stages`.
Presentation& appendStage(Stages& stages, const QString& label);

} // namespace ponglab
