#pragma once

#include "core/base/deterministic_math.h"
#include "core/pong/rules/court.h"

// In `computeReturnAngleDegrees()` and `computeReturnVelocity()`, `offset` is the y of the ball's center
// minus the y of the paddle's center, in court units.

namespace ponglab::pong {

/// `maxAngleDegrees` limits `serveAngle` and `returnAngle`, so that `velocity.x` is not close to 0 after a
/// serve or a return.
inline constexpr double maxAngleDegrees = 80;

/// Returns an angle proportional to `offset` that reaches ±`rules.returnAngle` at an `offset` of
/// ±`paddleHeight` ÷ 2. If `rules.angleStepCount` is 0, the angle is clamped to ±`rules.returnAngle`;
/// otherwise it is quantized and clamped to ±`maxAngleDegrees`.
[[nodiscard]] inline double computeReturnAngleDegrees(const RuleSettings& rules, double offset,
                                                      double paddleHeight)
{
    if (rules.angleStepCount == 0)
        return rules.returnAngle * Interval{-1, 1}.clampValue(offset / (paddleHeight / 2));

    // A centered return lies on a step boundary, so `offset` is rounded to an integer to prevent
    // floating-point error from changing `stepIndex`.
    const double roundedOffset = std::floor(offset + 0.5);
    const double stepIndex = std::floor(rules.angleStepCount * roundedOffset / paddleHeight);
    return Interval{-maxAngleDegrees, maxAngleDegrees}.clampValue(
        stepIndex * (2 * rules.returnAngle / rules.angleStepCount));
}

[[nodiscard]] inline double computeReturnSpeed(const BallSettings& ball, double incomingSpeed)
{
    return std::min(incomingSpeed + ball.speedGain, ball.maxSpeed);
}

[[nodiscard]] inline Vec2 computeReturnVelocity(const Settings& settings, Side returningSide, double offset,
                                                double speed)
{
    const Vec2 direction = computeUnitVector(
        computeReturnAngleDegrees(settings.rules, offset, settings[returningSide].paddleHeight));
    if (settings.ball.speedMode == SpeedMode::Horizontal)
        return {-getDirectionSign(returningSide) * speed, speed * direction.y / direction.x};
    return {-getDirectionSign(returningSide) * speed * direction.x, speed * direction.y};
}

} // namespace ponglab::pong
