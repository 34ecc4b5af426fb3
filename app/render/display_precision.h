#pragma once

#include "app/render/formula_term.h"
#include "core/base/fraction.h"

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace ponglab {

/// Chooses the decimal count of each number in a `Derivation`, so that each displayed result can be
/// recomputed from its displayed operands. `m_formats` is keyed by magnitude, so a number has the same digits
/// on every line and with either sign.
class DisplayPrecision {
public:
    /// Maps an unrounded value to the `FormulaTerm` that represents it in an expression.
    using TermFactory = std::function<FormulaTerm(double)>;
    using ExpressionBuilder = std::function<FormulaTerm(const TermFactory&)>;

    /// `minDecimalCount` is the initial number of decimal places of each number. Trailing zeros are not
    /// displayed.
    explicit DisplayPrecision(int minDecimalCount) : m_minDecimalCount(minDecimalCount) {}

    /// Exempts `value` from rounding, except to remove a floating-point error of up to `error`.
    void setFullPrecision(double value, double error = 0);
    /// Exempts `value` from rounding if it has at most nine significant digits, ignoring floating-point
    /// error.
    void setFullPrecisionIfFewDigits(double value);

    /// Displays each number as an exact fraction if it is one, unless it has at most two decimal places.
    void enableFractions() { m_usesFractions = true; }
    /// If fractions are enabled, displays `value` as one even if it has at most two decimal places.
    void preferFraction(double value) { m_fractionMagnitudes.insert(std::abs(value)); }

    /// Requires `expression`, evaluated with the displayed operands, to match the displayed `result`. If set,
    /// `minDecimalCount` overrides `m_minDecimalCount` for `result`, unless `result` is already in
    /// `m_formats`. Equations must be added in evaluation order.
    void addEquation(const ExpressionBuilder& expression, double result,
                     std::optional<int> minDecimalCount = {});
    /// Requires the displayed values of `a` and `b` to have the same strict order as `a` and `b`. Has no
    /// effect if `a` and `b` are equal within floating-point error.
    void addOrderConstraint(double a, double b);

    /// Increases decimal counts until the constraints from `addEquation()` and `addOrderConstraint()` hold,
    /// or further increases have no effect. May replace a displayed result that still does not match with the
    /// value computed from its displayed operands. Until this call, `getDisplayedTerm()` does not apply the
    /// constraints.
    void resolveDecimalCounts();

    [[nodiscard]] FormulaTerm getDisplayedTerm(double value) const;
    [[nodiscard]] static bool areEqualWithinError(const FormulaTerm& a, const FormulaTerm& b);

private:
    struct NumberFormat {
        int decimalCount = 0;
        double displayedMagnitude = 0;
        /// `error` is an upper bound on the floating-point error of the unrounded value.
        double error = 0;
        bool isFullPrecision = false;
        /// A result of rounded operands is a decimal, since a fraction would not follow from them.
        bool hasRoundedOperand = false;
    };

    struct Equation {
        ExpressionBuilder expression;
        double result = 0;
    };

    /// An `OperandPredicate` receives the unrounded value of an operand. It returns true to select the
    /// displayed value of that operand, or false to select the unrounded value.
    using OperandPredicate = std::function<bool(double)>;
    using TermEvaluator = std::function<FormulaTerm(const OperandPredicate&)>;

    [[nodiscard]] std::optional<Fraction> findDisplayedFraction(double value) const;
    [[nodiscard]] NumberFormat getNumberFormat(double value) const;
    [[nodiscard]] FormulaTerm getOperand(double value, bool isDisplayed) const;
    [[nodiscard]] bool matchesDisplayedResult(const FormulaTerm& computed, double result) const;
    /// Evaluates `m_equations[index]`. An operand that is the rounded result of an earlier equation is
    /// replaced by the recursive evaluation of that equation. Every other operand is rounded only if
    /// `isDisplayed` returns true for it.
    [[nodiscard]] FormulaTerm evaluateEquationChain(std::size_t index,
                                                    const OperandPredicate& isDisplayed) const;

    // `tryIncrementDecimalCount()`, `refineOperandPrecision()` and `refinePairPrecision()` return true if
    // they increased a `NumberFormat::decimalCount`.
    bool tryIncrementDecimalCount(double value);
    bool refineOperandPrecision(const TermEvaluator& evaluateTerm, double result);
    bool refinePairPrecision(double a, double b);

    int m_minDecimalCount;
    bool m_usesFractions = false;
    std::set<double> m_fractionMagnitudes;
    std::map<double, NumberFormat> m_formats;
    std::vector<Equation> m_equations;
    std::vector<std::pair<double, double>> m_orderedPairs;
};

} // namespace ponglab
