#include "app/base/text_formatting.h"
#include "app/pong/derivation.h"
#include "app/pong/rounded_shot_terms.h"

namespace ponglab::pong {
namespace {

using TermFactory = DerivationBuilder::TermFactory;

/// Adds one line to `m_builder` for each visited `PredictionStep`. There is no generic overload, so an
/// unhandled step type is a compile error.
class StepDerivationVisitor {
public:
    StepDerivationVisitor(DerivationBuilder& builder, Predictor predictor, const ShotSteps& shotSteps)
        : m_builder(builder), m_predictor(predictor), m_shotSteps(shotSteps)
    {
        const Interval ballYRange = shotSteps.ballYRange;
        for (const double length :
             {ballYRange.min, ballYRange.max, ballYRange.getLength(), 2 * ballYRange.getLength()})
            registerAndFormatLength(length);
    }

    void operator()(const step::Follow& step)
    {
        addPredictionFormula(
            translateToQString("Prediction"),
            {"p = y",
             {},
             step.result,
             {},
             makeQuestionFormatter(translateToQString("It only follows the ball. What does it predict?"))});
    }

    void operator()(const step::IgnoreWalls& step)
    {
        addPredictionFormula(
            translateToQString("Prediction"),
            {"p = u",
             {},
             step.result,
             {},
             makeQuestionFormatter(translateToQString("It knows nothing of walls. What does it predict?"))});
    }

    void operator()(const step::TimeToArrival& step)
    {
        m_builder.getPrecision().preferFraction(step.result);
        m_builder.addFormula(
            {translateToQString("Time to arrive"), part::time},
            {"t = [" + registerAndFormatLength(step.contactX) + " − x|v_x]",
             [step](const TermFactory& makeTerm) {
                 return (makeTerm(step.contactX) - makeTerm(step.x)) / makeTerm(step.vx);
             },
             step.result,
             {},
             makeQuestionFormatter(translateToQString("How many ticks until it reaches x\u00a0=\u00a0{x}?",
                                                      {{"x", registerAndFormatLength(step.contactX)}}))});
    }

    void operator()(const step::Unfold& step)
    {
        addWallOrderConstraints(step.result);
        m_builder.addFormula(
            {m_predictor == Predictor::OneBounce ? translateToQString("With no walls")
                                                 : translateToQString("Unfolded y"),
             part::unfolded},
            {"u = y + v_y × t",
             [step](const TermFactory& makeTerm) {
                 return makeTerm(step.y) + makeTerm(step.vy) * makeTerm(step.ticks);
             },
             step.result,
             {},
             makeQuestionFormatter(translateToQString("How high would it be then, with no walls?"))});
    }

    void operator()(const step::NoBounce& step)
    {
        const auto formatReason = [](const TermFactory&) { return translateToQString("with no bounce"); };
        addPredictionFormula(
            m_predictor == Predictor::Fold ? translateToQString("Fold") : translateToQString("Prediction"),
            {"p = u",
             {},
             step.result,
             formatReason,
             makeQuestionFormatter(translateToQString("Is a wall in the way? Where does it land?"))});
    }

    void operator()(const step::Mirror& step)
    {
        const auto substituteValues = [step](const TermFactory& makeTerm) {
            return makeTerm(2) * makeTerm(step.wallY) - makeTerm(step.unfoldedY);
        };
        const auto question =
            makeQuestionFormatter(translateToQString("Mirror that in the wall at {wall}. What do you get?",
                                                     {{"wall", registerAndFormatLength(step.wallY)}}));
        const QString symbolicFormula = translateToQString("2 × wall − u");
        addWallOrderConstraints(step.result);
        if (m_shotSteps.prediction)
            addPredictionFormula(translateToQString("Mirror"),
                                 {"p = " + symbolicFormula, substituteValues, step.result, {}, question});
        else
            m_builder.addFormula({translateToQString("Mirror"), part::remainder},
                                 {"w = " + symbolicFormula, substituteValues, step.result, {}, question});
    }

    void operator()(const step::Reflection& step)
    {
        const QString input = step.number == 0   ? "p"
                              : step.number == 1 ? "u"
                                                 : "u_" + QString::number(step.number);
        const QString output = step.isLast ? "p" : "u_" + QString::number(step.number + 1);
        const QString wall = registerAndFormatLength(step.wallY);
        const DerivationBuilder::Formula formula{
            output + " = " + (step.wallY == 0 ? "0 − " + input : wall + " − (" + input + " − " + wall + ')'),
            [step](const TermFactory& makeTerm) {
                return makeTerm(step.wallY) -
                       (step.wallY == 0 ? makeTerm(step.y) : makeTerm(step.y) - makeTerm(step.wallY));
            },
            step.result,
            {},
            [step, wall](const TermFactory& makeTerm) {
                return translateToQString("Mirror {y} in the wall at {wall}. What do you get?",
                                          {{"y", makeTerm(step.y).text}, {"wall", wall}});
            }};
        addWallOrderConstraints(step.result);
        if (step.isLast)
            addPredictionFormula(translateToQString("Mirror"), formula);
        else
            m_builder.addFormula({translateToQString("Mirror"), part::remainder}, formula);
    }

    void operator()(const step::Remainder& step)
    {
        const double period = 2 * step.ballYRange.getLength();
        const QString dividendText =
            step.ballYRange.min == 0 ? "u" : "(u − " + registerAndFormatLength(step.ballYRange.min) + ')';
        const auto substituteValues = [=](const TermFactory& makeTerm) {
            return (step.ballYRange.min == 0 ? makeTerm(step.unfoldedY)
                                             : makeTerm(step.unfoldedY) - makeTerm(step.ballYRange.min)) %
                   makeTerm(period);
        };
        const FormatArguments arguments = {{"period", registerAndFormatLength(period)},
                                           {"low", registerAndFormatLength(step.ballYRange.min)}};
        const QString question =
            step.ballYRange.min == 0
                ? translateToQString("A round trip is {period}. What is the remainder?", arguments)
                : translateToQString("A round trip from {low} is {period}. What is the remainder?",
                                     arguments);
        m_builder.addFormula({translateToQString("Remainder"), part::remainder},
                             {"r = " + dividendText + " mod " + registerAndFormatLength(period),
                              substituteValues,
                              step.result,
                              {},
                              makeQuestionFormatter(question)});
    }

    void operator()(const step::Fold& step)
    {
        const double height = step.ballYRange.getLength();
        const bool isMirrored = step.remainder > height;
        const auto buildFoldTerm = [=](const TermFactory& makeTerm, const FormulaTerm& remainder) {
            if (step.ballYRange.min == 0)
                return isMirrored ? makeTerm(2 * height) - remainder : remainder;
            return isMirrored ? makeTerm(step.ballYRange.min) + makeTerm(2 * height) - remainder
                              : makeTerm(step.ballYRange.min) + remainder;
        };
        const TermFactory makeLengthTerm = [this](double length) {
            return FormulaTerm{registerAndFormatLength(length)};
        };
        m_builder.getPrecision().addOrderConstraint(step.remainder, height);
        addPredictionFormula(
            translateToQString("Fold"),
            {"p = " + buildFoldTerm(makeLengthTerm, {"r"}).text,
             [=](const TermFactory& makeTerm) { return buildFoldTerm(makeTerm, makeTerm(step.remainder)); },
             step.result,
             [=](const TermFactory& makeTerm) {
                 return formatConditionRemark((isMirrored ? "r > " : "r ≤ ") + makeTerm(height).text);
             },
             makeQuestionFormatter(
                 translateToQString("If r is above {height}, mirror it. Where does it land?",
                                    {{"height", registerAndFormatLength(height)}}))});
    }

    void operator()(const step::TimeAfterBounce& step)
    {
        const bool followsOmittedWalls = ++m_wallLineCount == m_shotSteps.wallLineCount &&
                                         m_shotSteps.wallCount > m_shotSteps.wallLineCount;
        const std::int64_t wallNumber = followsOmittedWalls ? m_shotSteps.wallCount : m_wallLineCount;
        DerivationBuilder::Formula formula{
            "t_" + QString::number(wallNumber),
            {},
            step.result,
            {},
            makeQuestionFormatter(
                translateToQString("How many ticks are left at bounce {number}?", {{"number", wallNumber}}))};
        if (followsOmittedWalls) {
            // Each omitted bounce adds one crossing of `ballYRange`, which takes `height / speed` ticks.
            formula.buildExpression = [ticks = m_remainingTicks,
                                       crossingCount = double(wallNumber - m_wallLineCount + 1),
                                       height = m_shotSteps.ballYRange.getLength(),
                                       speed = std::abs(step.vy)](const TermFactory& makeTerm) {
                return makeTerm(ticks) - makeTerm(crossingCount) * (makeTerm(height) / makeTerm(speed));
            };
        } else {
            formula.buildExpression = [step](const TermFactory& makeTerm) {
                return makeTerm(step.ticks) - (makeTerm(step.wallY) - makeTerm(step.y)) / makeTerm(step.vy);
            };
        }
        m_remainingTicks = step.result;
        m_builder.getPrecision().preferFraction(step.result);
        m_builder.addFormula(
            {translateToQString("Left at wall {number}", {{"number", wallNumber}}), part::unfolded}, formula);
    }

    void operator()(const step::FinalSegment& step)
    {
        addPredictionFormula(
            m_shotSteps.wallCount == 0 ? translateToQString("No wall") : translateToQString("Last stretch"),
            {"p",
             [step](const TermFactory& makeTerm) {
                 return makeTerm(step.y) + makeTerm(step.vy) * makeTerm(step.ticks);
             },
             step.result,
             {},
             makeQuestionFormatter(translateToQString("Where does it get to in that time?"))});
    }

    void operator()(const step::WallIntersection& step)
    {
        const auto substituteValues = [wallY = step.wallY, position = step.ball.position,
                                       velocity = step.ball.velocity](const TermFactory& makeTerm) {
            return makeTerm(position.x) +
                   (makeTerm(wallY) - makeTerm(position.y)) * (makeTerm(velocity.x) / makeTerm(velocity.y));
        };
        m_builder.addFormula(
            {translateToQString("Wall point"), part::unfolded},
            {"x_2 = x + (" + registerAndFormatLength(step.wallY) + " − y) [v_x|v_y]",
             substituteValues,
             step.result,
             {},
             makeQuestionFormatter(translateToQString("At what x does it reach y\u00a0=\u00a0{wall}?",
                                                      {{"wall", registerAndFormatLength(step.wallY)}}))});
    }

    void operator()(const step::LandingFromWall& step)
    {
        const auto substituteValues = [step](const TermFactory& makeTerm) {
            return makeTerm(step.point.y) - (makeTerm(step.contactX) - makeTerm(step.point.x)) *
                                                (makeTerm(step.velocity.y) / makeTerm(step.velocity.x));
        };
        addWallOrderConstraints(step.result);
        addPredictionFormula(
            translateToQString("From the wall"),
            {"p = " + registerAndFormatLength(step.point.y) + " − (" +
                 registerAndFormatLength(step.contactX) + " − x_2) [v_y|v_x]",
             substituteValues,
             step.result,
             {},
             makeQuestionFormatter(translateToQString("It bounces there. What is y at x\u00a0=\u00a0{x}?",
                                                      {{"x", registerAndFormatLength(step.contactX)}}))});
    }

    void operator()(const step::DirectLanding& step)
    {
        const auto substituteValues = [targetX = step.contactX, position = step.ball.position,
                                       velocity = step.ball.velocity](const TermFactory& makeTerm) {
            return makeTerm(position.y) +
                   (makeTerm(targetX) - makeTerm(position.x)) * (makeTerm(velocity.y) / makeTerm(velocity.x));
        };
        addPredictionFormula(translateToQString("No wall"),
                             {"p = y + (" + registerAndFormatLength(step.contactX) + " − x) [v_y|v_x]",
                              substituteValues,
                              step.result,
                              {},
                              makeQuestionFormatter(translateToQString(
                                  "The paddle comes first. What is y at x\u00a0=\u00a0{x}?",
                                  {{"x", registerAndFormatLength(step.contactX)}}))});
    }

private:
    static QString formatConditionRemark(const QString& condition)
    {
        return translateToQString("as {condition}", {{"condition", condition}});
    }

    /// Exempts the court dimension `length` from rounding in `m_builder`, and returns the formatted `length`.
    QString registerAndFormatLength(double length)
    {
        DisplayPrecision& precision = m_builder.getPrecision();
        precision.setFullPrecision(length, computeLengthErrorBound(length, m_shotSteps.ballYRange));
        return precision.getDisplayedTerm(length).text;
    }

    // Constrains the rounding of `y`, so that rounding does not change its order relative to `ballYRange.min`
    // and `ballYRange.max`.
    void addWallOrderConstraints(double y)
    {
        for (const double wallY : {m_shotSteps.ballYRange.min, m_shotSteps.ballYRange.max})
            m_builder.getPrecision().addOrderConstraint(y, wallY);
    }

    void addPredictionFormula(const QString& label, const DerivationBuilder::Formula& formula)
    {
        m_builder.addFormula({label, part::prediction, predictionMarkerStyle}, formula);
    }

    DerivationBuilder& m_builder;
    Predictor m_predictor;
    const ShotSteps& m_shotSteps;
    int m_wallLineCount = 0;
    double m_remainingTicks = 0;
};

} // namespace

std::function<QString(const TermFactory&)> makeQuestionFormatter(const QString& question)
{
    return [question](const TermFactory&) { return question; };
}

void addPredictionLines(DerivationBuilder& builder, Predictor predictor, const ShotSteps& shotSteps)
{
    StepDerivationVisitor stepVisitor(builder, predictor, shotSteps);
    for (const PredictionStep& step : shotSteps.steps)
        std::visit(stepVisitor, step);
    if (shotSteps.prediction || shotSteps.steps.empty())
        return;
    builder.addSentence(
        {translateToQString("Prediction"), part::prediction, predictionMarkerStyle},
        shotSteps.wallCount > 0
            ? translateToQString("None: it gives up after {limit} walls.", {{"limit", maxSimulatedBounces}})
        : shotSteps.isOutsideByRoundingError
            ? translateToQString("None: the computer's rounding error puts that just outside the court.")
            : translateToQString("None: that is still outside the court. It waits for a bounce to pass."));
}

} // namespace ponglab::pong
