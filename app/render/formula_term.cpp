#include "app/render/formula_term.h"

#include "app/base/text_formatting.h"
#include "app/render/decimals.h"

#include <cmath>

namespace ponglab {
namespace {

using Precedence = FormulaTerm::Precedence;

QString formatOperand(bool needsParentheses, const FormulaTerm& term)
{
    return needsParentheses ? '(' + term.text + ')' : term.text;
}

QString formatRightOperand(const FormulaTerm& term)
{
    return formatOperand(term.precedence == Precedence::Sum || term.text.startsWith("−"), term);
}

/// Returns the term for an operation on `a` and `b` with the given `value` and `precedence`. `operandError`
/// is the error propagated from `a` and `b`, excluding the rounding error of the operation. `formatText` is
/// called only if `a.text` is not empty.
FormulaTerm combineTerms(const FormulaTerm& a, const FormulaTerm& b, double value, double operandError,
                         Precedence precedence, const auto& formatText)
{
    return {a.text.isEmpty() ? QString() : formatText(), value, precedence,
            operandError + machineEpsilon * std::abs(value), a.isRounded || b.isRounded};
}

} // namespace

FormulaTerm makeNumberTerm(double value, bool isRounded)
{
    return {formatFullPrecision(value), value, value < 0 ? Precedence::Negative : Precedence::Atom,
            machineEpsilon * std::abs(value), isRounded};
}

FormulaTerm makeFractionTerm(Fraction fraction)
{
    FormulaTerm term = makeNumberTerm(double(fraction.numerator) / double(fraction.denominator));
    term.text = formatFraction(fraction);
    return term;
}

QString formatDecimalSuffix(const FormulaTerm& number)
{
    return number.text.contains('/') ? getRelationSymbol(true) + formatNumber(number.value, 2) : QString();
}

QString getRelationSymbol(bool isRounded)
{
    return isRounded ? " ≈ " : " = ";
}

QString adjustRelationSymbol(QString text, bool isRounded)
{
    if (const qsizetype index = text.indexOf('='); isRounded && index >= 0)
        text.replace(index, 1, "≈");
    return text;
}

QString formatInlineTerm(const FormulaTerm& term)
{
    return term.isRounded ? "≈ " + term.text : term.text;
}

FormulaTerm operator+(const FormulaTerm& a, const FormulaTerm& b)
{
    return combineTerms(a, b, a.value + b.value, a.error + b.error, Precedence::Sum,
                        [&] { return a.text + " + " + formatRightOperand(b); });
}

FormulaTerm operator-(const FormulaTerm& a, const FormulaTerm& b)
{
    return combineTerms(a, b, a.value - b.value, a.error + b.error, Precedence::Sum,
                        [&] { return a.text + " − " + formatRightOperand(b); });
}

FormulaTerm operator*(const FormulaTerm& a, const FormulaTerm& b)
{
    return combineTerms(
        a, b, a.value * b.value, a.error * std::abs(b.value) + b.error * std::abs(a.value),
        Precedence::Product,
        [&] { return formatOperand(a.precedence == Precedence::Sum, a) + " × " + formatRightOperand(b); });
}

FormulaTerm operator/(const FormulaTerm& numerator, const FormulaTerm& denominator)
{
    const double quotient = numerator.value / denominator.value;
    return combineTerms(
        numerator, denominator, quotient,
        (numerator.error + denominator.error * std::abs(quotient)) / std::abs(denominator.value),
        Precedence::Product, [&] { return '[' + numerator.text + '|' + denominator.text + ']'; });
}

FormulaTerm operator%(const FormulaTerm& a, const FormulaTerm& modulus)
{
    const double quotient = a.value / modulus.value;
    const double error =
        a.error + modulus.error * (std::abs(quotient) + 1) + machineEpsilon * std::abs(a.value);
    // `isMultiple` tolerates `error`, since 0.3 is slightly less than 3 × 0.1 in binary floating point, so
    // 0.3 mod 0.1 would be about 0.1 instead of 0.
    const bool isMultiple = std::abs(a.value - modulus.value * std::round(quotient)) <= error;
    return combineTerms(a, modulus, isMultiple ? 0 : a.value - modulus.value * std::floor(quotient), error,
                        Precedence::Product, [&] {
                            return formatOperand(a.precedence == Precedence::Sum, a) + " mod " +
                                   formatRightOperand(modulus);
                        });
}

FormulaTerm makeSquaredTerm(const FormulaTerm& a)
{
    return combineTerms(a, a, a.value * a.value, 2 * a.error * std::abs(a.value), Precedence::Atom, [&] {
        return formatOperand(a.precedence != Precedence::Atom || a.text.contains('/'), a) + "²";
    });
}

} // namespace ponglab
