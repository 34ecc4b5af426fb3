#include "core/parameters/parameter.h"

#include "core/base/text.h"

namespace ponglab {

std::string_view Parameter::getSection() const
{
    const std::size_t dotIndex = key.find('.');
    return std::string_view(key).substr(0, dotIndex == std::string::npos ? 0 : dotIndex);
}

std::string_view Parameter::getName() const
{
    return std::string_view(key).substr(key.find('.') + 1);
}

double Parameter::parseValue(std::string_view text) const
{
    return isChoice() ? double(parseChoice(text, choices)) : parseNumber(text, allowedRange, isInteger);
}

std::string Parameter::formatValue(double value) const
{
    return isChoice() ? std::string(choices[static_cast<std::size_t>(value)]) : serializeNumber(value);
}

const Parameter& getParameterByKey(std::string_view key, std::span<const Parameter> parameters,
                                   std::string_view gameName)
{
    std::vector<std::string_view> keys(parameters.size());
    std::ranges::transform(parameters, keys.begin(), &Parameter::key);
    if (const auto index = findNameIndex(key, keys))
        return parameters[*index];
    throw InputError(
        makeMessage("the game {game} has no such setting; did you mean {suggestion}?",
                    {{"game", quoteText(gameName)}, {"suggestion", quoteText(findClosestName(key, keys))}}));
}

} // namespace ponglab
