#pragma once

#include "app/render/derivation.h"
#include "app/render/display_precision.h"

#include <functional>

namespace ponglab {

/// Collects lines and defers their formatting to `buildDerivation()`, so that `DisplayPrecision` can choose
/// each decimal count from all formulas that use the number.
class DerivationBuilder {
public:
    using TermFactory = DisplayPrecision::TermFactory;

    struct LineHeading {
        QString label;
        ScenePartId part{};
        std::optional<MarkerStyle> markerStyle{};
    };

    struct Formula {
        /// `symbolicText`, such as "u = y + v_y × t", is displayed before the expression from
        /// `buildExpression`.
        QString symbolicText;
        DisplayPrecision::ExpressionBuilder buildExpression;
        double result = 0;
        /// If `formatRemark` is set, the text that it returns, such as "as r ≤ 50", is displayed after
        /// `result` and a comma.
        std::function<QString(const TermFactory&)> formatRemark{};
        std::function<QString(const TermFactory&)> formatQuestion{};
        /// If `buildExpression` is set, `addFormula()` passes `minDecimalCount` to
        /// `DisplayPrecision::addEquation()` for `result`.
        std::optional<int> minDecimalCount{};
    };

    /// `minDecimalCount` is the minimum number of decimal places that numbers are rounded to, unless
    /// `Formula::minDecimalCount` overrides it. Trailing zeros are not displayed.
    explicit DerivationBuilder(int minDecimalCount) : m_precision(minDecimalCount) {}

    [[nodiscard]] DisplayPrecision& getPrecision() { return m_precision; }

    void addSentence(const LineHeading& heading, const QString& text);
    void addLine(const LineHeading& heading, DerivationLine::Kind kind,
                 const std::function<QString(const TermFactory&)>& formatText);
    void addFormula(const LineHeading& heading, const Formula& formula);

    [[nodiscard]] Derivation buildDerivation(const QString& title);

private:
    struct PendingLine {
        LineHeading heading;
        DerivationLine::Kind kind = DerivationLine::Kind::Sentence;
        std::function<QString(const TermFactory&)> formatText;
        std::optional<Formula> formula{};
    };

    DisplayPrecision m_precision;
    std::vector<PendingLine> m_lines;
};

} // namespace ponglab
