#include "core/pong/opponent/miss_analysis.h"

namespace ponglab::pong {
namespace {

/// Returns the distance that the paddle on `side` can move if it starts `delayTicks` after the launch.
double computeReachableDistance(const World& world, const Settings& settings, Side side, Tick delayTicks)
{
    const BallApproach& approach = world.approach;
    return settings[side].speed * std::max(0.0, approach.arrivalTime - approach.launchTick - delayTicks);
}

/// Returns the measurements of a miss by `side` that do not depend on its cause.
MissAnalysis measureMiss(const World& world, const Settings& settings, Side side)
{
    const BallApproach& approach = world.approach;
    const double reach = getContactDistance(settings, side).y;
    return {.side = side,
            .tick = world.tick,
            .landingY = approach.ballYAtArrival,
            .paddleY = approach.paddleYAtArrival,
            .reach = reach,
            .missDistance = std::abs(approach.paddleYAtArrival - approach.ballYAtArrival) - reach,
            .requiredDistance =
                std::max(0.0, std::abs(approach.paddleYAtLaunch - approach.ballYAtArrival) - reach),
            .paddleYAtLaunch = approach.paddleYAtLaunch};
}

MissAnalysis assignCause(MissAnalysis miss, const World& world, const Settings& settings, MissCause cause,
                         Tick delayTicks)
{
    miss.cause = cause;
    miss.delayTicks = delayTicks;
    miss.reachableDistance = computeReachableDistance(world, settings, miss.side, delayTicks);
    return miss;
}

} // namespace

void PaddleTravel::addSample(const BallApproach& approach, Tick tick, double y)
{
    if (launchTick != approach.launchTick)
        *this = {approach.launchTick, approach.launchTick, approach.paddleYAtLaunch};
    if (y != lastY)
        startTick = std::min(startTick, lastSampleTick);
    (y > lastY ? increasingDistance : decreasingDistance) += std::abs(y - lastY);
    lastSampleTick = tick;
    lastY = y;
}

MissAnalysis analyzeComputerMiss(const World& world, const Settings& settings, Side side,
                                 const OpponentDecision& decision, Tick predictionChangeTick)
{
    const BallApproach& approach = world.approach;
    const SideSettings& sideSettings = settings[side];
    MissAnalysis miss = measureMiss(world, settings, side);
    miss.decision = decision;
    const auto makeResult = [&](MissCause cause, Tick delayTicks = 0) {
        return assignCause(miss, world, settings, cause, delayTicks);
    };

    // Several causes can apply to one miss. The first condition below that is true determines `miss.cause`.
    if (miss.missDistance < 0)
        return makeResult(MissCause::Tunneled);
    if (miss.requiredDistance >= computeReachableDistance(world, settings, side, 0))
        return makeResult(MissCause::TooSlow);
    if (decision.opponentState == OpponentState::Reacting ||
        miss.requiredDistance >=
            computeReachableDistance(world, settings, side, sideSettings.reactionDelayTicks))
        return makeResult(MissCause::ReactedLate, sideSettings.reactionDelayTicks);
    if (decision.opponentState != OpponentState::Aiming)
        return makeResult(MissCause::PredictionError,
                          roundTimeUpToTick(approach.arrivalTime) - approach.launchTick);

    // If a paddle at `decision.targetY` would also miss, the larger of the prediction error and
    // `getAimError()` determines `miss.cause`.
    const Tick wrongPredictionTicks = std::max(0, predictionChangeTick - approach.launchTick);
    if (std::abs(getPaddleYRange(settings, side).clampValue(decision.targetY) - miss.landingY) >=
        miss.reach) {
        const bool isPredictionErrorLarger =
            std::abs(decision.prediction - miss.landingY) > std::abs(decision.getAimError());
        return isPredictionErrorLarger ? makeResult(MissCause::PredictionError, wrongPredictionTicks)
                                       : makeResult(MissCause::AimError);
    }

    // A paddle at `targetY` would have returned the ball, but the paddle did not reach it by `arrivalTime`.
    if (sideSettings.predictor == Predictor::Follow)
        return makeResult(MissCause::TooSlow);
    if (wrongPredictionTicks > sideSettings.reactionDelayTicks)
        return makeResult(MissCause::PredictionError, wrongPredictionTicks);
    return decision.maxError > 0 ? makeResult(MissCause::AimError) : makeResult(MissCause::TooSlow);
}

MissAnalysis analyzeHumanMiss(const World& world, const Settings& settings, Side side, PaddleTravel travel)
{
    const BallApproach& approach = world.approach;
    MissAnalysis miss = measureMiss(world, settings, side);
    travel.addSample(approach, world.tick, miss.paddleY);
    const bool isLandingYLarger = miss.landingY > miss.paddleY;
    miss.towardDistance = isLandingYLarger ? travel.increasingDistance : travel.decreasingDistance;
    miss.awayDistance = isLandingYLarger ? travel.decreasingDistance : travel.increasingDistance;
    const auto makeResult = [&](MissCause cause, Tick delayTicks = 0) {
        return assignCause(miss, world, settings, cause, delayTicks);
    };

    if (miss.missDistance < 0)
        return makeResult(MissCause::Tunneled);
    if (miss.requiredDistance >= computeReachableDistance(world, settings, side, 0))
        return makeResult(MissCause::OutOfRange);
    if (travel.startTick == neverTick)
        return makeResult(MissCause::NoMovement);
    if ((miss.landingY - miss.paddleYAtLaunch) * (miss.landingY - miss.paddleY) < 0)
        return makeResult(MissCause::Overshoot);

    const Tick waitTicks = travel.startTick - approach.launchTick;
    if (miss.requiredDistance >= computeReachableDistance(world, settings, side, waitTicks))
        return makeResult(MissCause::LateStart, waitTicks);

    // There was still time after the wait, so the cause is the larger of the two remaining losses. Moving
    // away loses its distance twice, because it must be retraced.
    const double unusedDistance =
        computeReachableDistance(world, settings, side, waitTicks) - miss.towardDistance - miss.awayDistance;
    return miss.awayDistance >= miss.towardDistance || 2 * miss.awayDistance >= unusedDistance
               ? makeResult(MissCause::WrongDirection)
               : makeResult(MissCause::StoppedShort);
}

} // namespace ponglab::pong
