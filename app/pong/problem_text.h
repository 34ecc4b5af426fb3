#pragma once

#include "app/render/derivation.h"
#include "core/pong/match/problem_set.h"

namespace ponglab::pong {

/// Returns true if the drawing of `problem` has the mirrored courts that its straight line crosses.
[[nodiscard]] bool hasCourtCopies(const WorksheetProblem& problem);

[[nodiscard]] QString formatQuestion(const WorksheetProblem& problem);
[[nodiscard]] QString formatAnswer(const WorksheetProblem& problem);

/// Returns the lines that the student completes for `problem`. The `text` of each line ends in " =".
[[nodiscard]] std::vector<DerivationLine> makeAnswerLines(const WorksheetProblem& problem);

[[nodiscard]] Derivation buildSolution(const WorksheetProblem& problem);

/// Returns the lines of `problem.mistake`, which must be set.
[[nodiscard]] Derivation buildIncorrectSolution(const WorksheetProblem& problem);

} // namespace ponglab::pong
