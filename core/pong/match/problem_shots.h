#pragma once

#include "core/pong/rules/settings.h"

namespace ponglab::pong {

inline constexpr int maxProblemBounces = 12;

/// Returns the grid line spacing for `settings.court`, in court units.
[[nodiscard]] double computeGridStep(const Settings& settings);

/// `Integers` have a whole number of ticks to the paddle. `Fractions` have a fractional time and gradient.
enum class NumberKind { Integers, Fractions };

/// Returns a rightward shot with `bounceCount` bounces. Its y, its distance to the paddle and its velocity
/// are integers, or coarsely rounded if the court has no such shot. Returns a horizontal shot if the random
/// search finds none. `settings.seed` and `shotIndex` seed the search.
[[nodiscard]] Placement generateProblemShot(const Settings& settings, int shotIndex, int bounceCount,
                                            NumberKind numberKind = NumberKind::Integers);

} // namespace ponglab::pong
