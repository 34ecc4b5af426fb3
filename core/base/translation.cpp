#include "core/base/translation.h"

#include "core/base/text.h"

#include <atomic>

namespace ponglab {
namespace {

std::atomic<TranslationCallback> currentTranslator = nullptr;
thread_local int translationBlockerCount = 0;

std::string getTranslationOrFallback(const char* sourceText, std::int64_t count, const char* fallbackText)
{
    const TranslationCallback translator = translationBlockerCount > 0 ? nullptr : currentTranslator.load();
    const std::string translation = translator ? translator(sourceText, count) : "";
    return translation.empty() ? fallbackText : translation;
}

} // namespace

std::string substitutePlaceholders(std::string_view pattern, std::span<const FormatArgument> arguments)
{
    std::string text;
    for (std::size_t braceIndex = 0; (braceIndex = pattern.find('{')) != std::string_view::npos;) {
        const std::string_view name =
            pattern.substr(braceIndex + 1, pattern.find('}', braceIndex) - braceIndex - 1);
        const auto argument = std::ranges::find(arguments, name, &FormatArgument::name);
        const bool isPlaceholder = argument != arguments.end();
        text.append(pattern.substr(0, braceIndex)).append(isPlaceholder ? argument->value : "{");
        pattern.remove_prefix(std::min(pattern.size(), braceIndex + (isPlaceholder ? name.size() + 2 : 1)));
    }
    return text.append(pattern);
}

FormatArgument::FormatArgument(std::string_view placeholder, double number)
    : name(placeholder), value(serializeNumber(number))
{
}

void setTranslator(TranslationCallback translator)
{
    currentTranslator = translator;
}

ScopedTranslationBlocker::ScopedTranslationBlocker()
{
    ++translationBlockerCount;
}

ScopedTranslationBlocker::~ScopedTranslationBlocker()
{
    --translationBlockerCount;
}

std::string translateText(const char* sourceText, FormatArguments arguments)
{
    return substitutePlaceholders(getTranslationOrFallback(sourceText, -1, sourceText), arguments);
}

std::string translatePlural(const char* singularText, const char* pluralText, std::int64_t count,
                            FormatArguments arguments)
{
    return substitutePlaceholders(
        substitutePlaceholders(
            getTranslationOrFallback(singularText, count, count == 1 ? singularText : pluralText),
            FormatArguments{{"count", count}}),
        arguments);
}

std::string translateMarkedText(std::string_view sourceText)
{
    return sourceText.empty() ? "" : translateText(std::string(sourceText).c_str());
}

} // namespace ponglab
