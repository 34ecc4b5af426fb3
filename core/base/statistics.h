#pragma once

#include "core/base/interval.h"

#include <cstdint>
#include <optional>

namespace ponglab {

/// A point estimate `value` with its 95% confidence `interval`.
struct Estimate {
    double value = 0;
    Interval interval;
    /// `RatioEstimator::computeEstimate()` sets `hasInterval` to false if it has only one sample, in which
    /// case `interval` is not valid.
    bool hasInterval = true;

    bool operator==(const Estimate&) const = default;
};

/// Returns `successCount` / `trialCount` with the Wilson score interval, which remains accurate near 0 and 1.
/// Returns `std::nullopt` if `trialCount` is 0.
[[nodiscard]] std::optional<Estimate> estimateProportion(std::int64_t successCount, std::int64_t trialCount);

/// Estimates Σ`numerator` / Σ`denominator` and its confidence interval. Samples must be independent, so
/// correlated values, such as the returns of one match, are summed into one `addSample()` call.
class RatioEstimator {
public:
    bool operator==(const RatioEstimator&) const = default;

    /// Adds the sample (`numerator`, `denominator`). If every `denominator` is 1, the estimate is the
    /// arithmetic mean of the `numerator` values.
    void addSample(double numerator, double denominator = 1);
    RatioEstimator& operator+=(const RatioEstimator& other);

    [[nodiscard]] double getNumeratorSum() const { return m_numeratorSum; }
    /// Returns `m_numeratorSum` / `m_denominatorSum` with its confidence interval, or `std::nullopt` if
    /// `m_denominatorSum` is 0. `Estimate::interval.min` is clamped to at least 0.
    [[nodiscard]] std::optional<Estimate> computeEstimate() const;

private:
    double m_sampleCount = 0;
    double m_numeratorSum = 0;
    double m_denominatorSum = 0;
    double m_numeratorSquareSum = 0;
    double m_denominatorSquareSum = 0;
    double m_productSum = 0;
};

/// Estimates the mean difference between the two values of independent pairs. Pairing removes the variance
/// that both values share, such as that of a common seed.
class PairedEstimator {
public:
    void addSample(double firstValue, double secondValue);

    [[nodiscard]] std::int64_t getSampleCount() const { return m_sampleCount; }

    // The following functions require a positive `getSampleCount()`.
    [[nodiscard]] double getFirstMean() const { return m_firstSum / double(m_sampleCount); }
    [[nodiscard]] double getSecondMean() const { return m_secondSum / double(m_sampleCount); }

    /// Returns `getSecondMean()` − `getFirstMean()` with its confidence interval. If the values are fractions
    /// in [0, 1], `areFractions` selects the Agresti–Min interval, which has a nonzero width even if every
    /// pair agrees.
    [[nodiscard]] Estimate estimateDifference(bool areFractions) const;

private:
    std::int64_t m_sampleCount = 0;
    double m_firstSum = 0;
    double m_secondSum = 0;
    double m_differenceSquareSum = 0;
};

} // namespace ponglab
