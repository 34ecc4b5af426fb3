#pragma once

#include "core/base/vec2.h"

#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <numbers>

// The results of `std::sin` and `std::log` can differ between platforms in the least significant bit, and
// each paddle hit in the Pong simulation can double such an error. The functions in this file use only
// operations whose results IEEE 754 specifies exactly. They are inline because an out-of-line call in the
// loop of `pong::simulateMatch()` makes a sweep up to 20% slower.

namespace ponglab {
namespace detail {

inline constexpr double radiansPerDegree = std::numbers::pi / 180;

using PolynomialCoefficients = std::array<double, 12>;

/// Evaluates `c[0]` + `c[1]` × `x` + `c[2]` × `x`² + … by Estrin's scheme, which allows instruction-level
/// parallelism.
constexpr double evaluatePolynomial(const PolynomialCoefficients& c, double x)
{
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const auto evaluateFourTerms = [&](std::size_t i) {
        return (c[i] + c[i + 1] * x) + (c[i + 2] + c[i + 3] * x) * x2;
    };
    return evaluateFourTerms(0) + (evaluateFourTerms(4) * x4 + evaluateFourTerms(8) * (x4 * x4));
}

/// Returns the Taylor coefficients of cos(x) if `n` is 0, or of sin(x) / x if `n` is 1. Element i is the
/// coefficient of x²ⁱ.
constexpr PolynomialCoefficients makeTaylorCoefficients(int n)
{
    PolynomialCoefficients coefficients{};
    double term = 1;
    for (double& coefficient : coefficients) {
        coefficient = term;
        term /= -(n + 1) * (n + 2);
        n += 2;
    }
    return coefficients;
}

inline constexpr PolynomialCoefficients cosineCoefficients = makeTaylorCoefficients(0);
inline constexpr PolynomialCoefficients sineCoefficients = makeTaylorCoefficients(1);
inline constexpr PolynomialCoefficients oddReciprocals = {1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,
                                                          1.0 / 9,  1.0 / 11, 1.0 / 13, 1.0 / 15,
                                                          1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23};

/// Returns (cos, sin) of `angleDegrees`, which must be in [−90, 90]. In that range, 12 Taylor terms are
/// sufficient.
inline Vec2 computeUnitVectorInRightHalfPlane(double angleDegrees)
{
    const double x = angleDegrees * radiansPerDegree;
    return {evaluatePolynomial(cosineCoefficients, x * x), x * evaluatePolynomial(sineCoefficients, x * x)};
}

} // namespace detail

/// Returns the vector (cos `angleDegrees`, sin `angleDegrees`).
[[nodiscard]] inline Vec2 computeUnitVector(double angleDegrees)
{
    if (std::abs(angleDegrees) <= 90)
        return detail::computeUnitVectorInRightHalfPlane(angleDegrees);
    const double halfTurnCount = std::floor(angleDegrees / 180 + 0.5);
    return detail::computeUnitVectorInRightHalfPlane(angleDegrees - 180 * halfTurnCount) *
           (std::fmod(halfTurnCount, 2) == 0 ? 1 : -1);
}

[[nodiscard]] inline double computeArctangentDegrees(double slope)
{
    // Each iteration halves the angle atan(`slope`), because the arctangent series converges quickly only for
    // a small `slope`.
    for (int iteration = 0; iteration < 3; ++iteration)
        slope /= 1 + std::sqrt(1 + slope * slope);
    return 8 * slope * detail::evaluatePolynomial(detail::oddReciprocals, -slope * slope) /
           detail::radiansPerDegree;
}

/// `value` must be positive, finite and not subnormal.
[[nodiscard]] inline double computeNaturalLog(double value)
{
    assert(value > 0);
    // Decomposes `value` into `mantissa` × 2^`exponent`, with `mantissa` near 1 so that the series converges
    // quickly. IEEE 754 stores the exponent above the low 52 bits.
    const auto bits = std::bit_cast<std::int64_t>(value);
    const std::int64_t exponent = (bits - std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2)) >> 52;
    const auto mantissa = std::bit_cast<double>(bits - (exponent << 52));
    const double z = (mantissa - 1) / (mantissa + 1);
    return double(exponent) * std::numbers::ln2 +
           2 * z * detail::evaluatePolynomial(detail::oddReciprocals, z * z);
}

} // namespace ponglab
