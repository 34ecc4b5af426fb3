#pragma once

#include "core/base/error.h"

#include <span>
#include <string>
#include <vector>

namespace ponglab {

/// The `key` of a setting and its unparsed `value`.
struct Assignment {
    std::string key;
    std::string value;
    /// `line` is the 1-based line number in the preset file, or 0 if the assignment has no source line.
    int line = 0;

    bool operator==(const Assignment& other) const { return key == other.key && value == other.value; }

    [[nodiscard]] ErrorLocation getLocation() const { return {.line = line, .key = key}; }
};

using Assignments = std::vector<Assignment>;

/// Splits `text` ("KEY=VALUE") at the first "=" and trims whitespace from both parts. Throws `InputError` if
/// `text` contains no "=".
[[nodiscard]] Assignment parseAssignment(std::string_view text);

/// Returns the first element of `assignments` whose key equals `key` after `convertToId()` normalization, or
/// null if there is no match.
[[nodiscard]] const Assignment* findAssignment(std::span<const Assignment> assignments, std::string_view key);

/// Returns `base` merged with `overrides`. Each override replaces the first element that has the same `key`,
/// or is appended if no element has it.
[[nodiscard]] Assignments mergeAssignments(Assignments base, std::span<const Assignment> overrides);

} // namespace ponglab
