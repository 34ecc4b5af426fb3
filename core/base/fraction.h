#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

namespace ponglab {

/// A fraction in lowest terms, with a positive `denominator`.
struct Fraction {
    std::int64_t numerator = 0;
    std::int64_t denominator = 1;

    bool operator==(const Fraction&) const = default;

    /// Returns true if the value can be written exactly with at most six decimal places.
    [[nodiscard]] bool isShortDecimal() const { return 1'000'000 % denominator == 0; }
};

/// Returns the fraction that equals `value` except for floating-point error, or `std::nullopt` if its
/// denominator would exceed `maxDenominator` or |`value`| exceeds 10⁶.
[[nodiscard]] inline std::optional<Fraction> findFraction(double value, int maxDenominator)
{
    const double magnitude = std::abs(value);
    if (!(magnitude <= 1e6))
        return std::nullopt;
    const double tolerance = 2e-13 * (1 + magnitude);
    // The candidates are the denominators of the convergents of the continued fraction of `magnitude`.
    double remainder = magnitude - std::floor(magnitude);
    double previousDenominator = 0;
    double denominator = 1;
    while (denominator <= maxDenominator) {
        if (std::abs(std::round(value * denominator) / denominator - value) <= tolerance)
            return Fraction{std::llround(value * denominator), std::llround(denominator)};
        const double term = std::floor(1 / remainder);
        remainder = 1 / remainder - term;
        const double nextDenominator = term * denominator + previousDenominator;
        previousDenominator = denominator;
        denominator = nextDenominator;
    }
    return std::nullopt;
}

} // namespace ponglab
