#pragma once

#include "core/script/script_io.h"

#include <lua.hpp>

// `pushValue` is the only function in this header that can raise a Lua error.

namespace ponglab::script {

/// Lua's debug information reports `scriptChunkName` as the `source` of the user's script.
inline constexpr const char* scriptChunkName = "=script";

void pushValue(lua_State* lua, const ScriptValue& value);

/// Returns the value at stack `index` of `lua`, or `std::nullopt` if that value is NaN or is not a boolean,
/// number or string.
[[nodiscard]] std::optional<ScriptValue> readStackValue(lua_State* lua, int index);

/// Formats the value at stack `index` of `lua` for `print`. A table or function is formatted as its type
/// name, because its address would differ between runs.
[[nodiscard]] std::string formatStackValue(lua_State* lua, int index);

/// Returns `formatStackValue(lua, index)`, enclosed in quotation marks if the value at `index` is a string.
[[nodiscard]] std::string formatQuotedStackValue(lua_State* lua, int index);

/// Returns `tableName` followed by the key at stack index `keyIndex` of `lua`, such as "ball.x" or
/// "memory[2]".
[[nodiscard]] std::string formatFieldName(std::string_view tableName, lua_State* lua, int keyIndex);

} // namespace ponglab::script
