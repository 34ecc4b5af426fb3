#pragma once

#include "core/base/flags.h"
#include "core/base/fold.h"
#include "core/base/vec2.h"
#include "core/engine/controls.h"
#include "core/shooter/settings.h"

#include <vector>

// Positions are in field units, with the origin at the top left of a field of size `fieldSize`. The y axis
// points down.

namespace ponglab::shooter {

inline constexpr Vec2 fieldSize{640, 400};
inline constexpr Interval shipXRange{12, fieldSize.x - 12};
inline constexpr Interval shipYRange{150, fieldSize.y - 14};
inline constexpr Vec2 shipStartPosition{fieldSize.x / 2, fieldSize.y - 40};

/// A bullet hits the ship if the distance between their centers is less than `hitRadius` field units.
inline constexpr double hitRadius = 10;
inline constexpr double enemyRadius = 13;
inline constexpr int enemyCount = 6;
inline constexpr Tick flashTicks = 24;

enum class Event { Restart, GameOver, Wave, Fire, EnemyDestroyed, NearMiss, Hit };

using Events = Flags<Event>;

/// An enemy bullet or a bolt fired by the ship. A `Projectile` is inactive before `startTick`. `velocity` is
/// in field units per tick.
struct Projectile {
    Tick startTick = 0;
    Vec2 startPosition;
    Vec2 velocity;

    bool operator==(const Projectile&) const = default;

    [[nodiscard]] Vec2 computePosition(double time) const
    {
        return startPosition + velocity * (time - startTick);
    }
};

struct Bullet {
    Projectile trajectory;
    int waveNumber = 0;
    int familyIndex = 0;
    /// `isNearShip` is true while the bullet is within `nearMissRadius` of the ship. Leaving that radius
    /// without a hit counts as a near miss, and `isNearMissCounted` limits each bullet to one.
    bool isNearShip = false;
    bool isNearMissCounted = false;

    bool operator==(const Bullet&) const = default;
};

/// A wave is finished when `activeBulletCount` is 0.
struct WaveState {
    int number = 0;
    int bulletCount = 0;
    int activeBulletCount = 0;
    int nearMissCount = 0;

    bool operator==(const WaveState&) const = default;
};

/// A visual effect for `event`, drawn at `position` for `flashTicks` ticks starting at `tick`.
struct FlashEffect {
    Event event = Event::NearMiss;
    Tick tick = 0;
    Vec2 position;

    bool operator==(const FlashEffect&) const = default;
};

/// Counts of the events since the last call to `launchWave`.
struct PerformanceCounters {
    int hitCount = 0;
    int nearMissCount = 0;
    int spentBoltCount = 0;
    int boltHitCount = 0;

    bool operator==(const PerformanceCounters&) const = default;
};

struct World {
    Tick tick = 0;
    Events events;
    Controls controls;
    Vec2 shipPosition = shipStartPosition;
    int lifeCount = 0;
    int score = 0;
    Tick shieldEndTick = 0;
    Tick reloadEndTick = 0;
    Tick nextWaveTick = 0;
    std::vector<Projectile> bolts;
    std::vector<Bullet> bullets;
    std::array<Tick, enemyCount> enemyRespawnTicks{};
    std::vector<WaveState> waves;
    PerformanceCounters counters;
    std::vector<FlashEffect> flashes;
    /// The `waveNumber` of the last bullet that decremented `lifeCount`.
    int lastHitWaveNumber = 0;

    bool operator==(const World&) const = default;

    [[nodiscard]] bool isGameOver() const { return lifeCount == 0; }
};

[[nodiscard]] constexpr double getEnemyY(int enemyIndex)
{
    return enemyIndex % 2 == 0 ? 48 : 82;
}

/// Returns the position of enemy `enemyIndex` at `time`, which is in ticks and may be fractional. The enemy
/// reverses direction at the ends of `patrolRange`.
[[nodiscard]] inline Vec2 computeEnemyPosition(int enemyIndex, double time)
{
    constexpr Interval patrolRange{30, fieldSize.x - 30};
    const bool isUpperRow = enemyIndex % 2 == 0;
    const double startX = patrolRange.min + enemyIndex * 2 * patrolRange.getLength() / enemyCount;
    return {foldCoordinate(startX + (isUpperRow ? 0.7 : -1.0) * time, patrolRange), getEnemyY(enemyIndex)};
}

/// Converts `position` from field units to heat map coordinates, in which the field spans [0, 1] on each
/// axis.
[[nodiscard]] constexpr Vec2 normalizePosition(Vec2 position)
{
    return {position.x / fieldSize.x, position.y / fieldSize.y};
}

[[nodiscard]] constexpr Vec2 denormalizePosition(Vec2 normalizedPosition)
{
    return {normalizedPosition.x * fieldSize.x, normalizedPosition.y * fieldSize.y};
}

} // namespace ponglab::shooter
