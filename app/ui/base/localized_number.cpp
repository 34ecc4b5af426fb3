#include "app/ui/base/localized_number.h"

#include <QRegularExpression>

namespace ponglab {

double parseLocalizedNumber(const QString& text, Interval allowedRange, bool isInteger)
{
    const QString groupSeparator = QLocale().groupSeparator();
    const QString separatorPattern =
        groupSeparator.trimmed().isEmpty() ? R"(\h)" : QRegularExpression::escape(groupSeparator);
    const QRegularExpression groupedNumberPattern(R"(^[-+−]?[1-9]\d{0,2}(?:)" + separatorPattern +
                                                  R"(\d{3})+$)");
    const auto parseCandidate = [&](const QString& candidate) {
        return catchInputError(
            [&] { return parseNumber(normalizeNumberText(candidate), allowedRange, isInteger); });
    };

    const ParseResult<double> decimalResult = parseCandidate(text);
    if (!groupedNumberPattern.match(text.trimmed()).hasMatch())
        return getValueOrThrow(decimalResult);
    const ParseResult<double> groupedResult =
        parseCandidate(QString(text).remove(QRegularExpression(separatorPattern)));
    if (isInteger || !decimalResult)
        return getValueOrThrow(groupedResult);
    if (groupedResult)
        throw InputError(
            makeMessage("found {text}, which can be read in two ways; write {grouped} or {decimal}",
                        {{"text", quoteText(text.toStdString())},
                         {"grouped", formatLocalizedNumber(*groupedResult)},
                         {"decimal", formatLocalizedNumber(*decimalResult)}}));
    return *decimalResult;
}

} // namespace ponglab
