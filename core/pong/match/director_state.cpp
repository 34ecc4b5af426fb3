#include "core/pong/match/director_state.h"

namespace ponglab::pong {

DirectorState createDirectorState(const Settings& settings)
{
    return {.director = director::createDirector(settings.director, 1),
            .playerStartY = getCourtCenter(settings).y};
}

void updatePlayerStatistics(DirectorState& state, const World& world, const Settings& settings)
{
    const double playerY = computePaddleY(world, settings, Side::Left, world.tick);
    if (world.events.hasFlag(Event::Point))
        state.pointFeedback = {.successScore = world.serveReceiver == Side::Right ? 1.0 : 0.0};
    if (world.phase != MatchPhase::Play || !world.events.hasAnyFlag({Event::Serve, Event::Return}))
        return;

    if (world.getReceiver() == Side::Left) {
        state.playerStartY = playerY;
        const Interval ballYRange = getBallYRange(settings);
        state.director.heatMap.recordPosition({(playerY - ballYRange.min) / ballYRange.getLength(), 0},
                                              settings.director.heatDecay);
    } else if (world.events.hasFlag(Event::Return) && world.rallyReturnCount > 1) {
        // `playerTravelDistance` determines the bandit's reward, as `nearMissCount` does in the shooter.
        state.playerTravelDistance = std::abs(playerY - state.playerStartY);
    }
}

bool isDirectorDecisionDue(const World& world)
{
    if (world.phase != MatchPhase::Play || world.approach.launchTick != world.tick)
        return false;
    // Every serve (`rallyReturnCount` is 0) triggers a decision, so that the governor receives
    // `pointFeedback` even if the player misses every serve.
    return world.rallyReturnCount == 0 || (world.rallyReturnCount > 1 && world.getReceiver() == Side::Right);
}

director::DirectorDecision computeDirectorDecision(const DirectorState& state, const World& world,
                                                   const Settings& settings)
{
    const director::WaveOutcome lastOutcome{state.director.lastDecision.waveNumber,
                                            state.playerTravelDistance, settings.court.height};
    return computeDecision(state.director, settings.director, directorFamilyNames.size(),
                           std::span(&lastOutcome, 1), state.pointFeedback, settings.seed, world.tick);
}

void applyDirectorDecision(DirectorState& state, World& world, const Settings& settings,
                           const director::DirectorDecision& decision)
{
    applyDecision(state.director, decision, settings.director);
    state.pointFeedback.reset();
    state.playerTravelDistance = 0;
    world.events.addFlags(Event::Wave);
}

AdjustedBias computeAdjustedBias(const DirectorState& state, const Settings& settings)
{
    const double difficulty = state.director.governor.difficulty;
    const double unclampedBias = settings.right.bias / (difficulty * difficulty);
    return {settings.right.bias, difficulty, unclampedBias, std::min(1.0, unclampedBias)};
}

ShotStrategy makeShotStrategy(const DirectorState& state, const Settings& settings)
{
    const director::Director& director = state.director;
    const Interval ballYRange = getBallYRange(settings);
    return {.bias = computeAdjustedBias(state, settings).clampedBias,
            .returnFamily = static_cast<ReturnFamily>(director.lastDecision.choice.familyIndex),
            .shotTargetY =
                ballYRange.min + director.heatMap.findMinHeatColumnCenter() * ballYRange.getLength()};
}

} // namespace ponglab::pong
