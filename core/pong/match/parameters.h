#pragma once

#include "core/parameters/assignment.h"
#include "core/pong/rules/settings.h"

namespace ponglab::pong {

inline constexpr Interval velocityRange{-1000, 1000};
inline constexpr Interval speedRange{0.01, 100};

/// Returns `settings` with `assignments` applied, including text settings and `start` keys. Throws
/// `InputError` for an unknown key, an invalid value or a `ParameterConflict`.
[[nodiscard]] Settings applyAssignments(const Settings& settings, std::span<const Assignment> assignments);

/// Returns `settings` as assignments in parameter table order. Each side's text settings follow its
/// parameters, and the `start` keys are last.
[[nodiscard]] Assignments serializeSettings(const Settings& settings);
[[nodiscard]] Assignments serializePlacement(const Placement& placement);

} // namespace ponglab::pong
