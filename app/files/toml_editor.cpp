#include "app/files/toml_editor.h"

#include "app/base/text_formatting.h"
#include "app/files/toml_items.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace ponglab {
namespace {

using ItemKind = TomlEditor::TomlItem::ItemKind;

bool isKeyInTable(const std::string& id, const std::string& tableId)
{
    return id == tableId || id.starts_with(tableId + '-');
}

} // namespace

TomlEditor::TomlEditor(std::string text) : m_text(std::move(text)), m_items(parseTomlItems(m_text)) {}

bool TomlEditor::hasValue(std::string_view key) const
{
    const TomlItem* item = findItem(convertToId(key));
    return item && item->kind == ItemKind::Value;
}

std::string TomlEditor::getTableKeySpelling(std::string_view table) const
{
    const TomlItem* item = findItem(convertToId(table));
    if (!item)
        return std::string(table.substr(table.rfind('.') + 1));
    const bool isBare = item->spelling.find_first_of(" .") == std::string::npos;
    return isBare ? item->spelling : '"' + item->spelling + '"';
}

std::string TomlEditor::convertLineEndings(std::string_view lines) const
{
    const bool usesCrlf = m_text.contains("\r\n");
    std::string result;
    for (const char character : lines) {
        if (character == '\n' && usesCrlf)
            result += '\r';
        result += character;
    }
    return result;
}

void TomlEditor::setValue(std::string_view key, std::string_view value, bool isUnordered)
{
    if (!hasValue(key)) {
        // An existing table named `key` would conflict with the new value.
        removeKey(key);
        return insertValue(key, value);
    }
    const TextRange oldValueRange = findItem(convertToId(key))->range;
    const std::string comments = extractComments(getSubstring(oldValueRange));
    if (!comments.empty() && value.starts_with('[')) {
        TomlArray array = TomlArray::parseArray(getSubstring(oldValueRange));
        array.assignValues(TomlArray::parseArray(value), isUnordered);
        return replaceRange(oldValueRange, convertLineEndings(array.serializeArray()));
    }
    replaceRange(oldValueRange, convertLineEndings(value));
    if (!comments.empty())
        replaceRange({findLineStartOffset(oldValueRange.begin), findLineStartOffset(oldValueRange.begin)},
                     comments);
}

std::vector<TomlArray::Element> TomlEditor::takeArray(std::string_view key)
{
    std::vector<TomlArray::Element> elements;
    if (const TomlItem* item = findItem(convertToId(key));
        hasValue(key) && getSubstring(item->range).starts_with('[')) {
        TomlArray array = TomlArray::parseArray(getSubstring(item->range));
        elements = std::exchange(array.elements, {});
        replaceRange(item->range, convertLineEndings(array.serializeArray()));
    }
    removeKey(key);
    return elements;
}

void TomlEditor::insertValue(std::string_view key, std::string_view value)
{
    // `parentTable` is the innermost table that encloses `key` and is not an `ImplicitTable`, or null.
    // `keyPrefix` is relative to `parentTable`.
    const TomlItem* parentTable = nullptr;
    std::string keyPrefix;
    for (std::size_t dotIndex = 0; (dotIndex = key.find('.', dotIndex + 1)) != std::string_view::npos;) {
        keyPrefix += getTableKeySpelling(key.substr(0, dotIndex)) + '.';
        if (const TomlItem* table = findItem(convertToId(key.substr(0, dotIndex)));
            table && table->kind != ItemKind::ImplicitTable) {
            parentTable = table;
            keyPrefix.clear();
        }
    }
    const std::string statement = std::string(key.substr(key.rfind('.') + 1)) + " = " + std::string(value);

    if (parentTable && parentTable->kind == ItemKind::InlineTable) {
        const std::size_t lastCharacterOffset = m_text.find_last_not_of(" \t", parentTable->range.end - 2);
        replaceRange(
            {lastCharacterOffset + 1, lastCharacterOffset + 1},
            convertLineEndings((m_text[lastCharacterOffset] == '{' ? " " : ", ") + keyPrefix + statement));
    } else if (parentTable) {
        insertLines(findPreviousStatementEnd(findNextHeaderOffset(parentTable->range.end)),
                    keyPrefix + statement + '\n');
    } else if (keyPrefix.empty() || findItem(convertToId(keyPrefix))) {
        const std::size_t insertionOffset = findPreviousStatementEnd(findNextHeaderOffset(0));
        insertLines(insertionOffset > 0 ? insertionOffset : findLineStartOffset(findNextHeaderOffset(0)),
                    keyPrefix + statement + '\n');
    } else {
        // `section` is inserted before `firstTableArray`, so that settings precede the `[[lesson]]` blocks.
        const auto firstTableArray = std::ranges::find_if(m_items, [this](const TomlItem& item) {
            return item.kind == ItemKind::TableHeader && m_text[item.range.begin + 1] == '[';
        });
        const std::size_t offset = findPreviousStatementEnd(
            firstTableArray == m_items.end() ? m_text.size() : firstTableArray->range.begin);
        keyPrefix.pop_back();
        const std::string section = '[' + keyPrefix + "]\n" + statement + '\n';
        insertLines(offset, offset == 0 ? section + '\n' : '\n' + section);
    }
}

void TomlEditor::removeKey(std::string_view key)
{
    // `findLastItem` searches `m_items` in reverse, so that the statements below a table header are removed
    // before the header.
    const auto findLastItem = [this, id = convertToId(key)] {
        return std::find_if(m_items.rbegin(), m_items.rend(), [&](const TomlItem& item) {
            return item.kind != ItemKind::ImplicitTable && isKeyInTable(item.id, id);
        });
    };
    for (auto item = findLastItem(); item != m_items.rend(); item = findLastItem())
        removeItem(*item);
}

void TomlEditor::removeItem(const TomlItem& item)
{
    const std::size_t nextOffset = std::min(m_text.find_first_not_of(" \t", item.range.end), m_text.size());
    if (!item.isInInlineTable)
        return replaceRange({findLineStartOffset(item.range.begin),
                             m_text[nextOffset] == '#' ? nextOffset : findLineEndOffset(nextOffset)},
                            extractComments(getSubstring(item.range)));
    const std::size_t delimiterOffset = m_text.find_last_of("{,", item.range.begin - 1);
    if (m_text[delimiterOffset] == ',')
        replaceRange({delimiterOffset, item.range.end}, "");
    else
        replaceRange({delimiterOffset + 1, m_text[nextOffset] == ',' ? nextOffset + 1 : nextOffset}, "");
}

std::optional<std::vector<TomlEditor::TextRange>> TomlEditor::findTableBlocks(std::string_view key) const
{
    const std::string id = convertToId(key);
    std::vector<TextRange> blocks;
    bool isInBlock = false;
    for (const TomlItem& item : m_items) {
        if (item.kind == ItemKind::TableHeader && item.id == id && m_text[item.range.begin + 1] == '[') {
            const std::size_t headerOffset = findLineStartOffset(item.range.begin);
            blocks.push_back(
                {containsCommentedOutTable({findLeadingCommentsOffset(headerOffset), headerOffset})
                     ? headerOffset
                     : findLeadingCommentsOffset(headerOffset)});
            isInBlock = true;
        }
        if (!isKeyInTable(item.id, id))
            isInBlock = false;
        else if (isInBlock)
            blocks.back().end = std::max(blocks.back().end, findLineEndOffset(item.range.end));
        else
            return std::nullopt;
    }
    for (TextRange& block : blocks) {
        const std::size_t nextHeaderOffset = findNextHeaderOffset(block.end);
        const std::size_t limit = nextHeaderOffset == m_text.size()
                                      ? nextHeaderOffset
                                      : findLeadingCommentsOffset(findLineStartOffset(nextHeaderOffset));
        while (block.end < limit && isCommentLine(block.end) &&
               !containsCommentedOutTable({block.end, findLineEndOffset(block.end)}))
            block.end = findLineEndOffset(block.end);
    }
    return blocks;
}

void TomlEditor::replaceRange(TextRange range, std::string_view text)
{
    m_text.replace(range.begin, range.end - range.begin, text);
    m_items = parseTomlItems(m_text);
}

void TomlEditor::insertLines(std::size_t offset, const std::string& lines)
{
    replaceRange({offset, offset},
                 convertLineEndings(offset == 0 || m_text[offset - 1] == '\n' ? lines : '\n' + lines));
}

const TomlEditor::TomlItem* TomlEditor::findItem(const std::string& id) const
{
    const auto match = std::ranges::find(m_items, id, &TomlItem::id);
    return match == m_items.end() ? nullptr : &*match;
}

std::size_t TomlEditor::findLineStartOffset(std::size_t offset) const
{
    return offset == 0 ? 0 : m_text.rfind('\n', offset - 1) + 1;
}

std::size_t TomlEditor::findLineEndOffset(std::size_t offset) const
{
    const std::size_t newlineOffset = m_text.find('\n', offset);
    return newlineOffset == std::string::npos ? m_text.size() : newlineOffset + 1;
}

std::size_t TomlEditor::findNextHeaderOffset(std::size_t startOffset) const
{
    const auto header = std::ranges::find_if(m_items, [&](const TomlItem& item) {
        return item.kind == ItemKind::TableHeader && item.range.begin >= startOffset;
    });
    return header == m_items.end() ? m_text.size() : header->range.begin;
}

std::size_t TomlEditor::findPreviousStatementEnd(std::size_t offset) const
{
    std::size_t end = 0;
    for (const TomlItem& item : m_items) {
        if (item.range.begin < offset && item.kind != ItemKind::ImplicitTable)
            end = std::max(end, item.range.end);
    }
    return end == 0 ? 0 : findLineEndOffset(end);
}

std::size_t TomlEditor::findLeadingCommentsOffset(std::size_t lineOffset) const
{
    const std::size_t limit = findPreviousStatementEnd(lineOffset);
    while (lineOffset > limit && isCommentLine(findLineStartOffset(lineOffset - 1)))
        lineOffset = findLineStartOffset(lineOffset - 1);
    return lineOffset;
}

bool TomlEditor::containsCommentedOutTable(TextRange comments) const
{
    return getSubstring(comments).contains("[[");
}

std::string_view TomlEditor::getSubstring(TextRange range) const
{
    return std::string_view(m_text).substr(range.begin, range.end - range.begin);
}

bool TomlEditor::isCommentLine(std::size_t lineOffset) const
{
    return trimWhitespace(
               std::string_view(m_text).substr(lineOffset, findLineEndOffset(lineOffset) - lineOffset))
        .starts_with('#');
}

std::string extractComments(std::string_view toml)
{
    // `stringOrCommentPattern` also matches strings, so that a `#` inside a string is skipped.
    static const QRegularExpression stringOrCommentPattern(
        R"re((?s)"""(?:\\.|.)*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"])*"|'[^']*'|(#[^\n]*\n))re");
    std::string comments;
    for (const QRegularExpressionMatch& match : stringOrCommentPattern.globalMatch(convertToQString(toml)))
        comments += match.captured(1).toStdString();
    return comments;
}

} // namespace ponglab
