#include "core/engine/tick_expression.h"

#include "core/base/text.h"

#include <format>

namespace ponglab {

TickExpression parseTickExpression(std::string_view text, std::span<const std::string_view> eventNames)
{
    constexpr std::string_view digits = "0123456789";
    text = trimWhitespace(text);
    if (text.find_first_of(digits) == 0)
        return {.offset = parseInteger(text, {0, maxTick})};

    // A sign introduces `expression.offset` only if it precedes the trailing digits of `text`, as in "miss 3
    // - 20". The hyphen in "near-miss" is therefore not parsed as a sign.
    TickExpression expression;
    const std::size_t offsetIndex = text.find_last_not_of(digits) + 1;
    const std::string_view prefix = trimWhitespace(text.substr(0, offsetIndex));
    for (const std::string_view sign : {"+", "-", "−", "–"}) {
        if (offsetIndex < text.size() && prefix.ends_with(sign)) {
            expression.offset =
                (sign == "+" ? 1 : -1) * parseInteger(text.substr(offsetIndex), {0, maxSearchTicks});
            text = prefix.substr(0, prefix.size() - sign.size());
            break;
        }
    }
    const std::size_t occurrenceIndex = std::min(text.find_first_of(digits), text.size());
    expression.eventName = eventNames[parseChoice(text.substr(0, occurrenceIndex), eventNames)];
    if (occurrenceIndex < text.size())
        expression.occurrence = parseInteger(text.substr(occurrenceIndex), {1, maxEventOccurrence});
    return expression;
}

std::string serializeTickExpression(const TickExpression& expression)
{
    if (expression.eventName.empty())
        return std::to_string(expression.offset);
    if (expression.offset == 0)
        return std::format("{} {}", expression.eventName, expression.occurrence);
    return std::format("{} {} {} {}", expression.eventName, expression.occurrence,
                       expression.offset < 0 ? '-' : '+', std::abs(expression.offset));
}

} // namespace ponglab
