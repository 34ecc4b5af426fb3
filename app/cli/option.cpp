#include "app/cli/option.h"

namespace ponglab::cli {

std::optional<double> Option::parseNumber(Interval allowedRange) const
{
    return parseValue([&](const std::string& text) { return ponglab::parseNumber(text, allowedRange); });
}

std::optional<int> Option::parseIntegerValue(Interval allowedRange) const
{
    return parseValue([&](const std::string& text) { return parseInteger(text, allowedRange); });
}

std::optional<std::size_t> Option::parseChoice(std::span<const std::string_view> names) const
{
    return parseValue([&](const std::string& text) { return ponglab::parseChoice(text, names); });
}

InputError makeNoEffectError(std::string_view option, const Message& reason)
{
    return InputError(
        makeMessage("{option} would have no effect: {reason}", {{"option", option}, {"reason", reason}}));
}

void rejectOptions(const std::vector<const Option*>& options, const Message& reason)
{
    for (const Option* option : options) {
        if (option->isSet())
            throw makeNoEffectError(option->name, reason);
    }
}

} // namespace ponglab::cli
