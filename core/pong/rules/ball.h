#pragma once

#include "core/base/fold.h"
#include "core/base/vec2.h"
#include "core/pong/rules/side.h"

#include <optional>

namespace ponglab::pong {

/// `position` is the ball's center, and `velocity` is in court units per tick.
struct Ball {
    Vec2 position;
    Vec2 velocity;

    bool operator==(const Ball&) const = default;

    [[nodiscard]] Side getReceiver() const { return velocity.x < 0 ? Side::Left : Side::Right; }

    [[nodiscard]] Vec2 computeUnfoldedPosition(double ticks) const { return position + velocity * ticks; }

    /// Returns the ball's state after `ticks` ticks, including reflections at both ends of `ballYRange`. Runs
    /// in constant time.
    [[nodiscard]] Ball extrapolateState(double ticks, Interval ballYRange) const
    {
        const Vec2 unfoldedPosition = computeUnfoldedPosition(ticks);
        return {{unfoldedPosition.x, foldCoordinate(unfoldedPosition.y, ballYRange)},
                {velocity.x, isInMirroredCourt(unfoldedPosition.y, ballYRange) ? -velocity.y : velocity.y}};
    }

    /// Returns the number of ticks until `position.x` equals `x`, or `std::nullopt` if the ball is moving
    /// away from `x` or |`velocity.x`| is below `minSpeedX`.
    [[nodiscard]] std::optional<double> computeTicksToX(double x) const
    {
        constexpr double minSpeedX = 1e-9;
        if (std::abs(velocity.x) < minSpeedX)
            return std::nullopt;
        const double ticks = (x - position.x) / velocity.x;
        return ticks >= 0 ? std::optional(ticks) : std::nullopt;
    }

    /// Returns the end of `ballYRange` toward which the ball moves. `velocity.y` must be nonzero.
    [[nodiscard]] double getNextWallY(Interval ballYRange) const
    {
        return velocity.y > 0 ? ballYRange.max : ballYRange.min;
    }
    /// Returns the number of ticks until the ball reaches an end of `ballYRange`. `velocity.y` must be
    /// nonzero.
    [[nodiscard]] double computeTicksToWall(Interval ballYRange) const
    {
        return (getNextWallY(ballYRange) - position.y) / velocity.y;
    }
};

/// The result of `computeLanding()`. `ticks` is the flight time from the position of its `ball` argument to
/// the landing.
struct Landing {
    double ticks = 0;
    double unfoldedY = 0;
    double y = 0;
    std::int64_t bounceCount = 0;

    bool operator==(const Landing&) const = default;
};

[[nodiscard]] inline std::optional<Landing> computeLanding(const Ball& ball, Interval ballYRange, double x)
{
    const std::optional<double> ticks = ball.computeTicksToX(x);
    if (!ticks)
        return std::nullopt;
    const double unfoldedY = ball.computeUnfoldedPosition(*ticks).y;
    return Landing{*ticks, unfoldedY, foldCoordinate(unfoldedY, ballYRange),
                   countWallCrossings(unfoldedY, ballYRange)};
}

} // namespace ponglab::pong
