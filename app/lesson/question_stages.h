#pragma once

#include "app/lesson/step_stages.h"

namespace ponglab {

// Both functions replace `stages` with the stages of a question about the shot at `context.questionTick`,
// followed by a stage that plays the shot and reveals its landing. They do nothing if no ball is approaching
// a paddle at that tick.

void addGuessStages(Stages& stages, const StageContext& context);

/// Adds a stage for each line of the solution by the method `methodName`, and one for the complete solution.
void addGuidedSolutionStages(Stages& stages, const std::string& methodName, const StageContext& context);

/// Makes the last of `stages` ask `question`. Appends a stage for each hint, and one that reveals the answer.
void addTeacherQuestionStages(Stages& stages, const Question& question, const StageContext& context);

} // namespace ponglab
