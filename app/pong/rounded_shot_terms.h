#pragma once

#include "app/pong/court_render_options.h"
#include "app/render/formula_term.h"

namespace ponglab::pong {

/// The rounded values of a `ShotAnalysis`. Questions, answer keys and labels use them in order to display the
/// same digits.
struct RoundedShotTerms {
    FormulaTerm x;
    FormulaTerm y;
    FormulaTerm vx;
    FormulaTerm vy;
    /// `unfoldedY` and `landingY` have an empty `text` if `ShotAnalysis::landing` is unset.
    FormulaTerm unfoldedY{};
    FormulaTerm landingY{};
};

/// Returns the values of `analysis`, rounded as in the `Predictor::Fold` derivation that starts at
/// `analysis.ball`. Ignores `analysis.predictor`.
[[nodiscard]] RoundedShotTerms computeRoundedShotTerms(const ShotAnalysis& analysis);

/// Returns the shot of the first available source: `courtOptions.guidedSolution`, `courtOptions.guessedBall`,
/// or `settings.startPlacement` if `courtOptions.isWorksheet` is true. Returns `std::nullopt` if there is
/// none.
[[nodiscard]] std::optional<ShotAnalysis> findQuestionShot(const Settings& settings,
                                                           const CourtRenderOptions& courtOptions);

/// Returns the floating-point error tolerance for `length`, a length or coordinate on the court. The
/// tolerance is proportional to max(|`length`|, `ballYRange.max`).
[[nodiscard]] double computeLengthErrorBound(double length, Interval ballYRange);
/// Formats `length` at full precision, after removing a floating-point error of up to
/// `computeLengthErrorBound(length, ballYRange)`.
[[nodiscard]] QString formatCourtLength(double length, Interval ballYRange);

} // namespace ponglab::pong
