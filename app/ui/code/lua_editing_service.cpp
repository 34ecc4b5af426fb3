#include "app/ui/code/lua_editing_service.h"

#include "app/base/text_formatting.h"
#include "core/script/api_names.h"
#include "core/script/tokenizer.h"

#include <QRegularExpression>

namespace ponglab {

namespace {

qsizetype getIndentWidth(const QString& line)
{
    return std::ranges::find_if(line, [](QChar character) { return character != ' '; }) - line.begin();
}

bool isBlockStart(const QString& line)
{
    static const QRegularExpression blockStartPattern(
        R"(^[^-]*(-[^-]+)*(\b(then|do|else|repeat)|\bfunction\b.*\))\s*(--.*)?$)");
    return blockStartPattern.match(line).hasMatch();
}

} // namespace

QString LuaEditingService::getCompletionPrefix(const QString& textBeforeCursor)
{
    const std::string line = textBeforeCursor.section('\n', -1).toStdString();
    const std::vector<script::Token> tokens = script::tokenizeSource(line);
    const bool endsWithIdentifier = !tokens.empty() &&
                                    tokens.back().kind == script::Token::Kind::Identifier &&
                                    line.ends_with(tokens.back().text);
    return endsWithIdentifier ? convertToQString(tokens.back().text) : "";
}

QStringList LuaEditingService::findCompletions(const QString& textBeforeCursor)
{
    constexpr qsizetype maxCompletionCount = 8;
    const QString prefix = getCompletionPrefix(textBeforeCursor);
    QStringList names;
    for (const script::ApiName& name : script::apiNames)
        names << convertToQString(name.text);
    std::ranges::transform(script::libraryNames, std::back_inserter(names), convertToQString);

    if (prefix.size() < 2 || names.contains(prefix))
        return {};
    names.removeIf([&](const QString& name) { return !name.startsWith(prefix); });
    return names.mid(0, maxCompletionCount);
}

QString LuaEditingService::getHelpText(const QString& name)
{
    const auto found = std::ranges::find(script::apiNames, name.toStdString(), &script::ApiName::text);
    return found == script::apiNames.end() ? "" : translateMarkedToQString(found->helpText);
}

QString LuaEditingService::buildAutoIndentedText(const QString& textBeforeCursor)
{
    constexpr int indentWidth = 2;
    static const QRegularExpression blockEndPattern(R"(^\s*(end|else|elseif|until)\b)");
    QString line = textBeforeCursor.section('\n', -1);
    const QString previousLine =
        textBeforeCursor.contains('\n') ? textBeforeCursor.section('\n', -2, -2) : "";

    const qsizetype bodyIndent =
        getIndentWidth(previousLine) + (isBlockStart(previousLine) ? indentWidth : 0);
    if (blockEndPattern.match(line).hasMatch() && getIndentWidth(line) == bodyIndent &&
        bodyIndent >= indentWidth)
        line.remove(0, indentWidth);
    return line + '\n' + QString(getIndentWidth(line) + (isBlockStart(line) ? indentWidth : 0), ' ');
}

int LuaEditingService::findChangeEndIndex(const QString& oldText, const QString& newText)
{
    const auto commonPrefixLength = std::ranges::mismatch(oldText, newText).in2 - newText.begin();
    const auto commonSuffixLength = std::mismatch(oldText.rbegin(), oldText.rend() - commonPrefixLength,
                                                  newText.rbegin(), newText.rend() - commonPrefixLength)
                                        .second -
                                    newText.rbegin();
    return static_cast<int>(newText.size() - commonSuffixLength);
}

} // namespace ponglab
