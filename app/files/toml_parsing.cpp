#include "app/files/toml_parsing.h"

#include "app/base/text_formatting.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <ranges>

namespace ponglab {
namespace {

/// Returns true if `line` has more than `maxDotsInLine` dots, or a key with more than `maxDotsInKey` dots.
/// toml++ recurses without limit on dotted keys, which can overflow the stack.
bool exceedsKeyDepthLimit(std::string_view line)
{
    constexpr int maxDotsInKey = 15;
    constexpr int maxDotsInLine = 2000;
    static const QString keySegmentPattern = R"((?:[\w-]++|"(?:[^"\\]++|\\.)*+"|'[^']*+')[ \t]*+)";
    static const QRegularExpression deepKeyPattern(R"((?:^|[[{,])[ \t]*+(?:)" + keySegmentPattern +
                                                   R"(\.[ \t]*+){)" + QString::number(maxDotsInKey + 1) +
                                                   ",}+" + keySegmentPattern + "[]=]");
    const auto dotCount = std::ranges::count(line, '.');
    return dotCount > maxDotsInLine ||
           (dotCount > maxDotsInKey && deepKeyPattern.match(convertToQString(line)).hasMatch());
}

/// Returns the message of the first entry in `errorPatterns` that matches `line`, or `std::nullopt` if none
/// matches.
std::optional<Message> diagnoseCommonSyntaxError(const QString& line)
{
    static const std::vector<std::pair<QRegularExpression, std::string_view>> errorPatterns = {
        {QRegularExpression(R"(\r)"),
         markForTranslation("the file has CR line endings; save it again with LF or CRLF line endings")},
        {QRegularExpression(R"(^[^"'#]*[“”„‘’«»]|^[^"#]*"[^"]*[“”]\s*$)"),
         markForTranslation("found curly quotes, which word processors insert; use straight quotes: \"")},
        {QRegularExpression(R"(=\s*-?\d+,\d)"),
         markForTranslation("found a decimal comma; write numbers with a point, as in 0.1")},
        {QRegularExpression(R"(=\s*-?\.\d)"),
         markForTranslation("a number needs a digit before its point, as in 0.1")},
        {QRegularExpression(R"(^[^"'#]*[−–—])"),
         markForTranslation("found a dash or a Unicode minus sign; use the plain hyphen: -")},
        {QRegularExpression(R"(^[^"'#]*[\x{a0}\x{202f}\x{3000}])"),
         markForTranslation("found a non-breaking or full-width space; replace it with an ordinary space")},
        {QRegularExpression(R"(^[^"'#]*"(?:[^"\\]|\\.)*+$)"),
         markForTranslation("a closing quote is missing")},
        {QRegularExpression(R"(=\s*"[^"]*"[^"#,\]}]*\w[^"]*"[^"]*")"),
         markForTranslation("a quote inside a string must be written \\\"")},
    };
    for (const auto& [pattern, messageId] : errorPatterns) {
        if (pattern.match(line).hasMatch())
            return Message{messageId};
    }
    return std::nullopt;
}

/// Returns a translatable message for `description`, the English error text from toml++. The message may
/// quote the source `line`, or `remainingLine`, the part of `line` that starts at the error column.
Message describeSyntaxError(std::string_view description, const QString& line, const QString& remainingLine)
{
    if (description.contains("representable") || description.contains("interpreted as"))
        return makeMessage("found {text}, whose number is malformed or too large to be stored",
                           {{"text", quoteText(line.toStdString())}});
    static constexpr auto messageIdByKeyword = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"redefine", markForTranslation("this key or table is already defined; keep one definition")},
        {"cannot insert", markForTranslation("this key or table is already defined; keep one definition")},
        {"escape sequence",
         markForTranslation("found an unknown escape sequence; write a backslash in a string as \\\\")},
        {"control character", markForTranslation("found a control character; delete it")},
        {"end-of-file",
         markForTranslation(
             "the file ends inside a value; a closing quote or bracket, or the value itself, is missing")},
        {"nested value depth", markForTranslation("the brackets are nested too deeply")},
        {"leading zeroes", markForTranslation("a number cannot have a leading 0; remove the 0, or put the "
                                              "value in quotation marks if it is a string")},
        {"closing ']'",
         markForTranslation("found {text} in a list, but expected a value, a comma between values, or ]")},
        {"closing '}'",
         markForTranslation(
             "found {text} in an inline table, but expected key = value, a comma between those, or }")},
        {"starting character",
         markForTranslation("found {text}, but expected a name, as in right.bias = 0.1 or [right]")},
        {"table header",
         markForTranslation("found {text}, but expected a table header, such as [right] or [[lesson]]")},
    });
    const MessageArguments arguments = {
        {"text", remainingLine.isEmpty() ? makeMessage("the end of the line")
                                         : makeVerbatimMessage(quoteText(remainingLine.toStdString()))}};
    for (const auto& [keyword, messageId] : messageIdByKeyword) {
        if (description.contains(keyword))
            return {messageId, arguments};
    }
    return makeMessage(
        "found {text}, which is not valid here. A setting looks like bias = 0.1 or predictor = \"fold\".",
        arguments);
}

} // namespace

ParseResult<toml::table> parseToml(std::string_view text)
{
    const auto lines = text | std::views::split('\n') |
                       std::views::transform([](auto line) { return std::string_view(line); }) |
                       std::ranges::to<std::vector>();
    if (const auto line = std::ranges::find_if(lines, exceedsKeyDepthLimit); line != lines.end())
        return std::unexpected(InputError(makeMessage("this line has too many dots, or a dotted key in it is "
                                                      "nested too deeply; split the line or shorten the key"),
                                          {.line = static_cast<int>(line - lines.begin()) + 1}));
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const int lineNumber =
            std::clamp(static_cast<int>(error.source().begin.line), 1, static_cast<int>(lines.size()));
        const int column = std::max(1, static_cast<int>(error.source().begin.column));
        const QString line = convertToQString(lines[lineNumber - 1].substr(0, 10'000));
        const std::u32string codePoints = line.toStdU32String();
        const QString remainingLine = QString::fromStdU32String(
            codePoints.substr(std::min<std::size_t>(column - 1, codePoints.size())));
        return std::unexpected(InputError(
            diagnoseCommonSyntaxError(convertToQString(trimWhitespace(line.toStdString())))
                .value_or(describeSyntaxError(error.description(), line.trimmed(), remainingLine.trimmed())),
            {.line = lineNumber, .column = column}));
    }
}

TomlSourceMap::TomlSourceMap(std::string_view text) : m_text(text)
{
    // toml++ does not count `byteOrderMark` as a column.
    if (constexpr std::string_view byteOrderMark = "\ufeff"; text.starts_with(byteOrderMark))
        m_lineOffsets.front() = byteOrderMark.size();
    for (std::size_t offset = 0; (offset = text.find('\n', offset)) != std::string_view::npos;)
        m_lineOffsets.push_back(++offset);
}

std::size_t TomlSourceMap::getByteOffset(toml::source_position position) const
{
    if (position.line != m_lastPosition.line || position.column < m_lastPosition.column) {
        m_lastPosition = {position.line, 1};
        m_lastOffset = m_lineOffsets.at(position.line - 1);
    }
    // `position.column` counts code points, so UTF-8 continuation bytes are skipped.
    for (; m_lastPosition.column < position.column && m_lastOffset < m_text.size(); ++m_lastPosition.column) {
        do
            ++m_lastOffset;
        while (m_lastOffset < m_text.size() && (m_text[m_lastOffset] & 0xc0) == 0x80);
    }
    return m_lastOffset;
}

std::string_view TomlSourceMap::getSourceText(const toml::node& node) const
{
    const std::size_t begin = getByteOffset(node.source().begin);
    return m_text.substr(begin, getByteOffset(node.source().end) - begin);
}

} // namespace ponglab
