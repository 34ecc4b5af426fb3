#include "app/render/derivation_builder.h"

namespace ponglab {
namespace {

/// Sets the text, question and answer of `line` from `formula`, using `makeTerm` to format each number. Sides
/// that differ because of rounding are joined with "≈" instead of "=". `result.text` is omitted if it equals
/// `expression.text`.
void populateFormulaLine(DerivationLine& line, const DerivationBuilder::Formula& formula,
                         const DerivationBuilder::TermFactory& makeTerm)
{
    const FormulaTerm result = makeTerm(formula.result);
    const FormulaTerm expression = formula.buildExpression ? formula.buildExpression(makeTerm) : result;
    const bool isResultRounded = !DisplayPrecision::areEqualWithinError(expression, result);

    line.text = formula.symbolicText.isEmpty()
                    ? expression.text
                    : formula.symbolicText + getRelationSymbol(expression.isRounded) + expression.text;
    if (expression.text != result.text)
        line.text += getRelationSymbol(isResultRounded) + result.text;
    // A marked result is a position on the court, whose labels are decimals.
    if (line.markerStyle)
        line.text += formatDecimalSuffix(result);
    if (formula.formatRemark)
        line.text += ",  " + formula.formatRemark(makeTerm);
    line.question = formula.formatQuestion ? formula.formatQuestion(makeTerm) : "";
    line.answer = result.value;
    line.answerText = result.text;
    line.isAnswerRounded = isResultRounded || result.isRounded;
}

} // namespace

void DerivationBuilder::addSentence(const LineHeading& heading, const QString& text)
{
    addLine(heading, DerivationLine::Kind::Sentence, [text](const TermFactory&) { return text; });
}

void DerivationBuilder::addLine(const LineHeading& heading, DerivationLine::Kind kind,
                                const std::function<QString(const TermFactory&)>& formatText)
{
    m_lines.push_back({heading, kind, formatText});
}

void DerivationBuilder::addFormula(const LineHeading& heading, const Formula& formula)
{
    if (formula.buildExpression)
        m_precision.addEquation(formula.buildExpression, formula.result, formula.minDecimalCount);
    m_lines.push_back({heading, DerivationLine::Kind::Formula, {}, formula});
}

Derivation DerivationBuilder::buildDerivation(const QString& title)
{
    m_precision.resolveDecimalCounts();
    Derivation derivation{title};
    const TermFactory makeTerm = [this](double number) { return m_precision.getDisplayedTerm(number); };
    for (const PendingLine& pendingLine : m_lines) {
        DerivationLine line{pendingLine.heading.label,
                            {},
                            pendingLine.kind,
                            pendingLine.heading.part,
                            pendingLine.heading.markerStyle};
        if (pendingLine.formula)
            populateFormulaLine(line, *pendingLine.formula, makeTerm);
        else
            line.text = pendingLine.formatText(makeTerm);
        derivation.lines.push_back(std::move(line));
    }
    return derivation;
}

} // namespace ponglab
