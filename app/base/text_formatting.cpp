#include "app/base/text_formatting.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>
#include <QTime>

#include <algorithm>
#include <cmath>

namespace ponglab {

QString translateToQString(const char* sourceText, FormatArguments arguments)
{
    return convertToQString(translateText(sourceText, arguments));
}

QString translatePluralToQString(const char* singular, const char* plural, qint64 count,
                                 FormatArguments arguments)
{
    return convertToQString(translatePlural(singular, plural, count, arguments));
}

QString translateMarkedToQString(std::string_view markedText)
{
    return convertToQString(translateMarkedText(markedText));
}

QString formatNumber(double value, int maxDecimals)
{
    QString text = QString::number(std::abs(value), 'f', maxDecimals);
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.')))
        text.chop(1);
    return value < 0 && text != "0" ? "−" + text : text;
}

QString insertNonBreakingSpaces(QString text)
{
    static const QRegularExpression operatorPattern(" (mod|[=≈×÷+−]) ");
    static const QRegularExpression coordinatePattern(R"((\([−\d.]+,) )");
    return text.replace(operatorPattern, "\u00a0\\1\u00a0").replace(coordinatePattern, "\\1\u00a0");
}

QString isolateNumbers(QString text)
{
    const auto isRightToLeft = [](QChar character) {
        return character.direction() == QChar::DirR || character.direction() == QChar::DirAL;
    };
    if (std::ranges::none_of(text, isRightToLeft))
        return text;
    // A hyphen after a letter joins a prefix to the number, and is not a sign.
    static const QString numberPattern = R"((?:(?<![\p{L}\d])[-−])?\d+(?:[.,/]\d+)*%?)";
    static const QString operandPattern = R"((?:\()" + numberPattern + R"(,\h*)" + numberPattern + R"(\)|)" +
                                          numberPattern +
                                          R"((?:[a-z](?![a-z]))?|(?<![A-Za-z])[a-z](?![A-Za-z])))";
    static const QRegularExpression formulaPattern(
        '(' + operandPattern + R"((?:\h*(?:[-−+×÷=≈*/<>≤≥]|mod)\h*)" + operandPattern + ")*)");
    return text.replace(formulaPattern, QChar(0x2066) + QString(R"(\1)") + QChar(0x2069));
}

QString formatTickAsTime(Tick tick)
{
    const int seconds = tick / ticksPerSecond;
    const QTime time = QTime(0, 0).addSecs(seconds % 3600);
    return seconds < 3600 ? time.toString("m:ss") : QString::number(seconds / 3600) + time.toString(":mm:ss");
}

int countGraphemes(const QString& text)
{
    int count = 0;
    for (QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text); finder.toNextBoundary() > 0;)
        ++count;
    return count;
}

} // namespace ponglab
