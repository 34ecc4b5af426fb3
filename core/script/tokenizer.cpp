#include "core/script/tokenizer.h"

#include "core/script/api_names.h"

#include <algorithm>
#include <array>
#include <string>

namespace ponglab::script {

namespace {

using TokenKind = Token::Kind;

/// `twoCharacterOperators` includes operators from other languages, such as "!=", so that `findTokenHint` can
/// suggest the Lua equivalent.
constexpr std::array<std::string_view, 17> twoCharacterOperators = {
    "==", "~=", "<=", ">=", "//", "..", "::", "<<", ">>", "!=", "**", "+=", "-=", "*=", "/=", "&&", "||"};

bool isDigit(char c)
{
    return '0' <= c && c <= '9';
}

bool isIdentifierStart(char c)
{
    return ('a' <= c && c <= 'z') || ('A' <= c && c <= 'Z') || c == '_';
}

/// Returns the length of the prefix of `text` that ends with the first `delimiter`, or `text.size()` if
/// `text` contains no `delimiter`.
std::size_t getDelimitedPrefixLength(std::string_view text, std::string_view delimiter)
{
    const std::size_t found = text.find(delimiter);
    return found == std::string_view::npos ? text.size() : found + delimiter.size();
}

/// Returns the length in bytes of the long bracket (`[[ … ]]` or `[=[ … ]=]`) at the start of `text`, or 0 if
/// `text` does not start with one. An unterminated long bracket extends to the end of `text`.
std::size_t getLongBracketLength(std::string_view text)
{
    const std::size_t secondBracketIndex = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || secondBracketIndex == std::string_view::npos ||
        text[secondBracketIndex] != '[')
        return 0;
    return getDelimitedPrefixLength(text, ']' + std::string(secondBracketIndex - 1, '=') + ']');
}

std::size_t getQuotedStringLength(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() && text[length] != text[0] && text[length] != '\n') {
        const std::string_view remainingText = text.substr(length);
        if (remainingText.starts_with("\\z")) // This escape skips whitespace, including line breaks.
            length += std::min(remainingText.size(), remainingText.find_first_not_of(" \t\r\n\f\v", 2));
        else
            length += remainingText.starts_with("\\\r\n") ? 3 : remainingText.starts_with('\\') ? 2 : 1;
    }
    return std::min(text.size(), length + (length < text.size() && text[length] == text[0] ? 1 : 0));
}

std::size_t getIdentifierOrNumberLength(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() && (isIdentifierStart(text[length]) || isDigit(text[length]) ||
                                    (text[length] == '.' && !text.substr(length).starts_with(".."))))
        ++length;
    return length;
}

std::pair<TokenKind, std::size_t> scanFirstToken(std::string_view text)
{
    if (text.starts_with("--")) {
        const std::size_t longBracketLength = getLongBracketLength(text.substr(2));
        return {TokenKind::Comment, longBracketLength > 0
                                        ? 2 + longBracketLength
                                        : std::min(text.size(), text.find_first_of("\r\n"))};
    }
    if (text[0] == '"' || text[0] == '\'')
        return {TokenKind::String, getQuotedStringLength(text)};
    if (const std::size_t longBracketLength = getLongBracketLength(text); longBracketLength > 0)
        return {TokenKind::String, longBracketLength};
    if (isDigit(text[0]))
        return {TokenKind::Number, getIdentifierOrNumberLength(text)};
    if (isIdentifierStart(text[0])) {
        const std::size_t length = getIdentifierOrNumberLength(text);
        return {std::ranges::contains(luaKeywords, text.substr(0, length)) ? TokenKind::Keyword
                                                                           : TokenKind::Identifier,
                length};
    }

    // `length` includes UTF-8 continuation bytes, so that a multibyte character is one token.
    std::size_t length = std::ranges::contains(twoCharacterOperators, text.substr(0, 2)) ? 2 : 1;
    while (length < text.size() && (text[length] & 0xc0) == 0x80)
        ++length;
    return {TokenKind::Symbol, length};
}

} // namespace

std::vector<Token> tokenizeSource(std::string_view source)
{
    std::vector<Token> tokens;
    for (int line = 1; !source.empty();) {
        std::size_t length = 1;
        if (!std::string_view(" \t\r\n").contains(source[0])) {
            const auto [kind, size] = scanFirstToken(source);
            tokens.push_back({kind, source.substr(0, length = size), line});
        }
        line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
        source.remove_prefix(length);
    }
    return tokens;
}

std::vector<Token> extractCodeTokens(const std::vector<Token>& tokens)
{
    std::vector<Token> codeTokens = tokens;
    std::erase_if(codeTokens, [](const Token& token) { return token.kind == Token::Kind::Comment; });
    return codeTokens;
}

} // namespace ponglab::script
