#pragma once

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <optional>

/// Evaluates printed expressions, such as "20 + (−3) × 40" or "y + vy t", in `long double`.
/// `ExpressionEvaluator` shares no code with the application, so its results are an independent reference.
class ExpressionEvaluator {
public:
    using VariableValueMap = std::map<QString, long double>;

    struct EvaluationResult {
        long double number = 0;
        /// `scale` is the largest magnitude of any intermediate result. Error tolerances for `number` are
        /// relative to `scale`.
        long double scale = 0;
    };

    /// Returns the value of the expression `text`, or `std::nullopt` if `text` is malformed or uses a name
    /// that is not in `variables`.
    static std::optional<EvaluationResult> evaluateExpression(const QString& text,
                                                              const VariableValueMap& variables = {})
    {
        ExpressionEvaluator evaluator(text, variables);
        const long double number = evaluator.parseSum();
        if (!evaluator.m_isValid || !evaluator.m_tokens.isEmpty())
            return std::nullopt;
        return EvaluationResult{number, evaluator.m_scale};
    }

    static long double parseNumber(QString text)
    {
        if (text.contains('/'))
            return parseNumber(text.section('/', 0, 0)) / parseNumber(text.section('/', 1));
        text.replace("−", "-");
        long double digits = 0;
        for (const QChar character : text)
            digits = character.isDigit() ? 10 * digits + character.digitValue() : digits;
        return (text.startsWith('-') ? -digits : digits) / std::pow(10.0L, countDecimalPlaces(text));
    }

    static int countDecimalPlaces(const QString& text)
    {
        return static_cast<int>(text.section('.', 1).size());
    }

    /// Returns `value` mod `period`, in [0, `period`) for a positive `period`. Returns 0 if `value` is a
    /// multiple of `period` within rounding error.
    static long double computeRemainder(long double value, long double period)
    {
        const long double quotient = value / period;
        const bool isMultiple = std::abs(quotient - std::round(quotient)) < 1e-16L * (1 + std::abs(quotient));
        return isMultiple ? 0 : value - period * std::floor(quotient);
    }

private:
    ExpressionEvaluator(const QString& text, const VariableValueMap& variables) : m_variables(variables)
    {
        static const QRegularExpression tokenPattern(R"([0-9.]+(?:/[0-9]+)?|[a-z]+[0-9]*|\S)");
        for (const auto& match : tokenPattern.globalMatch(text))
            m_tokens << match.captured();
    }

    bool consumeToken(const QString& token)
    {
        const bool isMatch = m_tokens.value(0) == token;
        if (isMatch)
            m_tokens.removeFirst();
        return isMatch;
    }

    long double updateMaxMagnitude(long double value)
    {
        m_scale = std::max(m_scale, std::abs(value));
        return value;
    }

    long double parseSum()
    {
        for (long double value = parseProduct();; updateMaxMagnitude(value)) {
            if (consumeToken("+"))
                value += parseProduct();
            else if (consumeToken("−"))
                value -= parseProduct();
            else
                return value;
        }
    }

    long double parseProduct()
    {
        for (long double value = parseFactor();; updateMaxMagnitude(value)) {
            if (consumeToken("÷"))
                value /= parseFactor();
            else if (consumeToken("mod"))
                value = computeRemainder(value, parseFactor());
            else if (consumeToken("×") || m_variables.contains(m_tokens.value(0)))
                value *= parseFactor();
            else
                return value;
        }
    }

    long double parseFactor()
    {
        if (consumeToken("−"))
            return -parseFactor();
        long double value = 0;
        if (consumeToken("(")) {
            value = parseSum();
            m_isValid = consumeToken(")") && m_isValid;
        } else if (m_variables.contains(m_tokens.value(0))) {
            value = m_variables.at(m_tokens.takeFirst());
        } else if (!m_tokens.isEmpty() && m_tokens.front().front().isDigit()) {
            value = parseNumber(m_tokens.takeFirst());
        } else {
            m_isValid = false;
        }
        return updateMaxMagnitude(consumeToken("²") ? value * value : value);
    }

    QStringList m_tokens;
    const VariableValueMap& m_variables;
    long double m_scale = 0;
    bool m_isValid = true;
};
