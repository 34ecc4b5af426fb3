#include "app/base/arithmetic_parser.h"

#include "app/base/language.h"
#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace ponglab {
namespace {

double parseNumberLiteral(QString literal, DecimalSeparator separator)
{
    static const QRegularExpression commaGroupPattern(R"(^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$)");
    static const QRegularExpression ambiguousPattern(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    const std::string quotedLiteral = quoteText(literal.toStdString());
    const auto [decimalPoint, groupSeparator] =
        separator == DecimalSeparator::Comma ? std::pair(u',', u'.') : std::pair(u'.', u',');
    if (separator != DecimalSeparator::Period && literal.contains(groupSeparator) &&
        ambiguousPattern.match(literal).hasMatch())
        throw InputError(
            makeMessage("found {text}, which can be read in two ways; write {grouped} or {decimal}",
                        {{"text", quotedLiteral},
                         {"grouped", QString(literal).remove(groupSeparator)},
                         {"decimal", QString(literal).replace(groupSeparator, decimalPoint)}}));
    if (separator != DecimalSeparator::Period)
        literal.replace(',', '.');
    else if (commaGroupPattern.match(literal).hasMatch())
        literal.remove(',');
    if (literal.contains(','))
        throw InputError(
            makeMessage("found {text}, expected a point before the decimals", {{"text", quotedLiteral}}));
    bool isNumber = false;
    const double value = literal.toDouble(&isNumber);
    if (!isNumber)
        throw InputError(
            makeMessage("found {text}, expected at most one decimal separator", {{"text", quotedLiteral}}));
    return value;
}

/// A recursive descent parser. The depth is bounded by the length of the text.
class ArithmeticParser {
public:
    ArithmeticParser(const QString& text, DecimalSeparator separator) : m_text(text), m_separator(separator)
    {
        // The alternatives are a mixed number, a number, a word and a symbol.
        static const QRegularExpression tokenPattern(
            R"(\d+ \d+/\d+(?![.,\d])|[.,]?\d(?:[\d.,]*\d)?|\p{L}+|\S)");
        for (const QRegularExpressionMatch& match : tokenPattern.globalMatch(text))
            m_tokens << match.captured();
    }

    double parseExpression()
    {
        const double value = parseSum();
        if (!m_tokens.isEmpty())
            throwSyntaxError();
        if (!std::isfinite(value))
            throw InputError(makeMessage("found {text}, which divides by zero",
                                         {{"text", quoteText(m_text.toStdString())}}));
        return value;
    }

private:
    [[noreturn]] void throwSyntaxError() const
    {
        throw InputError(makeMessage("found {text}, expected one number in digits, a fraction or a sum",
                                     {{"text", quoteText(m_text.toStdString())}}));
    }

    bool consumeToken(const QString& token)
    {
        const bool isMatch = m_tokens.value(0).compare(token, Qt::CaseInsensitive) == 0;
        if (isMatch)
            m_tokens.removeFirst();
        return isMatch;
    }

    double parseSum()
    {
        for (double value = parseProduct();;) {
            if (consumeToken("+"))
                value += parseProduct();
            else if (consumeToken("-"))
                value -= parseProduct();
            else
                return value;
        }
    }

    double parseProduct()
    {
        for (double value = parseFactor();;) {
            if (consumeToken("*") || consumeToken("x")) {
                value *= parseFactor();
            } else if (consumeToken("/")) {
                value /= parseFactor();
            } else if (consumeToken("mod")) {
                const double modulus = parseFactor();
                value -= modulus * std::floor(value / modulus);
            } else {
                return value;
            }
        }
    }

    double parseFactor()
    {
        if (consumeToken("-"))
            return -parseFactor();
        if (consumeToken("+"))
            return parseFactor();
        if (consumeToken("(")) {
            const double value = parseSum();
            if (!consumeToken(")"))
                throwSyntaxError();
            return value;
        }
        if (m_tokens.isEmpty() || !m_tokens.front().back().isDigit())
            throwSyntaxError();
        const QString token = m_tokens.takeFirst();
        return token.contains(' ') ? parseMixedNumber(token) : parseNumberLiteral(token, m_separator);
    }

    /// The fraction must be proper, because "3 80/2" is more likely a table's number and a quotient.
    [[nodiscard]] double parseMixedNumber(const QString& token) const
    {
        const QString fraction = token.section(' ', 1);
        const double fractionValue =
            fraction.section('/', 0, 0).toDouble() / fraction.section('/', 1).toDouble();
        if (!(fractionValue < 1))
            throwSyntaxError();
        return token.section(' ', 0, 0).toDouble() + fractionValue;
    }

    QString m_text;
    DecimalSeparator m_separator;
    QStringList m_tokens;
};

} // namespace

DecimalSeparator getUserDecimalSeparator()
{
    if (QLocale().decimalPoint() == ",")
        return DecimalSeparator::Comma;
    return QLocale(getActiveLanguageCode()).decimalPoint() == "," ? DecimalSeparator::PeriodOrComma
                                                                  : DecimalSeparator::Period;
}

QString normalizeArithmeticText(const QString& text)
{
    static const QString operators = "−–—×·÷⁄∕≈٫";
    static const QString asciiOperators = "---**///=.";
    QString result;
    for (const QChar character : text) {
        if (character.isDigit())
            result += QChar('0' + character.digitValue());
        else if (character.decompositionTag() == QChar::Fraction)
            result += ' ' + character.decomposition().replace(QChar(0x2044), '/');
        else if (character.decompositionTag() == QChar::Wide)
            result += character.decomposition();
        else if (const qsizetype index = operators.indexOf(character); index >= 0)
            result += asciiOperators[index];
        else if (character.category() != QChar::Other_Format || character.direction() == QChar::DirBN)
            result += character;
    }
    return result.simplified();
}

double evaluateArithmetic(const QString& text, DecimalSeparator separator)
{
    return ArithmeticParser(text, separator).parseExpression();
}

} // namespace ponglab
