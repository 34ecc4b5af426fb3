#pragma once

#include "app/render/derivation.h"
#include "tests/app/expression_evaluator.h"

/// Recomputes each `Kind::Formula` line of a `Derivation` from its printed text, and records inconsistencies
/// in `failures`.
class DerivationChecker {
public:
    static inline const QString numberPattern = R"((−?\d+(?:[./]\d+)?))";

    int checkCount = 0;
    QStringList failures;

    /// Returns the capture groups of the first match of `pattern` in `text`, or an empty list if there is no
    /// match. Each '#' in `pattern` stands for `numberPattern`.
    static QStringList extractCaptures(QString pattern, const QString& text)
    {
        static std::map<QString, QRegularExpression> cache;
        const auto [entry, isNew] = cache.try_emplace(pattern);
        if (isNew)
            entry->second.setPattern(pattern.replace('#', numberPattern));
        return entry->second.match(QString(text).replace(QChar::Nbsp, ' ')).capturedTexts().mid(1);
    }

    /// Returns true if `value` rounds to `text` under every tie-breaking rule. `text` omits trailing zeros,
    /// so it is treated as having at least `minDecimals` decimal places.
    static bool isCorrectlyRounded(long double value, const QString& text, int minDecimals = 2)
    {
        // A fraction must be exact.
        minDecimals = text.contains('/') ? 11 : minDecimals;
        const int decimalCount = std::max(minDecimals, ExpressionEvaluator::countDecimalPlaces(text));
        return std::abs(value - ExpressionEvaluator::parseNumber(text)) <
               0.4999999L * std::pow(10.0L, -decimalCount);
    }

    /// Returns true if `relation` holds between `value` and the number in `text`. "=" requires equality
    /// within rounding error, and "≈" requires that the two numbers differ.
    static bool isRelationSatisfied(ExpressionEvaluator::EvaluationResult value, const QString& relation,
                                    const QString& text)
    {
        const long double difference = std::abs(value.number - ExpressionEvaluator::parseNumber(text));
        return relation == "=" ? difference <= 1e-14L * value.scale : difference > 1e-18L * value.scale;
    }

    static QString formatLineAsText(const ponglab::DerivationLine& line)
    {
        return ponglab::formatDerivationAsText({"", {{"", line.text, line.kind}}}).trimmed();
    }

    void recordCheckResult(bool condition, const QString& context)
    {
        ++checkCount;
        if (!condition)
            failures << context;
    }

    /// Replaces all variables with x, y, vx and vy, parsed in that order from the first four elements of
    /// `numbers`.
    void resetVariablesToBallState(const QStringList& numbers)
    {
        m_displayedValues.clear();
        for (int index = 0; const char* name : {"x", "y", "vx", "vy"})
            m_displayedValues[name] = ExpressionEvaluator::parseNumber(numbers.at(index++));
        m_unroundedValues = m_displayedValues;
    }

    [[nodiscard]] long double getDisplayedValue(const QString& name) const
    {
        return m_displayedValues.at(name);
    }

    void checkDerivation(const ponglab::Derivation& derivation, int minDecimals = 2)
    {
        for (const ponglab::DerivationLine& line : derivation.lines) {
            const QString text = formatLineAsText(line);
            if (line.kind == ponglab::DerivationLine::Kind::Givens) {
                resetVariablesToBallState(extractCaptures(R"(\(#, #\),  v . \(#, #\))", text));
            } else if (line.kind == ponglab::DerivationLine::Kind::Formula) {
                const QString error = text.startsWith("y = m x") ? findLineEquationError(text)
                                                                 : checkFormulaLine(text, minDecimals);
                recordCheckResult(error.isEmpty(),
                                  error + ": " + text + " in\n" + formatDerivationAsText(derivation));
            }
        }
    }

    /// Calls `checkDerivation` for each line of `derivation`. `minDecimals` is 1 for the wave interval line,
    /// 2 for the other lines of the "generator" part, and 3 for the remaining lines.
    void checkDirectorDerivation(const ponglab::Derivation& derivation)
    {
        for (const ponglab::DerivationLine& line : derivation.lines)
            checkDerivation({derivation.title, {line}}, line.label == "Next wave in" ? 1
                                                        : line.part == "generator"   ? 2
                                                                                     : 3);
    }

    [[nodiscard]] QByteArray formatFailureReport() const
    {
        return QString("%1 of %2 checks failed. First failures:\n%3")
            .arg(failures.size())
            .arg(checkCount)
            .arg(failures.mid(0, 3).join('\n'))
            .toUtf8();
    }

private:
    /// Returns the formula of the variable `name` in terms of earlier variables, or an empty string if the
    /// formula is unknown. `symbols` is the line's symbolic form and may be empty. `numbers` is the line's
    /// numeric form.
    [[nodiscard]] QString buildSymbolicFormula(const QString& name, QString symbols, QString numbers) const
    {
        static const QRegularExpression firstNumberPattern(R"(^[\d./]+)");
        static const QRegularExpression lastFactorPattern(R"(× [\d./]+(?=\)?$))");
        if (name == "b")
            return numbers;
        if (name == "e")
            return m_displayedValues.contains("b") ? numbers.replace(lastFactorPattern, "× b") : numbers;
        if (!symbols.isEmpty())
            return symbols.replace("wall", numbers.section(' ', 2, 2));
        // With `SolutionMethod::WallByWall`, each line uses the time `t` remaining after the previous bounce.
        if (name == "p")
            return numbers.replace(lastFactorPattern, "× t");
        return name.size() > 1 ? numbers.replace(firstNumberPattern, "t") : QString();
    }

    /// Checks `text`, which has the form "name = symbols = numbers = result,  annotation" with only "result"
    /// required, to at least `minDecimals` decimal places. Stores the variable in `m_displayedValues` and
    /// `m_unroundedValues`. Returns an error message, or an empty string on success.
    QString checkFormulaLine(const QString& text, int minDecimals)
    {
        static const QRegularExpression relationPattern(" ([=≈]) ");
        QString formula = text.section(",  ", 0, 0);
        // A position that is a fraction is followed by its decimal.
        if (const QStringList tail = extractCaptures(R"(([−\d]+/\d+) ≈ #$)", formula);
            !tail.isEmpty() && formula.contains("= " + tail[0] + " ≈")) {
            if (!isCorrectlyRounded(ExpressionEvaluator::parseNumber(tail[0]), tail[1]))
                return "the decimal differs from the fraction";
            formula.chop(tail[1].size() + 3);
        }
        const QStringList sides = formula.split(relationPattern);
        QStringList relations;
        for (const auto& match : relationPattern.globalMatch(formula))
            relations << match.captured(1);
        const QString name = extractCaptures(R"(^([a-z]\d*) )", formula).value(0);
        const QString& result = sides.back();
        const qsizetype lastIndex = sides.size() - 1;

        const auto numericValue =
            lastIndex > 0 ? ExpressionEvaluator::evaluateExpression(sides[lastIndex - 1]) : std::nullopt;
        const bool hasSymbols = !name.isEmpty() && lastIndex > (numericValue ? 2 : 1);
        const bool isWallLine = name.size() > 1 && name.startsWith('t');
        const QString expression = hasSymbols ? sides[1] : QString();
        const QString symbolicExpression =
            numericValue ? buildSymbolicFormula(name, expression, sides[lastIndex - 1]) : expression;
        const auto symbolicValue =
            ExpressionEvaluator::evaluateExpression(symbolicExpression, m_displayedValues);
        const auto unroundedValue =
            ExpressionEvaluator::evaluateExpression(symbolicExpression, m_unroundedValues);
        const QString variable = isWallLine ? "t" : name;
        m_displayedValues[variable] = ExpressionEvaluator::parseNumber(result);
        m_unroundedValues[variable] =
            unroundedValue ? unroundedValue->number : ExpressionEvaluator::parseNumber(result);
        m_displayedValues.erase("");
        m_unroundedValues.erase("");

        if (numericValue && !isCorrectlyRounded(numericValue->number, result, minDecimals))
            return "the result differs from the evaluated operands";
        if (numericValue && !isRelationSatisfied(*numericValue, relations.back(), result))
            return "incorrect relation symbol before the result";
        if (symbolicValue &&
            std::abs(symbolicValue->number -
                     (numericValue ? numericValue->number : ExpressionEvaluator::parseNumber(result))) >
                1e-15L * symbolicValue->scale)
            return "the operands differ from the previously printed values";
        if (unroundedValue && !isCorrectlyRounded(unroundedValue->number, result, minDecimals))
            return "the result differs from the unrounded computation";
        if (isWallLine && !numericValue)
            return "the line has no operands";
        return isAnnotationConsistent(text.section(",  ", 1), ExpressionEvaluator::parseNumber(result),
                                      text.startsWith("150 − 30 ×"))
                   ? ""
                   : "the annotation contradicts the result";
    }

    [[nodiscard]] bool isAnnotationConsistent(const QString& annotation, long double result,
                                              bool isWaveInterval) const
    {
        if (annotation == "with no bounce" && m_displayedValues.contains("u"))
            return result == m_displayedValues.at("u");
        if (const QStringList bound = extractCaptures("as r (.) #", annotation); !bound.isEmpty())
            return (m_displayedValues.at("r") > ExpressionEvaluator::parseNumber(bound[1])) ==
                   (bound[0] == ">");
        // `computeWaveInterval` rounds `result` up, to at least 55 ticks. `computeWaveParameters` rounds the
        // density down.
        if (const QStringList roundedValues = extractCaptures("^so #$", annotation); !roundedValues.isEmpty())
            return ExpressionEvaluator::parseNumber(roundedValues[0]) ==
                   (isWaveInterval ? std::max(55.0L, std::ceil(result)) : std::floor(result));
        return true;
    }

    [[nodiscard]] QString findLineEquationError(const QString& text) const
    {
        const QStringList captures =
            extractCaptures(R"(c ([=≈]) (?:(−?)([\d./]*) ?(x))? ?([+−]?) ?([\d./]*)$)", text);
        const QString slope =
            captures.value(3).isEmpty() ? "0" : captures[1] + (captures[2].isEmpty() ? "1" : captures[2]);
        const QString intercept = (captures.value(4) == "−" ? "−0" : "0") + captures.value(5);
        const auto m = ExpressionEvaluator::evaluateExpression("vy ÷ vx", m_displayedValues).value();
        const auto c =
            ExpressionEvaluator::evaluateExpression("y − " + slope + " × x", m_displayedValues).value();
        if (!isCorrectlyRounded(m.number, slope, 3) || !isCorrectlyRounded(c.number, intercept))
            return "m or c differs from the value computed from the ball state";
        const bool isExact = isRelationSatisfied(m, "=", slope) && isRelationSatisfied(c, "=", intercept);
        return captures[0] == "=" && !isExact ? "the relation is = but m or c is rounded" : "";
    }

    ExpressionEvaluator::VariableValueMap m_displayedValues;
    /// `m_unroundedValues` has the same keys as `m_displayedValues`, but its values are computed without
    /// rounding intermediate results.
    ExpressionEvaluator::VariableValueMap m_unroundedValues;
};
