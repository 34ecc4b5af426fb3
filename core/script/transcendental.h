#pragma once

// This header implements the transcendental functions of Lua's `math` library for any `double`. Only exactly
// rounded operations are used, so results are bit-identical on all platforms. The tests compare finite,
// nonzero results with the C library to a relative error of 1e-12. Infinities, NaN and signed zeros follow
// the C library. Angles are in radians.

namespace ponglab::script {

[[nodiscard]] double computeSine(double angle);
[[nodiscard]] double computeCosine(double angle);
[[nodiscard]] double computeTangent(double angle);

[[nodiscard]] double computeArcsine(double x);
[[nodiscard]] double computeArccosine(double x);

/// Returns the angle of the vector (`x`, `y`) in radians, in [−π, π], like `std::atan2`.
[[nodiscard]] double computeArctangent(double y, double x);

[[nodiscard]] double computeExponential(double x);
[[nodiscard]] double computeLuaLogarithm(double x);

/// Returns the logarithm of `x` to `base`. The logarithm is exact if `base` is 2 or 10 and `x` is an integer
/// power of `base`.
[[nodiscard]] double computeLogarithm(double x, double base);

} // namespace ponglab::script
