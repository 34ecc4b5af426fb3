#pragma once

#include "app/engine/input_mapping.h"
#include "core/pong/match/game.h"

namespace ponglab::pong {

[[nodiscard]] const InputMapping<Game>& getInputMapping(Game game);

} // namespace ponglab::pong
