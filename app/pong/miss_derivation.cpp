#include "app/pong/miss_derivation.h"

#include "app/base/text_formatting.h"
#include "app/pong/court_render_options.h"
#include "app/pong/derivation.h"
#include "app/render/decimals.h"
#include "app/render/formula_term.h"

namespace ponglab::pong {
namespace {

/// Returns true if `miss.missDistance` is in [0, 1e-6), which means that the ball only touched the end of the
/// paddle. This happens to a ball of size 0 in a corner, even if the paddle is against the wall.
bool isGrazingMiss(const MissAnalysis& miss)
{
    return 0 <= miss.missDistance && miss.missDistance < 1e-6;
}

/// Returns `length`, which is a sum of settings, without its floating-point error.
double removeSettingError(double length)
{
    return removeRoundingError(length, 1e-9);
}

/// Rounds the numbers of one miss to a common decimal count: the smallest from 2 at which `missDistance` is
/// nonzero and equals the difference of the rounded operands.
class MissNumbers {
public:
    explicit MissNumbers(const MissAnalysis& miss) : m_miss(miss)
    {
        while (m_decimalCount < maxDecimalCount && !isGrazingMiss(miss) && !isConsistent())
            ++m_decimalCount;
    }

    [[nodiscard]] double roundValue(double value) const { return roundToDecimals(value, m_decimalCount); }
    [[nodiscard]] QString formatValue(double value) const { return formatFullPrecision(roundValue(value)); }

    /// `computeDistance()` and `computeGap()` use rounded operands, so the displayed subtractions are exact.
    [[nodiscard]] double computeDistance() const
    {
        return roundValue(std::abs(roundValue(m_miss.landingY) - roundValue(m_miss.paddleY)));
    }
    [[nodiscard]] double computeGap() const
    {
        return roundValue(computeDistance() - roundValue(m_miss.reach));
    }

private:
    static constexpr int maxDecimalCount = 7;

    [[nodiscard]] bool isConsistent() const
    {
        // If the paddle moved at full speed throughout, the sentence's two distances also differ by the gap.
        const bool isGapShortfall =
            std::abs(m_miss.requiredDistance - m_miss.reachableDistance - m_miss.missDistance) < 1e-9;
        return computeGap() != 0 && computeGap() == roundValue(m_miss.missDistance) &&
               (!isGapShortfall || computeGap() == roundValue(roundValue(m_miss.requiredDistance) -
                                                              roundValue(m_miss.reachableDistance)));
    }

    const MissAnalysis& m_miss;
    int m_decimalCount = 2;
};

QString describeMissCause(const MissAnalysis& miss, const MissNumbers& numbers)
{
    if (isGrazingMiss(miss))
        return translateToQString("A ball that only touches the paddle's very end is not returned.");

    const OpponentDecision decision = miss.decision.value_or(OpponentDecision{});
    const FormatArguments arguments = {
        {"required", numbers.formatValue(miss.requiredDistance)},
        {"possible", numbers.formatValue(miss.reachableDistance)},
        {"landing", numbers.formatValue(miss.landingY)},
        {"prediction", numbers.formatValue(decision.prediction)},
        {"aim", numbers.formatValue(decision.getAim())},
        {"start", numbers.formatValue(miss.paddleYAtLaunch)},
        {"paddle", numbers.formatValue(miss.paddleY)},
        {"toward", numbers.formatValue(miss.towardDistance)},
        {"away", numbers.formatValue(miss.awayDistance)},
        {"progress", numbers.formatValue(miss.towardDistance - miss.awayDistance)},
        {"error", numbers.formatValue(decision.getAimError())}};
    switch (miss.cause) {
    case MissCause::Tunneled:
        return translateToQString(
            "The ball was in front of the paddle on one tick, and behind it on the next.");
    case MissCause::TooSlow:
    case MissCause::OutOfRange:
        return miss.requiredDistance >= miss.reachableDistance
                   ? translateToQString("It had {required} to go, and time for {possible}.", arguments)
                   : translateToQString("It started at {start}, and had reached only {paddle} when the ball "
                                        "came to {landing}.",
                                        arguments);
    case MissCause::ReactedLate:
        return translatePluralToQString(
            "It reacts after {count} tick. It had {required} to go, and then time for {possible}.",
            "It reacts after {count} ticks. It had {required} to go, and then time for {possible}.",
            miss.delayTicks, arguments);
    case MissCause::PredictionError:
        if (decision.opponentState == OpponentState::Aiming &&
            std::abs(decision.prediction - miss.landingY) > labelYTolerance)
            return translateToQString("It predicted {prediction}, but the ball came to {landing}.",
                                      arguments);
        return translatePluralToQString(
            "For {count} tick it had no right answer. That left time for {possible}.",
            "For {count} ticks it had no right answer. That left time for {possible}.", miss.delayTicks,
            arguments);
    case MissCause::AimError:
        return translateToQString("With its last error of {error}, it aimed at {aim}.", arguments);
    case MissCause::NoMovement:
        return translateToQString("It did not move, with {required} to go.", arguments);
    case MissCause::LateStart:
        return translatePluralToQString(
            "It first moved after {count} tick. It had {required} to go, and then time for {possible}.",
            "It first moved after {count} ticks. It had {required} to go, and then time for {possible}.",
            miss.delayTicks, arguments);
    case MissCause::WrongDirection:
        return translateToQString("It moved {away} in the wrong direction, and {toward} in the right one.",
                                  arguments);
    case MissCause::Overshoot:
        return translateToQString(
            "It started at {start}, passed the landing at {landing}, and ended at {paddle}.", arguments);
    case MissCause::StoppedShort:
        return translateToQString(
            "It had {required} to go, and time for {possible}, but went only {progress}.", arguments);
    }
    return {};
}

DerivationLine makeFormulaLine(const QString& label, const QString& symbolicText,
                               const FormulaTerm& expression, double result)
{
    return {label,
            symbolicText + getRelationSymbol(expression.isRounded) + expression.text + " = " +
                formatFullPrecision(result),
            DerivationLine::Kind::Formula, part::miss};
}

} // namespace

std::vector<DerivationLine> buildMissLines(const MissAnalysis& miss, double ballSize)
{
    const MissNumbers numbers(miss);
    const auto makeTerm = [&](double value) {
        return makeNumberTerm(numbers.roundValue(value),
                              numbers.roundValue(value) != removeSettingError(value));
    };

    std::vector<DerivationLine> lines;
    if (miss.cause != MissCause::Tunneled) {
        const bool isBallYLarger = miss.landingY > miss.paddleY;
        const auto [smallerY, largerY] = std::minmax(miss.landingY, miss.paddleY);
        const double paddleHeight = removeSettingError(2 * miss.reach - ballSize);
        const FormulaTerm lengthSum = makeNumberTerm(paddleHeight) + makeNumberTerm(ballSize);
        const FormulaTerm distance =
            makeNumberTerm(numbers.computeDistance(), makeTerm(largerY - smallerY).isRounded);
        lines = {makeFormulaLine(translateToQString("Distance"),
                                 "d = " + (isBallYLarger ? translateToQString("ball − paddle")
                                                         : translateToQString("paddle − ball")),
                                 makeTerm(largerY) - makeTerm(smallerY), numbers.computeDistance()),
                 makeFormulaLine(translateToQString("Reach"),
                                 "R = [" + translateToQString("paddle + ball") + "|2]",
                                 lengthSum / makeNumberTerm(2), removeSettingError(miss.reach)),
                 makeFormulaLine(translateToQString("Missed by"), "d − R", distance - makeTerm(miss.reach),
                                 numbers.computeGap())};
    }

    const FormatArguments arguments = {{"missed", formatMissSummary(miss)},
                                       {"reason", describeMissCause(miss, numbers)}};
    lines.push_back({translateToQString("Missed"),
                     miss.side == Side::Left ? translateToQString("Left {missed}. {reason}", arguments)
                                             : translateToQString("Right {missed}. {reason}", arguments),
                     DerivationLine::Kind::Sentence, part::miss, missMarkerStyle});
    return lines;
}

QString formatMissSummary(const MissAnalysis& miss)
{
    if (isGrazingMiss(miss))
        return translateToQString("missed: it only grazed");
    const FormatArguments arguments = {{"gap", formatFullPrecision(MissNumbers(miss).computeGap())},
                                       {"cause", formatMissCause(miss.cause)}};
    return miss.missDistance >= 0 ? translateToQString("missed by {gap}: {cause}", arguments)
                                  : translateToQString("missed: {cause}", arguments);
}

QString formatMissCause(MissCause cause)
{
    return translateMarkedToQString(missCauseNames[std::to_underlying(cause)]);
}

} // namespace ponglab::pong
