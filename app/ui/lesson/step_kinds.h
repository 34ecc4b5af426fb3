#pragma once

#include "core/document/document.h"

#include <QString>

#include <functional>

namespace ponglab {

/// One entry of the editor's list of options. Selecting it stores `kind` in the step.
struct StepOption {
    QString label;
    StepKind kind;
};

struct StepKindContext {
    const LessonStep& step;
    AnySettings presetSettings;
    /// Returns the sweep in the experiment form. It throws `InputError` if the form is invalid.
    std::function<SweepDefinition()> makeSweepDefinition;
};

/// Returns the text of the editor's button for the type of `kind`.
[[nodiscard]] QString getStepKindLabel(const StepKind& kind);

/// Returns the value that `context.step` gets when the user selects the type of `kind`. Can throw
/// `InputError`.
[[nodiscard]] StepKind makeInitialStepKind(const StepKind& kind, const StepKindContext& context);

/// Returns the selectable values of the type of `context.step.kind`, such as its stop points or levels.
[[nodiscard]] std::vector<StepOption> makeStepOptions(const StepKindContext& context);

} // namespace ponglab
