#include "app/jobs/experiments.h"

#include "app/base/text_formatting.h"
#include "core/base/text.h"

namespace ponglab {
namespace {

// Batches of `batchSize` matches are summed in index order, so that floating-point rounding is independent of
// `threadCount`.
constexpr std::int64_t batchSize = 16;
constexpr std::int64_t maxBufferedBatches = 2048;

std::vector<MatchStatistics> simulateSweepPoints(std::span<const SweepPoint> points,
                                                 std::int64_t firstMatchIndex, std::int64_t matchCount,
                                                 bool hasFixedDuration, int threadCount,
                                                 const std::function<void(double)>& reportProgress)
{
    const std::int64_t batchesPerPoint = (matchCount + batchSize - 1) / batchSize;
    const std::int64_t totalBatchCount = batchesPerPoint * std::ssize(points);
    std::vector<MatchStatistics> pointStatistics(points.size());
    std::vector<MatchStatistics> batchStatistics(std::min(totalBatchCount, maxBufferedBatches));

    for (std::int64_t completedCount = 0; completedCount < totalBatchCount;
         completedCount += maxBufferedBatches) {
        const std::int64_t batchCount = std::min(maxBufferedBatches, totalBatchCount - completedCount);
        runTasksInParallel(batchCount, threadCount, [&](std::size_t index) {
            const std::int64_t batchIndex = completedCount + std::int64_t(index);
            const std::int64_t matchOffset = batchIndex % batchesPerPoint * batchSize;
            const auto reportBatchProgress = [&] {
                reportProgress(double(batchIndex) / double(totalBatchCount));
            };
            batchStatistics[index] = points[batchIndex / batchesPerPoint].settings.simulateMatches(
                firstMatchIndex + matchOffset, std::min(batchSize, matchCount - matchOffset),
                hasFixedDuration, reportBatchProgress);
        });
        for (std::int64_t index = 0; index < batchCount; ++index)
            pointStatistics[(completedCount + index) / batchesPerPoint] += batchStatistics[index];
    }
    return pointStatistics;
}

QString formatPercent(double fraction)
{
    return QString::number(100 * fraction, 'f', 1) + '%';
}

} // namespace

void extendTimeline(AnyTimeline& timeline, Tick tick, JobContext& job)
{
    constexpr Tick ticksPerReport = 20'000;
    while (timeline.getEndTick() < tick) {
        job.reportProgress(double(timeline.getEndTick()) / tick);
        timeline.extendToTick(std::min(tick, timeline.getEndTick() + ticksPerReport));
    }
}

std::vector<MatchStatistics> runSweep(const SweepGrid& grid, std::int64_t matchCount, int threadCount,
                                      JobContext& job)
{
    return simulateSweepPoints(grid.points, 0, matchCount, grid.metricSettings.hasDirector(), threadCount,
                               [&](double fraction) { job.reportProgress(fraction); });
}

void runTournament(const pong::Tournament& tournament, int threadCount, JobContext& job,
                   const std::function<void(const pong::PairingResult&)>& handleResult)
{
    const std::vector<pong::Pairing> pairings = tournament.makePairings();
    runTasksInParallel(pairings.size(), threadCount, [&](std::size_t index) {
        job.reportProgress(double(index) / double(pairings.size()));
        handleResult(
            tournament.simulatePairing(pairings[index], [&] { job.throwIfCancellationRequested(); }));
    });
}

TuningResult runTuner(const TuningRequest& request, int threadCount, JobContext& job)
{
    double completedBatchCount = 0;
    return tuneParameter(request, [&](const AnySettings& settings, std::int64_t firstMatchIndex,
                                      std::int64_t matchCount) {
        const double batchCount = double(matchCount) / double(request.matchCount);
        const SweepPoint point{{}, settings};
        const std::vector<MatchStatistics> pointStatistics = simulateSweepPoints(
            {&point, 1}, firstMatchIndex, matchCount, false, threadCount, [&](double fraction) {
                job.reportProgress((completedBatchCount + fraction * batchCount) / estimatedTuneBatchCount);
            });
        completedBatchCount += batchCount;
        return pointStatistics.front();
    });
}

std::string formatSweepCsv(const SweepGrid& grid, const std::vector<MatchStatistics>& pointStatistics)
{
    const std::vector<Metric> metrics = grid.metricSettings.listActiveMetrics();
    // Every game has the columns "left_wins" and "right_wins", but only Pong's `estimators` hold win counts.
    const bool isPong = grid.metricSettings.getGameSettings<pong::Game>() != nullptr;
    std::string csv;
    for (const SweepAxis& axis : grid.axes)
        csv += axis.parameter->key + ',';
    csv += "matches,left_wins,right_wins,unfinished,ticks";
    for (const Metric& metric : metrics)
        csv += ',' + metric.key + ',' + metric.key + "_low," + metric.key + "_high";
    csv += '\n';

    for (std::size_t rowIndex = 0; rowIndex < pointStatistics.size(); ++rowIndex) {
        const MatchStatistics& statistics = pointStatistics[rowIndex];
        for (const std::string& value : grid.points[rowIndex].values)
            csv += value + ',';
        csv += std::to_string(statistics.matchCount);
        for (const pong::Side side : {pong::Side::Left, pong::Side::Right})
            csv += ',' + std::to_string(isPong ? pong::getWinCount(statistics, side) : 0);
        for (const std::int64_t count : {statistics.unfinishedCount, statistics.tickCount})
            csv += ',' + std::to_string(count);
        for (const Metric& metric : metrics) {
            const std::optional<Estimate> estimate = metric.computeEstimate(statistics);
            csv += ',' + (estimate ? serializeNumber(estimate->value) : "") + ',';
            csv += estimate && estimate->hasInterval ? serializeNumber(estimate->interval.min) + ',' +
                                                           serializeNumber(estimate->interval.max)
                                                     : ",";
        }
        csv += '\n';
    }
    return csv;
}

Message describeTuningResult(const TuningRequest& request, const TuningResult& result)
{
    const auto [lowerTrial, upperTrial] = result.bracket.value_or(std::pair<TuningTrial, TuningTrial>());
    const MessageArguments arguments = {{"key", request.parameter->key},
                                        {"value", result.value},
                                        {"percent", formatPercent(result.validationWinRate.value)},
                                        {"low", formatPercent(result.validationWinRate.interval.min)},
                                        {"high", formatPercent(result.validationWinRate.interval.max)},
                                        {"matches", result.validationMatchCount},
                                        {"from", request.range.min},
                                        {"to", request.range.max},
                                        {"target", formatPercent(request.targetWinRate)},
                                        {"lowest", formatPercent(result.observedWinRateRange.min)},
                                        {"highest", formatPercent(result.observedWinRateRange.max)},
                                        {"below", lowerTrial.value},
                                        {"belowPercent", formatPercent(lowerTrial.winRate)},
                                        {"above", upperTrial.value},
                                        {"abovePercent", formatPercent(upperTrial.winRate)}};
    if (result.isTargetReached)
        return makeMessage(
            "With {key} = {value} the right side wins {percent} ({low} to {high}) of {matches} matches "
            "on fresh seeds.",
            arguments);
    if (result.bracket && request.parameter->isInteger && upperTrial.value - lowerTrial.value == 1)
        return makeMessage("{target} lies between two whole numbers: the right side wins {belowPercent} with "
                           "{key} = {below}, and {abovePercent} with {key} = {above}.",
                           arguments);
    if (result.bracket)
        return makeMessage(
            "{target} lies between {key} = {below} ({belowPercent}) and {above} ({abovePercent}), "
            "but with the best value, {value}, the right side wins {percent} ({low} to {high}) "
            "of {matches} matches on fresh seeds.",
            arguments);
    return makeMessage(
        "From {from} to {to}, {key} cannot reach {target}: the win rates run from {lowest} to {highest}. At "
        "best, with "
        "{key} = {value} the right side wins {percent} ({low} to {high}) of {matches} matches on fresh "
        "seeds.",
        arguments);
}

} // namespace ponglab
