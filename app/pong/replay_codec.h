#pragma once

#include "app/engine/replay_codec.h"
#include "core/pong/match/game.h"

namespace ponglab::pong {

[[nodiscard]] const ReplayCodec<Game>& getReplayCodec(Game game);

} // namespace ponglab::pong
