#pragma once

#include "core/base/interval.h"

#include <cmath>
#include <cstdint>

// Reflecting the court repeatedly about both walls transforms the path of a bouncing ball into a straight
// line. `unfoldedY` is a y coordinate on that line; folding maps it into `ballYRange`.

namespace ponglab {

/// Returns (`unfoldedY` − `ballYRange.min`) modulo (2 × `ballYRange.getLength()`), using floored division.
[[nodiscard]] inline double computeFoldRemainder(double unfoldedY, Interval ballYRange)
{
    const double period = 2 * ballYRange.getLength();
    const double distance = unfoldedY - ballYRange.min;
    return distance - period * std::floor(distance / period);
}

/// Maps `remainder`, a result of `computeFoldRemainder()`, to a y coordinate in `ballYRange`.
[[nodiscard]] inline double mapFoldRemainderToY(double remainder, Interval ballYRange)
{
    return ballYRange.clampValue(ballYRange.min +
                                 std::min(remainder, 2 * ballYRange.getLength() - remainder));
}

/// Maps `unfoldedY` into `ballYRange` with a triangle wave. Returns `unfoldedY` unchanged if it is already in
/// `ballYRange`.
[[nodiscard]] inline double foldCoordinate(double unfoldedY, Interval ballYRange)
{
    // The early return avoids the rounding error of subtracting `ballYRange.min` from `unfoldedY` and adding
    // it back.
    if (ballYRange.containsValue(unfoldedY))
        return unfoldedY;
    return mapFoldRemainderToY(computeFoldRemainder(unfoldedY, ballYRange), ballYRange);
}

/// Returns true if the ball reaches `unfoldedY` after an odd number of reflections at the bounds of
/// `ballYRange`.
[[nodiscard]] inline bool isInMirroredCourt(double unfoldedY, Interval ballYRange)
{
    if (ballYRange.containsValue(unfoldedY))
        return false;
    const double remainder = computeFoldRemainder(unfoldedY, ballYRange);
    return unfoldedY < ballYRange.min ? remainder >= ballYRange.getLength()
                                      : remainder > ballYRange.getLength() || remainder == 0;
}

/// Returns the number of walls between `ballYRange` and `unfoldedY`, excluding a wall exactly at `unfoldedY`.
[[nodiscard]] inline std::int64_t countWallCrossings(double unfoldedY, Interval ballYRange)
{
    if (ballYRange.containsValue(unfoldedY))
        return 0;
    const double overshoot = std::max(unfoldedY - ballYRange.max, ballYRange.min - unfoldedY);
    return static_cast<std::int64_t>(std::ceil(overshoot / ballYRange.getLength()));
}

} // namespace ponglab
