#pragma once

#include "core/base/fraction.h"

#include <QString>

namespace ponglab {

/// An arithmetic expression whose operators compute both the displayed `text` and the numeric `value`. If the
/// left operand of an operator has an empty `text`, so does the result, which avoids the cost of formatting.
struct FormulaTerm {
    enum class Precedence { Sum, Product, Negative, Atom };

    QString text;
    double value = 0;
    Precedence precedence = Precedence::Atom;
    /// An upper bound on the floating-point error of `value`.
    double error = 0;
    /// True if any number in `text` is a rounded approximation.
    bool isRounded = false;
};

[[nodiscard]] FormulaTerm makeNumberTerm(double value, bool isRounded = false);

[[nodiscard]] FormulaTerm makeFractionTerm(Fraction fraction);
/// Returns " ≈ " and the value of `number` to two decimal places if it is a fraction, or else an empty
/// string.
[[nodiscard]] QString formatDecimalSuffix(const FormulaTerm& number);

[[nodiscard]] QString getRelationSymbol(bool isRounded);

/// Returns `text` with its first "=" replaced by "≈" if `isRounded` is true, and `text` unchanged otherwise.
[[nodiscard]] QString adjustRelationSymbol(QString text, bool isRounded);

/// Returns `term.text`, prefixed with "≈ " if `term.isRounded` is true.
[[nodiscard]] QString formatInlineTerm(const FormulaTerm& term);

[[nodiscard]] FormulaTerm operator+(const FormulaTerm& a, const FormulaTerm& b);
[[nodiscard]] FormulaTerm operator-(const FormulaTerm& a, const FormulaTerm& b);
[[nodiscard]] FormulaTerm operator*(const FormulaTerm& a, const FormulaTerm& b);
[[nodiscard]] FormulaTerm operator/(const FormulaTerm& numerator, const FormulaTerm& denominator);
/// Returns `a` mod `modulus` with floored division, so the result is never negative for a positive `modulus`.
[[nodiscard]] FormulaTerm operator%(const FormulaTerm& a, const FormulaTerm& modulus);
[[nodiscard]] FormulaTerm makeSquaredTerm(const FormulaTerm& a);

} // namespace ponglab
