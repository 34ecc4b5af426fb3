#pragma once

#include "app/pong/shot_analysis.h"

#include "core/pong/opponent/solution_method.h"

namespace ponglab::pong {

/// The steps of a prediction. Each element of `steps` becomes one derivation line.
struct ShotSteps {
    PredictionSteps steps;
    std::optional<double> prediction;
    /// `wallCount` is the total number of `step::TimeAfterBounce` steps. `steps` retains `wallLineCount` of
    /// them: the first `wallLineCount - 1` and the last.
    std::int64_t wallCount = 0;
    int wallLineCount = 0;
    /// True if the opponent is aiming and `OpponentDecision::prediction` is within 1e-6 of `prediction`.
    bool matchesDecision = false;
    /// True if `prediction` is unset, `wallCount` is 0, and the result of the last step is within
    /// `ShotAnalysis::computeUnfoldedYErrorBound()` of `ballYRange`.
    bool isOutsideByRoundingError = false;
    Interval ballYRange{};
};

/// Returns the steps of `method` for `analysis.observedBall`, with a `wallLineCount` of at most
/// `maxWallLineCount`.
[[nodiscard]] ShotSteps computeShotSteps(const ShotAnalysis& analysis,
                                         SolutionMethod method = SolutionMethod::PaddlePredictor,
                                         int maxWallLineCount = 4);

/// The derivation of `analysis` as a sequence of questions, of which the first `answeredCount` are answered.
struct GuidedSolution {
    /// `analysis.launchBall` is the ball state in the frame passed to `createGuidedSolution()`.
    ShotAnalysis analysis;
    SolutionMethod method = SolutionMethod::PaddlePredictor;
    int answeredCount = 0;

    bool operator==(const GuidedSolution&) const = default;

    [[nodiscard]] Predictor getPredictor() const;
    [[nodiscard]] ShotSteps computeSteps() const;

    /// Returns `analysis.decision` if its `maxError` is positive and `computeSteps().matchesDecision` is
    /// true, and otherwise `std::nullopt`. A decision adds two questions after the steps: the error and the
    /// aim.
    [[nodiscard]] std::optional<OpponentDecision> findDecisionWithAimError() const;
    [[nodiscard]] int countQuestions() const;

    /// Returns true if the last answered step is a `step::Remainder`, or a `step::Unfold`,
    /// `step::IgnoreWalls` or `step::Reflection` whose result is outside `analysis.ballYRange`.
    [[nodiscard]] bool needsCourtCopies() const;
};

/// Returns a solution by `method` for the shot in `frame`, or `std::nullopt` if no ball is in play or the
/// ball has no landing. `Predictor::Fold` replaces `Predictor::Script`, since a script does not record
/// `PredictionSteps`.
[[nodiscard]] std::optional<GuidedSolution> createGuidedSolution(const Frame& frame, SolutionMethod method);

} // namespace ponglab::pong
