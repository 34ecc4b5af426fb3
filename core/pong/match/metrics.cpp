#include "core/pong/match/metrics.h"

#include "core/base/text.h"
#include "core/pong/opponent/decision_scheduler.h"

namespace ponglab::pong {
namespace {

static_assert(FirstMissCause + 2 * computerMissCauseCount <=
              std::tuple_size_v<decltype(MatchStatistics::estimators)>);

Metric makeWinRateMetric(std::string key, std::string label, Side side)
{
    return {std::move(key), std::move(label),
            [side](const MatchStatistics& statistics) { return estimateWinRate(statistics, side); }};
}

/// Returns true if `settings` permits `fastForwardDecisions()`. That function advances each side
/// independently, so neither side's decisions may depend on the other paddle.
bool canFastForwardDecisions(const Settings& settings)
{
    return settings.isAutoplay() && !settings.hasDirector() && std::ranges::all_of(bothSides, [&](Side side) {
               return settings[side].returnFamily == ReturnFamily::Center && !settings.usesScript(side);
           });
}

void fastForwardSideDecisions(Match& match, const Settings& settings, Side side, Tick maxTick)
{
    OpponentDecision& decision = match.decisions[side];
    const Tick endTick = std::min(match.world.nextCheckTick, maxTick);
    if (decision.getNextUpdateTick() < endTick)
        fastForwardDecisions(decision, match.world.paddles[side],
                             {match.world, settings, side, {}, match.scriptRuntimes[side]}, endTick);
}

} // namespace

std::int64_t getWinCount(const MatchStatistics& statistics, Side side)
{
    return static_cast<std::int64_t>(statistics.estimators[getWinCountIndex(side)].getNumeratorSum());
}

std::optional<Estimate> estimateWinRate(const MatchStatistics& statistics, Side side)
{
    return estimateProportion(getWinCount(statistics, side), statistics.matchCount);
}

double computeBiasFromErrorRatio(double errorRatio, const Settings& settings, Side side)
{
    constexpr double roundingScale = 1000;
    const double bias = errorRatio * getContactDistance(settings, side).y / settings.court.height;
    return std::min(1.0, std::ceil(bias * roundingScale) / roundingScale);
}

SubstitutePlayers getSubstitutePlayers(const Settings& settings)
{
    SubstitutePlayers substitutes;
    for (const Side side : bothSides) {
        if (settings.isComputer(side))
            continue;
        const std::string section(getSideKeyPrefix(side));
        substitutes.assignments.push_back({section + ".player", "computer"});
        if (settings[side].bias == 0)
            substitutes.assignments.push_back({section + ".bias", serializeNumber(computeBiasFromErrorRatio(
                                                                      steadyErrorRatio, settings, side))});
        substitutes.description =
            !settings.isComputer(getOppositeSide(side))
                ? translateText("The computer “Steady” stands in for both players.")
            : side == Side::Left ? translateText("The computer “Steady” stands in for the left player.")
                                 : translateText("The computer “Steady” stands in for the right player.");
    }
    return substitutes;
}

// `foldCoordinate()` calls `std::floor`, which is one instruction with SSE4.1. `target_clones` builds an
// SSE4.1 and a baseline version with identical results, and the loader selects one at startup.
// ThreadSanitizer builds are excluded, because the ifunc resolver runs before ThreadSanitizer is initialized.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
[[gnu::target_clones("sse4.1", "default")]]
#endif
[[gnu::flatten]] void simulateMatch(Match& match, const Settings& settings, bool hasFixedDuration,
                                    MatchStatistics& statistics,
                                    const CancellationCallback& checkCancellation)
{
    const World& world = match.world;
    const Tick maxTick = hasFixedDuration ? directedRunTicks : maxMatchTicks;
    const bool canFastForward = canFastForwardDecisions(settings);
    PerSide<int> missCounts;

    for (unsigned eventCount = 0;
         world.tick < maxTick && (hasFixedDuration || world.phase != MatchPhase::Over); ++eventCount) {
        if (eventCount % 1024 == 0)
            checkCancellation();
        computeDecisions(match, settings, nullptr);
        if (canFastForward) {
            fastForwardSideDecisions(match, settings, Side::Left, maxTick);
            fastForwardSideDecisions(match, settings, Side::Right, maxTick);
        }
        advanceMatch(match, settings, std::min(getNextDecisionTick(match, settings), maxTick));
        if (world.events.hasFlag(Event::Miss)) {
            ++missCounts[match.lastMiss->side];
            if (match.lastMiss->decision)
                statistics.estimators[getMissCountIndex(match.lastMiss->side, match.lastMiss->cause)]
                    .addSample(1);
        }
    }

    throwIfScriptFailed(match, settings);
    if (!hasFixedDuration && world.isWinner(Side::Left))
        statistics.estimators[LeftWinCount].addSample(1);
    else if (!hasFixedDuration && world.isWinner(Side::Right))
        statistics.estimators[RightWinCount].addSample(1);
    else if (!hasFixedDuration)
        ++statistics.unfinishedCount;
    for (const Side side : bothSides)
        statistics.estimators[getMissRateIndex(side)].addSample(missCounts[side],
                                                                missCounts[side] + world.returnCounts[side]);
    const int pointCount = missCounts[Side::Left] + missCounts[Side::Right];
    statistics.estimators[LeftPointFraction].addSample(missCounts[Side::Right], pointCount);
    statistics.estimators[RallyLength].addSample(
        world.returnCounts[Side::Left] + world.returnCounts[Side::Right], pointCount);
    if (match.directorState)
        director::accumulateStatistics(statistics, match.directorState->director);
}

std::vector<Metric> getActiveMetrics(const Settings& settings)
{
    const Metric pointFractionMetric =
        makeFractionMetric("left_point_share", translateText("Left's share of points"), LeftPointFraction);
    if (settings.hasDirector()) {
        std::vector<Metric> metrics = director::makeMetrics(directorFamilyNames);
        metrics.insert(metrics.begin(), pointFractionMetric);
        return metrics;
    }
    return {makeWinRateMetric("right_win_rate", translateText("Right's win rate"), Side::Right),
            makeWinRateMetric("left_win_rate", translateText("Left's win rate"), Side::Left),
            makeFractionMetric("right_miss_rate", translateText("Right's miss rate"), RightMissRate),
            makeFractionMetric("left_miss_rate", translateText("Left's miss rate"), LeftMissRate),
            pointFractionMetric,
            makeMeanMetric("rally_length", translateText("Returns per rally"), RallyLength)};
}

} // namespace ponglab::pong
