#include "core/script/base_library.h"

#include "core/script/lua_values.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace ponglab::script {

namespace {

/// `traversedTableIndex`, `sortedKeysIndex` and `lastPositionIndex` are the pseudo-indices of the upvalues of
/// `pushNextSortedEntry()`.
constexpr int traversedTableIndex = lua_upvalueindex(1);
constexpr int sortedKeysIndex = lua_upvalueindex(2);
constexpr int lastPositionIndex = lua_upvalueindex(3);

/// `pushSortedKeys()` charges `traversalCost` instructions in addition to the cost of sorting.
constexpr std::uint64_t traversalCost = 20;

/// Pushes onto the stack of `lua` a list of the keys of the table at `tableIndex`, sorted in `ScriptValue`
/// order. Raises a Lua error if a key is a table or a function, or if the instruction budget is exceeded.
void pushSortedKeys(lua_State* lua, int tableIndex)
{
    thread_local std::vector<ScriptValue> keys;
    keys.clear();
    for (lua_pushnil(lua); lua_next(lua, tableIndex) != 0; lua_pop(lua, 1)) {
        // A table or function key could only be sorted by address, so the order of `keys` would differ
        // between runs.
        if (lua_istable(lua, -2) || lua_isfunction(lua, -2))
            luaL_error(lua, "pairs needs keys that are numbers, strings or booleans, but found a %s",
                       luaL_typename(lua, -2));
        keys.push_back(readStackValue(lua, -2).value_or(false));
    }
    // The comparison count of `std::ranges::sort` depends on the hash order of `keys`, so the charge is fixed
    // at `traversalCost` + n log n instructions for n keys.
    getLibraryHost(lua).chargeInstructions(traversalCost + keys.size() * std::bit_width(keys.size()));
    std::ranges::sort(keys);

    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer position = 1; const ScriptValue& key : keys) {
        pushValue(lua, key);
        lua_rawseti(lua, -2, position++);
    }
}

/// Stores argument 1 of `lua` at `traversedTableIndex`, and its sorted keys at `sortedKeysIndex`. For a
/// proxy, the keys are those of its `proxyTargetField` table. Propagates Lua errors from `pushSortedKeys()`.
void restartTraversal(lua_State* lua)
{
    if (luaL_getmetafield(lua, 1, proxyTargetField) == LUA_TNIL)
        lua_pushvalue(lua, 1);
    pushSortedKeys(lua, lua_gettop(lua));
    lua_replace(lua, sortedKeysIndex);
    lua_pop(lua, 1);
    lua_copy(lua, 1, traversedTableIndex);
}

/// Returns true if argument 2 of `lua` equals the key at the 1-based `position` in the list at
/// `sortedKeysIndex`.
bool isKeyAtPosition(lua_State* lua, lua_Integer position)
{
    lua_rawgeti(lua, sortedKeysIndex, position);
    const bool isEqual = lua_rawequal(lua, 2, -1) != 0;
    lua_pop(lua, 1);
    return isEqual;
}

/// Returns the 1-based position of argument 2 of `lua` in the list at `sortedKeysIndex`, or 0 if it is
/// absent. The position stored at `lastPositionIndex` is tested first, because a `for` loop passes the
/// previous key.
lua_Integer findKeyPosition(lua_State* lua)
{
    lua_Integer position = lua_tointeger(lua, lastPositionIndex);
    if (isKeyAtPosition(lua, position))
        return position;
    position = static_cast<lua_Integer>(lua_rawlen(lua, sortedKeysIndex));
    getLibraryHost(lua).chargeInstructions(position);
    while (position > 0 && !isKeyAtPosition(lua, position))
        --position;
    return position;
}

/// Implements Lua's `next(table, key)` in sorted key order, and returns the number of results pushed onto the
/// stack of `lua`. Raises a Lua error if `table` is not a table, or if a non-nil `key` is not in its sorted
/// key list.
int pushNextSortedEntry(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const bool hasKey = !lua_isnil(lua, 2);
    lua_Integer position = hasKey && lua_rawequal(lua, 1, traversedTableIndex) ? findKeyPosition(lua) : 0;
    if (position == 0) {
        restartTraversal(lua);
        position = hasKey ? findKeyPosition(lua) : 0;
        if (hasKey && position == 0) {
            lua_pushliteral(lua, "invalid key to 'next'");
            return lua_error(lua);
        }
    }

    if (luaL_getmetafield(lua, 1, proxyTargetField) == LUA_TNIL)
        lua_pushvalue(lua, 1);
    while (lua_rawgeti(lua, sortedKeysIndex, ++position) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, 3) != LUA_TNIL) {
            lua_pushinteger(lua, position);
            lua_replace(lua, lastPositionIndex);
            return 2;
        }
        // The script has set this entry to nil since `restartTraversal()`, so the entry is skipped.
        lua_pop(lua, 2);
        getLibraryHost(lua).chargeInstructions(1);
    }
    return 1;
}

/// Implements `pairs` in sorted key order, because the standard order depends on a hash seed that differs
/// between runs. Pushes the iterator, argument 1 and nil onto the stack of `lua`, and returns 3. Raises a Lua
/// error if argument 1 is missing.
int createSortedIterator(lua_State* lua)
{
    luaL_checkany(lua, 1);
    lua_settop(lua, 1);
    lua_settop(lua, 4); // The three upvalues of `pushNextSortedEntry()` start as nil.
    lua_pushcclosure(lua, pushNextSortedEntry, 3);
    lua_insert(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/// Implements `tostring` with the formatting of `print`, because the standard version outputs addresses and
/// the sign of a NaN, which differ between runs or platforms. Pushes the string onto the stack of `lua`.
/// Raises a Lua error if argument 1 is missing.
int convertToString(lua_State* lua)
{
    luaL_checkany(lua, 1);
    if (lua_type(lua, 1) == LUA_TSTRING)
        return callOriginalFunction(lua);
    // `text` is `thread_local` because a Lua error skips the destructors of automatic variables.
    thread_local std::string text;
    text = formatStackValue(lua, 1);
    lua_pushstring(lua, text.c_str());
    return 1;
}

constexpr auto baseEntries = std::to_array<LibraryEntry>({
    {"assert"},
    {"error"},
    {"ipairs"},
    {"pairs", createSortedIterator},
    {"select"},
    {"tonumber"},
    {"tostring", convertToString},
    {"type"},
});

} // namespace

std::span<const LibraryEntry> getBaseEntries()
{
    return baseEntries;
}

} // namespace ponglab::script
