#pragma once

#include "core/pong/opponent/predictors.h"
#include "core/pong/opponent/script_runtime.h"

namespace ponglab::pong {

enum class OpponentState {
    Idle,         ///< The initial state. `enterIdleState()` sets it for a side that is not receiving.
    Reacting,     ///< The side is receiving, but `reactionDelayTicks` has not elapsed.
    NoPrediction, ///< The predictor returned `std::nullopt`, or the script failed.
    Aiming,
};

/// Replay files store each `OpponentDecision`, and `replayDecisions()` restores it without running the
/// predictor.
struct OpponentDecision {
    OpponentState opponentState = OpponentState::Idle;
    /// The current `errorSample` was generated for `errorSampleTick`, and the next sample is due at
    /// `nextErrorSampleTick`.
    Tick errorSampleTick = -1;
    Tick nextErrorSampleTick = neverTick;
    /// `needsObservation()` returns true from `nextObservationTick` onward, and on any event in
    /// `trajectoryChangeEvents`.
    Tick nextObservationTick = 0;
    double prediction = 0;
    /// `errorSample` is in [−1, 1]. It is stored separately from `maxError`, so that a bias change rescales
    /// the same sample.
    double errorSample = 0;
    /// `maxError` is the upper bound of |`getAimError()`|, in court units.
    double maxError = 0;
    /// `contactOffset` is the y of the intended contact point relative to the paddle's center, in court
    /// units.
    double contactOffset = 0;
    /// `targetY` is the target of the paddle's center, before clamping to `getPaddleYRange()`.
    double targetY = 0;

    bool operator==(const OpponentDecision&) const = default;

    [[nodiscard]] Tick getNextUpdateTick() const
    {
        return std::min(nextObservationTick, nextErrorSampleTick);
    }
    [[nodiscard]] double getAimError() const { return errorSample * maxError; }
    [[nodiscard]] double getAim() const { return prediction + getAimError(); }

    /// Stores `newContactOffset`, and sets `targetY` so that this contact point is at `getAim()`.
    void updateTargetFromAim(double newContactOffset)
    {
        contactOffset = newContactOffset;
        targetY = getAim() - contactOffset;
    }
};

struct ShotStrategy {
    double bias = 0;
    ReturnFamily returnFamily = ReturnFamily::Center;
    /// `shotTargetY` is the target y of a `FarCorner` return. If it is `std::nullopt`, the target is the
    /// corner farther from the other paddle.
    std::optional<double> shotTargetY{};
};

/// The operands of `OpponentDecision::maxError`.
struct ErrorBand {
    double bias = 0;
    double courtHeight = 0;
    double steepness = 0;
    double verticalSpeed = 0;
    double maxSpeed = 1;

    bool operator==(const ErrorBand&) const = default;

    /// Returns the maximum aim error in court units.
    [[nodiscard]] double computeMaxError() const
    {
        return bias * courtHeight * (1 + steepness * verticalSpeed / maxSpeed);
    }
};

[[nodiscard]] inline ErrorBand makeErrorBand(const Settings& settings, Side side, double bias,
                                             const Ball& ball)
{
    return {bias, settings.court.height, settings[side].steepness, std::abs(ball.velocity.y),
            settings.ball.maxSpeed};
}

struct DecisionContext {
    const World& world;
    const Settings& settings;
    Side side = Side::Right;
    ShotStrategy strategy;
    ScriptRuntime& runtime;

    [[nodiscard]] const SideSettings& getSideSettings() const { return settings[side]; }
    [[nodiscard]] double getPaddleY(Side paddleSide) const
    {
        return computePaddleY(world, settings, paddleSide, world.tick);
    }
};

/// Recomputes `decision.targetY` for `context` and `decision.errorSample`. If `newInput` is not null, first
/// runs the predictor or script and updates `opponentState`, `prediction` and `maxError`.
void computeDecision(OpponentDecision& decision, const DecisionContext& context,
                     const PredictorInput* newInput);

} // namespace ponglab::pong
