#pragma once

#include "app/engine/replay_codec.h"
#include "core/shooter/game.h"

namespace ponglab::shooter {

[[nodiscard]] const ReplayCodec<Game>& getReplayCodec(Game game);

} // namespace ponglab::shooter
