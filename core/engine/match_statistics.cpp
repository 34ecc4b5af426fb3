#include "core/engine/match_statistics.h"

namespace ponglab {

MatchStatistics& MatchStatistics::operator+=(const MatchStatistics& other)
{
    matchCount += other.matchCount;
    unfinishedCount += other.unfinishedCount;
    tickCount += other.tickCount;
    for (std::size_t estimatorIndex = 0; estimatorIndex < estimators.size(); ++estimatorIndex)
        estimators[estimatorIndex] += other.estimators[estimatorIndex];
    return *this;
}

Metric makeFractionMetric(std::string key, std::string label, std::size_t estimatorIndex)
{
    return {std::move(key), std::move(label), [estimatorIndex](const MatchStatistics& statistics) {
                std::optional<Estimate> estimate = statistics.estimators[estimatorIndex].computeEstimate();
                // If `estimate->value` is 0 or 1, the sample variance is 0, so the Wilson interval from
                // `estimateProportion()` is used.
                if (estimate && estimate->hasInterval && (estimate->value == 0 || estimate->value == 1))
                    return estimateProportion(estimate->value == 0 ? 0 : statistics.matchCount,
                                              statistics.matchCount);
                if (estimate)
                    estimate->interval.max = std::min(1.0, estimate->interval.max);
                return estimate;
            }};
}

Metric makeMeanMetric(std::string key, std::string label, std::size_t estimatorIndex)
{
    return {std::move(key), std::move(label),
            [estimatorIndex](const MatchStatistics& statistics) {
                return statistics.estimators[estimatorIndex].computeEstimate();
            },
            false};
}

} // namespace ponglab
