#include "core/script/library.h"

#include "core/script/base_library.h"
#include "core/script/math_library.h"
#include "core/script/table_library.h"

namespace ponglab::script {

namespace {

/// Pushes onto the stack of `lua` a table that holds only `entries` of the standard module that `openModule`
/// creates, and registers that table in `LUA_LOADED_TABLE` as `name`.
void pushFilteredModule(lua_State* lua, const char* name, lua_CFunction openModule,
                        std::span<const LibraryEntry> entries)
{
    lua_createtable(lua, 0, static_cast<int>(entries.size()));
    lua_pushcfunction(lua, openModule);
    lua_call(lua, 0, 1);
    for (const LibraryEntry& entry : entries) {
        lua_getfield(lua, -1, entry.name);
        if (entry.replacement)
            lua_pushcclosure(lua, entry.replacement, 1);
        lua_setfield(lua, -3, entry.name);
    }
    lua_pop(lua, 1);

    // Lua searches `LUA_LOADED_TABLE` for the function name in an argument error if the function was called
    // from C, as a sort comparator is.
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

} // namespace

void pushLibrary(lua_State* lua)
{
    pushFilteredModule(lua, LUA_GNAME, luaopen_base, getBaseEntries());
    pushFilteredModule(lua, LUA_MATHLIBNAME, luaopen_math, getMathLibraryEntries());
    lua_setfield(lua, -2, LUA_MATHLIBNAME);
    pushFilteredModule(lua, LUA_TABLIBNAME, luaopen_table, getTableLibraryEntries());
    lua_setfield(lua, -2, LUA_TABLIBNAME);
}

} // namespace ponglab::script
