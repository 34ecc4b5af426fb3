#pragma once

#include "core/director/director.h"
#include "core/engine/match_statistics.h"

namespace ponglab::director {

/// The indices of the director's statistics in `MatchStatistics::estimators`. Game-specific indices start at
/// `StatisticCount`.
enum StatisticIndex : std::size_t {
    Reward,
    FinalDifficulty,
    FirstFamilyFraction,
    StatisticCount = FirstFamilyFraction + maxFamilies
};

/// Adds the rewards, the difficulty and the family selection counts of `director` to `statistics`. Must be
/// called once, at the end of each run.
void accumulateStatistics(MatchStatistics& statistics, const Director& director);

/// Joins `familyName` and `suffix` in snake_case: "cold-spot" and "share" give "cold_spot_share".
[[nodiscard]] std::string makeColumnName(std::string_view familyName, std::string_view suffix);

[[nodiscard]] std::vector<Metric> makeMetrics(std::span<const std::string_view> familyNames);

} // namespace ponglab::director
