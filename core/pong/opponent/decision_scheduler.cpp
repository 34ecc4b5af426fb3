#include "core/pong/opponent/decision_scheduler.h"

#include "core/base/deterministic_math.h"

namespace ponglab::pong {
namespace {

/// Returns the tick after `tick` at which the next error sample is due, or `neverTick` if the `adjustChance`
/// of `context.side` is effectively 0. The delay has a geometric distribution, which is equivalent to one
/// Bernoulli trial per tick with probability `adjustChance`.
Tick generateNextErrorSampleTick(Tick tick, const DecisionContext& context)
{
    const double probability = context.getSideSettings().adjustChance;
    if (1 - probability == 1)
        return neverTick;
    if (probability == 1)
        return tick + 1;
    const RandomStream stream =
        context.side == Side::Left ? RandomStream::LeftAdjustment : RandomStream::RightAdjustment;
    return getTickAfterTime(tick +
                            computeNaturalLog(1 - getUniformSample(context.settings.seed, stream, tick)) /
                                computeNaturalLog(1 - probability));
}

double generateErrorSample(Tick tick, const DecisionContext& context)
{
    const RandomStream stream =
        context.side == Side::Left ? RandomStream::LeftError : RandomStream::RightError;
    return 2 * getUniformSample(context.settings.seed, stream, tick) - 1;
}

/// Stores the error sample for `sampleTick` in `decision`, and schedules the next sample after `currentTick`.
inline void resampleError(OpponentDecision& decision, const DecisionContext& context, Tick sampleTick,
                          Tick currentTick)
{
    decision.errorSampleTick = sampleTick;
    decision.errorSample = generateErrorSample(sampleTick, context);
    decision.nextErrorSampleTick = generateNextErrorSampleTick(currentTick, context);
}

/// Calls `resampleError()` on `decision` if `context.world` has a new shot or `Event::Edit`, or has reached
/// `nextErrorSampleTick`.
void resampleErrorIfDue(OpponentDecision& decision, const DecisionContext& context)
{
    const World& world = context.world;
    Tick sampleTick = decision.errorSampleTick;
    if (sampleTick < world.approach.launchTick)
        sampleTick = world.approach.launchTick;
    else if (decision.nextErrorSampleTick <= world.tick)
        sampleTick = world.tick;
    else if (!world.events.hasFlag(Event::Edit))
        return;
    resampleError(decision, context, sampleTick, world.tick);
}

Tick computeTickAfterBounce(const DecisionContext& context, const PredictorInput& predictorInput)
{
    return predictorInput.ball.velocity.y == 0
               ? neverTick
               : getTickAfterTime(context.world.tick +
                                  predictorInput.ball.computeTicksToWall(predictorInput.ballYRange));
}

/// Returns `context.world.tick` + 1 for `Predictor::Follow`. For other predictors, returns
/// `computeTickAfterBounce(context, predictorInput)` if `maxPredictedBounces` is 0, or if it is limited and
/// `decision` is in `NoPrediction`. Returns `neverTick` in all other cases.
Tick computeNextObservationTick(const OpponentDecision& decision, const DecisionContext& context,
                                const PredictorInput& predictorInput)
{
    if (context.getSideSettings().predictor == Predictor::Follow)
        return context.world.tick + 1;
    const std::int64_t maxPredictedBounces =
        getPredictorInfo(context.getSideSettings().predictor).maxPredictedBounces;
    const bool shouldObserveAfterBounce =
        maxPredictedBounces == 0 ||
        (decision.opponentState == OpponentState::NoPrediction && maxPredictedBounces != unlimitedBounces);
    return shouldObserveAfterBounce ? computeTickAfterBounce(context, predictorInput) : neverTick;
}

void enterIdleState(OpponentDecision& decision, const DecisionContext& context)
{
    decision.opponentState = OpponentState::Idle;
    decision.nextObservationTick = decision.nextErrorSampleTick = neverTick;
    decision.targetY = context.getSideSettings().idlePosition == IdlePosition::Center
                           ? getCourtCenter(context.settings).y
                           : context.getPaddleY(context.side);
}

/// If fewer than `reactionDelayTicks` ticks have elapsed since `context.world.approach.launchTick`, puts
/// `decision` in `OpponentState::Reacting` and returns true. Returns false if the delay has elapsed.
bool applyReactionDelay(OpponentDecision& decision, const DecisionContext& context)
{
    const Tick reactionTick =
        context.world.approach.launchTick + context.getSideSettings().reactionDelayTicks;
    if (context.world.tick >= reactionTick)
        return false;
    decision.opponentState = OpponentState::Reacting;
    decision.nextObservationTick = reactionTick;
    decision.nextErrorSampleTick = neverTick;
    decision.targetY = context.world.paddles[context.side].targetY;
    return true;
}

/// Updates `decision` for a scripted `context.side`. The script is also invoked while that side is not
/// receiving, and at `scheduledInvocationTick`. `noinline` keeps this function out of the hot loop of
/// `simulateMatch()`.
[[gnu::noinline]] void updateScriptDecision(OpponentDecision& decision, const DecisionContext& context)
{
    const World& world = context.world;
    const ScriptState& scriptState = context.runtime.scriptState;
    const bool isReceiving = world.isReceiving(context.side);
    if (isReceiving && applyReactionDelay(decision, context))
        return;

    const bool isBallIncoming =
        world.phase == MatchPhase::Play && world.approach.phase == ApproachPhase::Incoming;
    const bool shouldInvokeScript =
        !scriptState.hasFailed && (world.tick >= scriptState.scheduledInvocationTick ||
                                   (isBallIncoming && needsObservation(decision, world)));
    const PredictorInput predictorInput = makePredictorInput(
        computeBallState(world, context.settings, world.tick), context.settings, context.side);

    if (scriptState.hasFailed) {
        decision = {.opponentState = OpponentState::NoPrediction,
                    .targetY = context.getPaddleY(context.side)};
    } else if (isReceiving && (shouldInvokeScript || isBallIncoming)) {
        resampleErrorIfDue(decision, context);
        computeDecision(decision, context, shouldInvokeScript ? &predictorInput : nullptr);
    } else if (isReceiving) {
        decision.nextErrorSampleTick = neverTick;
    } else if (const auto aim = shouldInvokeScript
                                    ? invokeScript(context.runtime, world, context.settings, context.side)
                                    : std::nullopt) {
        decision = {.opponentState = OpponentState::Aiming, .prediction = *aim, .targetY = *aim};
    } else if (shouldInvokeScript || world.phase != MatchPhase::Play) {
        enterIdleState(decision, context);
    }
    decision.nextObservationTick =
        std::min(scriptState.scheduledInvocationTick, isBallIncoming && !scriptState.hasFailed
                                                          ? computeTickAfterBounce(context, predictorInput)
                                                          : neverTick);
}

} // namespace

void updateDecision(OpponentDecision& decision, const DecisionContext& context)
{
    if (context.getSideSettings().predictor == Predictor::Script)
        return updateScriptDecision(decision, context);

    const World& world = context.world;
    const bool usesFollowPredictor = context.getSideSettings().predictor == Predictor::Follow;
    const bool isReceiving = world.isReceiving(context.side);
    if (!isReceiving && !usesFollowPredictor)
        return enterIdleState(decision, context);

    // If `approach.phase` is not `Incoming`, the ball has reached `getContactX()`, so no further update is
    // scheduled.
    if (isReceiving && !usesFollowPredictor && world.approach.phase != ApproachPhase::Incoming) {
        decision.nextObservationTick = decision.nextErrorSampleTick = neverTick;
        return;
    }
    if (isReceiving && applyReactionDelay(decision, context))
        return;

    if (isReceiving)
        resampleErrorIfDue(decision, context);
    else
        decision.nextErrorSampleTick = neverTick;
    if (needsObservation(decision, world)) {
        const PredictorInput predictorInput = makePredictorInput(
            computeBallState(world, context.settings, world.tick), context.settings, context.side);
        computeDecision(decision, context, &predictorInput);
        decision.nextObservationTick = computeNextObservationTick(decision, context, predictorInput);
    } else {
        computeDecision(decision, context, nullptr);
    }
}

void fastForwardDecisions(OpponentDecision& storedDecision, PaddleMotion& storedMotion,
                          const DecisionContext& context, Tick endTick)
{
    const bool usesFollowPredictor = context.getSideSettings().predictor == Predictor::Follow;
    if (storedDecision.opponentState != OpponentState::Aiming ||
        (!usesFollowPredictor && context.world.approach.phase != ApproachPhase::Incoming))
        return;

    // Copying `storedDecision` and `storedMotion` lets the compiler keep them in registers.
    OpponentDecision decision = storedDecision;
    PaddleMotion motion = storedMotion;
    const auto updatePaddleTarget = [&](Tick tick) {
        // The contact offset of `ReturnFamily::Center` is 0. A constant removes a subtraction from each
        // iteration.
        decision.updateTargetFromAim(0);
        setPaddleTarget(motion, context.settings, context.side, decision.targetY, tick);
    };

    for (const Tick stopTick = std::min(endTick, decision.nextObservationTick);
         decision.nextErrorSampleTick < stopTick;) {
        const Tick tick = decision.nextErrorSampleTick;
        resampleError(decision, context, tick, tick);
        updatePaddleTarget(tick);
    }

    if (usesFollowPredictor) {
        const double speed = context.getSideSettings().speed;
        const bool isFasterThanBall = speed > std::abs(context.world.flight.initialState.velocity.y) + 1e-6;
        const Tick stopTick = std::min(endTick, decision.nextErrorSampleTick);
        for (Tick& tick = decision.nextObservationTick; tick < stopTick; ++tick) {
            // If `isTrackingBall` is true, the paddle has reached a slower ball and tracks it exactly, so
            // only the last two observations before `stopTick` affect `motion`.
            const bool isTrackingBall = isFasterThanBall && tick + 2 < stopTick &&
                                        motion.computePosition(tick, speed) == motion.targetY;
            if (isTrackingBall)
                tick = stopTick - 2;
            decision.prediction =
                predictFollowLanding(computeBallState(context.world, context.settings, tick));
            updatePaddleTarget(tick);
            if (isTrackingBall)
                motion.startY = motion.targetY;
        }
    }
    storedDecision = decision;
    storedMotion = motion;
}

} // namespace ponglab::pong
