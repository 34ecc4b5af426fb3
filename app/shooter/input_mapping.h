#pragma once

#include "app/engine/input_mapping.h"
#include "core/shooter/game.h"

namespace ponglab::shooter {

[[nodiscard]] const InputMapping<Game>& getInputMapping(Game game);

} // namespace ponglab::shooter
