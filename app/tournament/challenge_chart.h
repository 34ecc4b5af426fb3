#pragma once

#include "app/render/chart_data.h"
#include "core/experiment/challenges.h"

namespace ponglab {

/// Returns a scatter chart of `ShotAttempt::aim` against `ShotAttempt::expectedY` for at most 200 of
/// `result.attempts`. `challenge` determines the labels and the axis ranges. If `result.diagnostic` is set,
/// the chart has only a `placeholderText`.
[[nodiscard]] ChartData makeChallengeChart(Challenge challenge, const pong::ChallengeResult& result);

} // namespace ponglab
