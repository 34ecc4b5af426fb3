#pragma once

#include "app/files/toml_parsing.h"
#include "core/parameters/assignment.h"

#include <functional>

namespace ponglab {

/// Reads one TOML table. Each `consume…()` function removes `key` from `m_entries`, ignores an absent `key`,
/// and throws `InputError` with the line number for an invalid value. Keys are normalized by `convertToId()`
/// for comparison.
class TomlTableReader {
public:
    /// Throws `InputError` if `node` is not a table, or if `convertToId()` maps two of its keys to the same
    /// ID. `node` and `sourceMap` must outlive the reader.
    TomlTableReader(const toml::node& node, const TomlSourceMap& sourceMap);

    /// Calls `callback` with the value of `key` as a string, in which array elements are joined with ", ".
    /// Throws `InputError` if the value is or contains a table.
    void consumeValue(std::string_view key, const std::function<void(const std::string&)>& callback);
    /// Stores the trimmed value of `key` in `text`. A number, date or Boolean keeps its source spelling: 3.10
    /// becomes "3.10". Throws `InputError` if the value is or contains a table, or has more than
    /// `maxTextLength` graphemes.
    void consumeText(std::string_view key, std::string& text);

    /// Calls `callback` for each element if the value of `key` is an array, and otherwise once for the value.
    /// Throws `InputError` if the value is or contains a table.
    void consumeEachValue(std::string_view key, const std::function<void(const std::string&)>& callback);
    [[nodiscard]] std::vector<TomlTableReader> consumeTables(std::string_view key);

    using KeyPredicate = std::function<bool(const std::string&)>;
    /// Returns `m_entries` as assignments, with nested tables flattened to dotted keys and `keyPrefix`
    /// prepended. A number, date or Boolean whose key satisfies `isTextKey` keeps its source spelling. Throws
    /// `InputError` for an array of tables or a duplicate key ID.
    [[nodiscard]] Assignments getRemainingAssignments(const KeyPredicate& isTextKey,
                                                      const std::string& keyPrefix = {}) const;

    /// Throws `InputError` for the first unconsumed key in `m_entries`, if there is one.
    void rejectUnknownKeys() const;
    /// Throws `InputError` if an unconsumed key in `m_entries` is within edit distance 2 of its closest match
    /// in `m_knownKeys`. A key whose value is a table is ignored.
    void rejectMisspelledKeys() const;

    [[nodiscard]] ErrorLocation getLocation() const;

private:
    struct TableEntry {
        std::string key;
        const toml::node* node = nullptr;
    };

    void consumeNode(std::string_view key, const std::function<void(const toml::node&)>& callback);

    [[nodiscard]] std::string formatValue(const toml::node& node, bool isText = false) const;
    void throwUnknownKeyError(const TableEntry& entry) const;
    [[nodiscard]] std::optional<TableEntry> extractEntry(std::string_view key);

    const toml::node* m_table;
    const TomlSourceMap* m_sourceMap;

    std::vector<TableEntry> m_entries;
    std::vector<std::string_view> m_knownKeys;
};

} // namespace ponglab
