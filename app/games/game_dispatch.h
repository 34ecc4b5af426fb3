#pragma once

#include "core/document/any_timeline.h"

namespace ponglab {

/// Returns `visitor(G{}, gameSettings)`, where `gameSettings` is the value stored in `settings` and `G` is
/// its game.
template <class Visitor>
decltype(auto) visitGame(const AnySettings& settings, Visitor visitor)
{
    return settings.visitSettings([&]<class Settings>(const Settings& gameSettings) -> decltype(auto) {
        return visitor(typename Settings::Game{}, gameSettings);
    });
}

/// Returns `visitor(G{}, gameFrame)`, where `gameFrame` is the value stored in `frame` and `G` is its game.
template <class Visitor>
decltype(auto) visitGame(const AnyFrame& frame, Visitor visitor)
{
    return frame.visitFrame(
        [&]<class G>(const Frame<G>& gameFrame) -> decltype(auto) { return visitor(G{}, gameFrame); });
}

} // namespace ponglab
