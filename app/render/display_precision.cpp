#include "app/render/display_precision.h"

#include "app/render/decimals.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ponglab {
namespace {

/// Caps the `error` tolerance of `isNegligible()`, since a propagated error bound can be arbitrarily large.
constexpr double maxNegligibleError = 1e-6;

bool isNegligible(double difference, double error)
{
    return std::abs(difference) <= std::min(error, maxNegligibleError);
}

double computeMaxRoundingError(int decimalCount)
{
    return 0.5 * std::pow(10, -decimalCount);
}

/// Returns `decimalCount` + 1 if rounding `value` to `decimalCount` decimal places is a tie to within
/// `error`, and `decimalCount` otherwise. Ties are avoided because calculators and users break them
/// differently.
int adjustDecimalCountForTie(double value, double error, int decimalCount)
{
    const double distance = std::abs(value - roundToDecimals(value, decimalCount));
    return distance > error && computeMaxRoundingError(decimalCount) - distance <= error ? decimalCount + 1
                                                                                         : decimalCount;
}

} // namespace

void DisplayPrecision::setFullPrecision(double value, double error)
{
    NumberFormat format = getNumberFormat(value);
    if (format.isFullPrecision)
        return;
    format.displayedMagnitude = removeRoundingError(std::abs(value), error);
    format.decimalCount = std::max(m_minDecimalCount, countDecimals(format.displayedMagnitude));
    format.error = std::max(format.error, error);
    format.isFullPrecision = true;
    m_formats[std::abs(value)] = format;
}

void DisplayPrecision::setFullPrecisionIfFewDigits(double value)
{
    constexpr int maxDigitCount = 9;
    if (const double error = 64 * machineEpsilon * std::abs(value);
        hasAtMostDigits(value, maxDigitCount, error))
        setFullPrecision(value, error);
}

void DisplayPrecision::addEquation(const ExpressionBuilder& expression, double result,
                                   std::optional<int> minDecimalCount)
{
    m_equations.push_back({expression, result});
    NumberFormat format = getNumberFormat(result);
    if (format.isFullPrecision)
        return;

    // The simulation may have computed `result` with different operations than `expression`, so
    // `format.error` includes `discrepancy` if it is below `maxNegligibleError`.
    const FormulaTerm computed = expression([this](double value) { return getOperand(value, false); });
    const double discrepancy = std::abs(computed.value - result);
    format.error =
        std::max(format.error, computed.error + (discrepancy < maxNegligibleError ? discrepancy : 0));
    if (!m_formats.contains(std::abs(result)))
        format.hasRoundedOperand = computed.isRounded;
    const int decimalCount = m_formats.contains(std::abs(result))
                                 ? format.decimalCount
                                 : minDecimalCount.value_or(m_minDecimalCount);
    format.decimalCount = adjustDecimalCountForTie(result, format.error, decimalCount);
    format.displayedMagnitude = roundToDecimals(std::abs(result), format.decimalCount);
    m_formats[std::abs(result)] = format;
}

void DisplayPrecision::addOrderConstraint(double a, double b)
{
    m_orderedPairs.emplace_back(a, b);
}

void DisplayPrecision::resolveDecimalCounts()
{
    const auto evaluateEquation = [this](const Equation& equation, const OperandPredicate& isDisplayed) {
        return equation.expression([&](double value) { return getOperand(value, isDisplayed(value)); });
    };
    for (bool hasChanged = true; hasChanged;) {
        hasChanged = false;
        const auto refineUntilStable = [&](const auto& refineOnce) {
            while (refineOnce())
                hasChanged = true;
        };
        for (const auto& pair : m_orderedPairs)
            refineUntilStable([&] { return refinePairPrecision(pair.first, pair.second); });
        // Iterate over `m_equations` in reverse order, since a more precise result requires more precise
        // operands.
        for (const Equation& equation : std::views::reverse(m_equations))
            refineUntilStable([&] {
                return refineOperandPrecision(std::bind_front(evaluateEquation, std::cref(equation)),
                                              equation.result);
            });
        for (std::size_t index = 1; index < m_equations.size(); ++index) {
            const TermEvaluator evaluateUnrounded =
                std::bind_front(&DisplayPrecision::evaluateEquationChain, this, index);
            refineUntilStable(
                [&] { return refineOperandPrecision(evaluateUnrounded, m_equations[index].result); });
        }
    }

    // If the simulation's floating-point error changes a displayed digit of `equation.result`, display
    // `computed.value` instead, which is evaluated from the displayed operands.
    for (const Equation& equation : m_equations) {
        const FormulaTerm computed = evaluateEquation(equation, [](double) { return true; });
        NumberFormat format = getNumberFormat(equation.result);
        if (matchesDisplayedResult(computed, equation.result) || format.isFullPrecision ||
            !std::isfinite(computed.value))
            continue;
        format.decimalCount = adjustDecimalCountForTie(computed.value, computed.error, format.decimalCount);
        format.displayedMagnitude =
            (equation.result < 0 ? -1 : 1) * roundToDecimals(computed.value, format.decimalCount);
        m_formats[std::abs(equation.result)] = format;
    }
}

FormulaTerm DisplayPrecision::getDisplayedTerm(double value) const
{
    if (const std::optional<Fraction> fraction = findDisplayedFraction(value))
        return makeFractionTerm(*fraction);
    const FormulaTerm operand = getOperand(value, true);
    return makeNumberTerm(operand.value, operand.isRounded);
}

std::optional<Fraction> DisplayPrecision::findDisplayedFraction(double value) const
{
    const std::optional<Fraction> fraction =
        m_usesFractions ? findFraction(value, maxDisplayDenominator) : std::nullopt;
    if (!fraction || fraction->denominator == 1 || getNumberFormat(value).hasRoundedOperand)
        return std::nullopt;
    // A number that was entered as a short decimal stays as it was entered.
    const bool prefersDecimal =
        getNumberFormat(value).isFullPrecision
            ? fraction->isShortDecimal()
            : 100 % fraction->denominator == 0 && !m_fractionMagnitudes.contains(std::abs(value));
    if (prefersDecimal)
        return std::nullopt;
    return fraction;
}

bool DisplayPrecision::areEqualWithinError(const FormulaTerm& a, const FormulaTerm& b)
{
    return isNegligible(a.value - b.value, a.error + b.error);
}

DisplayPrecision::NumberFormat DisplayPrecision::getNumberFormat(double value) const
{
    const double magnitude = std::abs(value);
    if (const auto entry = m_formats.find(magnitude); entry != m_formats.end())
        return entry->second;
    const double error = 2 * machineEpsilon * magnitude;
    const int decimalCount = adjustDecimalCountForTie(magnitude, error, m_minDecimalCount);
    return {decimalCount, roundToDecimals(magnitude, decimalCount), error};
}

FormulaTerm DisplayPrecision::getOperand(double value, bool isDisplayed) const
{
    const NumberFormat format = getNumberFormat(value);
    if (const std::optional<Fraction> fraction = findDisplayedFraction(value)) {
        const double exactValue = double(fraction->numerator) / double(fraction->denominator);
        return {.text = {},
                .value = isDisplayed ? exactValue : value,
                .error = isDisplayed ? machineEpsilon * std::abs(value) : format.error};
    }
    const double displayed = value < 0 ? -format.displayedMagnitude : format.displayedMagnitude;
    return {.text = {},
            .value = isDisplayed ? displayed : value,
            .error = isDisplayed ? machineEpsilon * std::abs(displayed) : format.error,
            .isRounded = !isNegligible(displayed - value, format.error)};
}

bool DisplayPrecision::matchesDisplayedResult(const FormulaTerm& computed, double result) const
{
    const FormulaTerm displayed = getOperand(result, true);
    return areEqualWithinError(computed, displayed) ||
           std::abs(computed.value - displayed.value) + computed.error + displayed.error <
               computeMaxRoundingError(getNumberFormat(result).decimalCount);
}

FormulaTerm DisplayPrecision::evaluateEquationChain(std::size_t index,
                                                    const OperandPredicate& isDisplayed) const
{
    std::vector<FormulaTerm> results;
    results.reserve(index + 1);
    const TermFactory getChainOperand = [&](double value) {
        for (std::size_t earlierIndex = results.size(); earlierIndex-- > 0;) {
            if (m_equations[earlierIndex].result == value && getOperand(value, true).isRounded)
                return results[earlierIndex];
        }
        return getOperand(value, isDisplayed(value));
    };
    while (results.size() <= index)
        results.push_back(m_equations[results.size()].expression(getChainOperand));
    return results.back();
}

bool DisplayPrecision::tryIncrementDecimalCount(double value)
{
    NumberFormat format = getNumberFormat(value);
    if (!getOperand(value, true).isRounded || format.decimalCount >= maxDisplayDecimalCount)
        return false;
    format.decimalCount = adjustDecimalCountForTie(value, format.error, format.decimalCount + 1);
    format.displayedMagnitude = roundToDecimals(std::abs(value), format.decimalCount);
    m_formats[std::abs(value)] = format;
    return true;
}

bool DisplayPrecision::refineOperandPrecision(const TermEvaluator& evaluateTerm, double result)
{
    std::vector<double> operands;
    const FormulaTerm computed = evaluateTerm([&](double value) {
        operands.push_back(value);
        return true;
    });
    if (matchesDisplayedResult(computed, result))
        return false;
    // If even `unrounded` does not match the displayed `result`, rounding of `operands` is not the cause of
    // the mismatch.
    FormulaTerm unrounded = evaluateTerm([](double) { return false; });
    unrounded.error = 0;
    if (!matchesDisplayedResult(unrounded, result))
        return false;

    std::optional<double> worstOperand;
    double worstDeviation = 0;
    for (const double operand : operands) {
        if (!getOperand(operand, true).isRounded)
            continue;
        // A divisor that is rounded to 0 makes `deviation` NaN or infinite. In both cases, `worstDeviation`
        // becomes infinite.
        const double deviation =
            std::abs(evaluateTerm([&](double value) { return value == operand; }).value - unrounded.value);
        if (!(deviation <= worstDeviation)) {
            worstOperand = operand;
            worstDeviation = std::isnan(deviation) ? std::numeric_limits<double>::infinity() : deviation;
        }
    }
    return worstOperand && tryIncrementDecimalCount(*worstOperand);
}

bool DisplayPrecision::refinePairPrecision(double a, double b)
{
    const double displayedA = getOperand(a, true).value;
    const double displayedB = getOperand(b, true).value;
    if (areEqualWithinError(getOperand(a, false), getOperand(b, false)) ||
        (a < b ? displayedA < displayedB : displayedA > displayedB))
        return false;
    return tryIncrementDecimalCount(std::abs(displayedA - a) > std::abs(displayedB - b) ? a : b);
}

} // namespace ponglab
