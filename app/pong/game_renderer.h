#pragma once

#include "app/engine/game_renderer.h"
#include "core/pong/match/game.h"

namespace ponglab::pong {

[[nodiscard]] const GameRenderer<Game>& getGameRenderer(Game game);

} // namespace ponglab::pong
