#pragma once

#include "core/pong/match/game.h"
#include "core/shooter/game.h"

#include <variant>

namespace ponglab {

/// A variant of `PerGame<G>` for every game `G`; `core` has no other list of games. The first game is the
/// default for `Preset::game`.
template <template <class> class PerGame>
using GameVariant = std::variant<PerGame<pong::Game>, PerGame<shooter::Game>>;

/// Calls `visitor` with a default-constructed value of each game type.
template <class Visitor>
void forEachGame(Visitor visitor)
{
    [&]<class... Games>(std::variant<Games...>) {
        (visitor(Games{}), ...);
    }(GameVariant<std::type_identity_t>{});
}

[[nodiscard]] std::span<const std::string_view> getGameNames();

/// Returns the `EventDescriptor::name` values of all games, without duplicates.
[[nodiscard]] std::span<const std::string_view> getEventNames();

} // namespace ponglab
