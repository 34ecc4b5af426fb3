#include "app/render/formula_layout.h"

#include "app/render/painter.h"
#include "app/render/scene_builder.h"

#include <QRegularExpression>

namespace ponglab {
namespace {

bool isSingleLetterVariable(QStringView text, qsizetype index)
{
    const auto isLetter = [&](qsizetype letterIndex) {
        return letterIndex >= 0 && letterIndex < text.size() && text[letterIndex].isLetter();
    };
    return isLetter(index) && !isLetter(index - 1) && !isLetter(index + 1);
}

/// Returns `formula` with each "3/7" written as "[3|7]", except inside another fraction, where it stays on
/// one row.
QString stackNumericFractions(QString formula)
{
    static const QRegularExpression fractionPattern(R"((\d+)/(\d+)(?![^\[]*\]))");
    return formula.contains('/') ? formula.replace(fractionPattern, R"([\1|\2])") : formula;
}

TextRun typesetFormula(QStringView formula, const FontSpec& font, ColorRole colorRole);

void addFraction(TextRun& run, QStringView fraction, const FontSpec& font, ColorRole colorRole)
{
    const qsizetype separatorIndex = fraction.indexOf('|');
    const TextRun numerator = typesetFormula(fraction.left(separatorIndex), font, colorRole);
    const TextRun denominator = typesetFormula(fraction.mid(separatorIndex + 1), font, colorRole);
    const double width = std::max(numerator.width, denominator.width) + 0.3 * font.size;
    run.appendTextRun(numerator, {run.width + (width - numerator.width) / 2, -0.64 * font.size});
    run.appendTextRun(denominator, {run.width + (width - denominator.width) / 2, 0.66 * font.size});
    run.shapes.emplace_back(BoxShape{{run.width, 0, width, std::max(1.0, font.size / 14.0)}, {colorRole}});
    run.width += width;
    run.hasFraction = true;
}

TextRun typesetFormula(QStringView formula, const FontSpec& font, ColorRole colorRole)
{
    TextRun run;
    const auto addText = [&](QStringView text, const FontSpec& textFont, double baselineOffset) {
        run.shapes.emplace_back(TextShape{
            {run.width, (0.36 + baselineOffset) * font.size}, text.toString(), textFont, colorRole});
        run.width += measureTextWidth(text.toString(), textFont);
    };
    for (qsizetype index = 0, end = 0; index < formula.size(); index = end) {
        end = index + 1;
        if (formula[index] == '[') {
            end = formula.indexOf(']', index) + 1;
            addFraction(run, formula.mid(index + 1, end - index - 2), font, colorRole);
        } else if (formula[index] == '_') {
            for (++end; end < formula.size() && formula[end - 1].isDigit() && formula[end].isDigit();)
                ++end;
            const QStringView subscript = formula.mid(index + 1, end - index - 1);
            addText(subscript, {qRound(0.75 * font.size), font.isBold, subscript[0].isLetter()}, 0.2);
        } else if (isSingleLetterVariable(formula, index)) {
            addText(formula.mid(index, 1), {font.size, font.isBold, true}, 0);
        } else {
            while (end < formula.size() && formula[end] != '[' && formula[end] != '_' &&
                   !isSingleLetterVariable(formula, end))
                ++end;
            addText(formula.mid(index, end - index), font, 0);
        }
    }
    return run;
}

/// Splits `formula` before each occurrence of an element of `operators` outside a fraction. Each element must
/// be three characters long, such as " + ".
QStringList splitFormulaAtOperators(const QStringList& operators, const QString& formula)
{
    QStringList terms{""};
    int depth = 0;
    for (qsizetype index = 0; index < formula.size(); ++index) {
        depth += formula[index] == '[' ? 1 : formula[index] == ']' ? -1 : 0;
        if (depth == 0 && operators.contains(formula.mid(index, 3)))
            terms << "";
        terms.back() += formula[index];
    }
    return terms;
}

} // namespace

void TextRun::appendTextRun(const TextRun& other, QPointF offset)
{
    for (Shape shape : other.shapes) {
        if (auto* text = std::get_if<TextShape>(&shape))
            text->baseline += offset;
        else
            std::get<BoxShape>(shape).rect.translate(offset);
        shapes.push_back(std::move(shape));
    }
}

std::vector<TextRun> layOutFormulaRows(const DerivationLine& line, const FontSpec& font, double width)
{
    std::vector<TextRun> rows(1);
    const auto typesetSegment = [&](const QString& segment, bool isResult) {
        return typesetFormula(stackNumericFractions(segment), {font.size, isResult},
                              isResult && line.markerStyle ? line.markerStyle->colorRole : ColorRole::Text);
    };
    const auto appendToRow = [&](const TextRun& run, double indent) {
        if (rows.back().width > 0 && rows.back().width + run.width > width)
            rows.push_back({.shapes = {}, .width = indent});
        TextRun& row = rows.back();
        row.appendTextRun(run, {row.width, 0});
        row.width += run.width;
        row.hasFraction = row.hasFraction || run.hasFraction;
    };
    const auto layOutSegment = [&](const QString& segment, bool isResult, double indent) {
        // If `followsName` is true, the row is no wider than a short variable name, so no row break is forced
        // before `segment`.
        const bool followsName = rows.back().width < 2.5 * font.size;
        if (const TextRun segmentRun = typesetSegment(segment, isResult);
            (followsName ? rows.back().width : indent) + segmentRun.width <= width)
            return appendToRow(segmentRun, indent);
        if (!followsName)
            rows.push_back({.shapes = {}, .width = indent});
        for (const QString& term : splitFormulaAtOperators({" + ", " − "}, segment)) {
            const bool fitsRow = 3 * indent + typesetSegment(term, isResult).width <= width;
            for (const QString& factor : fitsRow ? QStringList{term} : splitFormulaAtOperators({" × "}, term))
                appendToRow(typesetSegment(factor, isResult), 3 * indent);
        }
    };

    const QStringList clauses = line.text.split(",  ");
    for (qsizetype clauseIndex = 0; clauseIndex < clauses.size(); ++clauseIndex) {
        const QString separator = clauseIndex + 1 < clauses.size() ? ",  " : "";
        if (line.kind == DerivationLine::Kind::Givens || clauseIndex > 0) {
            layOutSegment(clauses[clauseIndex] + separator, false, 0);
            continue;
        }
        const QStringList sides = splitFormulaIntoSides(clauses[clauseIndex]);
        for (qsizetype sideIndex = 0; sideIndex < sides.size(); ++sideIndex) {
            const bool isLast = sideIndex + 1 == sides.size();
            // An exact fraction is a result, although its decimal follows.
            const bool isExactResult = sideIndex + 2 == sides.size() && sides[sideIndex].contains('/') &&
                                       sides[sideIndex].count(' ') == 2;
            layOutSegment(sides[sideIndex] + (isLast ? separator : ""), isLast || isExactResult,
                          0.45 * font.size);
        }
    }
    return rows;
}

std::vector<TextRun> layOutSentenceRows(const QString& sentence, const FontSpec& font, double width,
                                        ColorRole colorRole)
{
    std::vector<TextRun> rows;
    for (const QString& row : wrapText(sentence, font, width))
        rows.push_back(
            {{TextShape{{0, 0.36 * font.size}, row, font, colorRole}}, measureTextWidth(row, font)});
    return rows;
}

} // namespace ponglab
