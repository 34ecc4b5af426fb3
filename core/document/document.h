#pragma once

#include "core/document/answer_sheet.h"
#include "core/document/recording.h"
#include "core/document/step_timing.h"

namespace ponglab {

/// A lesson step, settings overrides, or both, with a temporary `recording` that is active instead of
/// `Document::mainRecording`.
struct StepSession {
    /// `stepNumber` is 1-based. If it is 0, the session has no step, and `overrides` applies to the preset
    /// settings.
    int stepNumber = 0;
    /// `overrides` is applied after `Document::getPersistentSettings()`. `CommitOverrides` moves its
    /// non-transient elements to the step or the preset. No action stores a script here.
    Assignments overrides{};
    Recording recording{};
    /// `CommitOverrides` discards the elements of `overrides` that are also in `transientOverrides`.
    Assignments transientOverrides{};
    /// `timing` caches `resolveStepTiming()` for the step, because resolving an event simulates the game.
    StepTiming timing{};

    bool operator==(const StepSession&) const = default;

    [[nodiscard]] bool isTransientOverride(const Assignment& assignment) const
    {
        return std::ranges::contains(transientOverrides, assignment);
    }
};

/// The preset, all recordings and the answers, as a value type. `reduceDocument()` applies an `Action` to a
/// `Document`.
struct Document {
    Preset preset;
    /// `mainRecording` is inactive while `session` has a value; see `getActiveRecording()`.
    Recording mainRecording{};
    std::optional<StepSession> session{};
    /// `archivedRecordings` holds inactive recordings, such as those that an edit or a restart replaced.
    /// `archiveRecording()` appends to it, and limits those without user data to `maxDiscardableRecordings`.
    std::vector<SharedValue<Recording>> archivedRecordings{};

    /// `answers` is not part of the preset, and undo does not change it.
    AnswerSheet answers{};
    /// The largest `LessonStep::id` assigned so far. Undo does not change it, so an ID is never reused.
    int lastStepId = 0;
    /// If `isLessonLocked` is true, a change of the preset's settings does not affect the steps; see
    /// `setPresetSettingsPreservingSteps()`. Scripts are exempt.
    bool isLessonLocked = false;

    bool operator==(const Document&) const = default;

    [[nodiscard]] const Recording& getActiveRecording() const
    {
        return session ? session->recording : mainRecording;
    }
    [[nodiscard]] Recording& getActiveRecording() { return session ? session->recording : mainRecording; }

    /// Returns true if the active recording has a comparison, unless the current step provides one.
    [[nodiscard]] bool hasUserComparison() const;

    /// Returns the 1-based number of the current step in `preset.lesson`, or 0 if there is no current step.
    [[nodiscard]] int getStepNumber() const { return session ? session->stepNumber : 0; }
    [[nodiscard]] const LessonStep* getCurrentStep() const;
    /// Returns the `LessonStep::id` of the current step, or 0 if there is no current step.
    [[nodiscard]] int getStepId() const { return getCurrentStep() ? getCurrentStep()->id.value : 0; }
    [[nodiscard]] StepTiming getStepTiming() const { return session ? session->timing : StepTiming{}; }
    /// Returns true if `session` has a value, and either its `stepNumber` is 0 or its `overrides` contains a
    /// non-transient assignment.
    [[nodiscard]] bool hasUncommittedSessionChanges() const;

    /// Returns `resolveSettings(preset)`, with `getCurrentStep()->settings` applied if there is a current
    /// step.
    [[nodiscard]] AnySettings getPersistentSettings() const;
    /// Returns `getPersistentSettings()`, with `session->overrides` applied if `session` has a value.
    [[nodiscard]] AnySettings getEffectiveSettings() const;
    /// Returns `getEffectiveSettings()`, with the scripts that the current step's later changes assign. These
    /// are the scripts that the user edits: they depend neither on the playhead nor on the recording.
    [[nodiscard]] AnySettings getSettingsWithLatestScripts() const;

    /// Returns the recordings to save in a replay file (at least one). On load, `createDocument()` uses the
    /// first element as `mainRecording`.
    [[nodiscard]] std::vector<Recording> collectRecordings() const;
};

/// Returns a `Document` for `preset`. The first element of `recordings` becomes `mainRecording`, and the
/// remaining elements become `archivedRecordings`. If `recordings` is empty, `mainRecording` is a new game.
/// Each `LessonStep::id` is set to the number of its step.
[[nodiscard]] Document createDocument(Preset preset, const std::vector<Recording>& recordings = {});

} // namespace ponglab
