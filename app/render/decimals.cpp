#include "app/render/decimals.h"

#include "app/base/text_formatting.h"
#include "core/base/text.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace ponglab {

double roundToDecimals(double value, int decimalCount)
{
    static constexpr auto powersOfTen = [] {
        std::array<double, maxDisplayDecimalCount + 1> powers{1};
        for (std::size_t exponent = 1; exponent < powers.size(); ++exponent)
            powers[exponent] = 10 * powers[exponent - 1];
        return powers;
    }();
    const double power = powersOfTen[std::clamp(decimalCount, 0, maxDisplayDecimalCount)];
    const double scaled = value * power;
    return std::abs(scaled) < 1 / machineEpsilon ? std::round(scaled) / power : value;
}

int countDecimals(double value, double error)
{
    int decimalCount = 0;
    while (decimalCount < maxDisplayDecimalCount &&
           std::abs(roundToDecimals(value, decimalCount) - value) > error)
        ++decimalCount;
    return decimalCount;
}

double removeRoundingError(double value, double error)
{
    const double rounded = roundToDecimals(value, countDecimals(value, error));
    return std::abs(rounded - value) <= error ? rounded : value;
}

bool hasAtMostDigits(double value, int digitCount, double error)
{
    return std::abs(roundToSignificantDigits(value, digitCount) - value) <= error;
}

QString formatFullPrecision(double value)
{
    const double magnitude = std::abs(value);
    const bool needsExponent = magnitude != 0 && roundToDecimals(magnitude, maxDisplayDecimalCount) == 0;
    const QString digits = needsExponent ? convertToQString(serializeNumber(magnitude))
                                         : QString::number(magnitude, 'f', QLocale::FloatingPointShortest);
    return value < 0 ? "−" + digits : digits;
}

bool isSimpleFraction(double value)
{
    const std::optional<Fraction> fraction = findFraction(value, 12);
    return fraction && fraction->denominator % 5 != 0;
}

QString formatFraction(Fraction fraction)
{
    const QString numerator = formatFullPrecision(double(fraction.numerator));
    return fraction.denominator == 1 ? numerator : numerator + '/' + QString::number(fraction.denominator);
}

QString formatExactNumber(double value)
{
    if (const std::optional<Fraction> fraction = findFraction(value, maxDisplayDenominator);
        fraction && !fraction->isShortDecimal())
        return formatFraction(*fraction);
    return formatFullPrecision(removeRoundingError(value, 8 * machineEpsilon * std::abs(value)));
}

double computeGuessError(double guess, double answer, bool isAnswerRounded)
{
    constexpr int minDecimalCount = 2;
    const int decimalCount =
        isAnswerRounded ? std::min(countDecimals(guess), countDecimals(answer)) : countDecimals(guess);
    const double tolerance = 0.5 * std::pow(10, -std::max(minDecimalCount, decimalCount));
    const double error = 2 * machineEpsilon * (std::abs(guess) + std::abs(answer));
    const double distance = removeRoundingError(std::abs(guess - answer), error);
    return distance <= tolerance + error ? 0 : distance;
}

} // namespace ponglab
