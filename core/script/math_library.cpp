#include "core/script/math_library.h"

#include "core/base/random.h"
#include "core/script/transcendental.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace ponglab::script {

namespace {

template <double (*function)(double)>
int pushUnaryFunctionResult(lua_State* lua)
{
    lua_pushnumber(lua, function(luaL_checknumber(lua, 1)));
    return 1;
}

int pushArctangent(lua_State* lua)
{
    const double y = luaL_checknumber(lua, 1);
    lua_pushnumber(lua, computeArctangent(y, luaL_optnumber(lua, 2, 1)));
    return 1;
}

int pushLogarithm(lua_State* lua)
{
    const double x = luaL_checknumber(lua, 1);
    lua_pushnumber(lua, lua_isnoneornil(lua, 2) ? computeLuaLogarithm(x)
                                                : computeLogarithm(x, luaL_checknumber(lua, 2)));
    return 1;
}

/// Implements `math.min` and `math.max`. Charges one instruction per argument on the stack of `lua` after the
/// second, because the call instruction already covers the first comparison.
int pushExtremum(lua_State* lua)
{
    if (const int argumentCount = lua_gettop(lua); argumentCount > 2)
        getLibraryHost(lua).chargeInstructions(argumentCount - 2);
    return callOriginalFunction(lua);
}

/// Returns an integer in [`low`, `high`], sampled uniformly from the random bits of `host`. Requires `low` ≤
/// `high`.
lua_Integer sampleUniformInteger(LibraryHost& host, lua_Integer low, lua_Integer high)
{
    // If `low` and `high` are within ±`maxScaledBound`, scaling a 53-bit sample has a relative bias on the
    // order of 2^-20 or less.
    constexpr lua_Integer maxScaledBound = lua_Integer{1} << 32;
    if (-maxScaledBound <= low && high <= maxScaledBound) {
        const double sample =
            double(low) + double(high + 1 - low) * mapBitsToUnitInterval(host.generateRandomBits());
        return std::min(high, static_cast<lua_Integer>(std::floor(sample))); // `sample` can exceed `high`.
    }

    const std::uint64_t maxOffset = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    const std::uint64_t mask = ~std::uint64_t{0} >> std::countl_zero(maxOffset | 1);
    std::uint64_t offset = host.generateRandomBits() & mask;
    while (offset > maxOffset)
        offset = host.generateRandomBits() & mask;
    return std::bit_cast<lua_Integer>(static_cast<std::uint64_t>(low) + offset);
}

/// Implements `math.random` with the `LibraryHost` of `lua`, because the standard generator retains state
/// that a replay does not store. Pushes one number and returns 1. Raises a Lua error for more than two
/// arguments, a non-integer bound or an empty interval.
int pushRandomNumber(lua_State* lua)
{
    LibraryHost& host = getLibraryHost(lua);
    const int argumentCount = lua_gettop(lua);
    if (argumentCount == 0) {
        lua_pushnumber(lua, mapBitsToUnitInterval(host.generateRandomBits()));
        return 1;
    }
    if (argumentCount > 2)
        return luaL_error(lua, "wrong number of arguments");

    const lua_Integer low = argumentCount == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, argumentCount);
    if (argumentCount == 1 && high == 0) {
        lua_pushinteger(lua, sampleUniformInteger(host, LUA_MININTEGER, LUA_MAXINTEGER));
        return 1;
    }
    luaL_argcheck(lua, low <= high, 1, "interval is empty");
    lua_pushinteger(lua, sampleUniformInteger(host, low, high));
    return 1;
}

constexpr auto mathEntries = std::to_array<LibraryEntry>({
    {"abs"},
    {"acos", pushUnaryFunctionResult<computeArccosine>},
    {"asin", pushUnaryFunctionResult<computeArcsine>},
    {"atan", pushArctangent},
    {"ceil"},
    {"cos", pushUnaryFunctionResult<computeCosine>},
    {"deg"},
    {"exp", pushUnaryFunctionResult<computeExponential>},
    {"floor"},
    {"fmod"},
    {"huge"},
    {"log", pushLogarithm},
    {"max", pushExtremum},
    {"maxinteger"},
    {"min", pushExtremum},
    {"mininteger"},
    {"modf"},
    {"pi"},
    {"rad"},
    {"random", pushRandomNumber},
    {"sin", pushUnaryFunctionResult<computeSine>},
    {"sqrt"},
    {"tan", pushUnaryFunctionResult<computeTangent>},
    {"tointeger"},
    {"type"},
    {"ult"},
});

} // namespace

std::span<const LibraryEntry> getMathLibraryEntries()
{
    return mathEntries;
}

} // namespace ponglab::script
