#pragma once

#include "app/pong/shot_analysis.h"
#include "app/render/derivation_builder.h"

// The derivation lines that `ViewSettings::equationStyle` selects.

namespace ponglab::pong {

struct NamedResult {
    QString symbol;
    double value = 0;
};

/// Returns true if `analysis` has `EquationStyle::BrowPong`, and a predictor that the post describes.
[[nodiscard]] bool usesBrowPongEquations(const ShotAnalysis& analysis);

/// Adds the equations of "Pong Extra: Making an Enemy Paddle" to `builder`, in that post's symbols, and
/// returns their result. Returns `std::nullopt` and adds nothing if they do not reproduce
/// `analysis.decision`.
std::optional<NamedResult> addBrowPongLines(DerivationBuilder& builder, const ShotAnalysis& analysis);

/// With `EquationStyle::RoundingTrap`, adds a line that shows the result of folding a level ball in
/// floating-point arithmetic. Adds nothing for any other shot.
void addRoundingTrapLine(DerivationBuilder& builder, const ShotAnalysis& analysis);

} // namespace ponglab::pong
