#pragma once

#include <array>
#include <optional>

namespace ponglab {

struct Controls {
    /// Each element of `direction` is −1, 0 or 1. The elements control the left and right paddles in Pong,
    /// and the ship's x and y in the shooter.
    std::array<int, 2> direction{};
    /// `pointerY` is the target y of a pointer-controlled paddle in court units, or `std::nullopt` if there
    /// is no pointer input.
    std::optional<double> pointerY{};
    /// `isActionPressed` serves the ball in Pong and fires in the shooter.
    bool isActionPressed = false;
    bool isRestartPressed = false;

    bool operator==(const Controls&) const = default;
};

} // namespace ponglab
