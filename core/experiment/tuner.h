#pragma once

#include "core/document/any_settings.h"

namespace ponglab {

struct TuningRequest {
    AnySettings settings;
    const Parameter* parameter = nullptr;
    Interval range;
    /// `targetWinRate` is the fraction of matches that the right player should win, in [0, 1].
    double targetWinRate = 0.5;
    /// `matchCount` is the number of matches per `TuningTrial`. `TuningResult::validationMatchCount` is 4 ×
    /// `matchCount`.
    std::int64_t matchCount = 2000;
};

struct TuningTrial {
    double value = 0;
    double winRate = 0;
    std::int64_t tickCount = 0;
};

struct TuningResult {
    bool isTargetReached = false;
    /// `value` is the trial value whose win rate is closest to `targetWinRate`. `validationWinRate` is
    /// measured at `value`, with seeds that the search did not use.
    double value = 0;
    Estimate validationWinRate;
    std::int64_t validationMatchCount = 0;
    /// `observedWinRateRange` spans the minimum and maximum `TuningTrial::winRate` of all trials.
    Interval observedWinRateRange;
    /// `bracket` is the final pair of trials whose win rates enclose `targetWinRate`, or `std::nullopt` if
    /// the search found no such pair.
    std::optional<std::pair<TuningTrial, TuningTrial>> bracket{};
};

/// If a `bracket` exists and `validationWinRate.value` is within `tuneTolerance` of `targetWinRate`,
/// `isTargetReached` is true even if `validationWinRate.interval` excludes `targetWinRate`.
inline constexpr double tuneTolerance = 0.03;

/// Progress reporting assumes that `tuneParameter()` simulates about `estimatedTuneBatchCount` ×
/// `TuningRequest::matchCount` matches.
inline constexpr int estimatedTuneBatchCount = 25;

/// A `MatchBatchRunner` simulates `matchCount` matches with the given `AnySettings`, starting at
/// `firstMatchIndex`, and returns their statistics. It may use any number of threads.
using MatchBatchRunner =
    std::function<MatchStatistics(const AnySettings&, std::int64_t firstMatchIndex, std::int64_t matchCount)>;

/// Returns a request to tune `settings` to `targetWinRate` within `range`, which has the form "KEY=FROM:TO".
/// Throws `InputError` if `range` is invalid, `settings` has a director, or `validateScriptPresence()` fails.
[[nodiscard]] TuningRequest parseTuneRequest(const AnySettings& settings, std::string_view range,
                                             double targetWinRate);

/// Scans `request.range` for a subinterval that brackets `request.targetWinRate`, bisects it, and returns the
/// best value with its validation win rate. `runMatches` simulates all matches. The scan is required because
/// the win rate may not be monotonic in the parameter.
[[nodiscard]] TuningResult tuneParameter(const TuningRequest& request, const MatchBatchRunner& runMatches);

} // namespace ponglab
