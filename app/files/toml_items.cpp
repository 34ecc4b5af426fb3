#include "app/files/toml_items.h"

#include "app/files/toml_parsing.h"
#include "core/base/text.h"

namespace ponglab {
namespace {

using TomlItem = TomlEditor::TomlItem;

class TomlItemCollector {
public:
    explicit TomlItemCollector(std::string_view text) : m_text(text), m_sourceMap(text)
    {
        addTableItems(toml::parse(text), "", false);
        std::ranges::stable_sort(items, {}, [](const TomlItem& item) { return item.range.begin; });
    }

    std::vector<TomlItem> items;

private:
    void addTableItems(const toml::table& table, const std::string& id, bool isInline)
    {
        for (const auto& [key, node] : table)
            addNodeItems(node, {.id = convertToId(id + '.' + std::string(key.str())),
                                .spelling = std::string(key.str()),
                                .isInInlineTable = isInline});
    }

    void addNodeItems(const toml::node& node, TomlItem item)
    {
        const toml::array* array = node.as_array();
        if (array && array->is_array_of_tables() && !array->front().as_table()->is_inline()) {
            for (const toml::node& element : *array)
                addNodeItems(element, item);
            return;
        }
        const std::size_t beginOffset = m_sourceMap.getByteOffset(node.source().begin);
        const toml::table* table = node.as_table();
        if (!table || m_text[beginOffset] == '{') {
            item.kind = table ? TomlItem::ItemKind::InlineTable : TomlItem::ItemKind::Value;
            item.range = {beginOffset, m_sourceMap.getByteOffset(node.source().end)};
        } else {
            // toml++ reports the same `source().begin` for every table in `[a.b.c]`, but only `c` is a
            // `TableHeader`.
            const bool isLastHeaderKey = std::none_of(table->begin(), table->end(), [&](const auto& entry) {
                return entry.second.source().begin == node.source().begin;
            });
            item.kind = m_text[beginOffset] == '[' && isLastHeaderKey ? TomlItem::ItemKind::TableHeader
                                                                      : TomlItem::ItemKind::ImplicitTable;
            item.range = {beginOffset, beginOffset};
            if (item.kind == TomlItem::ItemKind::TableHeader)
                item.range.end = m_text.find_first_not_of(']', m_text.find(']', beginOffset));
            item.range.end = std::min(item.range.end, m_text.size());
        }
        items.push_back(item);
        if (table)
            addTableItems(*table, item.id,
                          item.isInInlineTable || item.kind == TomlItem::ItemKind::InlineTable);
    }

    std::string_view m_text;
    TomlSourceMap m_sourceMap;
};

} // namespace

std::vector<TomlItem> parseTomlItems(std::string_view text)
{
    return TomlItemCollector(text).items;
}

} // namespace ponglab
