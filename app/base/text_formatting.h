#pragma once

#include "core/base/tick.h"
#include "core/base/translation.h"

#include <QString>

namespace ponglab {

[[nodiscard]] inline QString convertToQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

[[nodiscard]] QString translateToQString(const char* sourceText, FormatArguments arguments = {});
[[nodiscard]] QString translatePluralToQString(const char* singular, const char* plural, qint64 count,
                                               FormatArguments arguments = {});
[[nodiscard]] QString translateMarkedToQString(std::string_view markedText);

/// Formats `value` with at most `maxDecimals` fractional digits, without trailing zeros in the fraction, and
/// with U+2212 as the minus sign.
[[nodiscard]] QString formatNumber(double value, int maxDecimals = 1);

/// Returns `text` with U+00A0 in place of the spaces around "=", "≈", "+", "−", "×", "÷" and "mod", and of
/// the space after the comma in a coordinate pair such as "(1, 2)".
[[nodiscard]] QString insertNonBreakingSpaces(QString text);

/// Returns `text` with a left-to-right isolate around each number, coordinate pair and formula, so that it
/// keeps its order in a right-to-left sentence. Returns `text` unchanged if it has no right-to-left letter.
[[nodiscard]] QString isolateNumbers(QString text);

/// Formats the game time at `tick` as "m:ss", or as "h:mm:ss" if it is at least one hour.
[[nodiscard]] QString formatTickAsTime(Tick tick);

[[nodiscard]] int countGraphemes(const QString& text);

} // namespace ponglab
