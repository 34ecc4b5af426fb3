#pragma once

#include "app/engine/trace_format.h"
#include "core/pong/match/game.h"

namespace ponglab::pong {

[[nodiscard]] const TraceFormat<Game>& getTraceFormat(Game game);

} // namespace ponglab::pong
