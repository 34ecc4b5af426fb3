#pragma once

#include "core/pong/match/game.h"

namespace ponglab::pong {

struct ShotAnalysis {
    Side side = Side::Right;
    Predictor predictor = Predictor::Fold;
    Interval ballYRange;
    /// `targetX` is the x coordinate of the ball's center at contact with the paddle on `side`.
    double targetX = 0;
    /// `launchBall` is the ball state at the launch, and `ball` is the state `elapsedTicks` later.
    Ball launchBall;
    double elapsedTicks = 0;
    Ball ball;
    /// The ball state passed to `predictor`. It is in unfolded coordinates if `isObservedBallUnfolded` is
    /// true.
    Ball observedBall;
    bool isObservedBallUnfolded = false;
    /// The landing of `launchBall`, or `std::nullopt` if the ball never reaches `targetX`.
    std::optional<Landing> landing{};
    /// `decision` is unset if the player on `side` is human, or if the analysis was not built from a `Frame`.
    std::optional<OpponentDecision> decision{};
    /// If `observationTick` is set, `formatShotTitle()` appends it to the title as the tick of
    /// `observedBall`.
    std::optional<Tick> observationTick{};

    /// `script` and `scriptInput` apply only if `predictor` is `Predictor::Script`. `scriptInput` is the
    /// input of the last invocation.
    script::Script script{};
    std::optional<script::ScriptInput> scriptInput{};

    /// A derivation does not round a number whose magnitude equals that of a component of `enteredBall`.
    /// `analyzeSimulatedShot()` sets the components that do not appear to be user input to 0.
    Ball enteredBall{};
    /// `errorBand` is set only if it reproduces `decision->maxError`.
    std::optional<ErrorBand> errorBand{};
    EquationStyle equationStyle = EquationStyle::Standard;

    bool operator==(const ShotAnalysis&) const = default;

    /// Returns the state of `launchBall` after `elapsedTicks`, without wall reflections.
    [[nodiscard]] Ball computeUnfoldedBall() const
    {
        return {launchBall.computeUnfoldedPosition(elapsedTicks), launchBall.velocity};
    }
    [[nodiscard]] std::int64_t countElapsedBounces() const
    {
        return countWallCrossings(computeUnfoldedBall().position.y, ballYRange);
    }
    [[nodiscard]] bool isAiming() const
    {
        return decision && decision->opponentState == OpponentState::Aiming;
    }

    /// Returns the time of bounce `bounceNumber` (1-based), in ticks since the launch.
    [[nodiscard]] double computeBounceTime(std::int64_t bounceNumber) const;

    /// Converts `observedBall` to unfolded coordinates if its unfolded y is outside `ballYRange`. Sets
    /// `isObservedBallUnfolded` to true in that case, and otherwise to false.
    void unfoldObservedBall();

    /// Returns a new analysis whose `launchBall` is `ball`, whose `predictor` is `Predictor::Fold`, and whose
    /// `decision` is unset.
    [[nodiscard]] ShotAnalysis analyzeShotFromCurrentBall() const;

    /// Returns an upper bound on the floating-point error of `landing->unfoldedY`, or 0 if `landing` is
    /// unset.
    [[nodiscard]] double computeUnfoldedYErrorBound() const;
};

[[nodiscard]] inline std::array<double, 4> getBallComponents(const Ball& ball)
{
    return {ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y};
}

/// Analyzes the flight of `ball` within `ballYRange` to `targetX`, the contact position on `side`. In the
/// result, `predictor` is `Predictor::Fold` and `decision` is unset.
[[nodiscard]] ShotAnalysis analyzeShot(const Ball& ball, Side side, Interval ballYRange, double targetX);
/// Analyzes the flight of `ball` on the court of `settings`, and sets `enteredBall` to `ball`.
[[nodiscard]] ShotAnalysis analyzeShot(const Ball& ball, const Settings& settings);
/// Returns `analyzeShot(ball, settings)` with `enteredBall` derived from `settings.startPlacement`, because
/// the user did not enter `ball`.
[[nodiscard]] ShotAnalysis analyzeSimulatedShot(const Ball& ball, const Settings& settings);

/// Analyzes the current shot of `frame`. Returns `std::nullopt` unless the phase is `MatchPhase::Play`.
[[nodiscard]] std::optional<ShotAnalysis> analyzeShot(const Frame& frame);

/// Returns the ball state and paddle positions of `frame`, clamped to be valid as a `startPlacement`. Returns
/// `std::nullopt` unless the phase is `MatchPhase::Play`.
[[nodiscard]] std::optional<Placement> computeStartPlacement(const Frame& frame);

} // namespace ponglab::pong
