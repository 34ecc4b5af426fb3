#pragma once

#include "core/base/fraction.h"

#include <QString>

#include <limits>

namespace ponglab {

inline constexpr double machineEpsilon = std::numeric_limits<double>::epsilon();
inline constexpr int maxDisplayDecimalCount = 20;

/// Rounds `value` to `decimalCount` decimal places, with `decimalCount` clamped to [0,
/// `maxDisplayDecimalCount`]. Returns `value` unchanged if `decimalCount` exceeds the precision of a `double`
/// of that magnitude.
[[nodiscard]] double roundToDecimals(double value, int decimalCount);

/// Returns the minimum number of decimal places that represents `value` to within ±`error`, capped at
/// `maxDisplayDecimalCount`.
[[nodiscard]] int countDecimals(double value, double error = 0);

/// Rounds `value` to the fewest decimal places that change it by at most `error`: 0.1 + 0.2 becomes 0.3.
/// Returns `value` unchanged if that requires more than `maxDisplayDecimalCount` decimal places.
[[nodiscard]] double removeRoundingError(double value, double error);

/// Returns true if rounding `value` to `digitCount` significant digits changes it by at most `error`.
[[nodiscard]] bool hasAtMostDigits(double value, int digitCount, double error = 0);

/// Formats `value` with the fewest digits that round-trip. A negative `value` starts with the minus sign
/// U+2212.
[[nodiscard]] QString formatFullPrecision(double value);

/// Returns true if `value` is an integer, or a fraction that a person would not write as a decimal: its
/// denominator is at most 12, and is neither 5 nor 10.
[[nodiscard]] bool isSimpleFraction(double value);

/// Formats `fraction` as "3/7", or as "3" if its denominator is 1, with U+2212 as the minus sign.
[[nodiscard]] QString formatFraction(Fraction fraction);

inline constexpr int maxDisplayDenominator = 144;

/// Formats `value` as a fraction if that is exact and a decimal with three places is not. Otherwise formats
/// it as a decimal without its floating-point error.
[[nodiscard]] QString formatExactNumber(double value);

/// Returns |`guess` − `answer`|, or 0 if that distance is at most 0.5 × 10⁻ⁿ, where n is
/// `countDecimals(guess)`. If `isAnswerRounded` is true, n is capped at `countDecimals(answer)`. In both
/// cases, n is then raised to at least 2.
[[nodiscard]] double computeGuessError(double guess, double answer, bool isAnswerRounded);

} // namespace ponglab
