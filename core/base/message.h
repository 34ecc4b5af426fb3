#pragma once

#include "core/base/translation.h"

#include <memory>
#include <vector>

namespace ponglab {

struct Message;

/// The value of the placeholder `{name}`. The value is `nested` if `nested` is not null; otherwise it is
/// `text`, which is never translated.
struct MessageArgument {
    MessageArgument(std::string_view placeholder, Message message);

    template <class Value>
        requires std::constructible_from<FormatArgument, std::string_view, const Value&>
    MessageArgument(std::string_view placeholder, const Value& textOrNumber)
        : name(placeholder), text(FormatArgument(placeholder, textOrNumber).value)
    {
    }

    bool operator==(const MessageArgument& other) const;

    std::string_view name;
    std::string text;
    std::shared_ptr<const Message> nested;
};

/// Text whose translation is deferred until a caller selects `formatTranslatedText()` or
/// `formatEnglishText()`.
struct Message {
    /// `id` is the English source text with `{name}` placeholders, and the key in the translation files. It
    /// must refer to a string with static storage duration.
    std::string_view id{};
    std::vector<MessageArgument> arguments{};

    bool operator==(const Message&) const = default;

    [[nodiscard]] bool isEmpty() const { return id.empty(); }
    [[nodiscard]] std::string formatTranslatedText() const;
    [[nodiscard]] std::string formatEnglishText() const;
};

using MessageArguments = std::initializer_list<MessageArgument>;

/// Returns a `Message` that substitutes `arguments` for the placeholders in `id`. `id` must be a string
/// literal, because lupdate extracts it.
[[nodiscard]] Message makeMessage(const char* id, MessageArguments arguments = {});

/// Returns a `Message` that is formatted as `text` in every language. Use it for untranslatable `text`, such
/// as a path.
[[nodiscard]] Message makeVerbatimMessage(std::string_view text);

/// Returns a message of the form "`context`: `message`".
[[nodiscard]] Message prependContext(const Message& context, const Message& message);

} // namespace ponglab
