#include "app/files/toml_table_reader.h"

#include "app/files/preset_file.h"
#include "core/base/text.h"

#include <set>

namespace ponglab {
namespace {

int getLineNumber(const toml::node& node)
{
    return static_cast<int>(node.source().begin.line);
}

} // namespace

std::string TomlTableReader::formatValue(const toml::node& node, bool isText) const
{
    if (const auto* text = node.as_string())
        return text->get();
    if (const toml::array* array = node.as_array()) {
        std::string items;
        for (const toml::node& item : *array)
            items += (items.empty() ? "" : ", ") + formatValue(item, isText);
        return items;
    }
    if (node.is_table())
        throw InputError(makeMessage("found a table, but the value must be a number, a string in quotation "
                                     "marks, or a list of those"));
    if (const auto* integer = node.as_integer(); integer && !isText)
        return std::to_string(integer->get());
    if (const auto* boolean = node.as_boolean(); boolean && !isText)
        return boolean->get() ? "on" : "off";

    // `sourceText` is returned instead of a formatted `double`, so that the value is rounded only once.
    std::string sourceText(m_sourceMap->getSourceText(node));
    if (!isText)
        std::erase(sourceText, '_');
    return sourceText;
}

TomlTableReader::TomlTableReader(const toml::node& node, const TomlSourceMap& sourceMap)
    : m_table(&node), m_sourceMap(&sourceMap)
{
    const toml::table* table = node.as_table();
    if (!table)
        throw InputError(makeMessage("found {text}, but it must be a table of keys and values",
                                     {{"text", quoteText(sourceMap.getSourceText(node))}}),
                         getLocation());
    std::set<std::string> seenKeyIds;
    for (const auto& [key, value] : *table) {
        if (!seenKeyIds.insert(convertToId(key.str())).second)
            throw InputError(
                makeMessage("{key} is given twice, in different spellings", {{"key", quoteText(key.str())}}),
                {.line = getLineNumber(value)});
        m_entries.push_back({std::string(key.str()), &value});
    }
    std::ranges::sort(m_entries, {}, [](const TableEntry& entry) { return entry.node->source().begin.line; });
}

ErrorLocation TomlTableReader::getLocation() const
{
    return {.line = getLineNumber(*m_table)};
}

std::optional<TomlTableReader::TableEntry> TomlTableReader::extractEntry(std::string_view key)
{
    m_knownKeys.push_back(key);
    const auto match = std::ranges::find(m_entries, convertToId(key),
                                         [](const TableEntry& entry) { return convertToId(entry.key); });
    if (match == m_entries.end())
        return std::nullopt;
    TableEntry entry = std::move(*match);
    m_entries.erase(match);
    return entry;
}

void TomlTableReader::consumeNode(std::string_view key,
                                  const std::function<void(const toml::node&)>& callback)
{
    if (const std::optional<TableEntry> entry = extractEntry(key))
        runWithErrorContext(ErrorLocation{.line = getLineNumber(*entry->node), .key = entry->key},
                            [&] { callback(*entry->node); });
}

void TomlTableReader::consumeValue(std::string_view key,
                                   const std::function<void(const std::string&)>& callback)
{
    consumeNode(key, [&](const toml::node& node) { callback(formatValue(node)); });
}

void TomlTableReader::consumeText(std::string_view key, std::string& text)
{
    consumeNode(key, [&](const toml::node& node) {
        const QString trimmedText = QString::fromStdString(formatValue(node, true)).trimmed();
        validateTextLength(trimmedText);
        text = trimmedText.toStdString();
    });
}

void TomlTableReader::consumeEachValue(std::string_view key,
                                       const std::function<void(const std::string&)>& callback)
{
    consumeNode(key, [&](const toml::node& node) {
        if (const toml::array* array = node.as_array()) {
            for (const toml::node& item : *array)
                callback(formatValue(item));
        } else {
            callback(formatValue(node));
        }
    });
}

std::vector<TomlTableReader> TomlTableReader::consumeTables(std::string_view key)
{
    std::vector<TomlTableReader> tables;
    if (const std::optional<TableEntry> entry = extractEntry(key)) {
        if (const toml::array* array = entry->node->as_array()) {
            for (const toml::node& item : *array)
                tables.emplace_back(item, *m_sourceMap);
        } else {
            tables.emplace_back(*entry->node, *m_sourceMap);
        }
    }
    return tables;
}

Assignments TomlTableReader::getRemainingAssignments(const KeyPredicate& isTextKey,
                                                     const std::string& keyPrefix) const
{
    Assignments assignments;
    for (const TableEntry& entry : m_entries) {
        const std::string key = keyPrefix + entry.key;
        if (entry.node->is_table()) {
            assignments.append_range(
                TomlTableReader(*entry.node, *m_sourceMap).getRemainingAssignments(isTextKey, key + '.'));
            continue;
        }
        Assignment& assignment = assignments.emplace_back(Assignment{key, {}, getLineNumber(*entry.node)});
        assignment.value = runWithErrorContext(assignment.getLocation(),
                                               [&] { return formatValue(*entry.node, isTextKey(key)); });
    }
    return assignments;
}

void TomlTableReader::throwUnknownKeyError(const TableEntry& entry) const
{
    throw InputError(makeMessage("there is no key {key} here; did you mean {suggestion}?",
                                 {{"key", quoteText(entry.key)},
                                  {"suggestion", quoteText(findClosestName(entry.key, m_knownKeys))}}),
                     {.line = getLineNumber(*entry.node)});
}

void TomlTableReader::rejectUnknownKeys() const
{
    if (!m_entries.empty())
        throwUnknownKeyError(m_entries.front());
}

void TomlTableReader::rejectMisspelledKeys() const
{
    for (const TableEntry& entry : m_entries) {
        if (!entry.node->is_table() &&
            computeEditDistance(convertToId(entry.key), findClosestName(entry.key, m_knownKeys)) <= 2)
            throwUnknownKeyError(entry);
    }
}

} // namespace ponglab
