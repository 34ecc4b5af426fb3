#include "core/pong/match/match.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/pong/opponent/decision_scheduler.h"
#include "core/pong/rules/rules.h"

#include <utility>

namespace ponglab::pong {
namespace {

/// Calls `modifyDecision` on `match.decisions[side]`, and sets the paddle's target to the resulting `targetY`
/// within the limits of `settings`. Also maintains `match.lastObservationTick` and
/// `match.predictionChangeTick`.
void applyDecisionUpdate(Match& match, const Settings& settings, Side side, auto modifyDecision)
{
    // Recomputing `prediction` later in the same flight changes it by a rounding error, so a change of at
    // most `predictionTolerance` is ignored.
    constexpr double predictionTolerance = 1e-6;
    OpponentDecision& decision = match.decisions[side];
    const bool wasAiming = decision.opponentState == OpponentState::Aiming;
    const double lastPrediction = decision.prediction;
    if (needsObservation(decision, match.world))
        match.lastObservationTick[side] = match.world.tick;
    modifyDecision(decision);
    if (!wasAiming || std::abs(lastPrediction - decision.prediction) > predictionTolerance)
        match.predictionChangeTick[side] = match.world.tick;
    setPaddleTarget(match.world, settings, side, decision.targetY);
}

/// Adds the receiver's position to `match.travel`. Must be called before its motion changes.
void sampleHumanTravel(Match& match, const Settings& settings)
{
    const World& world = match.world;
    const Side side = world.getReceiver();
    if (world.isReceiving(side) && world.approach.phase == ApproachPhase::Incoming &&
        !settings.isComputer(side))
        match.travel.addSample(world.approach, world.tick, computePaddleY(world, settings, side, world.tick));
}

void recordDecision(Decisions& decisionLog, const Match& match, Side side)
{
    const Tick tick = match.world.tick;
    decisionLog.opponentDecisions[side].putValue(tick, match.decisions[side]);
    if (const ScriptRuntime& runtime = match.scriptRuntimes[side];
        runtime.lastInput && runtime.lastInput->tick == tick)
        decisionLog.scriptStates[side].putValue(tick, runtime.scriptState);
}

} // namespace

Match createMatch(const Settings& settings)
{
    Match match;
    match.world = createWorld(settings);
    for (const Side side : bothSides)
        match.decisions[side].targetY = match.world.paddles[side].targetY;
    if (settings.hasDirector())
        match.directorState = createDirectorState(settings);
    return match;
}

void applyControls(Match& match, const Settings& settings, const Controls& controls)
{
    sampleHumanTravel(match, settings);
    applyControls(match.world, settings, controls);
}

void advanceMatch(Match& match, const Settings& settings, Tick endTick)
{
    World& world = match.world;
    advanceWorld(world, settings, endTick);
    if (world.events.hasFlag(Event::Miss)) {
        // A fast ball can be missed and leave the court on the same tick. `MatchPhase::Play` has then ended,
        // and `serveReceiver` is the side that missed.
        const Side side = world.phase == MatchPhase::Play ? world.getReceiver() : world.serveReceiver;
        match.lastMiss = settings.isComputer(side)
                             ? analyzeComputerMiss(world, settings, side, match.decisions[side],
                                                   match.predictionChangeTick[side])
                             : analyzeHumanMiss(world, settings, side, match.travel);
    }
    if (world.events.hasFlag(Event::Restart)) {
        for (ScriptRuntime& runtime : match.scriptRuntimes.values)
            runtime.scriptState = {.hasFailed = runtime.scriptState.hasFailed};
    }
    if (match.directorState)
        updatePlayerStatistics(*match.directorState, world, settings);
}

void applySettingsChange(Match& match, const Settings& oldSettings, const Settings& newSettings,
                         bool shouldApplyPlacement)
{
    sampleHumanTravel(match, oldSettings);
    applySettingsChange(match.world, oldSettings, newSettings);
    if (shouldApplyPlacement && newSettings.startPlacement) {
        applyPlacement(match.world, newSettings, *newSettings.startPlacement);
        match.lastMiss.reset();
        match.travel = {};
    }
    for (const Side side : bothSides) {
        match.scriptRuntimes[side].scriptState.hasFailed = false;
        if (!newSettings.usesScript(side) || oldSettings[side].script != newSettings[side].script)
            match.scriptRuntimes[side] = {};
    }
    if (!newSettings.hasDirector())
        match.directorState.reset();
    else if (match.directorState)
        applySettingsChange(match.directorState->director, oldSettings.director, newSettings.director, 1);
    else
        match.directorState = createDirectorState(newSettings);
}

ShotStrategy getShotStrategy(const Match& match, const Settings& settings, Side side)
{
    return side == Side::Right && match.directorState
               ? makeShotStrategy(*match.directorState, settings)
               : ShotStrategy{settings[side].bias, settings[side].returnFamily};
}

void computeDecisions(Match& match, const Settings& settings, Decisions* decisionLog)
{
    if (match.directorState && isDirectorDecisionDue(match.world)) {
        const director::DirectorDecision directorDecision =
            computeDirectorDecision(*match.directorState, match.world, settings);
        applyDirectorDecision(*match.directorState, match.world, settings, directorDecision);
        if (decisionLog)
            decisionLog->directorDecisions.putValue(match.world.tick, directorDecision);
    }
    const auto computeSideDecision = [&](Side side) {
        if (!settings.isComputer(side) || !needsDecisionUpdate(match.decisions[side], match.world))
            return;
        const ShotStrategy strategy = getShotStrategy(match, settings, side);
        applyDecisionUpdate(match, settings, side, [&](OpponentDecision& decision) {
            updateDecision(decision, {match.world, settings, side, strategy, match.scriptRuntimes[side]});
        });
        if (decisionLog)
            recordDecision(*decisionLog, match, side);
    };
    // The loop over `bothSides` is unrolled, because the compiler generates faster code for
    // `computeSideDecision` when `side` is a constant.
    computeSideDecision(Side::Left);
    computeSideDecision(Side::Right);
}

void replayDecisions(Match& match, const Settings& settings, const Decisions& decisionLog)
{
    if (const director::DirectorDecision* directorDecision =
            decisionLog.directorDecisions.findValue(match.world.tick);
        directorDecision && match.directorState)
        applyDirectorDecision(*match.directorState, match.world, settings, *directorDecision);
    for (const Side side : bothSides) {
        if (const ScriptState* recorded = decisionLog.scriptStates[side].findValue(match.world.tick))
            match.scriptRuntimes[side] = {
                *recorded, makeScriptInput(match.scriptRuntimes[side], match.world, settings, side)};
        if (const OpponentDecision* recorded =
                decisionLog.opponentDecisions[side].findValue(match.world.tick))
            applyDecisionUpdate(match, settings, side,
                                [&](OpponentDecision& decision) { decision = *recorded; });
    }
}

Tick getNextDecisionTick(const Match& match, const Settings& settings)
{
    const auto getSideUpdateTick = [&](Side side) {
        return settings.isComputer(side) ? match.decisions[side].getNextUpdateTick() : neverTick;
    };
    return std::min(getSideUpdateTick(Side::Left), getSideUpdateTick(Side::Right));
}

void throwIfScriptFailed(const Match& match, const Settings& settings)
{
    for (const Side side : bothSides) {
        if (const std::optional<script::Diagnostic> diagnostic =
                findScriptDiagnostic(match.scriptRuntimes[side], settings[side].script))
            throw InputError(diagnostic->message,
                             {.source = side == Side::Left ? makeMessage("the left script")
                                                           : makeMessage("the right script"),
                              .line = diagnostic->line});
    }
}

Ball computeLastObservedBall(const Match& match, const Settings& settings, Side side)
{
    return computeBallState(match.world, settings,
                            std::max<double>(match.lastObservationTick[side], match.world.flight.startTime));
}

Events getEvents(const Match& match, const Settings& settings)
{
    // `advanceWorld()` does not simulate individual bounces, so `Event::Bounce` is added here if
    // `countBounces` differs from the previous tick.
    const World& world = match.world;
    const auto countBounces = [&](double time) {
        const double ticks = std::max(0.0, time - world.flight.startTime);
        return countWallCrossings(world.flight.initialState.computeUnfoldedPosition(ticks).y,
                                  getBallYRange(settings));
    };
    Events events = world.events;
    if (countBounces(world.tick) != countBounces(world.tick - 1))
        events.addFlags(Event::Bounce);
    return events;
}

std::uint64_t computeStateHash(const Match& match, const Settings& settings)
{
    const World& world = match.world;
    const auto [ball, paddleYs] = computePlacement(world, settings, world.tick);
    return hashNumbers({ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y,
                        paddleYs[Side::Left], paddleYs[Side::Right], double(world.score[Side::Left]),
                        double(world.score[Side::Right]), double(std::to_underlying(world.phase))});
}

Match interpolateMatch(const Match& from, const Match& to, const Settings& settings, double time)
{
    Match match = to.world.flight.startTime <= time && to.world.flight != from.world.flight ? to : from;
    const Tick tick = from.world.tick;
    for (const Side side : bothSides) {
        const double y = std::lerp(computePaddleY(from.world, settings, side, tick),
                                   computePaddleY(to.world, settings, side, tick + 1), time - tick);
        match.world.paddles[side] = {tick, y, y};
    }
    return match;
}

} // namespace ponglab::pong
