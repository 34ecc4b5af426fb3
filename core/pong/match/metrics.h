#pragma once

#include "core/director/metrics.h"
#include "core/pong/match/match.h"

#include <utility>

namespace ponglab::pong {

/// `StatisticIndex` indexes `MatchStatistics::estimators`. Indices below `director::StatisticCount` are
/// reserved for the director.
enum StatisticIndex : std::size_t {
    LeftWinCount = director::StatisticCount,
    RightWinCount,
    LeftMissRate,
    RightMissRate,
    LeftPointFraction,
    RallyLength,
    FirstMissCause
};

[[nodiscard]] constexpr std::size_t getWinCountIndex(Side side)
{
    return side == Side::Left ? LeftWinCount : RightWinCount;
}

[[nodiscard]] constexpr std::size_t getMissRateIndex(Side side)
{
    return side == Side::Left ? LeftMissRate : RightMissRate;
}

[[nodiscard]] constexpr std::size_t getMissCountIndex(Side side, MissCause cause)
{
    return FirstMissCause + std::size_t{2} * std::to_underlying(cause) + std::to_underlying(side);
}

/// Returns the number of matches that `side` won. `statistics` must be the statistics of Pong matches.
[[nodiscard]] std::int64_t getWinCount(const MatchStatistics& statistics, Side side);

/// Estimates `getWinCount(statistics, side)` ÷ `statistics.matchCount`, so an unfinished match counts as a
/// win for neither side. Returns `std::nullopt` if `statistics.matchCount` is 0.
[[nodiscard]] std::optional<Estimate> estimateWinRate(const MatchStatistics& statistics, Side side);

/// `getSubstitutePlayers()` uses `steadyErrorRatio` as the `errorRatio` of a human side whose `bias` is 0.
/// The aim error then exceeds the contact distance with a probability of about 1 − 1 ÷ 1.1, or one shot in
/// 11.
inline constexpr double steadyErrorRatio = 1.1;

/// Returns the bias at which `maxError` equals `errorRatio` × `getContactDistance(settings, side).y` if
/// `steepness` is 0. The bias is rounded up to a multiple of 0.001 and is at most 1.
[[nodiscard]] double computeBiasFromErrorRatio(double errorRatio, const Settings& settings, Side side);

[[nodiscard]] SubstitutePlayers getSubstitutePlayers(const Settings& settings);

/// Simulates `match` with `settings` and adds its results to `statistics`. Runs until `directedRunTicks` if
/// `hasFixedDuration` is true, and until a side wins or `maxMatchTicks` if it is false. Throws `InputError`
/// if a script fails, and propagates any exception from `checkCancellation`.
void simulateMatch(Match& match, const Settings& settings, bool hasFixedDuration, MatchStatistics& statistics,
                   const CancellationCallback& checkCancellation);

/// Returns the metrics that apply to `settings`, with the primary metric first.
[[nodiscard]] std::vector<Metric> getActiveMetrics(const Settings& settings);

} // namespace ponglab::pong
