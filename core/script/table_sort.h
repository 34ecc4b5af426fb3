#pragma once

#include "core/script/library_host.h"

namespace ponglab::script {

/// Implements `table.sort` as a stable sort of the list at stack index 1 of `lua`, and returns 0 results. The
/// standard sort can derive pivots from the clock, which makes its order of equal elements nondeterministic.
/// Invalid arguments or an invalid comparator can raise a Lua error.
int sortElements(lua_State* lua);

} // namespace ponglab::script
