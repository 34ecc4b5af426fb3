#include "app/pong/rounded_shot_terms.h"

#include "app/pong/derivation.h"
#include "app/render/decimals.h"

namespace ponglab::pong {

RoundedShotTerms computeRoundedShotTerms(const ShotAnalysis& analysis)
{
    const ShotAnalysis currentShot = analysis.analyzeShotFromCurrentBall();
    DerivationBuilder builder(2);
    addShotLines(builder, currentShot);
    DisplayPrecision& precision = builder.getPrecision();
    precision.resolveDecimalCounts();

    const auto& [position, velocity] = currentShot.ball;
    RoundedShotTerms numbers{precision.getDisplayedTerm(position.x), precision.getDisplayedTerm(position.y),
                             precision.getDisplayedTerm(velocity.x), precision.getDisplayedTerm(velocity.y)};
    if (currentShot.landing) {
        numbers.unfoldedY = precision.getDisplayedTerm(currentShot.landing->unfoldedY);
        numbers.landingY = precision.getDisplayedTerm(
            computeShotSteps(currentShot).prediction.value_or(currentShot.landing->y));
    }
    return numbers;
}

std::optional<ShotAnalysis> findQuestionShot(const Settings& settings, const CourtRenderOptions& courtOptions)
{
    if (courtOptions.guidedSolution)
        return courtOptions.guidedSolution->analysis;
    if (courtOptions.guessedBall)
        return analyzeSimulatedShot(*courtOptions.guessedBall, settings);
    if (courtOptions.isWorksheet && settings.startPlacement)
        return analyzeShot(settings.startPlacement->ball, settings);
    return std::nullopt;
}

double computeLengthErrorBound(double length, Interval ballYRange)
{
    return 4 * machineEpsilon * std::max(std::abs(length), ballYRange.max);
}

QString formatCourtLength(double length, Interval ballYRange)
{
    return formatFullPrecision(removeRoundingError(length, computeLengthErrorBound(length, ballYRange)));
}

} // namespace ponglab::pong
