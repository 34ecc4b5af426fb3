#pragma once

#include <lua.hpp>

namespace ponglab::script {

/// Pushes onto the stack of `lua` a table with the permitted subset of Lua's base, `math` and `table`
/// libraries. `setLibraryHost` must be called on `lua` before a script calls any of these functions.
void pushLibrary(lua_State* lua);

} // namespace ponglab::script
