#pragma once

#include "app/games/game_dispatch.h"
#include "app/pong/input_mapping.h"
#include "app/shooter/input_mapping.h"

namespace ponglab {

/// Returns `visitor(mapping, value)`, where `value` is stored in `source`, an `AnySettings` or an `AnyFrame`,
/// and `mapping` is the `InputMapping` of its game.
template <class Source, class Visitor>
decltype(auto) visitInputMapping(const Source& source, Visitor visitor)
{
    return visitGame(source, [&](auto game, const auto& value) -> decltype(auto) {
        return visitor(getInputMapping(game), value);
    });
}

} // namespace ponglab
