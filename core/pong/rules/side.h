#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

namespace ponglab::pong {

enum class Side { Left, Right };

inline constexpr std::array bothSides = {Side::Left, Side::Right};

[[nodiscard]] constexpr Side getOppositeSide(Side side)
{
    return side == Side::Left ? Side::Right : Side::Left;
}

/// Returns the prefix of the setting keys for `side`, such as "left" in "left.bias".
[[nodiscard]] constexpr std::string_view getSideKeyPrefix(Side side)
{
    return side == Side::Left ? "left" : "right";
}

/// Returns the sign of `velocity.x` for a ball that moves toward `side`.
[[nodiscard]] constexpr double getDirectionSign(Side side)
{
    return side == Side::Left ? -1 : 1;
}

template <class T>
struct PerSide {
    std::array<T, 2> values{};

    bool operator==(const PerSide&) const = default;

    constexpr T& operator[](Side side) { return values[std::to_underlying(side)]; }
    constexpr const T& operator[](Side side) const { return values[std::to_underlying(side)]; }
};

} // namespace ponglab::pong
