#include "core/base/text.h"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>
#include <format>
#include <numeric>

namespace ponglab {
namespace {

/// The maximum number of bytes of `text` that `quoteText()` and `findClosestName()` use.
constexpr std::size_t maxQuoteLength = 60;

} // namespace

std::size_t computeEditDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char character : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t substitutionCost = diagonal + (character == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({substitutionCost, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string_view trimWhitespace(std::string_view text)
{
    constexpr std::string_view whitespace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(whitespace), text.size()));
    return text.substr(0, text.find_last_not_of(whitespace) + 1);
}

std::vector<std::string_view> splitAndTrimText(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(trimWhitespace(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

std::string joinNames(std::span<const std::string_view> names)
{
    std::string text;
    for (const std::string_view name : names)
        text.append(text.empty() ? "" : ", ").append(name);
    return text;
}

std::string convertToId(std::string_view text)
{
    std::string id;
    for (; !text.empty(); text.remove_prefix(1)) {
        constexpr std::string_view noBreakSpace = "\u00a0";
        const bool isNoBreakSpace = text.starts_with(noBreakSpace);
        text.remove_prefix(isNoBreakSpace ? noBreakSpace.size() - 1 : 0);
        const char c = isNoBreakSpace ? ' ' : text.front();
        const bool isNonAscii = (c & 0x80) != 0;
        if ('A' <= c && c <= 'Z')
            id += static_cast<char>(c - 'A' + 'a');
        else if (('a' <= c && c <= 'z') || ('0' <= c && c <= '9') || isNonAscii)
            id += c;
        else if (!id.empty() && id.back() != '-')
            id += '-';
    }
    if (id.ends_with('-'))
        id.pop_back();
    return id;
}

std::optional<std::size_t> findNameIndex(std::string_view text, std::span<const std::string_view> names)
{
    auto found = std::ranges::find(names, text);
    if (found == names.end())
        found = std::ranges::find(names, convertToId(text), convertToId);
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

std::string_view findClosestName(std::string_view text, std::span<const std::string_view> names)
{
    const std::string inputId = convertToId(text.substr(0, maxQuoteLength));
    return *std::ranges::min_element(names, {}, [&](std::string_view name) {
        // An `id` that contains `inputId` ranks first regardless of edit distance, so "bias" finds
        // "left.bias".
        const std::string id = convertToId(name);
        return std::pair(!id.contains(inputId), computeEditDistance(inputId, id));
    });
}

std::string quoteText(std::string_view text)
{
    std::size_t length = std::min(text.size(), maxQuoteLength);
    while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80)
        --length; // `length` must not split a UTF-8 sequence.
    return std::format("\"{}{}\"", text.substr(0, length), length < text.size() ? "…" : "");
}

std::string serializeNumber(double value)
{
    std::array<char, 64> digits{};
    const bool usesFixedNotation = value == 0 || Interval{1e-7, 1e16}.containsValue(std::abs(value));
    const auto format = usesFixedNotation ? std::chars_format::fixed : std::chars_format::general;
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0, format).ptr};
}

double roundToSignificantDigits(double value, int digitCount)
{
    const std::string text = std::format("{:.{}g}", value, digitCount);
    fast_float::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

double roundToStep(double value, double step)
{
    return roundToSignificantDigits(step * std::round(value / step), 12);
}

double parseNumber(std::string_view text, Interval allowedRange, bool requiresInteger)
{
    text = trimWhitespace(text);
    // `text` may start with the Unicode minus sign (U+2212), because users paste numbers that the application
    // displays.
    constexpr std::string_view minus = "−";
    const std::string digits = text.starts_with(minus)
                                   ? '-' + std::string(text.substr(minus.size()))
                                   : std::string(text.substr(text.starts_with('+') ? 1 : 0));
    double value = 0;
    // `fast_float` is used because Emscripten's libc++ has no `std::from_chars` for `double`.
    const auto [end, error] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), value);
    const bool isNumber =
        error == std::errc() && end == digits.data() + digits.size() && !text.starts_with("+-");
    const bool hasUnderflowed =
        isNumber && value == 0 && digits.find_first_of("123456789") < digits.find_first_of("eE");
    if (isNumber && !hasUnderflowed && allowedRange.containsValue(value) &&
        (!requiresInteger || value == std::floor(value)))
        return value;

    const MessageArguments arguments = {
        {"text", quoteText(text)}, {"low", allowedRange.min}, {"high", allowedRange.max}};
    if (hasUnderflowed)
        throw InputError(makeMessage(
            "found {text}, which is too close to 0 to be stored; write 0 or a larger number", arguments));
    if (text.contains(','))
        throw InputError(makeMessage(
            "found {text}, but it must be a number from {low} to {high}, written with a point and no comma",
            arguments));
    throw InputError(
        requiresInteger
            ? makeMessage("found {text}, but it must be an integer from {low} to {high}", arguments)
            : makeMessage("found {text}, but it must be a number from {low} to {high}", arguments));
}

int parseInteger(std::string_view text, Interval allowedRange)
{
    return static_cast<int>(parseNumber(text, allowedRange, true));
}

std::size_t parseChoice(std::string_view text, std::span<const std::string_view> names)
{
    if (const auto index = findNameIndex(text, names))
        return *index;
    throw InputError(makeMessage("found {text}; did you mean {suggestion}? The choices are: {choices}",
                                 {{"text", quoteText(trimWhitespace(text))},
                                  {"suggestion", quoteText(findClosestName(text, names))},
                                  {"choices", joinNames(names)}}));
}

} // namespace ponglab
