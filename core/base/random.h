#pragma once

#include "core/base/tick.h"

#include <cstdint>

namespace ponglab {

using Seed = std::uint64_t;

/// Maps the low 53 bits of `bits` (the precision of a `double`) to a value in [0, 1).
[[nodiscard]] constexpr double mapBitsToUnitInterval(std::uint64_t bits)
{
    constexpr std::int64_t range = std::int64_t{1} << 53;
    return static_cast<double>(static_cast<std::int64_t>(bits % range)) / range;
}

/// A PCG-DXSM generator. For a given `seed` it produces the same sequence as Go's `rand.NewPCG(seed, 0)`,
/// which the blog post "Pong" uses.
class PcgGenerator {
public:
    constexpr PcgGenerator() = default;
    explicit constexpr PcgGenerator(Seed seed) : m_stateHigh(seed) {}

    bool operator==(const PcgGenerator&) const = default;

    std::uint64_t generateBits();
    double generateUniformSample() { return mapBitsToUnitInterval(generateBits()); }

private:
    std::uint64_t m_stateHigh = 0;
    std::uint64_t m_stateLow = 0;
};

/// Returns the SplitMix64 hash of `bits`.
[[nodiscard]] constexpr std::uint64_t mixBits(std::uint64_t bits)
{
    bits += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// Returns `seed` if `matchIndex` is 0, so that the first match of an experiment equals the interactive
/// match. Otherwise returns a hash of `seed` and `matchIndex`, so that experiments with adjacent seeds do not
/// share matches.
[[nodiscard]] constexpr Seed deriveMatchSeed(Seed seed, std::int64_t matchIndex)
{
    // The shift by 11 limits the hash to 53 bits, the maximum width of the `seed` setting.
    return matchIndex == 0 ? seed : mixBits(mixBits(seed) + static_cast<std::uint64_t>(matchIndex)) >> 11;
}

/// Selects one of the statistically independent sequences of `getRandomBits()`.
enum class RandomStream : std::uint8_t {
    LeftError,
    RightError,
    LeftAdjustment,
    RightAdjustment,
    Exploration,
    Family,
    Attack,
    Pilot,
    FamilyBias,
    LeftScript,
    RightScript
};

/// Returns 64 pseudorandom bits that depend only on `seed`, `stream` and `tick`. There is no generator state
/// to save, and sampling one `stream` does not affect another.
[[nodiscard]] constexpr std::uint64_t getRandomBits(Seed seed, RandomStream stream, Tick tick)
{
    const auto counter = static_cast<std::uint64_t>(tick) << 8 | static_cast<std::uint64_t>(stream);
    return mixBits(mixBits(seed) ^ counter);
}

/// Returns `getRandomBits(seed, stream, tick)` mapped to [0, 1).
[[nodiscard]] constexpr double getUniformSample(Seed seed, RandomStream stream, Tick tick)
{
    return mapBitsToUnitInterval(getRandomBits(seed, stream, tick));
}

} // namespace ponglab
