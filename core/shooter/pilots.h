#pragma once

#include "core/shooter/world.h"

namespace ponglab::shooter {

/// The number of ticks between calls to `computePilotControls`. This latency allows bullets to hit
/// `PilotKind::Dodger`.
inline constexpr Tick pilotUpdateIntervalTicks = 6;

[[nodiscard]] Controls computePilotControls(const World& world, const Settings& settings);

} // namespace ponglab::shooter
