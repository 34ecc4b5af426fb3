#pragma once

#include "app/lesson/answer_grading.h"
#include "app/pong/guided_solution.h"
#include "app/render/derivation.h"

namespace ponglab {

/// Returns the key for the landing of `analysis`, with a mistake for each `pong::Misconception` that changes
/// it. `analysis.landing` must be set.
[[nodiscard]] AnswerKey makeLandingAnswerKey(const pong::ShotAnalysis& analysis);

/// Returns the key for `line`, which is question `questionIndex` of `solution`. It has a mistake for each
/// `pong::Misconception` that first shows on that line.
[[nodiscard]] AnswerKey makeLineAnswerKey(const pong::GuidedSolution& solution, const DerivationLine& line,
                                          std::size_t questionIndex);

} // namespace ponglab
