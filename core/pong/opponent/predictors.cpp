#include "core/pong/opponent/predictors.h"

namespace ponglab::pong {
namespace {

/// Returns `unfoldedY` if it is in `ballYRange`, and otherwise its reflection about `wallY`, or
/// `std::nullopt` if the reflection is also outside `ballYRange`. Appends the calculation to `steps` unless
/// `steps` is null.
std::optional<double> predictOneBounceLanding(double unfoldedY, double wallY, Interval ballYRange,
                                              PredictionSteps* steps)
{
    if (ballYRange.containsValue(unfoldedY))
        return recordStep(step::NoBounce{ballYRange, unfoldedY}, steps);
    const double mirroredY = recordStep(step::Mirror{wallY, unfoldedY, 2 * wallY - unfoldedY}, steps);
    return ballYRange.containsValue(mirroredY) ? std::optional(mirroredY) : std::nullopt;
}

double predictFoldedLanding(double unfoldedY, Interval ballYRange, PredictionSteps* steps)
{
    if (ballYRange.containsValue(unfoldedY))
        return recordStep(step::NoBounce{ballYRange, unfoldedY}, steps);
    const double remainder = recordStep(
        step::Remainder{unfoldedY, ballYRange, computeFoldRemainder(unfoldedY, ballYRange)}, steps);
    return recordStep(step::Fold{remainder, ballYRange, mapFoldRemainderToY(remainder, ballYRange)}, steps);
}

/// Returns the y of `ball` after `ticks` ticks of bouncing within `ballYRange`, or `std::nullopt` if it
/// bounces more than `maxSimulatedBounces` times. Appends the calculation to `steps` unless `steps` is null.
/// The running time is linear in the bounce count.
std::optional<double> simulateBounces(Ball ball, Interval ballYRange, double ticks, PredictionSteps* steps)
{
    double& y = ball.position.y;
    double& vy = ball.velocity.y;
    for (int bounceCount = 0; bounceCount <= maxSimulatedBounces; ++bounceCount) {
        if (vy == 0 || ticks <= ball.computeTicksToWall(ballYRange))
            return recordStep(step::FinalSegment{y, vy, ticks, ballYRange.clampValue(y + vy * ticks)}, steps);
        const double wallY = ball.getNextWallY(ballYRange);
        ticks = recordStep(
            step::TimeAfterBounce{ticks, wallY, y, vy, ticks - ball.computeTicksToWall(ballYRange)}, steps);
        y = wallY;
        vy = -vy;
    }
    return std::nullopt;
}

} // namespace

std::optional<double> predictLanding(Predictor predictor, const PredictorInput& input, PredictionSteps* steps)
{
    const auto& [ball, ballYRange, contactX] = input;
    const Vec2 position = ball.position;
    const Vec2 velocity = ball.velocity;
    if (predictor == Predictor::Follow)
        return predictFollowLanding(ball, steps);

    const std::optional<double> arrivalTicks = ball.computeTicksToX(contactX);
    if (!arrivalTicks)
        return std::nullopt;
    const double ticks =
        recordStep(step::TimeToArrival{contactX, position.x, velocity.x, *arrivalTicks}, steps);
    if (predictor == Predictor::Simulate)
        return simulateBounces(ball, ballYRange, ticks, steps);

    const double unfoldedY =
        recordStep(step::Unfold{position.y, velocity.y, ticks, position.y + velocity.y * ticks}, steps);
    if (predictor == Predictor::Straight)
        return recordStep(step::IgnoreWalls{unfoldedY}, steps);
    if (predictor == Predictor::OneBounce)
        return predictOneBounceLanding(unfoldedY, ball.getNextWallY(ballYRange), ballYRange, steps);
    return predictFoldedLanding(unfoldedY, ballYRange, steps);
}

std::optional<double> predictLandingByReflection(const PredictorInput& input, PredictionSteps* steps)
{
    const Interval ballYRange = input.ballYRange;
    const std::optional<Landing> landing = computeLanding(input.ball, ballYRange, input.contactX);
    if (!landing || landing->bounceCount == 0 || landing->bounceCount > maxReflectionCount)
        return predictLanding(Predictor::Fold, input, steps);

    const auto [position, velocity] = input.ball;
    recordStep(step::TimeToArrival{input.contactX, position.x, velocity.x, landing->ticks}, steps);
    double y = recordStep(step::Unfold{position.y, velocity.y, landing->ticks, landing->unfoldedY}, steps);
    for (int number = 1; number <= landing->bounceCount; ++number) {
        const double wallY = ballYRange.clampValue(y);
        y = recordStep(
            step::Reflection{wallY, y, number, number == landing->bounceCount, wallY - (y - wallY)}, steps);
    }
    return y;
}

double predictDirectLanding(const PredictorInput& input, PredictionSteps* steps)
{
    const auto [position, velocity] = input.ball;
    return recordStep(
        step::DirectLanding{input.ball, input.contactX,
                            position.y + (input.contactX - position.x) * velocity.y / velocity.x},
        steps);
}

std::optional<double> predictLandingViaWallIntersection(const PredictorInput& input, PredictionSteps* steps)
{
    const auto& [ball, ballYRange, contactX] = input;
    const auto [x, y] = ball.position;
    const auto [vx, vy] = ball.velocity;
    if (!ball.computeTicksToX(contactX))
        return std::nullopt;

    if (vy != 0) {
        const double wallY = ball.getNextWallY(ballYRange);
        const double wallX =
            recordStep(step::WallIntersection{ball, wallY, x + (wallY - y) * vx / vy}, steps);
        if ((contactX - wallX) * vx > 0) {
            const double landingY = recordStep(
                step::LandingFromWall{
                    {wallX, wallY}, ball.velocity, contactX, wallY - (contactX - wallX) * vy / vx},
                steps);
            return ballYRange.containsValue(landingY) ? std::optional(landingY) : std::nullopt;
        }
    }
    return predictDirectLanding(input, steps);
}

} // namespace ponglab::pong
