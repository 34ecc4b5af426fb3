#pragma once

#include "core/base/interval.h"

#include <span>
#include <string>
#include <vector>

namespace ponglab {

/// `Parameter` holds the metadata of one setting. The settings editor, the file formats, the command line and
/// the reference page all use it.
struct Parameter {
    std::string key;
    std::string_view label;
    std::string_view help;
    std::string_view unit{};
    Interval allowedRange{};
    /// `sliderRange` and `step` apply to the slider. `parseValue()` validates against `allowedRange` instead.
    Interval sliderRange{};
    double step = 1;
    /// `choices` is empty for a numeric parameter. If it is not empty, the parameter's value is an index into
    /// it.
    std::vector<std::string_view> choices{};
    bool requiresRestart = false;
    /// `selectsPlayerType` is true if the parameter selects between a human and a computer player.
    /// `applySubstitutePlayers()` applies assignments to such parameters first.
    bool selectsPlayerType = false;

    // The `ParameterTable` constructor sets `isInteger` and `group`.
    bool isInteger = false;
    /// `group` is the label of the settings editor tab that contains the parameter.
    std::string_view group{};

    [[nodiscard]] bool isChoice() const { return !choices.empty(); }

    /// Returns the part of `key` before the first dot, such as "left" for "left.bias", or an empty string if
    /// `key` has no dot.
    [[nodiscard]] std::string_view getSection() const;
    [[nodiscard]] std::string_view getName() const;

    /// Parses `text` as one of `choices` and returns its index, or as a number in `allowedRange` if `choices`
    /// is empty. Throws `InputError` if `text` is not an allowed value.
    [[nodiscard]] double parseValue(std::string_view text) const;
    [[nodiscard]] std::string formatValue(double value) const;
};

/// Returns the element of `parameters` whose key matches `key` according to `findNameIndex()`. If there is no
/// match, throws an `InputError` that names `gameName` and the closest valid key.
[[nodiscard]] const Parameter& getParameterByKey(std::string_view key, std::span<const Parameter> parameters,
                                                 std::string_view gameName);

} // namespace ponglab
