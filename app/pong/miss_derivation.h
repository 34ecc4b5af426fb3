#pragma once

#include "app/render/derivation.h"
#include "core/pong/opponent/miss_analysis.h"

namespace ponglab::pong {

/// Returns the lines that compute the distance from the ball to the paddle, the paddle's reach and their
/// difference, followed by a sentence that states `miss.cause`. A `MissCause::Tunneled` miss has only the
/// sentence. `ballSize` is the ball's width in court units.
[[nodiscard]] std::vector<DerivationLine> buildMissLines(const MissAnalysis& miss, double ballSize);

/// Returns a summary of `miss`, such as "missed by 3.2: too slow", whose distance has the digits of
/// `buildMissLines()`. The distance is omitted if `miss.missDistance` is below 1e-6.
[[nodiscard]] QString formatMissSummary(const MissAnalysis& miss);

[[nodiscard]] QString formatMissCause(MissCause cause);

} // namespace ponglab::pong
