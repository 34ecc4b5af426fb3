#pragma once

#include "core/document/document.h"

namespace ponglab {
namespace action {

/// Applies `assignments` to the active recording at the current tick, or restarts the game if a parameter
/// with `requiresRestart` changes. Unless `isRecordingOnly` is true, also stores `assignments` in
/// `StepSession::overrides`, or in the preset if there is no session. A script is never an override: it is
/// stored in the current step if that step assigns a script to the same side, and otherwise in the preset.
/// Navigating, rewinding and switching recordings never change a script. A change of the recording ends its
/// comparison.
struct ChangeSettings {
    Assignments assignments;
    /// If `isRecordingOnly` is true, neither `Document::preset` nor `StepSession::overrides` is modified.
    bool isRecordingOnly = false;
};

/// Starts a new session and a new game with `settings`. `StepSession::overrides` is set to the difference
/// between `Document::getPersistentSettings()` and `settings`, without scripts.
struct ApplyOverrides {
    AnySettings settings;
    /// If `hasSubstitutes` is true, the assignments of `getPersistentSettings().listSubstitutePlayers()`
    /// become `StepSession::transientOverrides`, which `CommitOverrides` does not persist.
    bool hasSubstitutes = false;
};

/// Adds `assignments` to `StepSession::overrides`, stores them as `StepSession::transientOverrides`, and
/// restarts the game. Does nothing if there is no session.
struct ApplyTransientOverrides {
    Assignments assignments;
};

/// Moves the non-transient `StepSession::overrides` into the current step and restarts that step. If there is
/// no current step, moves them into the preset and ends the session. Does nothing if
/// `hasUncommittedSessionChanges()` is false.
struct CommitOverrides {};

/// Ends any session, discarding its overrides, and opens the 1-based step `stepNumber` at its start tick.
/// A start tick above `maxSearchTicks` is left to the caller, which can seek in the background. If
/// `stepNumber` is 0, activates `mainRecording` instead, and restarts it unless a session was active and
/// `mainRecording.hasUserData()` is true. Does nothing if `stepNumber` is negative or exceeds the step count.
struct GoToStep {
    int stepNumber = 0;
};

/// Inserts `step` after the current step, or appends it if there is no current step. `step` becomes the
/// current step. Throws `InputError` if the lesson already has `maxLessonSteps` steps.
struct AddStep {
    LessonStep step;
};

// `SetStepField`, `SetStepKind`, `ChangeStepSettings` and `CaptureStep` edit the current step. They do
// nothing if there is none.

/// Assigns `value` to `field`, which must not affect the step's game. A text may be longer than
/// `maxTextLength`: the limit is validated on save, so that user input is never truncated.
template <class Value>
struct SetStepField {
    Value LessonStep::* field;
    std::type_identity_t<Value> value;
};

template <class Value, class Argument>
SetStepField(Value LessonStep::*, Argument) -> SetStepField<Value>;

/// Sets `LessonStep::kind` and restarts the step. Clears `secondaryKinds` if the type of the kind changes.
struct SetStepKind {
    StepKind kind;
    /// If `retainsOtherKinds` is true and a secondary kind has the type of `kind`, only that one is replaced.
    bool retainsOtherKinds = false;
};

/// Calls `assignStepSettings()` at the current tick, and simulates the step's game again up to that tick.
struct ChangeStepSettings {
    Assignments assignments;
};

/// Calls `captureGameInStep()` for the active recording at the current tick, and restarts the step. If
/// `kind` is set, it replaces `LessonStep::kind`.
struct CaptureStep {
    std::optional<StepKind> kind{};
};

/// Replaces the typed answers to the question `key`.
struct SetAnswers {
    QuestionKey key;
    std::vector<TypedAnswer> answers{};
};

/// Replaces the sketch of the current step, or the sketch outside the steps if there is no current step.
struct SetSketch {
    std::vector<SketchStroke> strokes{};
};

/// Removes the typed answers to every question of the current step, or of the game outside the steps if there
/// is no current step.
struct ClearAnswers {};

/// Moves the step at `fromNumber` to `toNumber` (both 1-based) and makes it the current step. Does nothing if
/// `fromNumber` or `toNumber` is less than 1 or exceeds the step count.
struct MoveStep {
    int fromNumber = 0;
    int toNumber = 0;
};

struct RemoveStep {};
struct RemoveAllSteps {};

struct SetTitleAndSummary {
    std::string title;
    std::string summary;
};

struct SetInitialView {
    NameSet overlays;
    double speed = 1;
};

struct RestartGame {};

/// Calls `truncateInputs()` on the active timeline, so that the user can play from the current tick. If that
/// discards recorded ticks, the previous recording is archived.
struct TakeControl {};

struct AddBookmark {
    std::string name;
};

/// Activates `archivedRecordings[index]`; does nothing if `index` is out of range. Any session ends, and the
/// recording becomes `mainRecording` if it has `isFromReplay` set or uses the preset settings, or else starts
/// a new session.
struct RestoreArchivedRecording {
    std::size_t index = 0;
};

/// Sets the `Recording::comparison` of the active recording. Throws `InputError` if `validateComparison()`
/// rejects it.
struct SetComparison {
    std::optional<Comparison> comparison{};
};

/// Ends the comparison, and applies its overrides like `ChangeSettings` at the tick where the displayed
/// variant branches. Does nothing if there is no comparison.
struct AdoptVariant {};

/// Sets `isFromReplay` on the first recording of `collectRecordings()`, if that recording equals
/// `mainRecording` or the active recording.
struct MarkAsReplay {};

/// Loads `preset` and `recordings` after an external file modification. If `recordings` is empty and `preset`
/// is unchanged, keeps the session. Otherwise reopens the step whose `LessonStep::text` matches the current
/// step's, or else the current step number clamped to `preset.lesson.size()`. Replaces the recordings if
/// `recordings` is not empty or `preset.game` changed; otherwise restarts the game if the settings changed.
struct ReloadDocument {
    Preset preset;
    std::vector<Recording> recordings{};
};

} // namespace action

using Action =
    std::variant<action::ChangeSettings, action::ApplyOverrides, action::ApplyTransientOverrides,
                 action::CommitOverrides, action::GoToStep, action::AddStep,
                 action::SetStepField<std::string>, action::SetStepField<std::optional<std::string>>,
                 action::SetStepField<std::optional<NameSet>>, action::SetStepField<std::optional<double>>,
                 action::SetStepField<std::vector<std::string>>, action::SetStepKind,
                 action::ChangeStepSettings, action::CaptureStep, action::SetAnswers, action::SetSketch,
                 action::ClearAnswers, action::RemoveStep, action::MoveStep, action::RemoveAllSteps,
                 action::SetTitleAndSummary, action::SetInitialView, action::RestartGame, action::TakeControl,
                 action::AddBookmark, action::RestoreArchivedRecording, action::SetComparison,
                 action::AdoptVariant, action::MarkAsReplay, action::ReloadDocument>;

/// Returns true if the alternative in `action` is one of `Actions`.
template <class... Actions>
[[nodiscard]] bool isActionOfType(const Action& action)
{
    return (std::holds_alternative<Actions>(action) || ...);
}

/// Returns `document` with `action` applied at `tick` of the active recording. Can throw `InputError`, for
/// example for an invalid assignment or an empty title.
[[nodiscard]] Document reduceDocument(Document document, const Action& action, Tick tick);

} // namespace ponglab
