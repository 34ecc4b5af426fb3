#pragma once

#include "core/base/statistics.h"
#include "core/base/tick.h"
#include "core/parameters/assignment.h"

#include <array>
#include <functional>

namespace ponglab {

/// Without `hasFixedDuration`, `pong::simulateMatch()` stops at `maxMatchTicks` (one hour of game time) and
/// counts a match that has not ended in `MatchStatistics::unfinishedCount`.
inline constexpr Tick maxMatchTicks = 60 * 60 * ticksPerSecond;

/// With `hasFixedDuration`, `simulateMatch()` runs for `directedRunTicks` ticks and continues after a game is
/// over. Experiments with a director use this mode.
inline constexpr Tick directedRunTicks = 12'000;

/// A long simulation calls its `CancellationCallback` periodically. The callback throws an exception to
/// cancel the simulation.
using CancellationCallback = std::function<void()>;

/// `assignments` replaces the human players with computer players, for an experiment.
struct SubstitutePlayers {
    Assignments assignments{};
    /// `description` is the user-visible summary of `assignments`. It is empty if no player is replaced.
    std::string description{};
};

/// Each member of `MatchStatistics` is a sum over `matchCount` matches, so `operator+=` can merge separate
/// batches.
struct MatchStatistics {
    std::int64_t matchCount = 0;
    std::int64_t unfinishedCount = 0;
    std::int64_t tickCount = 0;
    /// The indices of `estimators` are game-specific; see `pong::StatisticIndex` for an example.
    std::array<RatioEstimator, 26> estimators{};

    bool operator==(const MatchStatistics&) const = default;

    MatchStatistics& operator+=(const MatchStatistics& other);
};

/// A quantity derived from `MatchStatistics`, used as a sweep column or as the y axis of a sweep chart.
struct Metric {
    std::string key;
    std::string label;
    std::function<std::optional<Estimate>(const MatchStatistics&)> computeEstimate;
    /// If `isFraction` is true, the value from `computeEstimate` is in [0, 1] and is displayed as a
    /// percentage.
    bool isFraction = true;
};

[[nodiscard]] Metric makeFractionMetric(std::string key, std::string label, std::size_t estimatorIndex);
[[nodiscard]] Metric makeMeanMetric(std::string key, std::string label, std::size_t estimatorIndex);

} // namespace ponglab
