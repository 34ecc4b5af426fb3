#pragma once

#include "core/shooter/world.h"

#include <span>

namespace ponglab::shooter {

[[nodiscard]] World createWorld(const Settings& settings);

/// Advances `world` by exactly one tick, using `settings.ship`. `world.events` then holds only the events of
/// that tick.
void advanceWorld(World& world, const Settings& settings);

/// Adds `bullets` to `world` as wave `waveNumber` of family `familyIndex`, and schedules the next wave for
/// `nextWaveTick`. Also removes the finished waves and resets `world.counters`.
void launchWave(World& world, int waveNumber, int familyIndex, std::span<const Projectile> bullets,
                Tick nextWaveTick);

/// Returns the ship's velocity for `direction`, in field units per tick. Each component of `direction` must
/// be −1, 0 or 1. Diagonal movement is normalized to `settings.ship.speed`.
[[nodiscard]] Vec2 computeShipVelocity(const Settings& settings, std::array<int, 2> direction);

} // namespace ponglab::shooter
