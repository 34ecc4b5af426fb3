#include "core/document/step_editing.h"

namespace ponglab {
namespace {

/// Returns `layer` with `assignments` merged into it, in the order and spelling that the preset reader
/// produces for a layer over `base`. An assignment that has no effect adds no key.
Assignments mergeIntoLayer(const AnySettings& base, const Assignments& layer, const Assignments& assignments)
{
    return rebaseLayer(base, layer, base.copyWithAssignments(layer).copyWithAssignments(assignments));
}

bool haveEqualInputsUpToTick(const AnyInputs& first, const AnyInputs& second, Tick tick)
{
    return first.settings == second.settings &&
           std::ranges::equal(first.controls.getSubrange(0, tick), second.controls.getSubrange(0, tick)) &&
           std::ranges::equal(first.edits.getSubrange(0, tick), second.edits.getSubrange(0, tick));
}

} // namespace

void assignStepSettings(LessonStep& step, const Assignments& assignments, Tick tick,
                        const AnySettings& presetSettings)
{
    // Both maps are keyed by tick, and tick 0 stands for `step.settings`.
    std::map<Tick, Assignments> layers{{0, step.settings}};
    for (const auto& [changeTick, change] : step.changes)
        layers[changeTick] = change;
    std::map<Tick, Assignments> additions;
    for (const Assignment& assignment : assignments) {
        Tick targetTick = 0;
        for (const auto& [changeTick, change] : step.changes.getSubrange(1, tick))
            targetTick = findAssignment(change, assignment.key) ? changeTick : targetTick;
        additions[presetSettings.isPlacementAssignment(assignment) ? tick : targetTick].push_back(assignment);
    }
    // A change repositions the ball only if it has placement keys, so they are retained even if they equal
    // the previous placement.
    if (tick > 0 && presetSettings.hasPlacementAssignment(assignments))
        layers[tick] = mergeAssignments(layers[tick], std::exchange(additions[tick], {}));

    AnySettings settings = presetSettings;
    step.changes = {};
    for (auto& [layerTick, layer] : layers) {
        layer = mergeIntoLayer(settings, layer, additions[layerTick]);
        settings = settings.copyWithAssignments(layer);
        if (layerTick == 0)
            step.settings = layer;
        else
            step.changes.putValue(layerTick, layer);
    }
}

void captureGameInStep(LessonStep& step, const AnyInputs& inputs, Tick tick,
                       const AnySettings& presetSettings)
{
    const LessonStep captured = makeStepAtTick(inputs, tick, presetSettings);
    if (!haveEqualInputsUpToTick(inputs, buildStepInputs(step, presetSettings), tick)) {
        step.settings = rebaseLayer(presetSettings, step.settings, inputs.settings);
        step.changes = captured.changes;
        step.controls = captured.controls;
    }
    step.startExpression = captured.startExpression;
}

} // namespace ponglab
