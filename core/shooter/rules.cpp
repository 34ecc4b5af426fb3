#include "core/shooter/rules.h"

#include <numbers>

namespace ponglab::shooter {
namespace {

constexpr Tick firstWaveDelayTicks = 60;
constexpr Tick reloadTicks = 14;
constexpr Tick shieldTicks = 100;
constexpr Tick enemyRespawnDelayTicks = 150;
constexpr Vec2 boltVelocity{0, -8};
constexpr int pointsPerEnemy = 10;

bool isWithinRadius(Vec2 a, Vec2 b, double radius)
{
    return computeDotProduct(a - b, a - b) < radius * radius;
}

void addEventWithFlash(World& world, Event event, Vec2 position)
{
    world.events.addFlags(event);
    world.flashes.push_back({event, world.tick, position});
}

/// Resets `world` for a new game with `settings.ship.lifeCount` lives. Preserves `world.waves`, because the
/// director learns across games and still needs the outcomes of those waves.
void restartGame(World& world, const Settings& settings)
{
    world.shipPosition = shipStartPosition;
    world.lifeCount = settings.ship.lifeCount;
    world.score = 0;
    world.enemyRespawnTicks = {};
    world.shieldEndTick = 0;
    world.nextWaveTick = world.tick + firstWaveDelayTicks;
    world.events.addFlags(Event::Restart);
}

void updateShip(World& world, const Settings& settings)
{
    const Vec2 nextPosition = world.shipPosition + computeShipVelocity(settings, world.controls.direction);
    world.shipPosition = {shipXRange.clampValue(nextPosition.x), shipYRange.clampValue(nextPosition.y)};
    if (world.controls.isActionPressed && world.tick >= world.reloadEndTick) {
        world.bolts.push_back({world.tick, world.shipPosition + Vec2{0, -hitRadius}, boltVelocity});
        world.reloadEndTick = world.tick + reloadTicks;
        world.events.addFlags(Event::Fire);
    }
}

/// Destroys the enemy in `world` that `bolt` hits, if any. Returns true if `bolt` has hit an enemy or left
/// the field, in which case the caller must remove `bolt`.
bool resolveBoltCollision(World& world, const Projectile& bolt)
{
    const Vec2 position = bolt.computePosition(world.tick);
    for (int enemyIndex = 0; enemyIndex < enemyCount && position.y < getEnemyY(1) + enemyRadius;
         ++enemyIndex) {
        const bool isInEnemyRow = std::abs(position.y - getEnemyY(enemyIndex)) < enemyRadius;
        if (isInEnemyRow && world.tick >= world.enemyRespawnTicks[enemyIndex] &&
            isWithinRadius(position, computeEnemyPosition(enemyIndex, world.tick), enemyRadius)) {
            world.enemyRespawnTicks[enemyIndex] = world.tick + enemyRespawnDelayTicks;
            world.score += pointsPerEnemy;
            ++world.counters.boltHitCount;
            addEventWithFlash(world, Event::EnemyDestroyed, computeEnemyPosition(enemyIndex, world.tick));
            return true;
        }
    }
    return position.y < 0;
}

void applyShipHit(World& world, int waveNumber)
{
    if (world.tick < world.shieldEndTick)
        return;
    --world.lifeCount;
    ++world.counters.hitCount;
    world.lastHitWaveNumber = waveNumber;
    world.shieldEndTick = world.tick + shieldTicks;
    addEventWithFlash(world, Event::Hit, world.shipPosition);
}

bool isOutsideField(Vec2 position, Vec2 velocity)
{
    constexpr double margin = 10;
    return position.y > fieldSize.y + margin || (position.y < -margin && velocity.y <= 0) ||
           !Interval{-margin, fieldSize.x + margin}.containsValue(position.x);
}

WaveState& getWaveState(World& world, const Bullet& bullet)
{
    return *std::ranges::find(world.waves, bullet.waveNumber, &WaveState::number);
}

/// Calls `applyShipHit` if `bullet` hits the ship in `world`, and counts a near miss if it leaves
/// `settings.ship.nearMissRadius` for the first time. Returns true if `bullet` has hit the ship or left the
/// field, in which case the caller must remove `bullet`.
bool updateBullet(World& world, const Settings& settings, Bullet& bullet)
{
    if (world.tick < bullet.trajectory.startTick)
        return false;
    const Vec2 position = bullet.trajectory.computePosition(world.tick);
    const bool isNearShip = isWithinRadius(position, world.shipPosition, settings.ship.nearMissRadius);
    if (isNearShip && isWithinRadius(position, world.shipPosition, hitRadius)) {
        // A `bullet` that hits earns no reward, so any earlier near miss by it is subtracted from the wave's
        // `nearMissCount`.
        getWaveState(world, bullet).nearMissCount -= bullet.isNearMissCounted ? 1 : 0;
        applyShipHit(world, bullet.waveNumber);
        return true;
    }

    const bool isOutOfBounds = isOutsideField(position, bullet.trajectory.velocity);
    if (bullet.isNearShip && !bullet.isNearMissCounted && (!isNearShip || isOutOfBounds)) {
        bullet.isNearMissCounted = true;
        ++getWaveState(world, bullet).nearMissCount;
        ++world.counters.nearMissCount;
        addEventWithFlash(world, Event::NearMiss, position);
    }
    bullet.isNearShip = isNearShip;
    return isOutOfBounds;
}

void updateBullets(World& world, const Settings& settings)
{
    for (auto bullet = world.bullets.begin(); bullet != world.bullets.end();) {
        if (updateBullet(world, settings, *bullet)) {
            --getWaveState(world, *bullet).activeBulletCount;
            bullet = world.bullets.erase(bullet);
        } else {
            ++bullet;
        }
    }
}

void clearProjectiles(World& world)
{
    world.bullets.clear();
    world.bolts.clear();
    for (WaveState& wave : world.waves)
        wave.activeBulletCount = 0;
}

} // namespace

World createWorld(const Settings& settings)
{
    World world;
    restartGame(world, settings);
    world.events = {};
    return world;
}

void advanceWorld(World& world, const Settings& settings)
{
    ++world.tick;
    world.events = {};
    std::erase_if(world.flashes,
                  [&](const FlashEffect& flash) { return world.tick - flash.tick >= flashTicks; });

    if (world.isGameOver()) {
        // `clearProjectiles` runs one tick after `Event::GameOver`, so that the frame of the final hit still
        // contains the other bullets.
        clearProjectiles(world);
        if (world.controls.isRestartPressed)
            restartGame(world, settings);
        return;
    }
    updateShip(world, settings);
    world.counters.spentBoltCount += static_cast<int>(std::erase_if(
        world.bolts, [&](const Projectile& bolt) { return resolveBoltCollision(world, bolt); }));
    updateBullets(world, settings);
    if (world.isGameOver()) {
        world.nextWaveTick = neverTick;
        world.events.addFlags(Event::GameOver);
    }
}

void launchWave(World& world, int waveNumber, int familyIndex, std::span<const Projectile> bullets,
                Tick nextWaveTick)
{
    std::erase_if(world.waves, [](const WaveState& wave) { return wave.activeBulletCount == 0; });
    const auto bulletCount = static_cast<int>(bullets.size());
    world.waves.push_back(
        {.number = waveNumber, .bulletCount = bulletCount, .activeBulletCount = bulletCount});
    for (const Projectile& trajectory : bullets)
        world.bullets.push_back(
            {.trajectory = trajectory, .waveNumber = waveNumber, .familyIndex = familyIndex});
    world.nextWaveTick = nextWaveTick;
    world.counters = {};
    world.events.addFlags(Event::Wave);
}

Vec2 computeShipVelocity(const Settings& settings, std::array<int, 2> direction)
{
    const bool isDiagonal = direction[0] != 0 && direction[1] != 0;
    const double speed = settings.ship.speed / (isDiagonal ? std::numbers::sqrt2 : 1);
    return Vec2{double(direction[0]), double(direction[1])} * speed;
}

} // namespace ponglab::shooter
