#pragma once

#include "core/engine/timeline.h"
#include "core/parameters/assignment.h"

namespace ponglab {

/// `wsAxis` (the W and S keys), `horizontalAxis` and `verticalAxis` are −1, 0 or 1. `pointerY` is in court
/// units.
struct InputState {
    int wsAxis = 0;
    int horizontalAxis = 0;
    int verticalAxis = 0;
    std::optional<double> pointerY{};
};

/// Maps keys, the pointer and key scripts to the `Controls` of game `G`. Each game provides one instance
/// through an overload of `getInputMapping()`.
template <class G>
struct InputMapping {
    using Settings = typename G::Settings;

    Controls (*mapInputToControls)(const Settings&, const InputState&);
    /// `acceptsAction` returns true if `Controls::isActionPressed` (serve or fire) applies to a human player
    /// in its `Frame` argument.
    bool (*acceptsAction)(const Frame<G>&);
    bool (*isMatchOver)(const Frame<G>&);
    /// `waitsForServe` is true if the game has a serve phase that waits for a human player, so that playback
    /// may start without user input.
    bool waitsForServe = false;
    bool (*usesPointer)(const Settings&);
    /// `getHumanPlayerAssignments` returns the `Assignments` that change its `Settings` argument to one human
    /// player against the computer, such as "ship.pilot" = "keys".
    Assignments (*getHumanPlayerAssignments)(const Settings&);

    /// `keyScriptColumns` contains the CSV column names of a key script, in this order: tick,
    /// `Controls::direction[0]`, `Controls::direction[1]`, action, restart.
    std::array<std::string_view, 5> keyScriptColumns;
    /// `firstAxisKeyNames` contains the key names that `serializeKeyPresses()` writes for the values −1 and 1
    /// of `Controls::direction[0]`.
    std::array<std::string_view, 2> firstAxisKeyNames;
};

} // namespace ponglab
