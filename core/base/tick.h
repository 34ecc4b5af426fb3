#pragma once

#include <limits>

namespace ponglab {

/// A `Tick` is a game time in units of 1 / `ticksPerSecond` seconds. Tick 0 is the initial state, and tick N
/// is the state after N updates.
using Tick = int;

inline constexpr int ticksPerSecond = 60;
inline constexpr Tick neverTick = std::numeric_limits<Tick>::max();

/// The maximum `Timeline::getEndTick()` of a recording: 24 hours of game time.
inline constexpr Tick maxTick = 24 * 60 * 60 * ticksPerSecond;

/// Returns the smallest tick greater than `time`, saturating at `neverTick`. `time` is in ticks and must not
/// be negative.
[[nodiscard]] constexpr Tick getTickAfterTime(double time)
{
    return time < neverTick - 1 ? static_cast<Tick>(time) + 1 : neverTick;
}

/// Returns the smallest tick greater than or equal to `time`, saturating at `neverTick`. `time` is in ticks
/// and must not be negative.
[[nodiscard]] constexpr Tick roundTimeUpToTick(double time)
{
    const Tick nextTick = getTickAfterTime(time);
    return nextTick - 1 == time ? nextTick - 1 : nextTick;
}

} // namespace ponglab
