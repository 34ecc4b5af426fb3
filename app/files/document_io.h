#pragma once

#include "app/files/replay.h"
#include "app/files/saved_state.h"
#include "app/jobs/job_context.h"

namespace ponglab {

struct BuiltInPreset {
    /// In `getBuiltInPresets()`, `presetId` is the base name of the file in presets/. Unlike `preset.title`,
    /// it is not translated.
    QString presetId;
    Preset preset;
};

/// Returns each `BuiltInPreset` except `newLessonPresetId`, in display order, translated into the active
/// language.
[[nodiscard]] const std::vector<BuiltInPreset>& getBuiltInPresets();

/// Returns the built-in preset whose `presetId` or title matches `name`, ignoring case, or the new-lesson
/// template if `name` equals `newLessonPresetId`. Throws `InputError` if there is no match.
[[nodiscard]] const BuiltInPreset& getBuiltInPreset(const QString& name);

/// `newLessonPresetId` identifies the template for a new lesson, which `getBuiltInPresets()` does not
/// include.
inline constexpr QLatin1StringView newLessonPresetId("new-lesson");

inline constexpr QLatin1StringView challengesPresetId("write-an-opponent");

struct LoadedDocument {
    Document document;
    SavedState savedState{};

    /// `initialStep` is the 1-based number of the lesson step to open, or 0 for none.
    int initialStep = 0;
    /// `initialStageIndex` is the stage at which a recovered session resumes.
    int initialStageIndex = 0;

    /// `isStudentView` has a value only if the document was loaded by `parseLink()`.
    std::optional<bool> isStudentView{};
    std::optional<ReplayView> replayView{};
};

/// Applies `makeStudentCopy()` to the current and saved presets of `loadedDocument`.
/// `loadedDocument.savedState.path` must be empty, because a later save would delete the notes from that
/// file.
void convertToStudentCopy(LoadedDocument& loadedDocument);

/// Loads the document `name`, which is a preset ID or title, a link, or the path of a preset, replay or
/// script. Throws `InputError` if `name` is unknown or unreadable, or is an invalid link, preset or replay. A
/// script that fails its smoke test is loaded as a draft.
[[nodiscard]] LoadedDocument openDocument(const QString& name);

/// Saves `document` to `path` and returns the new `SavedState`. The suffix of `path` selects a replay
/// (.ponglab) or a script (.lua); the default is a preset. Only a replay stores `replayView`. `job` can
/// cancel the save. Throws `InputError` if `document` cannot be serialized or the suffix is rejected, and
/// `OperationError` for an I/O failure.
SavedState saveDocument(const Document& document, const QString& path, const JobContext& job = JobContext(),
                        const std::optional<ReplayView>& replayView = {});

} // namespace ponglab
