#include "core/shooter/attack_families.h"

#include "core/base/deterministic_math.h"
#include "core/base/translation.h"
#include "core/director/chooser.h"

namespace ponglab::shooter {
namespace {

constexpr double downwardAngleDegrees = 90;
constexpr Interval launchXRange{20, fieldSize.x - 20};

/// Returns `parameters.density` + 3 bullets that start 2 ticks apart and span a downward arc of 84°.
std::vector<Projectile> buildArcWave(const WaveParameters& parameters)
{
    const Vec2 origin{(fieldSize.x / 2 + parameters.hotSpot.x) / 2 + 40 * parameters.variation, 10};
    const int bulletCount = parameters.density + 3;
    std::vector<Projectile> bullets(bulletCount);
    for (int i = 0; i < bulletCount; ++i) {
        const double angleOffsetDegrees =
            (2.0 * i / (bulletCount - 1) - 1) * (parameters.variation < 0 ? -42 : 42);
        bullets[i] = {parameters.tick + 2 * i, origin,
                      computeUnitVector(downwardAngleDegrees + angleOffsetDegrees) * parameters.speed};
    }
    return bullets;
}

/// Returns `parameters.density` bullets that start 6 ticks apart. They target `parameters.hotSpot` with x
/// offsets that cycle through −22, 0 and 22 field units.
std::vector<Projectile> buildAimedWave(const WaveParameters& parameters)
{
    const Vec2 origin{launchXRange.clampValue(parameters.hotSpot.x + 220 * parameters.variation), 10};
    std::vector<Projectile> bullets(parameters.density);
    for (int i = 0; i < parameters.density; ++i) {
        const Vec2 displacement = parameters.hotSpot + Vec2{22.0 * (i % 3 - 1), 0} - origin;
        bullets[i] = {parameters.tick + 6 * i, origin,
                      displacement * (1.25 * parameters.speed / std::max(1.0, computeLength(displacement)))};
    }
    return bullets;
}

/// Returns 4 × `parameters.density` bullets that start 2 ticks apart. The directions of consecutive bullets
/// differ by 23°.
std::vector<Projectile> buildSpiralWave(const WaveParameters& parameters)
{
    const Vec2 origin{(fieldSize.x + parameters.hotSpot.x) / 3, 120};
    std::vector<Projectile> bullets(std::size_t{4} * parameters.density);
    for (int i = 0; i < std::ssize(bullets); ++i)
        bullets[i] = {parameters.tick + 2 * i, origin,
                      computeUnitVector(180 * parameters.variation + 23 * i) * (0.7 * parameters.speed)};
    return bullets;
}

/// Returns `parameters.density` bullets in two converging columns. They start 75 field units to either side
/// of `parameters.coldColumnX`, clamped to `launchXRange`.
std::vector<Projectile> buildPincerWave(const WaveParameters& parameters)
{
    std::vector<Projectile> bullets(parameters.density);
    for (int i = 0; i < parameters.density; ++i) {
        const double sideSign = i % 2 == 0 ? -1 : 1;
        const int pairIndex = i / 2;
        const Vec2 start{launchXRange.clampValue(parameters.coldColumnX + 75 * sideSign),
                         -10.0 - 44 * pairIndex};
        bullets[i] = {parameters.tick, start, {-0.8 * sideSign, parameters.speed}};
    }
    return bullets;
}

/// Returns a row of bullets that spans `fieldSize.x`, omitting those within 50 field units of
/// `parameters.coldColumnX`.
std::vector<Projectile> buildWallWave(const WaveParameters& parameters)
{
    const int bulletCount = 2 * parameters.density;
    std::vector<Projectile> bullets;
    for (int i = 0; i < bulletCount; ++i) {
        const double x = (i + 0.5 + 0.4 * parameters.variation) * fieldSize.x / bulletCount;
        if (std::abs(x - parameters.coldColumnX) > 50)
            bullets.push_back({parameters.tick, {x, 0}, {0, 0.6 * parameters.speed}});
    }
    return bullets;
}

// Replay files store `familyIndex`, so a new family must be added at the end of `attackFamilies`.
constexpr std::array attackFamilies = {
    AttackFamily{markForTranslation("arc"), buildArcWave},
    AttackFamily{markForTranslation("aimed"), buildAimedWave},
    AttackFamily{markForTranslation("spiral"), buildSpiralWave},
    AttackFamily{markForTranslation("pincer"), buildPincerWave, true},
    AttackFamily{markForTranslation("wall"), buildWallWave, true},
};
static_assert(attackFamilies.size() <= director::maxFamilies);

} // namespace

std::span<const AttackFamily> getAttackFamilies()
{
    return attackFamilies;
}

std::span<const std::string_view> getFamilyNames()
{
    static constexpr auto names = [] {
        std::array<std::string_view, attackFamilies.size()> result;
        std::ranges::transform(attackFamilies, result.begin(), &AttackFamily::name);
        return result;
    }();
    return names;
}

Vec2 findHotSpot(const director::HeatMap& heatMap)
{
    return heatMap.getMaxHeat() > 0 ? denormalizePosition(heatMap.getStationaryPosition().value_or(
                                          heatMap.findMaxHeatCellCenter()))
                                    : shipStartPosition;
}

WaveParameters computeWaveParameters(double difficulty, const director::HeatMap& heatMap, Seed seed,
                                     Tick tick)
{
    return {.tick = tick,
            .density = static_cast<int>(densityCoefficients.computeValue(difficulty)),
            .speed = speedCoefficients.computeValue(difficulty),
            .hotSpot = findHotSpot(heatMap),
            .coldColumnX = heatMap.findMinHeatColumnCenter() * fieldSize.x,
            .variation = 2 * getUniformSample(seed, RandomStream::Attack, tick) - 1};
}

Tick computeWaveInterval(double difficulty)
{
    return roundTimeUpToTick(Interval{55, 150}.clampValue(waveIntervalCoefficients.computeValue(difficulty)));
}

} // namespace ponglab::shooter
