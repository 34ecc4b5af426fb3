#include "core/script/syntax_diagnostics.h"

#include "core/base/text.h"

#include <array>
#include <charconv>

namespace ponglab::script {

namespace {

struct TokenReplacement {
    std::string_view foreignToken;
    std::string_view luaToken;
};

constexpr auto tokenReplacements = std::to_array<TokenReplacement>({{"!=", "~="},
                                                                    {"**", "^"},
                                                                    {"&&", "and"},
                                                                    {"||", "or"},
                                                                    {"!", "not"},
                                                                    {"elif", "elseif"},
                                                                    {"×", "*"},
                                                                    {"÷", "/"},
                                                                    {"−", "-"},
                                                                    {"–", "-"},
                                                                    {"“", "\""},
                                                                    {"”", "\""},
                                                                    {"≤", "<="},
                                                                    {"≥", ">="}});

/// Returns the integer that follows the first `prefix` in `message`, or 0 if `prefix` is absent or is not
/// followed by an integer.
int parseNumberAfterPrefix(std::string_view prefix, std::string_view message)
{
    int number = 0;
    if (const std::size_t found = message.find(prefix); found != std::string_view::npos)
        std::from_chars(message.data() + found + prefix.size(), message.data() + message.size(), number);
    return number;
}

/// Returns a common keyword of which `name` is a likely misspelling, such as "else" for "esle" or "if" for
/// "If". Returns `std::nullopt` if none of the listed keywords is similar to `name`.
std::optional<std::string_view> findSimilarKeyword(std::string_view name)
{
    const std::string lowercaseName = convertToId(name);
    for (const std::string_view keyword : {"if", "then", "else", "elseif", "end", "for", "while", "do",
                                           "function", "local", "return", "and", "or"}) {
        if (std::ranges::is_permutation(lowercaseName, keyword) ||
            (lowercaseName.size() > 2 && computeEditDistance(lowercaseName, keyword) == 1))
            return keyword;
    }
    return std::nullopt;
}

/// Returns a hint if `lineTokens[index]` matches a known typo or a known construct from another language, and
/// `std::nullopt` otherwise.
std::optional<Message> findTokenHint(std::span<const Token> lineTokens, std::size_t index)
{
    const std::string_view text = lineTokens[index].text;
    const std::string_view firstTokenText = lineTokens.front().text;
    const bool isLast = index + 1 == lineTokens.size();
    const Token* previousToken = index > 0 ? &lineTokens[index - 1] : nullptr;
    const bool followsValue = previousToken && previousToken->kind != Token::Kind::Keyword &&
                              (previousToken->kind != Token::Kind::Symbol || previousToken->text == ")" ||
                               previousToken->text == "]");

    if (const auto replacement = std::ranges::find(tokenReplacements, text, &TokenReplacement::foreignToken);
        replacement != tokenReplacements.end())
        return makeMessage("In Lua, write “{lua}” instead of “{sourceText}”.",
                           {{"lua", replacement->luaToken}, {"sourceText", text}});
    if (index == 0 && text == "def")
        return makeMessage(
            "In Lua, write “function” instead of “def”, with no colon, and close the function with “end”.");
    if (index == 0 && (text == "import" || text == "from") && !isLast &&
        lineTokens[1].kind == Token::Kind::Identifier)
        return makeMessage("A script needs no import: math and the built-in names are already defined.");
    if ((text == "#" &&
         (!previousToken || followsValue || previousToken->text == "then" || previousToken->text == "do" ||
          previousToken->text == "else" || previousToken->text == "end")) ||
        (text == "//" && !previousToken))
        return makeMessage("A comment in Lua starts with “--”, and not with “{sourceText}”.",
                           {{"sourceText", text}});
    if (text.size() == 2 && text[1] == '=' && std::string_view("+-*/").contains(text[0]) && previousToken)
        return makeMessage(
            "Lua has no “{sourceText}”. Write “{name} = {name} {sign} …”.",
            {{"sourceText", text}, {"name", previousToken->text}, {"sign", text.substr(0, 1)}});
    if (text == ":" || (text == "{" && isLast && (followsValue || firstTokenText == "else"))) {
        const MessageArguments arguments = {{"sourceText", text}};
        if (firstTokenText == "if" || firstTokenText == "elseif")
            return makeMessage(
                "In Lua, write “then” instead of “{sourceText}”, and close the block with “end”.", arguments);
        if (firstTokenText == "for" || firstTokenText == "while")
            return makeMessage("In Lua, write “do” instead of “{sourceText}”, and close the loop with “end”.",
                               arguments);
        if (firstTokenText == "else" || firstTokenText == "function")
            return makeMessage("Leave out the “{sourceText}”. Lua closes the block with “end”.", arguments);
    }
    // `isInKeywordPosition` is true where an identifier is likely a misspelled keyword: first in `lineTokens`
    // and not followed by a symbol, or after a value in a line that starts with a keyword.
    const bool isInKeywordPosition = previousToken
                                         ? lineTokens.front().kind == Token::Kind::Keyword && followsValue
                                         : isLast || lineTokens[1].kind != Token::Kind::Symbol;
    if (isInKeywordPosition && lineTokens[index].kind == Token::Kind::Identifier) {
        if (const std::optional<std::string_view> keyword = findSimilarKeyword(text))
            return makeMessage("“{sourceText}” is not a Lua keyword. Did you mean “{lua}”?",
                               {{"sourceText", text}, {"lua", *keyword}});
    }
    // If `text` began a second statement, the next token would usually be "=", a comma, an opening bracket or
    // a string.
    if (followsValue && lineTokens[index].kind == Token::Kind::Identifier &&
        (isLast || lineTokens[index + 1].text.find_first_of("=,([{\"'") != 0))
        return makeMessage(
            "An operator is missing between “{firstToken}” and “{secondToken}”. To multiply, write “*”.",
            {{"firstToken", previousToken->text}, {"secondToken", text}});
    if ((text[0] & 0x80) != 0)
        return makeMessage("{sourceText} is not valid in Lua. A name can have only a to z, digits and _.",
                           {{"sourceText", quoteText(text)}});
    return std::nullopt;
}

std::optional<Diagnostic> findFirstTokenDiagnostic(const std::vector<Token>& tokens, int lastLine)
{
    for (auto start = tokens.begin(); start != tokens.end() && start->line <= lastLine;) {
        const auto end = std::ranges::upper_bound(start, tokens.end(), start->line, {}, &Token::line);
        const std::span lineTokens(start, end);
        for (std::size_t index = 0; index < lineTokens.size(); ++index) {
            if (const std::optional<Message> hint = findTokenHint(lineTokens, index))
                return Diagnostic{start->line, *hint, true};
        }
        start = end;
    }
    return std::nullopt;
}

Diagnostic diagnoseMissingEnd(int line, const std::vector<Token>& tokens)
{
    const auto isElseIf = [](const Token& token, const Token& nextToken) {
        return token.text == "else" && nextToken.text == "if" && token.line == nextToken.line;
    };
    if (const auto found = std::ranges::adjacent_find(tokens, isElseIf); found != tokens.end())
        return {found->line,
                makeMessage("Write “elseif” as one word, or give this “if” an “end” of its own."), true};
    return {line, makeMessage("This block is never closed. Put “end” after its last line."), true};
}

} // namespace

std::string_view stripLocationPrefix(std::string_view message)
{
    const bool hasLocation = message.starts_with("script:");
    return hasLocation ? trimWhitespace(message.substr(std::min(message.size(), message.find(' '))))
                       : message;
}

Diagnostic diagnoseSyntaxError(std::string_view message, const std::vector<Token>& tokens)
{
    const auto containsText = [&](std::string_view fragment) { return message.contains(fragment); };
    const int reportedLine = std::max(1, parseNumberAfterPrefix("script:", message));
    if (const std::optional<Diagnostic> tokenDiagnostic = findFirstTokenDiagnostic(tokens, reportedLine))
        return *tokenDiagnostic;

    // Lua reports a missing token on the line of the next token, so `reportedLine` may be several lines after
    // the error.
    const auto isCodeToken = [](const Token& token) { return token.kind != Token::Kind::Comment; };
    const auto firstToken = std::ranges::lower_bound(tokens, reportedLine, {}, &Token::line);
    const auto previousToken = std::find_if(std::reverse_iterator(firstToken), tokens.rend(), isCodeToken);
    const bool isAtStartOfLine = firstToken == tokens.end() || !isCodeToken(*firstToken) ||
                                 message.ends_with("near '" + std::string(firstToken->text) + '\'');
    const int line = isAtStartOfLine && previousToken != tokens.rend() ? previousToken->line : reportedLine;
    const int openingLine = parseNumberAfterPrefix("at line ", message);

    if (containsText("'end' expected"))
        return diagnoseMissingEnd(openingLine > 0 ? openingLine : reportedLine, tokens);
    if (containsText("expected near '='") && (containsText("'then'") || containsText("'do'")))
        return {reportedLine, makeMessage("To compare, write “==”. One “=” sets a value."), true};
    if (containsText("'then' expected"))
        return {line, makeMessage("This “if” needs “then” after its condition."), true};
    if (containsText("'do' expected"))
        return {line, makeMessage("This loop needs “do” at the end of its first line."), true};
    if (containsText("')' expected") || containsText("'}' expected") || containsText("']' expected"))
        return {
            openingLine > 0 ? openingLine : reportedLine,
            makeMessage("A bracket here is never closed, or an operator or a comma is missing inside it."),
            true};
    if (containsText("<eof> expected near 'end'"))
        return {reportedLine, makeMessage("This “end” has no block to close."), true};
    if (containsText("unfinished string"))
        return {reportedLine, makeMessage("This string needs a closing quotation mark."), true};
    if (containsText("malformed number"))
        return {reportedLine,
                makeMessage("This line has an invalid number. To multiply, write *, as in 2 * t."), true};
    if (containsText("near '=='"))
        return {reportedLine, makeMessage("To set a value, write one “=”. “==” compares two values."), true};
    if (containsText("near <eof>"))
        return {line, makeMessage("This line is not finished."), true};
    return {containsText("syntax error") ? line : reportedLine,
            makeMessage("This line is not valid Lua: {message}. Is an operator or a bracket missing?",
                        {{"message", stripLocationPrefix(message)}}),
            true};
}

} // namespace ponglab::script
