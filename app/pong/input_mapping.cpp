#include "app/pong/input_mapping.h"

namespace ponglab::pong {
namespace {

bool usesPointer(const Settings& settings)
{
    return settings.left.player == PlayerKind::Pointer || settings.right.player == PlayerKind::Pointer;
}

/// Returns assignments that make the right player a computer. If the left player in `settings` is a computer,
/// they also switch it to pointer control, because an interactive whiteboard has no keyboard.
Assignments getHumanPlayerAssignments(const Settings& settings)
{
    Assignments assignments{{"right.player", "computer"}};
    if (settings.isComputer(Side::Left))
        assignments.push_back({"left.player", "pointer"});
    return assignments;
}

Controls mapInputToControls(const Settings& settings, const InputState& input)
{
    int leftDirection = input.wsAxis;
    int rightDirection = input.verticalAxis;
    // A single human player can use either `input.wsAxis` (W/S) or `input.verticalAxis` (Up/Down).
    if (settings.isComputer(Side::Left) || settings.isComputer(Side::Right))
        leftDirection = rightDirection = std::clamp(leftDirection + rightDirection, -1, 1);
    const int axisSign = settings.view.yAxis == YAxisDirection::Up ? -1 : 1;
    return {.direction = {axisSign * leftDirection, axisSign * rightDirection},
            .pointerY = usesPointer(settings) ? input.pointerY : std::nullopt};
}

bool isAwaitingServe(const Frame& frame)
{
    return frame.match.world.phase == MatchPhase::Serve && !frame.settings.isAutoplay();
}

} // namespace

const InputMapping<Game>& getInputMapping(Game /*game*/)
{
    static const InputMapping<Game> mapping{
        .mapInputToControls = mapInputToControls,
        .acceptsAction = isAwaitingServe,
        .isMatchOver = [](const Frame& frame) { return frame.match.world.phase == MatchPhase::Over; },
        .waitsForServe = true,
        .usesPointer = usesPointer,
        .getHumanPlayerAssignments = getHumanPlayerAssignments,
        .keyScriptColumns = {"tick", "left", "right", "serve", "restart"},
        .firstAxisKeyNames = {"w", "s"},
    };
    return mapping;
}

} // namespace ponglab::pong
