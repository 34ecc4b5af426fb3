#pragma once

#include "core/base/random.h"

#include <bit>
#include <initializer_list>

namespace ponglab {

/// Returns `hash` combined with the bit pattern of each element of `numbers`. To chain calls, pass the
/// previous result as `hash`.
[[nodiscard]] constexpr std::uint64_t hashNumbers(std::initializer_list<double> numbers,
                                                  std::uint64_t hash = 0)
{
    // `number + 0.0` converts −0.0 to 0.0; the two compare equal but have different bit patterns.
    for (const double number : numbers)
        hash = mixBits(hash ^ std::bit_cast<std::uint64_t>(number + 0.0));
    return hash;
}

} // namespace ponglab
