#include "app/pong/problem_text.h"

#include "app/base/text_formatting.h"
#include "app/pong/derivation.h"
#include "app/pong/rounded_shot_terms.h"
#include "app/render/decimals.h"

namespace ponglab::pong {
namespace {

using TermFactory = DerivationBuilder::TermFactory;

ShotAnalysis analyzeShot(const WorksheetProblem& problem)
{
    return analyzeShot(problem.getBall(), problem.settings);
}

/// Adds the wrong line of `mistake` if no `PredictionStep` can express it, and returns true if it did.
bool addMistakenLine(DerivationBuilder& builder, const MistakenSolution& mistake, Interval ballYRange)
{
    const PredictionStep& wrongStep = mistake.steps[mistake.mistakeIndex];
    if (mistake.misconception == Misconception::DistanceAsTime) {
        const auto& time = std::get<step::TimeToArrival>(wrongStep);
        builder.addFormula(
            {translateToQString("Time to arrive")},
            {"t = " + formatCourtLength(time.contactX, ballYRange) + " − x",
             [time](const TermFactory& makeTerm) { return makeTerm(time.contactX) - makeTerm(time.x); },
             time.result});
        return true;
    }
    if (mistake.misconception != Misconception::NegativeRemainder)
        return false;
    const QString dividend =
        ballYRange.min == 0 ? "u" : "(u − " + formatCourtLength(ballYRange.min, ballYRange) + ')';
    builder.addFormula(
        {translateToQString("Remainder")},
        {"r = " + dividend + " mod " + formatCourtLength(2 * ballYRange.getLength(), ballYRange),
         {},
         getStepResult(wrongStep)});
    return true;
}

QString formatMethodExplanation(const WorksheetProblem& problem)
{
    const Interval ballYRange = getBallYRange(problem.settings);
    const double period = 2 * ballYRange.getLength();
    if (problem.computeShotLanding().bounceCount == 0)
        return translateToQString("Find t, the ticks to the paddle, and then p, the y where it lands.");
    switch (problem.method) {
    case SolutionMethod::WallByWall:
        return translateToQString(
            "Follow it from wall to wall, and count the ticks that are left. It lands at p.");
    case SolutionMethod::WallPoint:
        return translateToQString(
            "Find the x at which it meets the wall, and go on from there. It lands at p.");
    case SolutionMethod::Reflection:
        return translateToQString("With no walls it would reach u. Mirror that in each wall that it passes, "
                                  "to get p, the y where it lands.");
    default:
        return translateToQString(
            "Mirror the court in the wall, and the path is one straight line. Then fold that line back to p, "
            "the y where it lands. “Mod” is the remainder: −1 mod {period} = {remainder}.",
            {{"period", formatCourtLength(period, ballYRange)},
             {"remainder", formatCourtLength(period - 1, ballYRange)}});
    }
}

/// Returns the derivation of the ball's `velocity.y` from `problem.computeShotLanding()`, for
/// `QuestionKind::Velocity`.
Derivation buildVelocitySolution(const WorksheetProblem& problem)
{
    const ShotAnalysis analysis = analyzeShot(problem);
    const Landing landing = problem.computeShotLanding();
    const Ball ball = analysis.ball;
    const double period = 2 * analysis.ballYRange.getLength();
    const bool isMirrored = landing.bounceCount % 2 == 1;
    // `baseY` is the image of the landing in the round trip that starts at the lower wall.
    const double wallY = analysis.ballYRange.min;
    const double baseY = isMirrored ? 2 * wallY - landing.y : landing.y;
    const double periodCount = std::round((landing.unfoldedY - baseY) / period);

    DerivationBuilder builder(2);
    configureShotPrecision(builder.getPrecision(), analysis);
    for (const double length : {analysis.targetX, wallY, period})
        builder.getPrecision().setFullPrecision(length, computeLengthErrorBound(length, analysis.ballYRange));
    builder.getPrecision().preferFraction(landing.ticks);
    builder.getPrecision().setFullPrecision(landing.y, analysis.computeUnfoldedYErrorBound());
    builder.addFormula({translateToQString("Time to arrive")},
                       {"t",
                        [=](const TermFactory& makeTerm) {
                            return (makeTerm(analysis.targetX) - makeTerm(ball.position.x)) /
                                   makeTerm(ball.velocity.x);
                        },
                        landing.ticks});
    builder.addFormula({translateToQString("Unfolded y")},
                       {"u",
                        [=](const TermFactory& makeTerm) {
                            const FormulaTerm roundTrips = makeTerm(periodCount) * makeTerm(period);
                            if (!isMirrored)
                                return roundTrips + makeTerm(landing.y);
                            return (wallY == 0 ? roundTrips : roundTrips + makeTerm(2) * makeTerm(wallY)) -
                                   makeTerm(landing.y);
                        },
                        landing.unfoldedY});
    builder.addFormula({translateToQString("Velocity")},
                       {"v_y = [u − y|t]",
                        [=](const TermFactory& makeTerm) {
                            return (makeTerm(landing.unfoldedY) - makeTerm(ball.position.y)) /
                                   makeTerm(landing.ticks);
                        },
                        ball.velocity.y});
    return builder.buildDerivation(translateToQString("Working"));
}

} // namespace

bool hasCourtCopies(const WorksheetProblem& problem)
{
    // More than three copies would be too small to draw in.
    return (problem.questionKind == QuestionKind::Example || problem.questionKind == QuestionKind::Guided) &&
           (problem.method == SolutionMethod::Fold || problem.method == SolutionMethod::Reflection) &&
           Interval{1, 3}.containsValue(double(problem.computeShotLanding().bounceCount));
}

QString formatQuestion(const WorksheetProblem& problem)
{
    const ShotAnalysis analysis = analyzeShot(problem);
    const Ball ball = analysis.ball;
    const double landingY =
        removeRoundingError(problem.computeShotLanding().y, analysis.computeUnfoldedYErrorBound());
    const FormatArguments arguments = {
        {"x", formatExactNumber(ball.position.x)},
        {"y", formatExactNumber(ball.position.y)},
        {"vx", formatExactNumber(ball.velocity.x)},
        {"vy", formatExactNumber(ball.velocity.y)},
        {"targetX", formatCourtLength(analysis.targetX, analysis.ballYRange)},
        {"low", formatCourtLength(analysis.ballYRange.min, analysis.ballYRange)},
        {"high", formatCourtLength(analysis.ballYRange.max, analysis.ballYRange)},
        {"landing", formatExactNumber(landingY)}};
    const QString wallsText =
        translateToQString("Its centre bounces between {low} and {high}.", arguments) + ' ';
    const QString givensText =
        translateToQString("The ball is at ({x}, {y}), and each tick it moves by ({vx}, {vy}).", arguments) +
        ' ' + wallsText;

    switch (problem.questionKind) {
    case QuestionKind::Example:
        return givensText + formatMethodExplanation(problem);
    case QuestionKind::Guided:
        if (!hasCourtCopies(problem))
            return givensText + translateToQString("What is y when x = {targetX}?", arguments);
        return givensText +
               translateToQString(
                   "Draw its straight line through the mirrored courts. What is y when x = {targetX}?",
                   arguments);
    case QuestionKind::BounceCount:
        return givensText +
               translateToQString("How many times does it bounce before x = {targetX}?", arguments);
    case QuestionKind::FindError:
        return givensText +
               translateToQString(
                   "Ring the first line of this working that is wrong. Where does the ball really land?");
    case QuestionKind::Landing:
        return givensText + translateToQString("What is y when x = {targetX}?", arguments);
    case QuestionKind::Velocity:
        return translatePluralToQString(
                   "The ball is at ({x}, {y}), and moves {vx} across each tick. It must bounce once, "
                   "and land at ({targetX}, {landing}).",
                   "The ball is at ({x}, {y}), and moves {vx} across each tick. It must bounce {count} "
                   "times, and land at ({targetX}, {landing}).",
                   analysis.landing.value_or(Landing{}).bounceCount, arguments) +
               ' ' + wallsText +
               (ball.velocity.y > 0 ? translateToQString("Which positive y velocity does that?")
                                    : translateToQString("Which negative y velocity does that?"));
    }
    return {};
}

QString formatAnswer(const WorksheetProblem& problem)
{
    const ShotAnalysis analysis = analyzeShot(problem);
    const Landing landing = analysis.landing.value_or(Landing{});
    const RoundedShotTerms numbers = computeRoundedShotTerms(analysis);
    QString landingText = adjustRelationSymbol(
        translatePluralToQString("y = {y}, after {count} bounce.", "y = {y}, after {count} bounces.",
                                 landing.bounceCount, {{"y", numbers.landingY.text}}),
        numbers.landingY.isRounded);
    if (problem.questionKind == QuestionKind::BounceCount)
        return translatePluralToQString(
            "{count} bounce: on its way to {u}, the straight line crosses one wall.",
            "{count} bounces: on its way to {u}, the straight line crosses {count} walls.",
            landing.bounceCount, {{"u", formatInlineTerm(numbers.unfoldedY)}});
    if (problem.questionKind == QuestionKind::Velocity)
        return translateToQString("The y velocity is {vy}.", {{"vy", numbers.vy.text}});
    if (!problem.mistake)
        return landingText;
    const std::string_view description =
        misconceptions[std::to_underlying(problem.mistake->misconception)].description;
    return translateToQString("Line {number} is wrong.", {{"number", problem.mistake->mistakeIndex + 1}}) +
           ' ' + convertToQString(formatMisconceptionText(description, problem.makePredictorInput())) + ' ' +
           landingText;
}

std::vector<DerivationLine> makeAnswerLines(const WorksheetProblem& problem)
{
    const auto makeAnswerLine = [](const QString& label, const QString& formulaPrefix) {
        return DerivationLine{label, formulaPrefix + " =", DerivationLine::Kind::Givens};
    };
    switch (problem.questionKind) {
    case QuestionKind::Guided: {
        std::vector<DerivationLine> lines;
        for (const DerivationLine& line : buildSolution(problem).lines) {
            // The formula of the last line would show which way to mirror, so that line has only its name.
            const QStringList sides = splitFormulaIntoSides(line.text.section(",  ", 0, 0));
            const bool showsFormula =
                !line.markerStyle && sides.size() >= 4 && !sides.front().startsWith("u_");
            lines.push_back(makeAnswerLine(line.label, sides.front() + (showsFormula ? sides[1] : "")));
        }
        return lines;
    }
    case QuestionKind::BounceCount:
        return {makeAnswerLine({}, translateToQString("Bounces"))};
    case QuestionKind::Velocity:
        return {makeAnswerLine({}, "v_y")};
    default:
        return {makeAnswerLine({}, "y")};
    }
}

Derivation buildSolution(const WorksheetProblem& problem)
{
    if (problem.questionKind == QuestionKind::Velocity)
        return buildVelocitySolution(problem);
    const ShotAnalysis analysis = analyzeShot(problem);
    DerivationBuilder builder(2);
    configureShotPrecision(builder.getPrecision(), analysis);
    addPredictionLines(builder, GuidedSolution{analysis, problem.method}.getPredictor(),
                       computeShotSteps(analysis, problem.method));
    return builder.buildDerivation(translateToQString("Working"));
}

Derivation buildIncorrectSolution(const WorksheetProblem& problem)
{
    const MistakenSolution& mistake = *problem.mistake;
    const ShotAnalysis analysis = analyzeShot(problem);
    DerivationBuilder builder(2);
    configureShotPrecision(builder.getPrecision(), analysis);
    for (std::size_t index = 0; index < mistake.steps.size(); ++index) {
        if (index != mistake.mistakeIndex || !addMistakenLine(builder, mistake, analysis.ballYRange))
            addPredictionLines(builder, Predictor::Fold,
                               {.steps = {mistake.steps[index]},
                                .prediction = mistake.getLandingY(),
                                .ballYRange = analysis.ballYRange});
    }
    return builder.buildDerivation(translateToQString("A pupil's working"));
}

} // namespace ponglab::pong
