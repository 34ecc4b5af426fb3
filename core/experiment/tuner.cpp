#include "core/experiment/tuner.h"

#include "core/base/text.h"
#include "core/experiment/sweep_grid.h"

namespace ponglab {
namespace {

constexpr int scanStepCount = 8;
constexpr int maxBisections = 12;
constexpr int maxRefinements = 2;

AnySettings makeTrialSettings(const TuningRequest& request, double value)
{
    return applySubstitutePlayers(request.settings, {{request.parameter->key, serializeNumber(value)}});
}

Estimate estimateRightPlayerWinRate(const MatchStatistics& statistics)
{
    return pong::estimateWinRate(statistics, pong::Side::Right).value_or(Estimate{});
}

} // namespace

TuningRequest parseTuneRequest(const AnySettings& settings, std::string_view range, double targetWinRate)
{
    if (applySubstitutePlayers(settings).hasDirector())
        throw InputError(makeMessage(
            "a director sets its own difficulty, so there is no win rate to tune; change director.target"));
    const Assignment assignment = parseAssignment(range);
    TuningRequest request{.settings = settings, .range = {}, .targetWinRate = targetWinRate};
    runWithErrorContext(assignment.key, [&] {
        request.parameter = &settings.getParameter(assignment.key);
        if (request.parameter->isChoice())
            throw InputError(
                makeMessage("this setting is a choice, and only a numeric setting can be tuned"));
        const auto bounds = splitAndTrimText(assignment.value, ':');
        if (bounds.size() != 2)
            throw InputError(makeMessage("found {text}, but the range must be FROM:TO, such as 0:0.3",
                                         {{"text", quoteText(assignment.value)}}));
        request.range = {request.parameter->parseValue(bounds[0]), request.parameter->parseValue(bounds[1])};
        if (request.range.getLength() <= 0)
            throw InputError(
                makeMessage("found {text}, but the range must run from a smaller number to a larger one",
                            {{"text", quoteText(assignment.value)}}));
    });
    for (const double bound : {request.range.min, request.range.max})
        validateScriptPresence(makeTrialSettings(request, bound));
    return request;
}

TuningResult tuneParameter(const TuningRequest& request, const MatchBatchRunner& runMatches)
{
    std::vector<TuningTrial> trials;
    const auto evaluateValue = [&](double value) {
        value = request.range.clampValue(request.parameter->isInteger ? std::round(value)
                                                                      : roundToSignificantDigits(value, 4));
        if (const auto cachedTrial = std::ranges::find(trials, value, &TuningTrial::value);
            cachedTrial != trials.end())
            return *cachedTrial;
        const MatchStatistics statistics =
            runMatches(makeTrialSettings(request, value), 0, request.matchCount);
        trials.push_back({value, estimateRightPlayerWinRate(statistics).value, statistics.tickCount});
        return trials.back();
    };
    const auto bracketsTarget = [&](TuningTrial a, TuningTrial b) {
        return (a.winRate - request.targetWinRate) * (b.winRate - request.targetWinRate) <= 0;
    };

    // Scans `range` from `range.max` downward, and bisects the first subinterval whose win rates bracket
    // `request.targetWinRate`. Returns the final pair of trials, or `std::nullopt` if there is no such
    // subinterval.
    const auto findBracket = [&](Interval range) {
        TuningTrial high = evaluateValue(range.max);
        TuningTrial low = high;
        for (int stepIndex = scanStepCount - 1; stepIndex >= 0 && !bracketsTarget(low, high); --stepIndex) {
            high = low;
            low = evaluateValue(range.min + range.getLength() * stepIndex / scanStepCount);
        }
        for (int iteration = 0; iteration < maxBisections && bracketsTarget(low, high); ++iteration) {
            const TuningTrial middle = evaluateValue((low.value + high.value) / 2);
            if (bracketsTarget(middle, high))
                low = middle;
            else
                high = middle;
        }
        return bracketsTarget(low, high) ? std::optional(std::pair(low, high)) : std::nullopt;
    };

    // An error-free player can have a win rate of 0 because its matches never end, so the maximum win rate
    // can lie between two scan points. If no `bracket` is found, the search is repeated around the trial
    // closest to `targetWinRate`; ties select the largest `tickCount`.
    const auto computeTargetDistance = [&](const TuningTrial& trial) {
        return std::pair(std::abs(trial.winRate - request.targetWinRate), -trial.tickCount);
    };
    auto bracket = findBracket(request.range);
    double searchRadius = request.range.getLength() / scanStepCount;
    for (int refinement = 0; refinement < maxRefinements && !bracket;
         ++refinement, searchRadius *= 2.0 / scanStepCount) {
        const double bestValue = std::ranges::min(trials, {}, computeTargetDistance).value;
        bracket = findBracket({bestValue - searchRadius, bestValue + searchRadius});
    }

    const auto extremeTrials = std::ranges::minmax(trials, {}, &TuningTrial::winRate);
    TuningResult result{.value = std::ranges::min(trials, {}, computeTargetDistance).value,
                        .validationWinRate = {},
                        .validationMatchCount = 4 * request.matchCount,
                        .observedWinRateRange = {extremeTrials.min.winRate, extremeTrials.max.winRate},
                        .bracket = bracket};
    result.validationWinRate = estimateRightPlayerWinRate(runMatches(
        makeTrialSettings(request, result.value), request.matchCount, result.validationMatchCount));
    result.isTargetReached =
        result.validationWinRate.interval.containsValue(request.targetWinRate) ||
        (std::abs(result.validationWinRate.value - request.targetWinRate) <= tuneTolerance && bracket);
    return result;
}

} // namespace ponglab
