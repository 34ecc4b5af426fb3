#pragma once

#include "core/pong/rules/court.h"

namespace ponglab::pong {

struct MissRateFormula {
    /// The probability that an error drawn uniformly from the band exceeds the paddle's reach.
    double missRate = 0;
    /// True if every shot is level and mid-court. Otherwise a wall can clamp the paddle's y, or
    /// the paddle can be too slow, and `missRate` accounts for neither.
    bool isExact = false;
};

/// Returns max(0, 1 − reach ÷ band) for the computer on `side`, or `std::nullopt` unless its only error is
/// one uniform sample for each shot, and it aims with the paddle's center.
[[nodiscard]] inline std::optional<MissRateFormula> computeMissRateFormula(const Settings& settings,
                                                                           Side side)
{
    const SideSettings& player = settings[side];
    if (!settings.isComputer(side) || settings.hasDirector() ||
        settings.rules.contactMode != ContactMode::Swept ||
        (player.predictor != Predictor::Fold && player.predictor != Predictor::Simulate) ||
        player.steepness != 0 || player.adjustChance != 0 || player.reactionDelayTicks != 0 ||
        player.returnFamily != ReturnFamily::Center)
        return std::nullopt;
    const double reach = getContactDistance(settings, side).y;
    const double band = player.bias * settings.court.height;
    const bool isLevel =
        settings.rules.returnAngle == 0 && settings.rules.serveAngle == 0 && !settings.startPlacement;
    // A serve crosses half the court, and two successive aims can be two bands apart.
    const double distance = getContactX(settings, Side::Right) - getContactX(settings, Side::Left);
    const double minFlightTicks = distance / std::max(settings.ball.maxSpeed, 2 * settings.ball.serveSpeed);
    const bool isFastEnough = player.speed * minFlightTicks >= std::min(2 * band, settings.court.height);
    return MissRateFormula{band > reach ? 1 - reach / band : 0,
                           isLevel && isFastEnough && 4 * reach < settings.court.height};
}

} // namespace ponglab::pong
