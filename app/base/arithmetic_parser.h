#pragma once

#include <QString>

namespace ponglab {

/// A period is always a decimal separator. With `Period`, a comma groups thousands. With `Comma`, "1.200" is
/// ambiguous, and with `PeriodOrComma`, "1,200" is.
enum class DecimalSeparator { Period, Comma, PeriodOrComma };

/// Returns `Comma` if the system's locale writes one, and `PeriodOrComma` if only the active language does.
[[nodiscard]] DecimalSeparator getUserDecimalSeparator();

/// Returns `text` with ASCII digits and operators, single spaces, and no directional formatting characters. A
/// vulgar fraction such as "½" becomes " 1/2".
[[nodiscard]] QString normalizeArithmeticText(const QString& text);

/// Evaluates `text`, which is a result of `normalizeArithmeticText()`. It may have decimals, fractions, mixed
/// numbers, parentheses and the operators + - * / and mod. Throws `InputError` unless all of `text` is one
/// expression with a finite value.
[[nodiscard]] double evaluateArithmetic(const QString& text, DecimalSeparator separator);

} // namespace ponglab
