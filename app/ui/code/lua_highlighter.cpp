#include "app/ui/code/lua_highlighter.h"

#include "app/script/listing.h"

namespace ponglab {

void LuaHighlighter::setColorScheme(ColorScheme scheme)
{
    if (std::exchange(m_colorScheme, scheme) != scheme)
        rehighlight();
}

void LuaHighlighter::highlightBlock(const QString& text)
{
    // If `text` continues a `--[[` comment, `commentPrefix` reopens the comment, so that `tokenizeSource()`
    // does not need the preceding lines.
    constexpr int inCommentState = 1;
    const std::string commentPrefix = previousBlockState() == inCommentState ? "--[[" : "";
    const std::string line = commentPrefix + text.toStdString();

    setCurrentBlockState(0);
    int column = -static_cast<int>(commentPrefix.size());
    for (const char* readPosition = line.data(); const script::Token& token : script::tokenizeSource(line)) {
        column += static_cast<int>(token.text.data() - readPosition);
        readPosition = token.text.data() + token.text.size();
        const int length = static_cast<int>(convertToQString(token.text).size());
        setFormat(std::max(0, column), length + std::min(0, column),
                  getColor(getTokenColorRole(token), m_colorScheme));
        column += length;
        if (token.text.starts_with("--[[") && !token.text.ends_with("]]"))
            setCurrentBlockState(inCommentState);
    }
}

} // namespace ponglab
