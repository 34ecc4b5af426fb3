#pragma once

#include "core/base/error.h"
#include "core/base/interval.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// The functions in this file are locale-independent. `parseNumber()`, `parseInteger()` and `parseChoice()`
// throw `InputError` if `text` is invalid.

namespace ponglab {

[[nodiscard]] std::string_view trimWhitespace(std::string_view text);
[[nodiscard]] std::vector<std::string_view> splitAndTrimText(std::string_view text, char separator);
[[nodiscard]] std::string joinNames(std::span<const std::string_view> names);

/// Converts `text` to kebab case: "One Bounce!" becomes "one-bounce". Non-ASCII characters are unchanged,
/// except that a no-break space counts as whitespace.
[[nodiscard]] std::string convertToId(std::string_view text);

/// Returns the index of `text` in `names`. If there is no exact match, compares the strings after
/// `convertToId()`. Returns `std::nullopt` if neither comparison finds a match.
[[nodiscard]] std::optional<std::size_t> findNameIndex(std::string_view text,
                                                       std::span<const std::string_view> names);

/// Returns the Levenshtein distance between `a` and `b`, treating each byte as one character.
[[nodiscard]] std::size_t computeEditDistance(std::string_view a, std::string_view b);

/// Returns the element of `names` with the smallest edit distance to `text`. Elements that contain `text`
/// take precedence. The strings are compared after `convertToId()`. `names` must not be empty.
[[nodiscard]] std::string_view findClosestName(std::string_view text,
                                               std::span<const std::string_view> names);

/// Returns `text` in quotation marks, truncated with an ellipsis if it exceeds `maxQuoteLength` bytes.
[[nodiscard]] std::string quoteText(std::string_view text);

/// Returns a decimal string that parses to `value` and has no redundant fractional digits: "0.1", not
/// "0.10000000000000001". Uses fixed notation if `value` is 0 or |`value`| is in [1e-7, 1e16].
[[nodiscard]] std::string serializeNumber(double value);

/// Rounds `value` to `digitCount` significant digits: with a `digitCount` of 12, 0.30000000000000004 becomes
/// 0.3.
[[nodiscard]] double roundToSignificantDigits(double value, int digitCount);
[[nodiscard]] double roundToStep(double value, double step);

[[nodiscard]] double parseNumber(std::string_view text, Interval allowedRange, bool requiresInteger = false);
[[nodiscard]] int parseInteger(std::string_view text, Interval allowedRange);

[[nodiscard]] std::size_t parseChoice(std::string_view text, std::span<const std::string_view> names);

} // namespace ponglab
