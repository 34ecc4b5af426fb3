#pragma once

#include <initializer_list>

namespace ponglab {

/// Returns the smallest value of the form {1, 2, 5} × 10ⁿ that is at least `minStep` and at least 0.001.
/// `minStep` must not be NaN.
[[nodiscard]] constexpr double computeAxisStep(double minStep)
{
    constexpr double inverseResolution = 1000;
    for (double power = 1;; power *= 10) {
        for (const double digit : {1, 2, 5}) {
            if (digit * power / inverseResolution >= minStep)
                return digit * power / inverseResolution;
        }
    }
}

} // namespace ponglab
