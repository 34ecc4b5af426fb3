#pragma once

#include "core/document/comparison.h"

namespace ponglab {

/// Plays the baseline and the variant of a `Comparison` on the same seeds, with the same substitute players,
/// and estimates the difference in one metric.
class PairedExperiment {
public:
    /// Throws `InputError` if `comparison.overrides` is invalid for `baselineSettings`.
    PairedExperiment(const AnySettings& baselineSettings, const Comparison& comparison);

    /// Plays both matches of the next seed. Throws `InputError` if a script fails, and propagates any
    /// exception from `checkCancellation`.
    void simulateNextPair(const CancellationCallback& checkCancellation = [] {});

    /// Returns the win rate of the compared side, or the primary metric if either run has a director.
    [[nodiscard]] const Metric& getMetric() const { return m_metric; }

    /// The first value of each sample is the baseline's. A pair in which the metric is undefined has no
    /// sample.
    [[nodiscard]] const PairedEstimator& getEstimator() const { return m_estimator; }

private:
    AnySettings m_baselineSettings;
    AnySettings m_variantSettings;
    Metric m_metric;
    PairedEstimator m_estimator;
    std::int64_t m_nextMatchIndex = 0;
};

} // namespace ponglab
