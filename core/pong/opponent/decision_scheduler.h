#pragma once

#include "core/pong/opponent/decision.h"

namespace ponglab::pong {

inline constexpr Events trajectoryChangeEvents{Event::Edit, Event::Serve, Event::Return, Event::Point,
                                               Event::Restart};

[[nodiscard]] inline bool needsObservation(const OpponentDecision& lastDecision, const World& world)
{
    return world.events.hasAnyFlag(trajectoryChangeEvents) || world.tick >= lastDecision.nextObservationTick;
}

[[nodiscard]] inline bool needsDecisionUpdate(const OpponentDecision& lastDecision, const World& world)
{
    return needsObservation(lastDecision, world) || world.tick >= lastDecision.nextErrorSampleTick;
}

/// Updates `decision` for `context.world.tick`, including its `nextObservationTick` and
/// `nextErrorSampleTick`. May invoke the script of `context.side`.
void updateDecision(OpponentDecision& decision, const DecisionContext& context);

/// A fast path for `simulateMatch()`. Applies consecutive error samples and `Predictor::Follow` observations
/// that are due before `endTick` to `storedDecision` and `storedMotion`; `updateDecision()` performs the
/// remaining updates. Does nothing unless `storedDecision` is in `OpponentState::Aiming`.
/// Requires a built-in predictor and `ReturnFamily::Center` for `context.side`, and `endTick` ≤
/// `context.world.nextCheckTick`.
void fastForwardDecisions(OpponentDecision& storedDecision, PaddleMotion& storedMotion,
                          const DecisionContext& context, Tick endTick);

} // namespace ponglab::pong
