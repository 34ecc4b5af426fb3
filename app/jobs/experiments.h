#pragma once

#include "app/jobs/job_context.h"
#include "core/document/any_timeline.h"
#include "core/experiment/sweep_grid.h"
#include "core/experiment/tournament.h"
#include "core/experiment/tuner.h"

#include <QString>

// The results of `runSweep()`, `runTuner()` and `runTournament()` are independent of `threadCount`, but
// `runTournament()` reports its results in an unspecified order.

namespace ponglab {

/// Simulates `timeline` up to and including `tick`, and reports progress to `job`. Throws `JobCanceledError`
/// if `job` is canceled, leaving `timeline` partly extended.
void extendTimeline(AnyTimeline& timeline, Tick tick, JobContext& job);

/// Simulates `matchCount` matches per element of `grid.points` on up to `threadCount` threads, and returns
/// the statistics in the order of `grid.points`. Throws `JobCanceledError` if `job` is canceled.
[[nodiscard]] std::vector<MatchStatistics> runSweep(const SweepGrid& grid, std::int64_t matchCount,
                                                    int threadCount, JobContext& job);

[[nodiscard]] TuningResult runTuner(const TuningRequest& request, int threadCount, JobContext& job);

/// Returns a CSV header and one row per element of `pointStatistics`. A row holds the axis values from
/// `grid`, the match, win and tick counts, and each active metric with its confidence interval. The cells of
/// a missing estimate or interval are empty.
[[nodiscard]] std::string formatSweepCsv(const SweepGrid& grid,
                                         const std::vector<MatchStatistics>& pointStatistics);

[[nodiscard]] Message describeTuningResult(const TuningRequest& request, const TuningResult& result);

/// Plays each pairing of `tournament` on up to `threadCount` threads, and passes its result to
/// `handleResult`, which must be thread-safe. Throws `JobCanceledError` if `job` is canceled.
void runTournament(const pong::Tournament& tournament, int threadCount, JobContext& job,
                   const std::function<void(const pong::PairingResult&)>& handleResult);

} // namespace ponglab
