#pragma once

#include "app/render/scene_builder.h"
#include "core/pong/match/problem_set.h"

namespace ponglab::pong {

/// Returns the height to allocate for the `bounds` of `drawProblem()`, in pixels at 96 DPI. It depends on
/// `problem.questionKind` and `isAnswerKey`.
[[nodiscard]] double getProblemHeight(const WorksheetProblem& problem, bool isAnswerKey);

void drawProblem(Scene& scene, const QRectF& bounds, const WorksheetProblem& problem, int problemNumber,
                 bool isAnswerKey, bool showsGrid);

} // namespace ponglab::pong
