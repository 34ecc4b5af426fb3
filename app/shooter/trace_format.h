#pragma once

#include "app/engine/trace_format.h"
#include "core/shooter/game.h"

namespace ponglab::shooter {

[[nodiscard]] const TraceFormat<Game>& getTraceFormat(Game game);

} // namespace ponglab::shooter
