#pragma once

#include "app/cli/option.h"
#include "core/document/comparison.h"

namespace ponglab::cli {

[[nodiscard]] const Option& addVariantOption(OptionSet& options);

/// Returns the values of `option` as the overrides of a variant of the game `inputs`. Throws `InputError` if
/// one is invalid, repeats a key, or has no effect on any settings of `inputs`.
[[nodiscard]] Assignments parseVariantOption(const Option& option, const AnyInputs& inputs);

} // namespace ponglab::cli
