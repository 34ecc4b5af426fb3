#include "core/base/random.h"

namespace ponglab {
namespace {

/// Returns the high 64 bits of the 128-bit product `a` × `b`, by long multiplication in base 2³².
constexpr std::uint64_t computeProductHighBits(std::uint64_t a, std::uint64_t b)
{
    constexpr std::uint64_t lowMask = 0xffffffff;
    const std::uint64_t firstPartial = (a >> 32) * (b & lowMask) + ((a & lowMask) * (b & lowMask) >> 32);
    const std::uint64_t secondPartial = (a & lowMask) * (b >> 32) + (firstPartial & lowMask);
    return (a >> 32) * (b >> 32) + (firstPartial >> 32) + (secondPartial >> 32);
}

} // namespace

std::uint64_t PcgGenerator::generateBits()
{
    constexpr std::uint64_t multiplierHigh = 0x2360ed051fc65da4;
    constexpr std::uint64_t multiplierLow = 0x4385df649fccf645;
    constexpr std::uint64_t incrementHigh = 0x5851f42d4c957f2d;
    constexpr std::uint64_t incrementLow = 0x14057b7ef767814f;

    m_stateHigh = computeProductHighBits(m_stateLow, multiplierLow) + m_stateHigh * multiplierLow +
                  m_stateLow * multiplierHigh + incrementHigh;
    m_stateLow = m_stateLow * multiplierLow + incrementLow;
    if (m_stateLow < incrementLow)
        ++m_stateHigh; // Carry from `m_stateLow` + `incrementLow`.

    std::uint64_t bits = m_stateHigh ^ (m_stateHigh >> 32);
    bits *= 0xda942042e4dd58b5;
    bits ^= bits >> 48;
    return bits * (m_stateLow | 1);
}

} // namespace ponglab
