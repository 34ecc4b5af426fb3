#include "app/files/toml_array.h"

#include "app/files/toml_parsing.h"
#include "core/base/text.h"

#include <map>
#include <ranges>

namespace ponglab {
namespace {

using Element = TomlArray::Element;

/// The comments and indentation that `parseSeparator()` finds before, between or after array values.
struct ElementSeparator {
    std::string firstLineComment;
    std::vector<std::string> commentLines;
    /// `indentation` is the leading whitespace of the separator's last line, or `std::nullopt` if the
    /// separator contains no newline.
    std::optional<std::string> indentation;
};

ElementSeparator parseSeparator(std::string_view text)
{
    ElementSeparator separator;
    for (bool isFirstLine = true; const auto range : text | std::views::split('\n')) {
        std::string_view line(range);
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        const std::size_t hashIndex = line.find('#');
        if (hashIndex != std::string_view::npos) {
            const std::string comment(line.substr(line.substr(0, hashIndex).find_last_not_of(" \t") + 1));
            if (isFirstLine)
                separator.firstLineComment = comment;
            else
                separator.commentLines.push_back(comment);
        }
        if (!std::exchange(isFirstLine, false))
            separator.indentation = line.substr(0, line.find_first_not_of(" \t"));
    }
    return separator;
}

std::vector<std::string> formatElementAsComment(Element element)
{
    if (element.leadingComments.empty() && element.trailingComment.empty())
        return {};
    std::ranges::replace_if(
        element.value, [](char character) { return character == '\n' || character == '\r'; }, ' ');
    element.leadingComments.push_back(element.indentation + "# " + element.value + ',' +
                                      element.trailingComment);
    return element.leadingComments;
}

} // namespace

TomlArray TomlArray::parseArray(std::string_view text)
{
    constexpr std::string_view prefix = "array = ";
    const std::string statement = std::string(prefix).append(text);
    const toml::table table = toml::parse(statement);
    const TomlSourceMap sourceMap(statement);

    TomlArray array;
    std::size_t offset = prefix.size() + 1;
    const auto readSeparator = [&](std::size_t end) {
        ElementSeparator separator = parseSeparator(std::string_view(statement).substr(offset, end - offset));
        (array.elements.empty() ? array.openingComment : array.elements.back().trailingComment) =
            separator.firstLineComment;
        return separator;
    };
    for (const toml::node& node : *table["array"].as_array()) {
        const ElementSeparator separator = readSeparator(sourceMap.getByteOffset(node.source().begin));
        Element& element = array.elements.emplace_back(Element{
            .value = std::string(sourceMap.getSourceText(node)), .leadingComments = separator.commentLines});
        element.indentation = separator.indentation.value_or(element.indentation);
        offset = sourceMap.getByteOffset(node.source().end);
    }
    array.closingComments = readSeparator(statement.size() - 1).commentLines;
    return array;
}

std::string TomlArray::serializeArray() const
{
    std::string text = '[' + openingComment + '\n';
    for (const Element& element : elements) {
        for (const std::string& comment : element.leadingComments)
            text += comment + '\n';
        text += element.indentation + element.value + ',' + element.trailingComment + '\n';
    }
    for (const std::string& comment : closingComments)
        text += comment + '\n';
    return text + ']';
}

void TomlArray::assignValues(const TomlArray& other, bool isUnordered)
{
    // In a fixed-size array such as `[x, y]`, a comment belongs to the index rather than to the value.
    if (!isUnordered && elements.size() == other.elements.size()) {
        for (auto&& [element, replacement] : std::views::zip(elements, other.elements))
            element.value = replacement.value;
        return;
    }

    std::multimap<std::string, std::size_t> unmatchedIndexById;
    for (std::size_t index = 0; index < elements.size(); ++index)
        unmatchedIndexById.emplace(convertToId(elements[index].value), index);

    // `matches` pairs each element of `other` with the index of the equivalent element in `elements`, or with
    // `elements.size()` if there is none.
    std::vector<std::pair<std::size_t, Element>> matches;
    for (const Element& replacement : other.elements) {
        const auto match = unmatchedIndexById.extract(convertToId(replacement.value));
        Element element = match ? elements[match.mapped()] : Element{replacement.value};
        if (!isUnordered)
            element.value = replacement.value;
        if (!match && !elements.empty())
            element.indentation = elements.back().indentation;
        matches.emplace_back(match ? match.mapped() : elements.size(), element);
    }
    if (isUnordered)
        std::ranges::stable_sort(matches, {}, &std::pair<std::size_t, Element>::first);

    for (const std::size_t index : unmatchedIndexById | std::views::values)
        closingComments.append_range(formatElementAsComment(elements[index]));
    elements = matches | std::views::values | std::ranges::to<std::vector>();
}

} // namespace ponglab
