#pragma once

#include "core/base/translation.h"

#include <array>

// Code completion and the spelling suggestions of `diagnoseScriptError` use `apiNames` and `libraryNames`.

namespace ponglab::script {

struct ApiName {
    std::string_view text;
    std::string_view helpText{};
};

// clang-format off
inline constexpr std::array<std::string_view, 22> luaKeywords = {
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local", "nil",
    "not", "or", "repeat", "return", "then", "true", "until", "while"};

inline constexpr auto apiNames = std::to_array<ApiName>({
    {"aim", markForTranslation("Set it: where the paddle should go")},
    {"look_again", markForTranslation("Set it: ticks until an extra look")},
    {"ball.x", markForTranslation("The ball's centre, across")},
    {"ball.y", markForTranslation("The ball's height")},
    {"ball.vx", markForTranslation("How far it moves across in a tick")},
    {"ball.vy", markForTranslation("How far its height changes in a tick")},
    {"me.x", markForTranslation("The ball's x as it touches my paddle")},
    {"me.y", markForTranslation("My paddle's centre")},
    {"me.height", markForTranslation("My paddle's length")},
    {"me.speed", markForTranslation("How far I can move in a tick")},
    {"rival.x", markForTranslation("The ball's x as it touches the other paddle")},
    {"rival.y", markForTranslation("The other paddle's centre")},
    {"rival.height", markForTranslation("The other paddle's length")},
    {"rival.speed", markForTranslation("How far it can move in a tick")},
    {"walls.low", markForTranslation("The least that ball.y can be")},
    {"walls.high", markForTranslation("The most that ball.y can be")},
    {"coming", markForTranslation("True if the ball flies toward me")},
    {"new_shot", markForTranslation("True just after a serve or a return")},
    {"tick", markForTranslation("The time, in sixtieths of a second")},
    {"memory", markForTranslation("A table that lasts from look to look")},
    {"random", markForTranslation("random(low, high) is a number between them")},
    {"print", markForTranslation("print(a, b) shows them under the code")},
    {"mark", markForTranslation("mark(x, y, label) draws on the court")},
});

inline constexpr auto libraryNames = std::to_array<std::string_view>({
    "math.abs", "math.min", "math.max", "math.floor", "math.ceil", "math.sqrt", "math.huge", "math.pi",
    "math.sin", "math.cos", "math.tan", "math.asin", "math.acos", "math.atan", "math.deg", "math.rad",
    "math.exp", "math.log", "math.random", "math.fmod", "math.modf", "math.tointeger", "math.type",
    "math.maxinteger", "math.mininteger", "math.ult", "table.insert", "table.remove", "table.sort",
    "table.concat", "table.move", "table.pack", "table.unpack",
    "pairs", "ipairs", "type", "tostring", "tonumber", "select", "assert", "error"});
// clang-format on

} // namespace ponglab::script
