#include "app/pong/guided_solution.h"

#include "core/pong/match/problem_shots.h"

namespace ponglab::pong {
namespace {

/// If `shotSteps` ends with a `step::Fold` whose `remainder` is within `error` of a wall, sets `remainder`
/// and `shotSteps.prediction` to their exact values, so that "200 mod 100" is 0, not 99.999….
void snapRemainderToWall(ShotSteps& shotSteps, double error)
{
    auto* foldStep = shotSteps.steps.empty() ? nullptr : std::get_if<step::Fold>(&shotSteps.steps.back());
    if (!foldStep)
        return;
    const double height = shotSteps.ballYRange.getLength();
    const double wallIndex = std::round(foldStep->remainder / height);
    if (std::abs(foldStep->remainder - wallIndex * height) > error)
        return;
    foldStep->remainder = wallIndex == 1 ? height : 0;
    foldStep->result = wallIndex == 1 ? shotSteps.ballYRange.max : shotSteps.ballYRange.min;
    std::get<step::Remainder>(shotSteps.steps[shotSteps.steps.size() - 2]).result = foldStep->remainder;
    shotSteps.prediction = foldStep->result;
}

} // namespace

ShotSteps computeShotSteps(const ShotAnalysis& analysis, SolutionMethod method, int maxWallLineCount)
{
    const PredictorInput predictorInput{analysis.observedBall, analysis.ballYRange, analysis.targetX};
    PredictionSteps allSteps;
    ShotSteps shotSteps{{}, predictLandingByMethod(method, predictorInput, &allSteps, analysis.predictor)};

    const auto isWallStep = [](const PredictionStep& step) {
        return std::holds_alternative<step::TimeAfterBounce>(step);
    };
    shotSteps.wallCount = std::ranges::count_if(allSteps, isWallStep);
    shotSteps.wallLineCount = static_cast<int>(std::min<std::int64_t>(shotSteps.wallCount, maxWallLineCount));
    for (std::int64_t wallNumber = 0; const PredictionStep& step : allSteps) {
        wallNumber += isWallStep(step) ? 1 : 0;
        if (!isWallStep(step) || wallNumber < maxWallLineCount || wallNumber == shotSteps.wallCount)
            shotSteps.steps.push_back(step);
    }

    shotSteps.ballYRange = analysis.ballYRange;
    const double error = analysis.computeUnfoldedYErrorBound();
    snapRemainderToWall(shotSteps, error);
    if (!shotSteps.prediction && !allSteps.empty() && shotSteps.wallCount == 0) {
        const double y = getStepResult(allSteps.back());
        const bool isOnWall = std::abs(analysis.ballYRange.clampValue(y) - y) <= error;
        // The result of a predictor is not clamped here, so that it matches what a paddle with that predictor
        // computes. `SolutionMethod::WallPoint` controls no paddle, so its result is clamped to `ballYRange`.
        if (isOnWall && method == SolutionMethod::WallPoint)
            shotSteps.prediction = analysis.ballYRange.clampValue(y);
        shotSteps.isOutsideByRoundingError = isOnWall && method != SolutionMethod::WallPoint;
    }

    constexpr double roundingError = 1e-6;
    shotSteps.matchesDecision =
        analysis.isAiming() && shotSteps.prediction &&
        std::abs(*shotSteps.prediction - analysis.decision->prediction) < roundingError;
    return shotSteps;
}

Predictor GuidedSolution::getPredictor() const
{
    switch (method) {
    case SolutionMethod::Fold:
        return Predictor::Fold;
    case SolutionMethod::WallByWall:
        return Predictor::Simulate;
    case SolutionMethod::Reflection:
    case SolutionMethod::WallPoint:
        return Predictor::OneBounce;
    default:
        return analysis.predictor;
    }
}

ShotSteps GuidedSolution::computeSteps() const
{
    return computeShotSteps(analysis, method, maxProblemBounces);
}

std::optional<OpponentDecision> GuidedSolution::findDecisionWithAimError() const
{
    return analysis.decision && analysis.decision->maxError > 0 && computeSteps().matchesDecision
               ? analysis.decision
               : std::nullopt;
}

int GuidedSolution::countQuestions() const
{
    return static_cast<int>(computeSteps().steps.size()) + (findDecisionWithAimError() ? 2 : 0);
}

bool GuidedSolution::needsCourtCopies() const
{
    const PredictionSteps allSteps = computeSteps().steps;
    if (answeredCount == 0 || allSteps.empty())
        return false;
    return std::visit(
        [&]<class StepType>(const StepType& lastStep) {
            constexpr bool isUnfolded = std::is_same_v<StepType, step::Unfold> ||
                                        std::is_same_v<StepType, step::IgnoreWalls> ||
                                        std::is_same_v<StepType, step::Reflection>;
            return std::is_same_v<StepType, step::Remainder> ||
                   (isUnfolded && !analysis.ballYRange.containsValue(lastStep.result));
        },
        allSteps[std::min<std::size_t>(answeredCount, allSteps.size()) - 1]);
}

std::optional<GuidedSolution> createGuidedSolution(const Frame& frame, SolutionMethod method)
{
    const std::optional<ShotAnalysis> currentShot = analyzeShot(frame);
    if (!currentShot)
        return std::nullopt;
    ShotAnalysis analysis = currentShot->analyzeShotFromCurrentBall();
    analysis.predictor =
        currentShot->predictor == Predictor::Script ? Predictor::Fold : currentShot->predictor;
    analysis.decision = currentShot->decision;
    return analysis.landing ? std::optional(GuidedSolution{analysis, method}) : std::nullopt;
}

} // namespace ponglab::pong
