#include "app/pong/post_equations.h"

#include "app/base/text_formatting.h"
#include "app/pong/court_render_options.h"
#include "app/pong/rounded_shot_terms.h"
#include "app/render/decimals.h"

namespace ponglab::pong {
namespace {

using TermFactory = DerivationBuilder::TermFactory;

/// Adds a line that states `symbol` = `length`, where `length` is a court dimension.
void addGivenLength(DerivationBuilder& builder, const DerivationBuilder::LineHeading& heading,
                    const QString& symbol, double length, Interval ballYRange)
{
    builder.getPrecision().setFullPrecision(length, computeLengthErrorBound(length, ballYRange));
    builder.addLine(heading, DerivationLine::Kind::Givens,
                    [=](const TermFactory& makeTerm) { return symbol + " = " + makeTerm(length).text; });
}

void addWallIntersectionLines(DerivationBuilder& builder, const step::WallIntersection& step,
                              Interval ballYRange)
{
    addGivenLength(builder, {translateToQString("Wall"), part::unfolded}, "y_2", step.wallY, ballYRange);
    builder.addFormula({translateToQString("Wall point"), part::unfolded},
                       {"x_2 = x_1 + (y_2 − y_1) [v_x|v_y]",
                        [step](const TermFactory& makeTerm) {
                            const auto [position, velocity] = step.ball;
                            return makeTerm(position.x) + (makeTerm(step.wallY) - makeTerm(position.y)) *
                                                              (makeTerm(velocity.x) / makeTerm(velocity.y));
                        },
                        step.result});
}

void addLandingFromWallLine(DerivationBuilder& builder, const step::LandingFromWall& step)
{
    builder.addFormula({translateToQString("Prediction"), part::prediction, predictionMarkerStyle},
                       {"y_3 = y_2 − (x_3 − x_2) [v_y|v_x]",
                        [step](const TermFactory& makeTerm) {
                            return makeTerm(step.point.y) -
                                   (makeTerm(step.contactX) - makeTerm(step.point.x)) *
                                       (makeTerm(step.velocity.y) / makeTerm(step.velocity.x));
                        },
                        step.result});
}

void addDirectLandingLine(DerivationBuilder& builder, const step::DirectLanding& step)
{
    builder.addFormula({translateToQString("Prediction"), part::prediction, predictionMarkerStyle},
                       {"y_2 = y_1 + (x_2 − x_1) [v_y|v_x]",
                        [step](const TermFactory& makeTerm) {
                            const auto [position, velocity] = step.ball;
                            return makeTerm(position.y) + (makeTerm(step.contactX) - makeTerm(position.x)) *
                                                              (makeTerm(velocity.y) / makeTerm(velocity.x));
                        },
                        step.result});
}

/// Returns the fold of `y` as the post computes it, without the early return of `foldCoordinate()`. The post
/// adds one period before its second remainder, which discards the low bits of `y`.
double foldWithoutEarlyReturn(double y, Interval ballYRange)
{
    const double period = 2 * ballYRange.getLength();
    return mapFoldRemainderToY(std::fmod(std::fmod(y - ballYRange.min, period) + period, period), ballYRange);
}

} // namespace

bool usesBrowPongEquations(const ShotAnalysis& analysis)
{
    return analysis.equationStyle == EquationStyle::BrowPong &&
           (analysis.predictor == Predictor::Straight || analysis.predictor == Predictor::OneBounce);
}

std::optional<NamedResult> addBrowPongLines(DerivationBuilder& builder, const ShotAnalysis& analysis)
{
    const PredictorInput input{analysis.observedBall, analysis.ballYRange, analysis.targetX};
    PredictionSteps steps;
    const std::optional<double> prediction = analysis.predictor == Predictor::Straight
                                                 ? predictDirectLanding(input, &steps)
                                                 : predictLandingViaWallIntersection(input, &steps);
    if (steps.empty() || prediction.has_value() != analysis.isAiming() ||
        (prediction && std::abs(*prediction - analysis.decision->prediction) > 1e-6))
        return std::nullopt;

    // The post numbers the points of the path in order, so the paddle is point 3 after a bounce, and
    // otherwise point 2.
    const auto* landingFromWall = std::get_if<step::LandingFromWall>(&steps.back());
    addGivenLength(builder, {translateToQString("Paddle"), part::time}, landingFromWall ? "x_3" : "x_2",
                   analysis.targetX, analysis.ballYRange);
    if (!landingFromWall) {
        const auto& directLanding = std::get<step::DirectLanding>(steps.back());
        addDirectLandingLine(builder, directLanding);
        return NamedResult{"y_2", directLanding.result};
    }

    for (const double wallY : {analysis.ballYRange.min, analysis.ballYRange.max})
        builder.getPrecision().addOrderConstraint(landingFromWall->result, wallY);
    addWallIntersectionLines(builder, std::get<step::WallIntersection>(steps.front()), analysis.ballYRange);
    addLandingFromWallLine(builder, *landingFromWall);
    if (!prediction)
        builder.addSentence(
            {translateToQString("Prediction"), part::prediction, predictionMarkerStyle},
            translateToQString("None: that is still outside the court. It waits for a bounce to pass."));
    return NamedResult{"y_3", landingFromWall->result};
}

void addRoundingTrapLine(DerivationBuilder& builder, const ShotAnalysis& analysis)
{
    const auto [position, velocity] = analysis.observedBall;
    if (analysis.equationStyle != EquationStyle::RoundingTrap || analysis.predictor != Predictor::Fold ||
        velocity.y != 0)
        return;
    const double foldedY = foldWithoutEarlyReturn(position.y, analysis.ballYRange);
    const FormatArguments arguments = {{"y", formatFullPrecision(position.y)},
                                       {"folded", formatFullPrecision(foldedY)}};
    builder.addSentence(
        {translateToQString("Rounding trap"), part::prediction},
        foldedY == position.y
            ? translateToQString("Folding {y} anyway happens to give {y} again. Many heights do not.",
                                 arguments)
            : translateToQString("Folding {y} anyway, a computer gets {folded}.", arguments));
}

} // namespace ponglab::pong
