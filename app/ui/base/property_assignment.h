#pragma once

#include <type_traits>
#include <utility>

namespace ponglab {

/// Assigns `value` to `member` and returns true, unless they compare equal. A property setter emits its
/// NOTIFY signal if the result is true.
template <class Value>
[[nodiscard]] bool assignIfChanged(Value& member, std::type_identity_t<Value> value)
{
    if (member == value)
        return false;
    member = std::move(value);
    return true;
}

} // namespace ponglab
