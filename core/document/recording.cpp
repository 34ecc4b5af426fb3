#include "core/document/recording.h"

namespace ponglab {

bool Recording::hasHumanInput() const
{
    // `firstInput` counts as human input only if an event occurs at or after its tick. This excludes pointer
    // movement in a game that is still waiting for its first serve.
    const auto controls = timeline.getControls().getSubrange(lastScriptedTick + 1, maxTick);
    const auto firstInput =
        std::ranges::find_if(controls, [](const auto& entry) { return entry.value != Controls{}; });
    return firstInput != controls.end() &&
           !timeline.getEventSeries().getSubrange((*firstInput).tick, maxTick).empty();
}

bool Recording::hasUserData() const
{
    return isFromReplay || !bookmarks.empty() || hasHumanInput() ||
           !timeline.getInputs().edits.getSubrange(lastScriptedTick + 1, maxTick).empty();
}

bool Recording::extendsControlSequence(const Recording& other) const
{
    const Tick lastInputTick = other.timeline.getLastInputTick();
    return timeline.getLastInputTick() >= lastInputTick &&
           std::ranges::equal(timeline.getControls().getSubrange(0, lastInputTick),
                              other.timeline.getControls().getSubrange(0, lastInputTick));
}

bool Recording::extendsRecording(const Recording& other) const
{
    const AnyInputs inputs = timeline.getInputs();
    const AnyInputs otherInputs = other.timeline.getInputs();
    return inputs.settings == otherInputs.settings && inputs.edits == otherInputs.edits &&
           timeline.getEndTick() >= other.timeline.getEndTick() && extendsControlSequence(other);
}

} // namespace ponglab
