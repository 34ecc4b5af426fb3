#include "app/shooter/input_mapping.h"

namespace ponglab::shooter {

const InputMapping<Game>& getInputMapping(Game /*game*/)
{
    static const InputMapping<Game> mapping{
        .mapInputToControls =
            [](const Settings&, const InputState& input) {
                return Controls{{input.horizontalAxis, input.verticalAxis}};
            },
        .acceptsAction =
            [](const Frame& frame) {
                return !frame.settings.isAutoplay() && !frame.match.world.isGameOver();
            },
        .isMatchOver = [](const Frame& frame) { return frame.match.world.isGameOver(); },
        .usesPointer = [](const Settings&) { return false; },
        .getHumanPlayerAssignments = [](const Settings&) { return Assignments{{"ship.pilot", "keys"}}; },
        .keyScriptColumns = {"tick", "x", "y", "fire", "restart"},
        .firstAxisKeyNames = {"left", "right"},
    };
    return mapping;
}

} // namespace ponglab::shooter
