#pragma once

#include "app/export/paged_document.h"
#include "core/document/preset.h"
#include "core/pong/match/problem_set.h"

namespace ponglab {

inline constexpr int maxProblemCount = 200;

enum class AnswerKeyMode { Appended, Omitted, KeyOnly };

struct WorksheetOptions {
    pong::Settings settings;
    pong::ProblemSetOptions problemSet{};
    /// Each element of `customShots` adds a problem with its own court and `startPlacement`, after the
    /// generated problems.
    std::vector<pong::Settings> customShots{};
    bool showsGrid = true;
    AnswerKeyMode answerKeyMode = AnswerKeyMode::Appended;
    /// `pageSize` is A4 or Letter. Printing scales the pages to other paper sizes, so the page numbers always
    /// match the preview.
    QPageSize pageSize = getDefaultPageSize();
};

/// Returns the worked example at index 0, followed by the numbered problems for `options`. Throws
/// `InputError` if the landing of an element of `options.customShots` is not accurate to two decimal places.
[[nodiscard]] std::vector<pong::WorksheetProblem> generateProblems(const WorksheetOptions& options);

/// Returns the settings of `frame`, with the director disabled and `startPlacement` set to the current shot
/// after rounding. Returns `std::nullopt` if `frame` has no Pong ball in play, or if the ball has no landing
/// that is accurate to two decimal places.
[[nodiscard]] std::optional<pong::Settings> extractShotSettings(const AnyFrame& frame);

/// Returns the distinct shots that `extractShotSettings()` returns at tick 0 of the steps of `preset.lesson`.
/// Skips steps that have `StepTraits::isExcludedFromWorksheet`.
[[nodiscard]] std::vector<pong::Settings> collectLessonShots(const Preset& preset);

/// Returns the method of the last step of `preset.lesson` that is solved line by line, up to `stepNumber` if
/// one of those steps is. Returns `Fold` if there is none.
[[nodiscard]] pong::SolutionMethod findLessonMethod(const Preset& preset, int stepNumber = 0);

[[nodiscard]] PagedDocument buildWorksheetPages(const WorksheetOptions& options);

} // namespace ponglab
