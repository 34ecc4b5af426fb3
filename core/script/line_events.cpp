#include "core/script/line_events.h"

namespace ponglab::script {

std::string padJumpStatements(std::string_view source, const std::vector<Token>& sourceTokens)
{
    const std::vector<Token> tokens = extractCodeTokens(sourceTokens);
    std::string paddedSource;
    std::size_t copiedLength = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const bool isGoto = tokens[index].text == "goto" && index + 1 < tokens.size();
        if (!isGoto && tokens[index].text != "break")
            continue;
        const std::string_view lastToken = tokens[isGoto ? index + 1 : index].text;
        const std::size_t start = tokens[index].text.data() - source.data();
        const std::size_t end = lastToken.data() - source.data() + lastToken.size();
        paddedSource.append(source, copiedLength, start - copiedLength);
        paddedSource.append("do local _ ").append(source, start, end - start).append(" end");
        copiedLength = end;
    }
    return paddedSource.append(source, copiedLength);
}

std::map<int, int> mapFunctionEndLines(const std::vector<Token>& sourceTokens)
{
    const std::vector<Token> tokens = extractCodeTokens(sourceTokens);
    std::map<int, int> firstLines;
    std::vector<const Token*> openBlocks;
    for (const Token& token : tokens) {
        if (token.text != ")" && token.text != "}" && token.text != "," && token.text != ";")
            firstLines.erase(token.line);

        if (token.text == "function" || token.text == "do" || token.text == "if") {
            openBlocks.push_back(&token);
        } else if (token.text == "end" && !openBlocks.empty()) {
            if (const Token& openingToken = *openBlocks.back();
                openingToken.text == "function" && openingToken.line < token.line)
                firstLines[token.line] = openingToken.line;
            openBlocks.pop_back();
        }
    }
    return firstLines;
}

} // namespace ponglab::script
