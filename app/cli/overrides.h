#pragma once

#include "core/experiment/sweep_grid.h"

namespace ponglab::cli {

struct SettingsOverride {
    /// `argument` identifies the override in error messages, such as "--set right.bias=0.1".
    std::string argument;
    Assignments assignments;
    /// `scriptSide` is the side that runs the script if `argument` names a script file, and `std::nullopt`
    /// otherwise.
    std::optional<pong::Side> scriptSide{};

    /// Returns true if `settings` already has every value in `assignments`, ignoring the key "start".
    [[nodiscard]] bool isAppliedToSettings(const AnySettings& settings) const;
};

using SettingsOverrides = std::vector<SettingsOverride>;

/// Returns `settings` with `overrides` applied in order. Throws `InputError` if a value is invalid, or if two
/// elements of `overrides` conflict.
[[nodiscard]] AnySettings applyOverrides(const AnySettings& settings, const SettingsOverrides& overrides);

/// Throws `InputError` if `axis` varies a key that an element of `overrides` sets, unless that key affects
/// `listSubstitutePlayers()` for a numeric `axis`, or the element is a script that some sweep point runs.
/// `overrides` must already be applied to `settings`.
void validateAxisAgainstOverrides(const SweepAxis& axis, const SettingsOverrides& overrides,
                                  const AnySettings& settings);

} // namespace ponglab::cli
