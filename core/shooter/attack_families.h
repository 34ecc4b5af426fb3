#pragma once

#include "core/director/heat_map.h"
#include "core/shooter/world.h"

#include <span>
#include <string_view>

namespace ponglab::shooter {

struct WaveParameters {
    Tick tick = 0;
    /// `density` determines the bullet count, and `speed` is in field units per tick. Both increase with the
    /// difficulty.
    int density = 0;
    double speed = 0;
    /// `hotSpot` is the result of `findHotSpot`, and `coldColumnX` is the center of the heat map column with
    /// the lowest heat. Both are in field units.
    Vec2 hotSpot;
    double coldColumnX = 0;
    /// `variation` is a uniform sample in [−1, 1) that randomizes the geometry of the wave.
    double variation = 0;

    bool operator==(const WaveParameters&) const = default;
};

struct LinearCoefficients {
    double intercept = 0;
    double slope = 0;

    [[nodiscard]] constexpr double computeValue(double difficulty) const
    {
        return intercept + slope * difficulty;
    }
};

inline constexpr LinearCoefficients densityCoefficients{3.5, 3.5};
inline constexpr LinearCoefficients speedCoefficients{1.4, 1.2};
inline constexpr LinearCoefficients waveIntervalCoefficients{150, -30};

struct AttackFamily {
    std::string_view name;
    std::vector<Projectile> (*buildBullets)(const WaveParameters&);
    /// `targetsColdColumn` is true if `buildBullets` uses `coldColumnX` instead of `hotSpot`.
    bool targetsColdColumn = false;
};

[[nodiscard]] std::span<const AttackFamily> getAttackFamilies();
[[nodiscard]] std::span<const std::string_view> getFamilyNames();

/// Returns a position in field units: `shipStartPosition` if `heatMap.getMaxHeat()` is 0, otherwise
/// `heatMap.getStationaryPosition()` if it has a value, otherwise the center of the hottest cell.
[[nodiscard]] Vec2 findHotSpot(const director::HeatMap& heatMap);

[[nodiscard]] WaveParameters computeWaveParameters(double difficulty, const director::HeatMap& heatMap,
                                                   Seed seed, Tick tick);

/// Returns the number of ticks between waves: `waveIntervalCoefficients` evaluated at `difficulty`,
/// clamped to [55, 150] and rounded up.
[[nodiscard]] Tick computeWaveInterval(double difficulty);

} // namespace ponglab::shooter
