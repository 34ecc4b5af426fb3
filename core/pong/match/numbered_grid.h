#pragma once

#include "core/pong/rules/settings.h"

namespace ponglab::pong {

/// A court for calculation by hand: the ball is a point, it bounces at y = 0 and y = `height`, and it meets
/// the right paddle at x = `width`.
struct NumberedGrid {
    double width = 20;
    double height = 12;
    YAxisDirection yAxis = YAxisDirection::Up;
    Ball shot{{4, 3}, {2, 3}};
};

inline constexpr Interval gridWidthRange{10, 1000};
inline constexpr Interval gridHeightRange{5, 1000};

/// Returns a rightward velocity with `gradient`, in the smallest integers if they are at most 100.
[[nodiscard]] Vec2 convertGradientToVelocity(double gradient);

/// Returns `settings` with the court, the ball, the paddles' size and speed, and the placement for `grid`.
[[nodiscard]] Settings applyNumberedGrid(Settings settings, const NumberedGrid& grid);

} // namespace ponglab::pong
