#pragma once

#include "core/document/any_timeline.h"

namespace ponglab {

/// Parses `keyPress`, such as "15: space down", "20: pointer 31.5" or "36: nothing", and appends the parsed
/// `Controls` to `controls`. Throws `InputError` if the syntax is invalid, or if the tick is outside [1,
/// `maxTick`] or not after the last tick in `controls`.
void appendKeyPress(TimeSeries<Controls>& controls, std::string_view keyPress);
[[nodiscard]] std::vector<std::string> serializeKeyPresses(const TimeSeries<Controls>& controls,
                                                           const AnySettings& settings);

} // namespace ponglab
