#include "core/base/error.h"

#include <new>
#include <ranges>

namespace ponglab {
namespace {

Message makeSourcePositionMessage(const ErrorLocation& location)
{
    if (location.line == 0)
        return location.source;
    const MessageArguments arguments = {
        {"file", location.source}, {"line", location.line}, {"column", location.column}};
    if (location.source.isEmpty())
        return location.column == 0 ? makeMessage("line {line}", arguments)
                                    : makeMessage("line {line}, column {column}", arguments);
    return location.column == 0 ? makeMessage("{file}, line {line}", arguments)
                                : makeMessage("{file}, line {line}, column {column}", arguments);
}

Message prependLocations(std::span<const ErrorLocation> locations, Message message)
{
    for (const ErrorLocation& location : locations | std::views::reverse) {
        if (!location.key.empty())
            message = prependContext(makeVerbatimMessage(location.key), message);
        if (const Message position = makeSourcePositionMessage(location); !position.isEmpty())
            message = prependContext(position, message);
    }
    return message;
}

} // namespace

ErrorLocation makeFileLocation(std::string_view path, int line)
{
    return {.source = path.empty() ? Message{} : makeVerbatimMessage(path), .line = line};
}

UserError::UserError(Message message, const ErrorLocation& location)
{
    setDetails({std::move(message), {}});
    addOuterLocation(location);
}

void UserError::addOuterLocation(const ErrorLocation& location)
{
    if (location == ErrorLocation{})
        return;
    ErrorDetails details = *m_details;
    std::vector<ErrorLocation>& locations = details.locations;
    const bool lacksSource = !locations.empty() && locations[0].line > 0 && locations[0].source.isEmpty();
    if (lacksSource && location == ErrorLocation{.source = location.source})
        locations[0].source = location.source;
    else
        locations.insert(locations.begin(), location);
    setDetails(std::move(details));
}

Message UserError::getFullMessage() const
{
    return prependLocations(getLocations(), getMessage());
}

void UserError::setDetails(ErrorDetails details)
{
    details.englishText = prependLocations(details.locations, details.message).formatEnglishText();
    m_details = std::make_shared<const ErrorDetails>(std::move(details));
}

std::string describeException(const std::exception& exception)
{
    if (const auto* error = dynamic_cast<const UserError*>(&exception))
        return error->getFullMessage().formatTranslatedText();
    if (dynamic_cast<const std::bad_alloc*>(&exception))
        return translateText("there is not enough memory");
    return translateText("internal error, which is a bug in Pong Lab and not in your input: {detail}",
                         {{"detail", exception.what()}});
}

} // namespace ponglab
