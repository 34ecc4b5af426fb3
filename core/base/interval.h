#pragma once

#include <algorithm>

namespace ponglab {

/// The closed interval [`min`, `max`].
struct Interval {
    double min = 0;
    double max = 0;

    bool operator==(const Interval&) const = default;

    [[nodiscard]] constexpr double getLength() const { return max - min; }
    [[nodiscard]] constexpr double getMidpoint() const { return (min + max) / 2; }
    [[nodiscard]] constexpr bool containsValue(double value) const { return min <= value && value <= max; }
    [[nodiscard]] constexpr double clampValue(double value) const
    {
        return std::min(std::max(value, min), max);
    }
    [[nodiscard]] constexpr Interval makeExpandedInterval(double value) const
    {
        return {std::min(min, value), std::max(max, value)};
    }
};

} // namespace ponglab
