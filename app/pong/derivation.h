#pragma once

#include "app/pong/court_render_options.h"
#include "app/render/derivation_builder.h"

namespace ponglab::pong {

/// A prediction within `labelYTolerance` court units of the landing gets no separate label from
/// `drawLandingAndAimMarkers()`, and `describeMissCause()` treats it as correct. The value is half the
/// resolution of a label with one decimal place.
inline constexpr double labelYTolerance = 0.05;

/// Returns a `DerivationBuilder::Formula::formatQuestion` that returns `question`.
[[nodiscard]] std::function<QString(const DerivationBuilder::TermFactory&)>
makeQuestionFormatter(const QString& question);

/// Exempts the ball of `analysis` from rounding where the user entered it, and enables fractions if the ball
/// and the court have only simple ones.
void configureShotPrecision(DisplayPrecision& precision, const ShotAnalysis& analysis);

void addPredictionLines(DerivationBuilder& builder, Predictor predictor, const ShotSteps& shotSteps);

/// Adds lines for `analysis.observedBall`, the prediction, the aim error (if `analysis.isAiming()`) and the
/// path equation to `builder`. If `analysis.landing` is unset or the opponent is in
/// `OpponentState::Reacting`, adds only the ball line and an explanatory sentence.
void addShotLines(DerivationBuilder& builder, const ShotAnalysis& analysis);
/// Adds a line with the `y` and `bounceCount` of `analysis.landing` to `builder`. Does nothing if
/// `analysis.landing` is unset.
void addLandingLine(DerivationBuilder& builder, const ShotAnalysis& analysis);
/// Formats the slope-intercept equation of the path of `ball`, such as "y = −x + 60". `ball.velocity.x` must
/// not be 0.
[[nodiscard]] QString formatLineEquation(const Ball& ball);

[[nodiscard]] QString formatShotTitle(const ShotAnalysis& analysis);
[[nodiscard]] Derivation buildDerivation(const ShotAnalysis& analysis);
[[nodiscard]] Derivation buildDerivation(const GuidedSolution& solution);

[[nodiscard]] Derivation buildDerivation(const Frame& frame, const RenderOptions& options);

[[nodiscard]] QString buildAccessibleDescription(const Frame& frame, const RenderOptions& options);

/// Returns true if `analysis.decision` is unset (a human receives the shot) and `options` shows none of the
/// `landing`, `path`, `unfolded` and `predictors` overlays.
[[nodiscard]] bool isLandingHiddenFromHuman(const ShotAnalysis& analysis, const RenderOptions& options);

} // namespace ponglab::pong
