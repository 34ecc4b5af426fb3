#include "core/experiment/paired_experiment.h"

#include "core/experiment/sweep_grid.h"

namespace ponglab {

PairedExperiment::PairedExperiment(const AnySettings& baselineSettings, const Comparison& comparison)
    : m_baselineSettings(applySubstitutePlayers(baselineSettings)),
      m_variantSettings(applySubstitutePlayers(baselineSettings, comparison.overrides))
{
    const AnySettings& metricSettings =
        m_variantSettings.hasDirector() ? m_variantSettings : m_baselineSettings;
    const std::vector<Metric> metrics = metricSettings.listActiveMetrics();
    const auto winRate = std::ranges::find(
        metrics,
        std::string(getSideKeyPrefix(resolveComparedSide(comparison, baselineSettings))) + "_win_rate",
        &Metric::key);
    m_metric = winRate == metrics.end() ? metrics.front() : *winRate;
}

void PairedExperiment::simulateNextPair(const CancellationCallback& checkCancellation)
{
    const bool hasFixedDuration = m_baselineSettings.hasDirector() || m_variantSettings.hasDirector();
    const auto measureMatch = [&](const AnySettings& settings) {
        return m_metric.computeEstimate(
            settings.simulateMatches(m_nextMatchIndex, 1, hasFixedDuration, checkCancellation));
    };
    const std::optional<Estimate> baseline = measureMatch(m_baselineSettings);
    const std::optional<Estimate> variant = measureMatch(m_variantSettings);
    if (baseline && variant)
        m_estimator.addSample(baseline->value, variant->value);
    ++m_nextMatchIndex;
}

} // namespace ponglab
