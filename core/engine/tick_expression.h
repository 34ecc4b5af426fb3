#pragma once

#include "core/base/tick.h"

#include <span>
#include <string>

namespace ponglab {

/// `findNextEventTick()` and `resolveTickExpression()` stop searching after simulating `maxSearchTicks` ticks
/// (ten minutes of game time).
inline constexpr Tick maxSearchTicks = 10 * 60 * ticksPerSecond;

inline constexpr int maxEventOccurrence = 1000;

/// A `TickExpression` denotes the tick of the 1-based `occurrence` of `eventName`, plus `offset` ticks, as in
/// "bounce 2 + 5". If `eventName` is empty, `offset` is an absolute tick.
struct TickExpression {
    std::string eventName{};
    int occurrence = 1;
    Tick offset = 0;

    bool operator==(const TickExpression&) const = default;
};

/// Parses `text`, such as "120", "bounce", "return 3" or "miss 1 - 20". Throws `InputError` if the event name
/// is not in `eventNames`, or if a number is malformed or out of range.
[[nodiscard]] TickExpression parseTickExpression(std::string_view text,
                                                 std::span<const std::string_view> eventNames);
[[nodiscard]] std::string serializeTickExpression(const TickExpression& expression);

} // namespace ponglab
