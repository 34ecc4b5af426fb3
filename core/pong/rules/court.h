#pragma once

#include "core/pong/rules/settings.h"

// Positions are object centers, in court units. x increases to the right, and y ranges from 0 to
// `court.height`.

namespace ponglab::pong {

[[nodiscard]] inline Vec2 getCourtCenter(const Settings& settings)
{
    return {settings.court.width / 2, settings.court.height / 2};
}

/// Returns the range of center y values at which an object of height `height` fits between the walls of
/// `court`.
[[nodiscard]] inline Interval computeCenterYRange(const CourtSettings& court, double height)
{
    const double margin = court.wallThickness + height / 2;
    return {margin, court.height - margin};
}

[[nodiscard]] inline Interval getBallYRange(const Settings& settings)
{
    return computeCenterYRange(settings.court, settings.ball.size);
}

[[nodiscard]] inline Interval getPaddleYRange(const Settings& settings, Side side)
{
    return computeCenterYRange(settings.court, settings[side].paddleHeight);
}

[[nodiscard]] inline double getPaddleX(const Settings& settings, Side side)
{
    const CourtSettings& court = settings.court;
    return side == Side::Left ? court.paddleInset : court.width - court.paddleInset;
}

/// Returns the x and y center distances below which the ball overlaps the paddle on `side`, for the sizes in
/// `settings`.
[[nodiscard]] inline Vec2 getContactDistance(const Settings& settings, Side side)
{
    return {(settings.court.paddleWidth + settings.ball.size) / 2,
            (settings[side].paddleHeight + settings.ball.size) / 2};
}

/// Returns the x of the ball's center at contact with the face of the paddle on `side`, for the geometry in
/// `settings`.
[[nodiscard]] inline double getContactX(const Settings& settings, Side side)
{
    return getPaddleX(settings, side) - getDirectionSign(side) * getContactDistance(settings, side).x;
}

/// Returns the x of the ball's center at which the ball has completely left `settings.court` on `side`.
[[nodiscard]] inline double getExitX(const Settings& settings, Side side)
{
    return side == Side::Left ? -settings.ball.size / 2 : settings.court.width + settings.ball.size / 2;
}

/// Returns the landing of `ball` at `getContactX(settings, ball.getReceiver())`, or `std::nullopt` if `ball`
/// does not reach that x.
[[nodiscard]] inline std::optional<Landing> computeLanding(const Ball& ball, const Settings& settings)
{
    return computeLanding(ball, getBallYRange(settings), getContactX(settings, ball.getReceiver()));
}

} // namespace ponglab::pong
