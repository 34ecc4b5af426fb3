#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility> // Included instead of <concepts>, which moc in Qt 6.4 cannot parse.

// Write a user-visible sentence as one string with named placeholders, so that a translation can reorder
// them: `translateText("It lands at {y}.", {{"y", 30}})`. Do not translate keys, IDs or CSV headings in
// files.

namespace ponglab {

struct FormatArgument {
    FormatArgument(std::string_view placeholder, std::string_view text) : name(placeholder), value(text) {}
    FormatArgument(std::string_view placeholder, double number);
    FormatArgument(std::string_view placeholder, std::integral auto number)
        : name(placeholder), value(std::to_string(number))
    {
    }

    /// Constructs the argument `placeholder` from a `text` such as a `QString`. `Text` is a template
    /// parameter, so that the core library does not depend on Qt.
    template <class Text>
        requires requires(Text text) { text.toStdString(); }
    FormatArgument(std::string_view placeholder, const Text& text)
        : name(placeholder), value(text.toStdString())
    {
    }

    std::string_view name;
    std::string value;
};

using FormatArguments = std::initializer_list<FormatArgument>;

/// Returns the translation of `sourceText`, or an empty string if there is none. `count` selects the plural
/// form, and is negative for text without plural forms.
using TranslationCallback = std::string (*)(const char* sourceText, std::int64_t count);

void setTranslator(TranslationCallback translator);

/// While an instance exists, `translateText()` and `translatePlural()` return English on the current thread.
/// Use it for output that must not depend on the locale. Instances can be nested.
class ScopedTranslationBlocker {
public:
    ScopedTranslationBlocker();
    ScopedTranslationBlocker(const ScopedTranslationBlocker&) = delete;
    ScopedTranslationBlocker& operator=(const ScopedTranslationBlocker&) = delete;
    ~ScopedTranslationBlocker();
};

[[nodiscard]] std::string translateText(const char* sourceText, FormatArguments arguments = {});

/// Returns the translation of `singularText` in the plural form for `count`, with `{count}` and the
/// placeholders of `arguments` substituted. Without a translation, uses `singularText` if `count` is 1, and
/// otherwise `pluralText`. The parameter order matches `tr(source, disambiguation, n)`, so that lupdate
/// extracts the call as a plural.
[[nodiscard]] std::string translatePlural(const char* singularText, const char* pluralText,
                                          std::int64_t count, FormatArguments arguments = {});

/// Returns `pattern` with each `{name}` replaced by the value of the matching element of `arguments`. Unknown
/// placeholders, and braces inside the substituted values, are left unchanged.
[[nodiscard]] std::string substitutePlaceholders(std::string_view pattern,
                                                 std::span<const FormatArgument> arguments);

/// Marks `text` for extraction by lupdate and returns it untranslated. `translateMarkedText()` translates it
/// for display.
[[nodiscard]] constexpr std::string_view markForTranslation(const char* text)
{
    return text;
}

[[nodiscard]] std::string translateMarkedText(std::string_view sourceText);

} // namespace ponglab
