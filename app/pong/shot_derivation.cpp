#include "app/base/text_formatting.h"
#include "app/pong/derivation.h"
#include "app/pong/post_equations.h"
#include "app/pong/rounded_shot_terms.h"
#include "app/pong/script_presentation.h"
#include "app/render/decimals.h"

#include <QRegularExpression>

namespace ponglab::pong {
namespace {

using TermFactory = DerivationBuilder::TermFactory;
using LineKind = DerivationLine::Kind;

void addBallLine(DerivationBuilder& builder, const ShotAnalysis& analysis)
{
    configureShotPrecision(builder.getPrecision(), analysis);
    builder.addLine(
        {analysis.isObservedBallUnfolded ? translateToQString("Its image") : translateToQString("Ball"),
         part::ball},
        LineKind::Givens,
        [ball = analysis.observedBall,
         symbols = QString(usesBrowPongEquations(analysis) ? "(x_1, y_1)" : "(x, y)")](
            const TermFactory& makeTerm) {
            const auto formatVector = [&](Vec2 vector) {
                const FormulaTerm x = makeTerm(vector.x);
                const FormulaTerm y = makeTerm(vector.y);
                return getRelationSymbol(x.isRounded || y.isRounded) + '(' + x.text + ", " + y.text + ')';
            };
            return symbols + formatVector(ball.position) + ",  v" + formatVector(ball.velocity);
        });
}

/// Adds the equations for the slope and the intercept of the path of `ball` to `precision`. Returns a
/// function that formats the right-hand side of y = mx + c with its relation symbol, such as " = −x + 60".
std::function<QString(const TermFactory&)> addSlopeInterceptEquations(DisplayPrecision& precision,
                                                                      const Ball& ball)
{
    const double m = ball.velocity.y / ball.velocity.x;
    const double c = ball.position.y - m * ball.position.x;
    const auto computeSlope = [ball](const TermFactory& makeTerm) {
        return makeTerm(ball.velocity.y) / makeTerm(ball.velocity.x);
    };
    const auto computeIntercept = [ball, m](const TermFactory& makeTerm) {
        return makeTerm(ball.position.y) - makeTerm(m) * makeTerm(ball.position.x);
    };
    precision.preferFraction(m);
    precision.addEquation(computeSlope, m, 3);
    precision.addEquation(computeIntercept, c);

    return [=](const TermFactory& makeTerm) {
        const FormulaTerm slope = makeTerm(m);
        const FormulaTerm intercept = makeTerm(c);
        const QString relation =
            getRelationSymbol(slope.isRounded || intercept.isRounded ||
                              !DisplayPrecision::areEqualWithinError(computeSlope(makeTerm), slope) ||
                              !DisplayPrecision::areEqualWithinError(computeIntercept(makeTerm), intercept));
        if (slope.value == 0)
            return relation + intercept.text;
        const QString slopeTerm = slope.value == 1    ? "x"
                                  : slope.value == -1 ? "−x"
                                                      : slope.text + (slope.text.contains('/') ? " x" : "x");
        if (intercept.value == 0)
            return relation + slopeTerm;
        return relation + slopeTerm + (intercept.value < 0 ? " − " : " + ") +
               QString(intercept.text).remove("−");
    };
}

/// Adds the line that derives `band.computeMaxError()` to `builder`.
void addErrorBandLine(DerivationBuilder& builder, const ErrorBand& band)
{
    for (const double setting : {band.bias, band.courtHeight, band.steepness, band.maxSpeed})
        builder.getPrecision().setFullPrecisionIfFewDigits(setting);
    const QString product = "b = " + translateToQString("bias × height");
    builder.addFormula(
        {translateToQString("Band"), part::error},
        {band.steepness == 0
             ? product
             : product + " × (1 + " + translateToQString("steepness") + " × [" +
                   translateToQString("vertical speed") + '|' + translateToQString("top speed") + "])",
         [band](const TermFactory& makeTerm) {
             const FormulaTerm baseTerm = makeTerm(band.bias) * makeTerm(band.courtHeight);
             return band.steepness == 0
                        ? baseTerm
                        : baseTerm * (makeTerm(1) + makeTerm(band.steepness) * (makeTerm(band.verticalSpeed) /
                                                                                makeTerm(band.maxSpeed)));
         },
         band.computeMaxError()});
}

/// Adds the error, aim and contact offset lines that apply to `decision` to `builder`. `prediction` is the
/// result of the preceding lines, and may differ from `decision.prediction` by floating-point error.
/// `predictionSymbol` is its name in those lines.
void addAimLines(DerivationBuilder& builder, const OpponentDecision& decision, double prediction,
                 const QString& predictionSymbol = "p")
{
    if (decision.maxError > 0) {
        builder.getPrecision().setFullPrecisionIfFewDigits(decision.maxError);
        builder.addFormula({translateToQString("Error"), part::error},
                           {"e = " + translateToQString("luck × band"),
                            [=](const TermFactory& makeTerm) {
                                return makeTerm(decision.errorSample) * makeTerm(decision.maxError);
                            },
                            decision.getAimError(),
                            {},
                            [=](const TermFactory& makeTerm) {
                                return translateToQString(
                                    "Its luck is {sample}, and its band is {maxError}. What is its error?",
                                    {{"sample", makeTerm(decision.errorSample).text},
                                     {"maxError", makeTerm(decision.maxError).text}});
                            }});
        builder.addFormula({translateToQString("Aim"), part::aim, aimMarkerStyle},
                           {"a = " + predictionSymbol + " + e",
                            [=](const TermFactory& makeTerm) {
                                return makeTerm(prediction) + makeTerm(decision.getAimError());
                            },
                            prediction + decision.getAimError(),
                            {},
                            makeQuestionFormatter(translateToQString("So where does it aim?"))});
    }
    if (decision.contactOffset != 0)
        builder.addSentence(
            {translateToQString("Return"), part::ballReturn},
            translateToQString("It takes the ball {distance} from the paddle's centre.",
                               {{"distance", formatNumber(std::abs(decision.contactOffset))}}));
}

/// Returns true if each component of `ball` is an integer or a simple fraction. The denominator of its x must
/// come from its velocity or be at most 4, which excludes most positions that were scaled with the court.
bool hasSimpleFractions(const Ball& ball)
{
    const Fraction vx = findFraction(ball.velocity.x, maxDisplayDenominator).value_or(Fraction{});
    return std::ranges::all_of(getBallComponents(ball), isSimpleFraction) &&
           findFraction(ball.position.x * double(vx.denominator), 4);
}

} // namespace

void configureShotPrecision(DisplayPrecision& precision, const ShotAnalysis& analysis)
{
    for (const double number : getBallComponents(analysis.enteredBall))
        precision.setFullPrecision(number);
    for (const double number : getBallComponents(analysis.observedBall))
        precision.setFullPrecisionIfFewDigits(number);
    if (hasSimpleFractions(analysis.observedBall) &&
        std::ranges::all_of(std::array{analysis.ballYRange.min, analysis.ballYRange.max, analysis.targetX},
                            isSimpleFraction))
        precision.enableFractions();
}

QString formatLineEquation(const Ball& ball)
{
    DisplayPrecision precision(2);
    if (hasSimpleFractions(ball))
        precision.enableFractions();
    for (const double number : getBallComponents(ball))
        precision.setFullPrecision(number);
    const auto formatLine = addSlopeInterceptEquations(precision, ball);
    precision.resolveDecimalCounts();
    // The result is not typeset, so a fractional slope needs parentheses.
    static const QRegularExpression slopePattern(R"((\d+/\d+) x)");
    return 'y' + formatLine([&](double number) {
                     return precision.getDisplayedTerm(number);
                 }).replace(slopePattern, R"((\1)x)");
}

void addShotLines(DerivationBuilder& builder, const ShotAnalysis& analysis)
{
    addBallLine(builder, analysis);
    if (!analysis.landing) {
        const bool hasPassedPaddle =
            (analysis.observedBall.position.x - analysis.targetX) * getDirectionSign(analysis.side) > 0;
        return builder.addSentence(
            {translateToQString("Landing")},
            hasPassedPaddle ? translateToQString("It never arrives: it is already past the paddle's face.")
                            : translateToQString("It never arrives: it does not move across the court."));
    }
    if (analysis.decision && analysis.decision->opponentState == OpponentState::Reacting)
        return builder.addSentence({translateToQString("Aim"), {}, aimMarkerStyle},
                                   translateToQString("It does not react until tick {tick}.",
                                                      {{"tick", analysis.decision->nextObservationTick}}));

    double prediction = analysis.decision.value_or(OpponentDecision{}).prediction;
    QString predictionSymbol = "p";
    if (analysis.predictor == Predictor::Script) {
        addScriptLines(builder, analysis);
    } else if (const auto result =
                   usesBrowPongEquations(analysis) ? addBrowPongLines(builder, analysis) : std::nullopt) {
        prediction = result->value;
        predictionSymbol = result->symbol;
    } else if (const ShotSteps shotSteps = computeShotSteps(analysis);
               shotSteps.matchesDecision || !analysis.isAiming()) {
        addPredictionLines(builder, analysis.predictor, shotSteps);
        prediction = shotSteps.prediction.value_or(prediction);
    } else {
        // `shotSteps` does not reproduce `analysis.decision`, for example in a replay from another release,
        // so the stored `prediction` is displayed without steps.
        builder.addFormula({translateToQString("Prediction"), part::prediction, predictionMarkerStyle},
                           {"p", {}, prediction});
    }

    addRoundingTrapLine(builder, analysis);
    if (analysis.isAiming() && analysis.errorBand && analysis.decision->maxError > 0)
        addErrorBandLine(builder, *analysis.errorBand);
    if (analysis.isAiming())
        addAimLines(builder, *analysis.decision, prediction, predictionSymbol);
    builder.addLine({translateToQString("As a line"), part::equation}, LineKind::Formula,
                    [formatLine = addSlopeInterceptEquations(builder.getPrecision(), analysis.observedBall)](
                        const TermFactory& makeTerm) { return "y = m x + c" + formatLine(makeTerm); });
}

void addLandingLine(DerivationBuilder& builder, const ShotAnalysis& analysis)
{
    if (!analysis.landing)
        return;
    const FormulaTerm landingY = computeRoundedShotTerms(analysis).landingY;
    builder.addSentence(
        {translateToQString("Landing")},
        translatePluralToQString("{y}, after {count} bounce", "{y}, after {count} bounces",
                                 analysis.landing->bounceCount,
                                 {{"y", formatInlineTerm(landingY) + formatDecimalSuffix(landingY)}}));
}

QString formatShotTitle(const ShotAnalysis& analysis)
{
    const FormatArguments arguments = {
        {"predictor", translateMarkedText(getPredictorInfo(analysis.predictor).name)}};
    const QString title = analysis.side == Side::Left
                              ? translateToQString("Left paddle: {predictor}", arguments)
                              : translateToQString("Right paddle: {predictor}", arguments);
    return analysis.observationTick
               ? translateToQString("{title}, at tick\u00a0{tick}",
                                    {{"title", title}, {"tick", *analysis.observationTick}})
               : title;
}

Derivation buildDerivation(const GuidedSolution& solution)
{
    const ShotSteps shotSteps = solution.computeSteps();
    DerivationBuilder builder(2);
    addBallLine(builder, solution.analysis);
    // The questions depend on `ballYRange`, which can be read from the y axis only if both ends lie on
    // labeled grid lines.
    if (const Interval ballYRange = solution.analysis.ballYRange;
        ballYRange.min != 0 || std::fmod(ballYRange.max, 10) != 0)
        builder.addSentence({translateToQString("Walls"), part::ball},
                            translateToQString("Its centre bounces between {low} and {high}.",
                                               {{"low", formatCourtLength(ballYRange.min, ballYRange)},
                                                {"high", formatCourtLength(ballYRange.max, ballYRange)}}));
    addPredictionLines(builder, solution.getPredictor(), shotSteps);
    if (const std::optional<OpponentDecision> decision = solution.findDecisionWithAimError())
        addAimLines(builder, *decision, shotSteps.prediction.value_or(decision->prediction));
    const QString title = solution.method == SolutionMethod::PaddlePredictor
                              ? formatShotTitle(solution.analysis)
                              : translateMarkedToQString(getSolutionMethodInfo(solution.method).label);
    return makeInteractiveDerivation(builder.buildDerivation(title), solution.answeredCount);
}

Derivation buildDerivation(const ShotAnalysis& analysis)
{
    DerivationBuilder builder(2);
    addShotLines(builder, analysis);
    return builder.buildDerivation(formatShotTitle(analysis));
}

} // namespace ponglab::pong
