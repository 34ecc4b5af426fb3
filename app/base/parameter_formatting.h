#pragma once

#include "app/base/text_formatting.h"
#include "core/parameters/parameter.h"

namespace ponglab {

/// Returns the translated `parameter.group` and `parameter.label`, such as "Right: bias".
[[nodiscard]] QString formatParameterTitle(const Parameter& parameter);
[[nodiscard]] QString formatParameterTitleWithUnit(const Parameter& parameter);

/// Returns the display name of `choice`, such as "far corner" for "far-corner".
[[nodiscard]] QString formatChoiceName(std::string_view choice);

/// Returns the translated `parameter.label` followed by `value`, such as "Adjust chance 1", or only the
/// display name of `value` if `parameter.isChoice()`. Throws `InputError` if `parameter.parseValue()` rejects
/// `value`.
[[nodiscard]] QString formatLabeledValue(const Parameter& parameter, std::string_view value);

} // namespace ponglab
