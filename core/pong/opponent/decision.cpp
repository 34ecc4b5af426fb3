#include "core/pong/opponent/decision.h"

#include "core/base/deterministic_math.h"

namespace ponglab::pong {
namespace {

/// Returns the intended contact point for `context.strategy` and a ball that lands at y = `aim`, as a y
/// offset from the paddle's center in court units.
double computeContactOffset(const DecisionContext& context, double aim)
{
    const Settings& settings = context.settings;
    if (context.strategy.returnFamily == ReturnFamily::Center || settings.rules.returnAngle == 0)
        return 0;
    const Interval ballYRange = getBallYRange(settings);
    const double halfPaddleHeight = context.getSideSettings().paddleHeight / 2;
    const double maxOffset = 0.9 * halfPaddleHeight;

    // `ReturnFamily::Ends` uses the paddle end nearer to the wall, because the wall can prevent the other end
    // from reaching the ball.
    if (context.strategy.returnFamily == ReturnFamily::Ends)
        return aim < ballYRange.getMidpoint() ? -maxOffset : maxOffset;

    const bool isRivalYBelowMidpoint =
        context.getPaddleY(getOppositeSide(context.side)) < ballYRange.getMidpoint();
    const double shotTargetY =
        context.strategy.shotTargetY.value_or(isRivalYBelowMidpoint ? ballYRange.max : ballYRange.min);
    const double horizontalDistance = getContactX(settings, Side::Right) - getContactX(settings, Side::Left);
    const double angleDegrees = computeArctangentDegrees((shotTargetY - aim) / horizontalDistance);
    return Interval{-maxOffset, maxOffset}.clampValue(halfPaddleHeight * angleDegrees /
                                                      settings.rules.returnAngle);
}

} // namespace

void computeDecision(OpponentDecision& decision, const DecisionContext& context,
                     const PredictorInput* newInput)
{
    if (newInput) {
        const std::optional<double> prediction =
            context.getSideSettings().predictor == Predictor::Script
                ? invokeScript(context.runtime, context.world, context.settings, context.side)
                : predictLanding(context.getSideSettings().predictor, *newInput);
        decision.opponentState = prediction ? OpponentState::Aiming : OpponentState::NoPrediction;
        decision.prediction = prediction.value_or(0);
        decision.maxError =
            makeErrorBand(context.settings, context.side, context.strategy.bias, newInput->ball)
                .computeMaxError();
    }

    if (decision.opponentState == OpponentState::Aiming)
        decision.updateTargetFromAim(computeContactOffset(context, decision.getAim()));
    else
        decision.targetY = context.getPaddleY(context.side);
}

} // namespace ponglab::pong
