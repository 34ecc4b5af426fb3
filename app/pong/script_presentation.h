#pragma once

#include "app/pong/court_drawing.h"
#include "app/render/derivation_builder.h"
#include "app/script/listing.h"

namespace ponglab::pong {

/// Returns the `ScriptRuntime::lastInput` of `side` in `frame`. If that is unset, returns a new input built
/// from `frame` during `MatchPhase::Play`, and `std::nullopt` in any other phase.
[[nodiscard]] std::optional<script::ScriptInput> getDisplayedScriptInput(const Frame& frame, Side side);

/// Returns the source listing of the receiving side's script in `frame`, or of the other side's script if the
/// receiving side has none. Returns `std::nullopt` if neither side uses a script.
[[nodiscard]] std::optional<script::SourceListing> makeScriptListing(const Frame& frame);

/// Adds lines to `builder` for some variable values and the prediction of `analysis.script`, or for its
/// diagnostic if it failed. If `analysis.isAiming()` is true and the script does not reproduce
/// `analysis.decision->prediction`, adds only that prediction. Does nothing if `analysis.scriptInput` is
/// unset.
void addScriptLines(DerivationBuilder& builder, const ShotAnalysis& analysis);

void drawPlayerNames(const CourtRenderContext& context);
void drawScriptOverlays(const CourtRenderContext& context);

} // namespace ponglab::pong
