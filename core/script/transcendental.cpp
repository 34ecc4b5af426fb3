#include "core/script/transcendental.h"

#include "core/base/deterministic_math.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace ponglab::script {

namespace {

constexpr double degreesPerRadian = 180 / std::numbers::pi;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double positiveInfinity = std::numeric_limits<double>::infinity();

/// `twoOverPiWords` is the binary expansion of 2/π, most significant word first. The first two words are the
/// integer part.
constexpr auto twoOverPiWords = std::to_array<std::uint32_t>(
    {0x00000000, 0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
     0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e,
     0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b,
     0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d,
     0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046});

/// Returns 32 consecutive bits of `twoOverPiWords`, starting at bit `offset`. Bit 0 is the most significant
/// bit of `twoOverPiWords[0]`.
std::uint64_t getTwoOverPiBits(int offset)
{
    const std::uint64_t pair =
        std::uint64_t{twoOverPiWords[offset / 32]} << 32 | twoOverPiWords[offset / 32 + 1];
    return pair << (offset % 32) >> 32;
}

/// Returns {cos(`angle`), sin(`angle`)}, using Payne-Hanek range reduction modulo π/2. `angle` is in radians,
/// and must be finite and at least 1.
Vec2 computeReducedCosineAndSine(double angle)
{
    // `angle` = `mantissa` × 2^`exponent`. Bits of 2/π with a weight above 2^(1 − `exponent`) contribute only
    // multiples of 2π to the angle, and are skipped.
    const auto bits = std::bit_cast<std::uint64_t>(angle);
    const int exponent = static_cast<int>(bits >> 52) - 1075;
    const std::array<std::uint64_t, 2> mantissa = {bits & 0xffffffff, (bits >> 32 & 0xfffff) | 0x100000};

    // `turns` is the fractional part of `angle` ÷ 2π, in 192-bit fixed point with the least significant word
    // first.
    constexpr int wordCount = 6;
    std::array<std::uint32_t, wordCount> turns{};
    for (int factor = 0; factor < 2; ++factor) {
        std::uint64_t carry = 0;
        for (int word = 0; word + factor < wordCount; ++word) {
            carry += turns[word + factor] +
                     mantissa[factor] * getTwoOverPiBits(exponent + 62 + 32 * (wordCount - 1 - word));
            turns[word + factor] = static_cast<std::uint32_t>(carry);
            carry >>= 32;
        }
    }

    // Split `turns` into the nearest `quadrant` and a `remainder`. If `isNegative` is true, each `word` is
    // complemented to avoid cancellation in the conversion to `double`.
    const std::uint32_t quadrant = (turns.back() + (1U << 29)) >> 30;
    turns.back() -= quadrant << 30;
    const bool isNegative = turns.back() >> 31 != 0;
    double remainder = 0;
    for (const std::uint32_t word : turns)
        remainder = (remainder + (isNegative ? ~word : word)) * 0x1p-32;

    Vec2 direction = computeUnitVector(remainder * (isNegative ? -360 : 360));
    for (std::uint32_t rotation = 0; rotation < quadrant; ++rotation)
        direction = {-direction.y, direction.x};
    return direction;
}

/// Returns {cos(`angle`), sin(`angle`)} for `angle` in radians, or {NaN, NaN} if `angle` is not finite.
Vec2 computeCosineAndSine(double angle)
{
    if (!std::isfinite(angle))
        return {notANumber, notANumber};

    // Converting `angle` to degrees adds an absolute error proportional to `magnitude`. That error is
    // negligible unless `magnitude` is large or a component of `direction` is near 0.
    constexpr double maxErrorGain = 1024;
    const double magnitude = std::abs(angle);
    Vec2 direction = magnitude < maxErrorGain ? computeUnitVector(angle * degreesPerRadian) : Vec2{};
    if (magnitude >= 1 && std::min(std::abs(direction.x), std::abs(direction.y)) * maxErrorGain < magnitude) {
        direction = computeReducedCosineAndSine(magnitude);
        direction.y = angle < 0 ? -direction.y : direction.y;
    }
    return direction;
}

/// Returns atan(`slope`) in radians. Requires |`slope`| ≤ 1.
double computeSlopeAngle(double slope)
{
    // `computeArctangentDegrees` halves the angle three times, which loses bits of a subnormal `slope`.
    return std::abs(slope) < 0x1p-1000 ? slope : computeArctangentDegrees(slope) / degreesPerRadian;
}

/// Returns sqrt(1 − `x`²), or NaN if |`x`| > 1. The factored form avoids cancellation for |`x`| near 1.
double computePythagoreanComplement(double x)
{
    return std::sqrt(std::abs(x) > 0.99 ? (1 - x) * (1 + x) : 1 - x * x);
}

/// Returns 2^`exponent`. `exponent` must be in [−1022, 1023].
double computePowerOfTwo(int exponent)
{
    return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

} // namespace

double computeSine(double angle)
{
    return computeCosineAndSine(angle).y;
}

double computeCosine(double angle)
{
    return computeCosineAndSine(angle).x;
}

double computeTangent(double angle)
{
    const Vec2 direction = computeCosineAndSine(angle);
    return direction.y / direction.x;
}

double computeArcsine(double x)
{
    return computeArctangent(x, computePythagoreanComplement(x));
}

double computeArccosine(double x)
{
    return computeArctangent(computePythagoreanComplement(x), x);
}

double computeArctangent(double y, double x)
{
    if (std::isnan(x) || std::isnan(y))
        return notANumber;
    if (std::isinf(x) && std::isinf(y))
        return computeArctangent(std::copysign(1.0, y), std::copysign(1.0, x));

    const double halfTurn = std::copysign(std::numbers::pi, y);
    if (y == 0)
        return std::signbit(x) ? halfTurn : y;
    if (std::abs(y) > std::abs(x))
        return halfTurn / 2 - computeSlopeAngle(x / y);
    return x < 0 ? computeSlopeAngle(y / x) + halfTurn : computeSlopeAngle(y / x);
}

double computeExponential(double x)
{
    if (std::isnan(x))
        return notANumber;

    // `x` = `exponent` × ln 2 + `remainder`. `ln2High` has 32 significant bits, so its product with
    // `exponent` is exact. For |`x`| ≥ 750, exp(`x`) overflows or underflows, so clamping `x` has no effect
    // on it.
    constexpr double ln2High = 0x1.62e42feep-1;
    constexpr double ln2Low = 0x1.a39ef35793c76p-33;
    x = std::clamp(x, -750.0, 750.0);
    const int exponent = static_cast<int>(std::floor(x / std::numbers::ln2 + 0.5));
    const double remainder = (x - exponent * ln2High) - exponent * ln2Low;

    constexpr int termCount = 14;
    double series = 1;
    for (int term = termCount; term > 0; --term)
        series = 1 + series * remainder / term;
    return series * computePowerOfTwo(exponent / 2) * computePowerOfTwo(exponent - exponent / 2);
}

double computeLuaLogarithm(double x)
{
    if (x == 0)
        return -positiveInfinity;
    if (x < 0 || std::isnan(x))
        return notANumber;
    if (std::isinf(x))
        return x;
    return std::isnormal(x) ? computeNaturalLog(x) : computeNaturalLog(x * 0x1p54) - 54 * std::numbers::ln2;
}

double computeLogarithm(double x, double base)
{
    // `quotient` can differ from an integer by one ulp, which would make `math.floor(math.log(1000, 10))`
    // return 2.
    const double quotient = computeLuaLogarithm(x) / computeLuaLogarithm(base);
    const double nearestInteger = std::round(quotient);
    if (std::abs(quotient - nearestInteger) < 1e-12) {
        int exponent = 0;
        if ((base == 2 && std::frexp(x, &exponent) == 0.5) ||
            (base == 10 && roundToSignificantDigits(x, 1) == x))
            return nearestInteger;
    }
    return quotient;
}

} // namespace ponglab::script
