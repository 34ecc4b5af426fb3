#include "core/script/table_library.h"

#include "core/script/table_sort.h"

#include <array>
#include <optional>

// The wrappers in this file call `chargeInstructions` for work that is proportional to an element count, and
// then `callOriginalFunction`. They skip the charge if an argument has an invalid type or range, so that the
// call fails with Lua's argument error instead of exceeding the instruction limit.

namespace ponglab::script {

namespace {

/// Returns the argument at stack `index` of `lua`, converted as by `luaL_checkinteger`, or `std::nullopt` if
/// the conversion fails.
std::optional<lua_Integer> getIntegerArgument(lua_State* lua, int index)
{
    int isInteger = 0;
    const lua_Integer value = lua_tointegerx(lua, index, &isInteger);
    return isInteger != 0 ? std::optional(value) : std::nullopt;
}

std::optional<lua_Integer> getIntegerArgument(lua_State* lua, int index, lua_Integer defaultValue)
{
    return lua_isnoneornil(lua, index) ? defaultValue : getIntegerArgument(lua, index);
}

/// Returns the raw length of the table at stack index 1 of `lua`. The raw length equals the result of `#`,
/// because no table in the sandbox has a `__len` metamethod.
lua_Integer getListLength(lua_State* lua)
{
    return static_cast<lua_Integer>(lua_rawlen(lua, 1));
}

/// Returns `last` − `first` without overflow. Requires `first` ≤ `last`.
lua_Unsigned computeIndexDistance(lua_Integer first, lua_Integer last)
{
    return static_cast<lua_Unsigned>(last) - static_cast<lua_Unsigned>(first);
}

/// If 1 ≤ `index` ≤ `length` + 1, charges the `LibraryHost` of `lua` one instruction per element from `index`
/// through `length`. Otherwise records a bounds error.
void chargeShiftOrRecordBoundsError(lua_State* lua, lua_Integer index, lua_Integer length)
{
    if (index < 1 || index - 1 > length)
        getLibraryHost(lua).recordBoundsError(index, length);
    else
        getLibraryHost(lua).chargeInstructions(length - (index - 1));
}

int insertElement(lua_State* lua)
{
    if (lua_gettop(lua) == 3 && lua_istable(lua, 1)) {
        if (const auto index = getIntegerArgument(lua, 2))
            chargeShiftOrRecordBoundsError(lua, *index, getListLength(lua));
    }
    return callOriginalFunction(lua);
}

int removeElement(lua_State* lua)
{
    if (const auto index = getIntegerArgument(lua, 2); index && lua_istable(lua, 1)) {
        // Lua accepts an `index` equal to `length` even if the list is empty, and then shifts no elements.
        if (const lua_Integer length = getListLength(lua); *index != length)
            chargeShiftOrRecordBoundsError(lua, *index, length);
    }
    return callOriginalFunction(lua);
}

int concatenateElements(lua_State* lua)
{
    const bool isSeparatorValid = lua_isnoneornil(lua, 2) || lua_isstring(lua, 2);
    if (!lua_istable(lua, 1) || !isSeparatorValid)
        return callOriginalFunction(lua);
    const auto first = getIntegerArgument(lua, 3, 1);
    const auto last = getIntegerArgument(lua, 4, getListLength(lua));
    if (!first || !last || *first > *last)
        return callOriginalFunction(lua);

    // `table.concat` fails at the first element that is not a string or number, so the elements after that
    // `index` are not charged.
    for (lua_Integer index = *first;; ++index) {
        getLibraryHost(lua).chargeInstructions(1);
        const int type = lua_rawgeti(lua, 1, index);
        lua_pop(lua, 1);
        if (index == *last || (type != LUA_TSTRING && type != LUA_TNUMBER))
            return callOriginalFunction(lua);
    }
}

int moveElements(lua_State* lua)
{
    const auto first = getIntegerArgument(lua, 2);
    const auto last = getIntegerArgument(lua, 3);
    const auto destination = getIntegerArgument(lua, 4);
    const bool hasTables = lua_istable(lua, 1) && (lua_isnoneornil(lua, 5) || lua_istable(lua, 5));
    if (hasTables && first && last && destination && *first <= *last) {
        const lua_Unsigned distance = computeIndexDistance(*first, *last);
        if (distance < lua_Unsigned{LUA_MAXINTEGER} &&
            distance <= computeIndexDistance(*destination, LUA_MAXINTEGER))
            getLibraryHost(lua).chargeInstructions(distance + 1);
    }
    return callOriginalFunction(lua);
}

int packArguments(lua_State* lua)
{
    getLibraryHost(lua).chargeInstructions(lua_gettop(lua));
    return callOriginalFunction(lua);
}

int unpackElements(lua_State* lua)
{
    // One Lua instruction can copy all of `...`, so each result is charged here to bound the length of an
    // argument list. `instructionsPerResult` approximates the cost for a recursive function to extend `...`
    // by one value.
    constexpr lua_Unsigned instructionsPerResult = 5;
    if (lua_istable(lua, 1)) {
        const auto first = getIntegerArgument(lua, 2, 1);
        const auto last = getIntegerArgument(lua, 3, getListLength(lua));
        if (first && last && *first <= *last) {
            const lua_Unsigned distance = computeIndexDistance(*first, *last);
            // Lua 5.4.7 grows its stack before it raises the same error, and that allocation would exceed
            // `maxInvocationBytes`.
            if (distance >= LUAI_MAXSTACK)
                return luaL_error(lua, "too many results to unpack");
            getLibraryHost(lua).chargeInstructions(instructionsPerResult * (distance + 1));
        }
    }
    return callOriginalFunction(lua);
}

constexpr auto tableEntries = std::to_array<LibraryEntry>({
    {"concat", concatenateElements},
    {"insert", insertElement},
    {"move", moveElements},
    {"pack", packArguments},
    {"remove", removeElement},
    {"sort", sortElements},
    {"unpack", unpackElements},
});

} // namespace

std::span<const LibraryEntry> getTableLibraryEntries()
{
    return tableEntries;
}

} // namespace ponglab::script
