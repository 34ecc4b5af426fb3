#pragma once

#include "core/document/step_timing.h"

#include <QString>

namespace ponglab {

struct StopPoint {
    TickExpression expression;
    Tick tick = 0;
    QString label;
};

/// Returns the candidates for the stop expression of `step`, sorted by `StopPoint::tick`: `currentStop`, if
/// set; 1, 3 and 10 seconds after `step.startExpression`; and up to `maxPointsPerEventType` later occurrences
/// of each event, no later than tick `maxSearchTicks`. Landings replace the returns, whose frames already
/// show the next shot. Throws `InputError` if `buildStepInputs()` rejects `step` for `presetSettings`.
[[nodiscard]] std::vector<StopPoint> findStopPoints(const LessonStep& step, const AnySettings& presetSettings,
                                                    const std::optional<TickExpression>& currentStop = {});

/// Returns the earliest stop point of `step` at an event named `previous.eventName`. Falls back to the
/// earliest landing or wave, and then to the second element of `findStopPoints()`. Propagates `InputError`
/// from `findStopPoints()`.
[[nodiscard]] TickExpression findSimilarStopPoint(const TickExpression& previous, const LessonStep& step,
                                                  const AnySettings& presetSettings);

} // namespace ponglab
