#include "core/script/lua_values.h"

#include "core/base/text.h"

#include <cmath>
#include <format>

namespace ponglab::script {

void pushValue(lua_State* lua, const ScriptValue& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        lua_pushlstring(lua, text->data(), text->size());
    else if (const auto* number = std::get_if<double>(&value))
        lua_pushnumber(lua, *number);
    else if (const auto* integer = std::get_if<std::int64_t>(&value))
        lua_pushinteger(lua, *integer);
    else
        lua_pushboolean(lua, std::get<bool>(value));
}

std::optional<ScriptValue> readStackValue(lua_State* lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TSTRING:
        return std::string(lua_tostring(lua, index), lua_rawlen(lua, index));
    case LUA_TNUMBER:
        if (lua_isinteger(lua, index))
            return std::int64_t{lua_tointeger(lua, index)};
        return std::isnan(lua_tonumber(lua, index)) ? std::nullopt
                                                    : std::optional<ScriptValue>(lua_tonumber(lua, index));
    default:
        return std::nullopt;
    }
}

std::string formatStackValue(lua_State* lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) ? "true" : "false";
    case LUA_TSTRING:
        return lua_tostring(lua, index);
    case LUA_TNUMBER: {
        const double number = lua_tonumber(lua, index);
        if (lua_isinteger(lua, index))
            return std::to_string(lua_tointeger(lua, index));
        if (std::isnan(number))
            return "nan";
        // If |`number`| ≥ 1e14, fixed notation would pad the 14 significant digits with misleading zeros.
        return std::abs(number) < 1e14 ? serializeNumber(roundToSignificantDigits(number, 14))
                                       : std::format("{:.14g}", number);
    }
    default:
        return luaL_typename(lua, index);
    }
}

std::string formatQuotedStackValue(lua_State* lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING ? quoteText(formatStackValue(lua, index))
                                               : formatStackValue(lua, index);
}

std::string formatFieldName(std::string_view tableName, lua_State* lua, int keyIndex)
{
    const std::string key = formatStackValue(lua, keyIndex);
    return std::string(tableName) + (lua_type(lua, keyIndex) == LUA_TSTRING ? '.' + key : '[' + key + ']');
}

} // namespace ponglab::script
