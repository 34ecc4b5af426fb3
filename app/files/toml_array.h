#pragma once

#include <string>
#include <vector>

namespace ponglab {

/// A TOML array that retains its comments. `parseArray()` stores each comment without its line terminator.
struct TomlArray {
    struct Element {
        std::string value;
        std::string indentation = "  ";
        /// The full-line comments above `value`, including their indentation.
        std::vector<std::string> leadingComments{};
        /// The comment that follows `value` on the same line, including the whitespace before "#".
        std::string trailingComment{};
    };

    /// Parses `text`, which must be a TOML array including both brackets. Throws `toml::parse_error` on a
    /// syntax error.
    [[nodiscard]] static TomlArray parseArray(std::string_view text);

    /// Returns the array as TOML text with LF line endings. Each item of `elements` starts on a new line.
    [[nodiscard]] std::string serializeArray() const;

    /// Replaces the values in `elements` with the values of `other`.
    /// - If `isUnordered` is false and the sizes are equal, each comment keeps its index. Otherwise it moves
    /// with its value.
    /// - If `isUnordered` is true, the retained elements keep their order.
    /// - A removed element that has comments is appended to `closingComments` as a comment.
    void assignValues(const TomlArray& other, bool isUnordered);

    /// `openingComment` is on the same line as the opening bracket.
    std::string openingComment{};
    std::vector<Element> elements{};
    /// The full-line comments between `elements` and the closing bracket.
    std::vector<std::string> closingComments{};
};

} // namespace ponglab
