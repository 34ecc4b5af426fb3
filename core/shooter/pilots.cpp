#include "core/shooter/pilots.h"

#include "core/shooter/rules.h"

namespace ponglab::shooter {
namespace {

using DirectionVector = std::array<int, 2>;

/// The minimum number of ticks from `shieldEndTick` until a computer pilot requests a restart after game
/// over.
constexpr Tick restartDelayTicks = 20;

DirectionVector computeDirectionToTarget(Vec2 target, const World& world, const Settings& settings)
{
    // If an axis distance to `target` is below `tolerance`, moving along that axis at `settings.ship.speed`
    // for `pilotUpdateIntervalTicks` would overshoot `target` and increase that distance.
    const double tolerance = settings.ship.speed * pilotUpdateIntervalTicks / 2;
    const auto computeAxisDirection = [&](double delta) {
        return delta > tolerance ? 1 : delta < -tolerance ? -1 : 0;
    };
    return {computeAxisDirection(target.x - world.shipPosition.x),
            computeAxisDirection(target.y - world.shipPosition.y)};
}

Vec2 computeCamperPosition(Seed seed)
{
    return {getUniformSample(seed, RandomStream::Pilot, 0) < 0.5 ? 120 : fieldSize.x - 120,
            shipStartPosition.y};
}

Vec2 computeRoamerWaypoint(Seed seed, Tick tick)
{
    constexpr Tick ticksPerWaypoint = 96;
    const Tick waypointIndex = tick / ticksPerWaypoint;
    return {shipXRange.min +
                shipXRange.getLength() * getUniformSample(seed, RandomStream::Pilot, 2 * waypointIndex),
            shipYRange.min +
                shipYRange.getLength() * getUniformSample(seed, RandomStream::Pilot, 2 * waypointIndex + 1)};
}

/// Returns the risk from a bullet whose `position` and `velocity` are relative to the ship. The risk is 0 if
/// the bullet stays at least `safeDistance` away for `lookAheadTicks`, and increases for a closer or earlier
/// approach.
double computeCollisionRisk(Vec2 position, Vec2 velocity)
{
    constexpr double lookAheadTicks = 22;
    constexpr double safeDistance = 24;
    const double closestApproachTicks = Interval{1, lookAheadTicks}.clampValue(
        -computeDotProduct(position, velocity) / (computeDotProduct(velocity, velocity) + 1e-9));
    const Vec2 closestOffset = position + velocity * closestApproachTicks;
    return std::max(0.0,
                    1 - computeDotProduct(closestOffset, closestOffset) / (safeDistance * safeDistance)) /
           (closestApproachTicks + 4);
}

/// Returns the direction that minimizes the sum of `computeCollisionRisk` over the active bullets of `world`
/// within `detectionRadius`, at `settings.ship.speed`. The sum includes a small penalty for deviating from
/// `homeDirection`.
DirectionVector computeDodgeDirection(const World& world, const Settings& settings)
{
    constexpr double detectionRadius = 150;
    const DirectionVector homeDirection =
        computeDirectionToTarget(shipStartPosition - Vec2{0, 30}, world, settings);
    std::array<DirectionVector, 9> directions{};
    std::array<Vec2, 9> velocities{};
    std::array<double, 9> risks{};
    for (int directionIndex = 0; directionIndex < 9; ++directionIndex) {
        directions[directionIndex] = {directionIndex % 3 - 1, directionIndex / 3 - 1};
        const Vec2 nextPosition =
            world.shipPosition +
            computeShipVelocity(settings, directions[directionIndex]) * pilotUpdateIntervalTicks;
        velocities[directionIndex] =
            (Vec2{shipXRange.clampValue(nextPosition.x), shipYRange.clampValue(nextPosition.y)} -
             world.shipPosition) *
            (1.0 / pilotUpdateIntervalTicks);
        risks[directionIndex] = 1e-4 * (std::abs(directions[directionIndex][0] - homeDirection[0]) +
                                        std::abs(directions[directionIndex][1] - homeDirection[1]));
    }
    for (const Bullet& bullet : world.bullets) {
        const Vec2 position = bullet.trajectory.computePosition(world.tick) - world.shipPosition;
        if (world.tick < bullet.trajectory.startTick ||
            computeDotProduct(position, position) > detectionRadius * detectionRadius)
            continue;
        for (int directionIndex = 0; directionIndex < 9; ++directionIndex)
            risks[directionIndex] +=
                computeCollisionRisk(position, bullet.trajectory.velocity - velocities[directionIndex]);
    }
    return directions[std::ranges::min_element(risks) - risks.begin()];
}

} // namespace

Controls computePilotControls(const World& world, const Settings& settings)
{
    if (world.isGameOver())
        return {.isRestartPressed = world.tick >= world.shieldEndTick + restartDelayTicks};
    if (settings.ship.pilot == PilotKind::Dodger)
        return {.direction = computeDodgeDirection(world, settings), .isActionPressed = true};

    const bool isCamper = settings.ship.pilot == PilotKind::Camper;
    const Vec2 target =
        isCamper ? computeCamperPosition(settings.seed) : computeRoamerWaypoint(settings.seed, world.tick);
    return {.direction = computeDirectionToTarget(target, world, settings), .isActionPressed = true};
}

} // namespace ponglab::shooter
