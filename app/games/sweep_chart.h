#pragma once

#include "app/render/chart_data.h"
#include "core/experiment/sweep_grid.h"

namespace ponglab {

/// Returns the index of the element of `metrics` whose `Metric::key` equals `key`. An empty `key` selects the
/// first metric that varies across `pointStatistics`. Returns 0 if no metric matches.
[[nodiscard]] std::size_t selectMetricIndex(const std::vector<Metric>& metrics, std::string_view key,
                                            const std::vector<MatchStatistics>& pointStatistics);

/// Plots the `metric` estimates from `pointStatistics` against `grid.axes[0]`, with one curve per value of
/// the optional `grid.axes[1]`. If `isForSketching` is true, `yRange.max` is a round number, which obscures
/// the maximum estimate. A miss rate that has a closed form also gets that curve. Only `placeholderText` is
/// set if there are no estimates.
[[nodiscard]] ChartData makeSweepChart(const SweepGrid& grid,
                                       const std::vector<MatchStatistics>& pointStatistics,
                                       const Metric& metric, bool isForSketching = false);

/// Returns the chart coordinates of `grid.points[pointIndex]`, or `std::nullopt` if `metric` has no estimate
/// for `statistics`.
[[nodiscard]] std::optional<QPointF> computeChartPoint(const SweepGrid& grid, std::size_t pointIndex,
                                                       const MatchStatistics& statistics,
                                                       const Metric& metric);

} // namespace ponglab
