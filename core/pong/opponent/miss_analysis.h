#pragma once

#include "core/pong/opponent/decision.h"

#include <string_view>

namespace ponglab::pong {

/// A computer player's miss has one of the first `computerMissCauseCount` causes. A human player's miss is
/// `Tunneled`, or has one of the remaining causes.
enum class MissCause {
    PredictionError,
    AimError,
    ReactedLate,
    TooSlow,
    Tunneled,
    OutOfRange,
    NoMovement,
    LateStart,
    WrongDirection,
    Overshoot,
    StoppedShort
};

inline constexpr std::size_t computerMissCauseCount = 5;

/// `missCauseNames` is indexed by `MissCause`.
inline constexpr std::array<std::string_view, 11> missCauseNames = {
    markForTranslation("wrong formula"),   markForTranslation("aim error"),
    markForTranslation("reacted late"),    markForTranslation("too slow"),
    markForTranslation("tunnelled"),       markForTranslation("out of range"),
    markForTranslation("no movement"),     markForTranslation("late start"),
    markForTranslation("wrong direction"), markForTranslation("overshoot"),
    markForTranslation("stopped short")};

/// The movement of a human player's paddle during one shot. Distances are in court units.
struct PaddleTravel {
    /// The `BallApproach::launchTick` of the shot.
    Tick launchTick = -1;
    /// The paddle was at `lastY` on `lastSampleTick`.
    Tick lastSampleTick = 0;
    double lastY = 0;
    /// The paddle was stationary from `launchTick` to `startTick`, which is `neverTick` until it has moved.
    Tick startTick = neverTick;
    /// The total distances moved toward larger and toward smaller y.
    double increasingDistance = 0;
    double decreasingDistance = 0;

    bool operator==(const PaddleTravel&) const = default;

    /// Adds the movement to `y` at `tick`, which must be monotonic since the previous sample. Discards the
    /// samples of any shot other than that of `approach`.
    void addSample(const BallApproach& approach, Tick tick, double y);
};

/// All positions and distances in `MissAnalysis` are in court units.
struct MissAnalysis {
    Side side = Side::Right;
    MissCause cause = MissCause::AimError;
    Tick tick = 0;
    double landingY = 0;
    double paddleY = 0;
    /// The ball is returned if its center is less than `reach` from the paddle's center.
    double reach = 0;
    /// `missDistance` is the vertical gap between the paddle's end and the ball's edge. It is negative for
    /// `MissCause::Tunneled`.
    double missDistance = 0;
    /// `requiredDistance` is the distance that the paddle had to move from `paddleYAtLaunch`.
    /// `reachableDistance` is the distance that it could move between `launchTick` + `delayTicks` and
    /// `arrivalTime`.
    double requiredDistance = 0;
    double reachableDistance = 0;
    /// `delayTicks` is the number of ticks after `launchTick` that a late reaction or a wrong prediction
    /// consumed. It is 0 unless `cause` is `ReactedLate`, `LateStart` or `PredictionError`.
    Tick delayTicks = 0;
    double paddleYAtLaunch = 0;
    /// The total distances that a human player's paddle moved in the direction from `paddleY` to `landingY`,
    /// and in the opposite direction.
    double towardDistance = 0;
    double awayDistance = 0;
    /// `decision` is the computer player's last decision, or `std::nullopt` for a human player.
    std::optional<OpponentDecision> decision{};

    bool operator==(const MissAnalysis&) const = default;
};

// In `analyzeComputerMiss()` and `analyzeHumanMiss()`, `world` must be at the tick of the `Event::Miss` of
// `side`.

/// `predictionChangeTick` is the last tick on which `decision.prediction` changed or `side` started aiming.
[[nodiscard]] MissAnalysis analyzeComputerMiss(const World& world, const Settings& settings, Side side,
                                               const OpponentDecision& decision, Tick predictionChangeTick);

/// `travel` must have a sample for each change of the paddle's motion before the ball arrived.
[[nodiscard]] MissAnalysis analyzeHumanMiss(const World& world, const Settings& settings, Side side,
                                            PaddleTravel travel);

} // namespace ponglab::pong
