#include "core/document/comparison.h"

#include "core/pong/match/shot_outcome.h"

namespace ponglab {
namespace {

std::optional<pong::Side> findKeySide(std::string_view key)
{
    for (const pong::Side side : pong::bothSides) {
        if (key.starts_with(getSideKeyPrefix(side)))
            return side;
    }
    return std::nullopt;
}

} // namespace

bool isVariantParameter(const Parameter& parameter)
{
    return !parameter.requiresRestart && parameter.getSection() != "court" &&
           parameter.getSection() != "view";
}

Assignments normalizeVariantOverrides(const AnySettings& settings, const Assignments& overrides)
{
    for (const Assignment& assignment : overrides) {
        if (const Parameter& parameter = settings.getParameter(assignment.key);
            !isVariantParameter(parameter))
            throw InputError(
                makeMessage("a variant cannot change {key}, because it shares the seed, the court "
                            "and the view with the original",
                            {{"key", parameter.key}}));
    }
    Assignments normalized = settings.copyWithAssignments(overrides).serializeSettings();
    std::erase_if(normalized, [&](const Assignment& candidate) {
        return std::ranges::none_of(overrides, [&](const Assignment& assignment) {
            return settings.getParameter(assignment.key).key == candidate.key;
        });
    });
    return normalized;
}

void validateComparison(const Comparison& comparison, const AnyInputs& inputs)
{
    if (comparison.replayedSide && !inputs.settings.getGameSettings<pong::Game>())
        throw InputError(makeMessage("only Pong has shots to replay"));
    std::ignore = normalizeVariantOverrides(inputs.settings, comparison.overrides);
    for (const auto& [tick, edit] : inputs.edits)
        std::ignore = edit.settings.copyWithAssignments(comparison.overrides);
}

std::optional<pong::Side> findComparedSide(const Comparison& comparison)
{
    std::optional<pong::Side> side = comparison.replayedSide;
    for (const Assignment& assignment : comparison.overrides)
        side = side ? side : findKeySide(assignment.key);
    return side;
}

pong::Side resolveComparedSide(const Comparison& comparison, const AnySettings& settings)
{
    using enum pong::Side;
    const pong::Settings* pongSettings = settings.getGameSettings<pong::Game>();
    return findComparedSide(comparison)
        .value_or(pongSettings && pongSettings->isComputer(Left) && !pongSettings->isComputer(Right) ? Left
                                                                                                     : Right);
}

std::optional<Tick> findBranchTick(const AnyTimeline& baseline, const Comparison& comparison, Tick tick)
{
    const pong::Timeline* timeline = baseline.getGameTimeline<pong::Game>();
    if (!comparison.replayedSide || !timeline)
        return tick >= comparison.startTick ? std::optional(comparison.startTick) : std::nullopt;

    const auto isReplayedShot = [&](const std::optional<pong::Frame>& launch) {
        return launch && launch->match.world.getReceiver() == comparison.replayedSide;
    };
    std::optional<pong::Frame> launch = findLaunchFrame(*timeline, tick);
    if (launch && !isReplayedShot(launch) && launch->match.world.events.hasFlag(pong::Event::Return))
        launch = findLaunchFrame(*timeline, launch->getTick() - 1);
    return isReplayedShot(launch) ? std::optional(launch->getTick()) : std::nullopt;
}

std::optional<Comparison> makeRetryComparison(const AnyTimeline& baseline, Comparison comparison, Tick tick)
{
    const pong::Timeline* timeline = baseline.getGameTimeline<pong::Game>();
    if (!timeline)
        return std::nullopt;

    const pong::World world = timeline->computeFrame(tick).match.world;
    const bool isMissed =
        world.phase != pong::MatchPhase::Play || world.approach.phase == pong::ApproachPhase::PastPaddle;
    Tick shotTick = world.events.hasFlag(pong::Event::Return) ? tick - 1 : tick;
    if (comparison.replayedSide && !isMissed)
        shotTick = findBranchTick(baseline, comparison, tick).value_or(shotTick);

    return findLaunchFrame(*timeline, shotTick).transform([&](const pong::Frame& launch) {
        comparison.startTick = launch.getTick();
        comparison.replayedSide = launch.match.world.getReceiver();
        return comparison;
    });
}

Comparison makeComparisonForParameter(const AnyTimeline& baseline, const Parameter& parameter, Tick tick)
{
    Comparison comparison{.startTick = tick};
    if (const pong::Timeline* timeline = baseline.getGameTimeline<pong::Game>()) {
        comparison.startTick =
            findLaunchFrame(*timeline, tick).transform(&pong::Frame::getTick).value_or(tick);
        comparison.replayedSide = findKeySide(parameter.key);
    }
    return comparison;
}

Comparison mergeVariantOverride(Comparison comparison, const AnySettings& baselineSettings,
                                const Assignment& assignment)
{
    Assignments overrides = comparison.overrides;
    std::erase_if(overrides, [&](const Assignment& existing) { return existing.key == assignment.key; });
    overrides.push_back(assignment);
    comparison.overrides = normalizeVariantOverrides(baselineSettings, overrides);
    std::erase_if(comparison.overrides,
                  [baselineAssignments = baselineSettings.serializeSettings()](const Assignment& candidate) {
                      return std::ranges::contains(baselineAssignments, candidate);
                  });

    const auto getSide = [](const Assignment& candidate) { return findKeySide(candidate.key); };
    if (const std::optional<pong::Side> side = getSide(assignment);
        side && comparison.replayedSide &&
        !std::ranges::contains(comparison.overrides, comparison.replayedSide, getSide))
        comparison.replayedSide = side;
    return comparison;
}

} // namespace ponglab
