#pragma once

#include "core/base/text.h"

#include <QLocale>

// Input fields format and parse numbers with `QLocale::decimalPoint()`, whereas files always use a period.

namespace ponglab {

/// Formats `value` with the locale's decimal separator. `value` is rounded to 5 significant digits, unless it
/// is an integer or has at most 12 significant digits.
[[nodiscard]] inline QString formatLocalizedNumber(double value)
{
    const bool isExact = value == std::floor(value) || value == roundToSignificantDigits(value, 12);
    return QString::fromStdString(serializeNumber(isExact ? value : roundToSignificantDigits(value, 5)))
        .replace('.', QLocale().decimalPoint());
}

/// Parses `text` as a decimal or a fraction ("1/5"), accepting the digits that `QChar::isDigit()` recognizes.
/// Returns `std::nullopt` if `text` is invalid or its value is not finite.
[[nodiscard]] inline std::optional<double> tryParseLocalizedNumber(QString text)
{
    for (QChar& character : text)
        character = character.isDigit() ? QChar('0' + character.digitValue()) : character;
    text.replace(QLocale().decimalPoint(), ".").replace(QLocale().negativeSign(), "-").replace("−", "-");
    bool isNumber = false;
    const double numerator = text.section('/', 0, 0).toDouble(&isNumber);
    const double value = text.contains('/') ? numerator / text.section('/', 1).toDouble() : numerator;
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Converts `text` to the locale-independent format of `serializeNumber()`. Returns `text` unchanged if it is
/// not a number, so that `parseNumber()` can quote it in its error message.
[[nodiscard]] inline std::string normalizeNumberText(const QString& text)
{
    const std::optional<double> number = tryParseLocalizedNumber(text);
    return number ? serializeNumber(*number) : text.toStdString();
}

/// Parses `text` like `tryParseLocalizedNumber()`, but also accepts an integer with the locale's group
/// separator. Throws `InputError` if `text` is not a number in `allowedRange`, is fractional while
/// `isInteger` is true, or is ambiguous while `isInteger` is false ("1.200" in a Spanish locale, if both 1.2
/// and 1200 are allowed).
[[nodiscard]] double parseLocalizedNumber(const QString& text, Interval allowedRange, bool isInteger = false);

} // namespace ponglab
