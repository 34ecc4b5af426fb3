#pragma once

#include "app/games/game_renderers.h"

namespace ponglab {

/// Returns a scene of `frame` with the game, heading, caption, derivation or code listing, and chart that
/// `options` enables.
[[nodiscard]] Scene composeFrameScene(const AnyFrame& frame, const RenderOptions& options);

} // namespace ponglab
