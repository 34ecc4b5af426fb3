#include "core/base/message.h"

namespace ponglab {
namespace {

// `Message::formatTranslatedText()` skips the translation lookup for `verbatimId` and `contextId`, which
// contain only placeholders and punctuation.
constexpr std::string_view verbatimId = "{text}";
constexpr std::string_view contextId = "{context}: {message}";

std::string substituteArguments(std::string_view pattern, std::span<const MessageArgument> arguments,
                                std::string (Message::*formatNested)() const)
{
    std::vector<FormatArgument> formatArguments;
    formatArguments.reserve(arguments.size());
    for (const auto& [name, text, nested] : arguments)
        formatArguments.emplace_back(name, nested ? (*nested.*formatNested)() : text);
    return substitutePlaceholders(pattern, formatArguments);
}

} // namespace

MessageArgument::MessageArgument(std::string_view placeholder, Message message)
    : name(placeholder), nested(std::make_shared<const Message>(std::move(message)))
{
}

bool MessageArgument::operator==(const MessageArgument& other) const
{
    return name == other.name && text == other.text &&
           (nested && other.nested ? *nested == *other.nested : nested == other.nested);
}

std::string Message::formatTranslatedText() const
{
    return substituteArguments(id == verbatimId || id == contextId ? std::string(id)
                                                                   : translateMarkedText(id),
                               arguments, &Message::formatTranslatedText);
}

std::string Message::formatEnglishText() const
{
    return substituteArguments(id, arguments, &Message::formatEnglishText);
}

Message makeMessage(const char* id, MessageArguments arguments)
{
    return {id, arguments};
}

Message makeVerbatimMessage(std::string_view text)
{
    return {verbatimId, {{"text", text}}};
}

Message prependContext(const Message& context, const Message& message)
{
    return {contextId, {{"context", context}, {"message", message}}};
}

} // namespace ponglab
