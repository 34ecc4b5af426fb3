#include "core/script/table_sort.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

namespace ponglab::script {

namespace {

/// The Lua stack slots of `sortElements`. `ListCopyIndex` holds a copy of the list at `ListIndex`.
/// `sortElements` does not write to the original list until `sortIndices` returns.
enum SortStackIndex { ListIndex = 1, ComparatorIndex, ListCopyIndex };

/// Returns true if the element at index `left` of the list copy in `lua` precedes the element at index
/// `right`. Uses the script's comparator, or `<` if the comparator is nil, and propagates any Lua error.
/// Charges one instruction.
bool isElementLess(lua_State* lua, int left, int right)
{
    getLibraryHost(lua).chargeInstructions(1);
    lua_pushvalue(lua, ComparatorIndex);
    lua_rawgeti(lua, ListCopyIndex, left);
    lua_rawgeti(lua, ListCopyIndex, right);
    if (lua_isnil(lua, ComparatorIndex)) {
        const bool isLess = lua_compare(lua, -2, -1, LUA_OPLT) != 0;
        lua_pop(lua, 3);
        return isLess;
    }
    lua_call(lua, 2, 1);
    const bool isLess = lua_toboolean(lua, -1) != 0;
    lua_pop(lua, 1);
    return isLess;
}

/// Merge-sorts `order`, which holds indices into the list copy in `lua`. `buffer` needs at least
/// `order.size() / 2` elements. With `std::stable_sort`, the instruction count would depend on the standard
/// library implementation.
void sortIndices(lua_State* lua, std::span<int> order, std::span<int> buffer)
{
    if (order.size() < 2)
        return;
    const std::size_t middle = order.size() / 2;
    sortIndices(lua, order.first(middle), buffer);
    sortIndices(lua, order.subspan(middle), buffer);

    std::ranges::copy(order.first(middle), buffer.begin());
    for (std::size_t left = 0, right = middle, output = 0; left < middle; ++output) {
        const bool isRightLess = right < order.size() && isElementLess(lua, order[right], buffer[left]);
        order[output] = isRightLess ? order[right++] : buffer[left++];
    }
}

/// Returns false if the comparator in `lua` reverses two adjacent elements of `order`, or reports the first
/// element as less than itself, as `<=` does. `order` must not be empty.
bool isOrderConsistent(lua_State* lua, std::span<const int> order)
{
    for (std::size_t index = 1; index < order.size(); ++index) {
        if (isElementLess(lua, order[index], order[index - 1]))
            return false;
    }
    return !isElementLess(lua, order.front(), order.front());
}

/// Delegates the list in `lua` to the standard `table.sort`, because Lua's detection of an invalid comparator
/// depends on its sort algorithm. Raises a Lua error instead if the list has more than
/// `maxDeterministicLength` elements, because the standard sort could then use random pivots.
int handleInvalidComparator(lua_State* lua)
{
    const lua_Unsigned length = lua_rawlen(lua, ListIndex); // The comparator may have changed `length`.
    constexpr lua_Unsigned maxDeterministicLength = 100;
    if (length > maxDeterministicLength)
        return luaL_error(lua, "invalid order function for sorting");
    getLibraryHost(lua).chargeInstructions(length * length / 2);
    return callOriginalFunction(lua);
}

} // namespace

int sortElements(lua_State* lua)
{
    const lua_Integer length =
        lua_istable(lua, ListIndex) ? static_cast<lua_Integer>(lua_rawlen(lua, ListIndex)) : 0;
    const bool hasComparator = !lua_isnoneornil(lua, ComparatorIndex);
    if (length < 2 || length >= std::numeric_limits<int>::max() ||
        (hasComparator && !lua_isfunction(lua, ComparatorIndex)))
        return callOriginalFunction(lua); // `table.sort` returns immediately or raises an argument error.

    getLibraryHost(lua).chargeInstructions(2 * length);
    const int count = static_cast<int>(length);
    lua_settop(lua, ComparatorIndex);
    lua_createtable(lua, count, 0);
    for (int index = 1; index <= count; ++index) {
        lua_rawgeti(lua, ListIndex, index);
        lua_rawseti(lua, ListCopyIndex, index);
    }

    // `storage` is Lua userdata, so it counts against `maxInvocationBytes` and does not leak if the
    // comparator raises an error.
    const std::size_t storageCount = count + count / 2;
    const std::span storage(static_cast<int*>(lua_newuserdatauv(lua, storageCount * sizeof(int), 0)),
                            storageCount);
    const std::span order = storage.first(count);
    std::iota(order.begin(), order.end(), 1);
    sortIndices(lua, order, storage.subspan(count));

    if (hasComparator && !isOrderConsistent(lua, order))
        return handleInvalidComparator(lua);
    for (lua_Integer index = 1; const int source : order) {
        lua_rawgeti(lua, ListCopyIndex, source);
        lua_rawseti(lua, ListIndex, index++);
    }
    return 0;
}

} // namespace ponglab::script
