#include "core/base/statistics.h"

#include <cmath>

namespace ponglab {
namespace {

/// `zScore` is the 0.975 quantile of the standard normal distribution, which gives a two-sided 95% confidence
/// interval.
constexpr double zScore = 1.959963984540054;

} // namespace

std::optional<Estimate> estimateProportion(std::int64_t successCount, std::int64_t trialCount)
{
    if (trialCount == 0)
        return std::nullopt;
    const auto n = static_cast<double>(trialCount);
    const double proportion = static_cast<double>(successCount) / n;
    const double center = (proportion + zScore * zScore / (2 * n)) / (1 + zScore * zScore / n);
    const double halfWidth = zScore *
                             std::sqrt(proportion * (1 - proportion) / n + zScore * zScore / (4 * n * n)) /
                             (1 + zScore * zScore / n);
    return Estimate{
        proportion,
        {successCount == 0 ? 0 : center - halfWidth, successCount == trialCount ? 1 : center + halfWidth}};
}

void RatioEstimator::addSample(double numerator, double denominator)
{
    m_sampleCount += 1;
    m_numeratorSum += numerator;
    m_denominatorSum += denominator;
    m_numeratorSquareSum += numerator * numerator;
    m_denominatorSquareSum += denominator * denominator;
    m_productSum += numerator * denominator;
}

RatioEstimator& RatioEstimator::operator+=(const RatioEstimator& other)
{
    m_sampleCount += other.m_sampleCount;
    m_numeratorSum += other.m_numeratorSum;
    m_denominatorSum += other.m_denominatorSum;
    m_numeratorSquareSum += other.m_numeratorSquareSum;
    m_denominatorSquareSum += other.m_denominatorSquareSum;
    m_productSum += other.m_productSum;
    return *this;
}

std::optional<Estimate> RatioEstimator::computeEstimate() const
{
    if (m_denominatorSum == 0)
        return std::nullopt;
    const double ratio = m_numeratorSum / m_denominatorSum;
    // `residualSquareSum` is the sum of (numerator − `ratio` × denominator)² over all samples.
    const double residualSquareSum = std::max(0.0, m_numeratorSquareSum - 2 * ratio * m_productSum +
                                                       ratio * ratio * m_denominatorSquareSum);
    const double halfWidth = zScore *
                             std::sqrt(residualSquareSum * m_sampleCount / std::max(1.0, m_sampleCount - 1)) /
                             m_denominatorSum;
    return Estimate{ratio, {std::max(0.0, ratio - halfWidth), ratio + halfWidth}, m_sampleCount > 1};
}

void PairedEstimator::addSample(double firstValue, double secondValue)
{
    ++m_sampleCount;
    m_firstSum += firstValue;
    m_secondSum += secondValue;
    m_differenceSquareSum += (secondValue - firstValue) * (secondValue - firstValue);
}

Estimate PairedEstimator::estimateDifference(bool areFractions) const
{
    // Agresti and Min add half a pair to each of the four outcomes. Two of those differ by 1.
    const double pairCount = double(m_sampleCount) + (areFractions ? 2 : 0);
    const double squareSum = m_differenceSquareSum + (areFractions ? 1 : 0);
    const double center = (m_secondSum - m_firstSum) / pairCount;
    const double variance = std::max(0.0, squareSum - pairCount * center * center) /
                            (areFractions ? pairCount : std::max(1.0, pairCount - 1));
    const double halfWidth = zScore * std::sqrt(variance / pairCount);

    const double difference = getSecondMean() - getFirstMean();
    Interval interval = Interval{center - halfWidth, center + halfWidth}.makeExpandedInterval(difference);
    if (areFractions)
        interval = {std::max(-1.0, interval.min), std::min(1.0, interval.max)};
    return {difference, interval, m_sampleCount > 1};
}

} // namespace ponglab
