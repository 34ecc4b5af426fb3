#pragma once

#include <string_view>
#include <vector>

namespace ponglab::script {

struct Token {
    enum class Kind { Keyword, Identifier, Number, String, Comment, Symbol };

    Kind kind = Kind::Symbol;

    /// `text` is a view into the tokenized source. An `Identifier` token includes field accesses, as in
    /// "ball.x".
    std::string_view text;
    int line = 1;
};

/// Returns the tokens of `source`, which need not be valid Lua. `source` must outlive the returned tokens.
[[nodiscard]] std::vector<Token> tokenizeSource(std::string_view source);

/// Returns a copy of `tokens` without the comments.
[[nodiscard]] std::vector<Token> extractCodeTokens(const std::vector<Token>& tokens);

} // namespace ponglab::script
