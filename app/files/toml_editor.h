#pragma once

#include "app/files/toml_array.h"

#include <optional>
#include <string>
#include <vector>

namespace ponglab {

/// Edits TOML text in place, preserving the comments, whitespace, key order and line endings outside the
/// edited statements. Each `key` parameter is a full dotted key, such as "right.bias", and is normalized by
/// `convertToId()` for comparison.
class TomlEditor {
public:
    /// Throws `toml::parse_error` if `text` is not valid TOML.
    explicit TomlEditor(std::string text);

    [[nodiscard]] const std::string& getText() const { return m_text; }
    [[nodiscard]] bool hasValue(std::string_view key) const;

    /// Returns the last segment of the dotted key `table` as spelled in `m_text`, quoted if it contains a
    /// space or a dot, or as spelled in `table` if `m_text` lacks that key. TOML keys are case-sensitive, so
    /// an inserted key must use this spelling.
    [[nodiscard]] std::string getTableKeySpelling(std::string_view table) const;

    /// Returns `lines` with each LF converted to CRLF if `m_text` contains a CRLF, and otherwise unchanged.
    [[nodiscard]] std::string convertLineEndings(std::string_view lines) const;

    /// Sets `key` to `value`, which must be formatted as TOML, and inserts `key` if it is absent. If an array
    /// with comments is replaced by an array, `isUnordered` is passed to `TomlArray::assignValues()`.
    void setValue(std::string_view key, std::string_view value, bool isUnordered);

    /// Removes `key`. Returns the elements of its value with their comments, or an empty vector if the value
    /// is not an inline array.
    [[nodiscard]] std::vector<TomlArray::Element> takeArray(std::string_view key);

    /// Removes the value or table at `key`, including nested keys. Comments outside inline tables are
    /// preserved.
    void removeKey(std::string_view key);

    struct TextRange {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// Returns the byte range in `m_text` of each `[[key]]` block, including adjacent comments other than
    /// commented-out `[[…]]` blocks. Returns `std::nullopt` if `key` is defined in another form, such as an
    /// inline array.
    [[nodiscard]] std::optional<std::vector<TextRange>> findTableBlocks(std::string_view key) const;

    /// A value or table in `m_text`. An `ImplicitTable` is defined only by a dotted key, and has an empty
    /// `range`.
    struct TomlItem {
        enum class ItemKind { Value, InlineTable, TableHeader, ImplicitTable };

        ItemKind kind = ItemKind::Value;
        /// `id` is the full dotted key, normalized by `convertToId()`.
        std::string id;
        /// The last segment of the item's dotted key, as spelled in `m_text`.
        std::string spelling;
        TextRange range{};
        bool isInInlineTable = false;
    };

private:
    void replaceRange(TextRange range, std::string_view text);
    void insertLines(std::size_t offset, const std::string& lines);
    void insertValue(std::string_view key, std::string_view value);
    void removeItem(const TomlItem& item);

    [[nodiscard]] const TomlItem* findItem(const std::string& id) const;
    [[nodiscard]] std::size_t findLineStartOffset(std::size_t offset) const;
    /// Returns the offset after the first newline at or after `offset`, or `m_text.size()` if there is none.
    [[nodiscard]] std::size_t findLineEndOffset(std::size_t offset) const;
    [[nodiscard]] std::size_t findNextHeaderOffset(std::size_t startOffset) const;
    /// Finds the last statement that begins before `offset`, and returns the end offset of its final line.
    /// Returns 0 if there is no such statement.
    [[nodiscard]] std::size_t findPreviousStatementEnd(std::size_t offset) const;
    /// Returns the start offset of the comment lines directly above the line that starts at `lineOffset`, or
    /// `lineOffset` if there are none.
    [[nodiscard]] std::size_t findLeadingCommentsOffset(std::size_t lineOffset) const;
    [[nodiscard]] bool containsCommentedOutTable(TextRange comments) const;
    [[nodiscard]] std::string_view getSubstring(TextRange range) const;
    [[nodiscard]] bool isCommentLine(std::size_t lineOffset) const;

    std::string m_text;
    /// `m_items` is sorted by `range.begin`.
    std::vector<TomlItem> m_items;
};

/// Returns the concatenated comments of the TOML fragment `toml`, each with its line terminator. A final
/// comment without a terminator is omitted.
[[nodiscard]] std::string extractComments(std::string_view toml);

} // namespace ponglab
