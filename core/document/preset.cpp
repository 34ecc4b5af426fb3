#include "core/document/preset.h"

namespace ponglab {
namespace {

bool isStepValid(const LessonStep& step, const AnySettings& presetSettings)
{
    return catchInputError([&] { return buildStepInputs(step, presetSettings); }).has_value();
}

} // namespace

std::vector<StepKind> LessonStep::listKinds() const
{
    std::vector<StepKind> kinds = secondaryKinds;
    kinds.push_back(kind);
    return kinds;
}

bool LessonStep::hasTrait(bool StepTraits::* trait) const
{
    return std::ranges::any_of(listKinds(), trait, getStepTraits);
}

std::optional<TickExpression> LessonStep::findStopExpression() const
{
    std::optional<TickExpression> stopExpression;
    for (const StepKind& candidate : listKinds()) {
        std::visit(
            [&](const auto& alternative) {
                if constexpr (requires { alternative.stopExpression; })
                    stopExpression = alternative.stopExpression;
            },
            candidate);
    }
    return stopExpression;
}

AnySettings resolveSettings(const Preset& preset)
{
    return AnySettings::makeDefaultSettings(preset.game).copyWithAssignments(preset.settings);
}

AnyInputs buildStepInputs(const LessonStep& step, const AnySettings& presetSettings)
{
    AnyInputs inputs{.settings = presetSettings.copyWithAssignments(step.settings),
                     .controls = step.controls};
    for (const auto& [tick, change] : step.changes)
        inputs.edits.putValue(tick, {inputs.getLastSettings().copyWithAssignments(change),
                                     presetSettings.hasPlacementAssignment(change)});
    if (const auto kind = step.findKind<step_kind::Compare>())
        validateComparison(kind->comparison, inputs);
    return inputs;
}

void validateSliderCount(const LessonStep& step)
{
    constexpr std::size_t maxSliders = 3;
    if (step.sliderKeys.size() > maxSliders)
        throw InputError(makeMessage("found {count} sliders, but a step can have at most {limit}",
                                     {{"count", step.sliderKeys.size()}, {"limit", maxSliders}}));
}

LessonStep makeStepAtTick(const AnyInputs& inputs, Tick tick, const AnySettings& presetSettings)
{
    LessonStep step{.settings = diffSettings(presetSettings, inputs.settings),
                    .controls = inputs.controls,
                    .startExpression = {.offset = tick}};
    step.controls.eraseEntriesFromTick(tick + 1);

    AnySettings previousSettings = inputs.settings;
    for (const auto& [editTick, edit] : inputs.edits.getSubrange(1, tick)) {
        // `buildStepInputs()` infers `appliesPlacement` from the placement keys, so `change` must contain
        // them if and only if `edit.appliesPlacement` is true.
        Assignments change = edit.settings.serializeSettings();
        const Assignments previousAssignments = previousSettings.serializeSettings();
        std::erase_if(change, [&, appliesPlacement = edit.appliesPlacement](const Assignment& assignment) {
            return presetSettings.isPlacementAssignment(assignment)
                       ? !appliesPlacement
                       : std::ranges::contains(previousAssignments, assignment);
        });
        previousSettings = previousSettings.copyWithAssignments(change);
        step.changes.putValue(editTick, change);
    }
    return step;
}

void setPresetSettings(Preset& preset, const AnySettings& settings)
{
    const AnySettings previousSettings = resolveSettings(preset);
    preset.settings = diffSettings(AnySettings::makeDefaultSettings(preset.game), settings);
    for (LessonStep& step : preset.lesson) {
        if (!isStepValid(step, settings))
            step.settings =
                rebaseLayer(settings, step.settings, previousSettings.copyWithAssignments(step.settings));
    }
}

void setPresetSettingsPreservingSteps(Preset& preset, const AnySettings& settings)
{
    const AnySettings previousSettings = resolveSettings(preset);
    const Assignments changes = diffSettings(previousSettings, settings);
    for (LessonStep& step : preset.lesson) {
        const AnySettings stepSettings = previousSettings.copyWithAssignments(step.settings);
        std::erase_if(step.settings, [&](const Assignment& assignment) {
            return std::ranges::contains(changes, assignment);
        });
        step.settings = rebaseLayer(settings, step.settings, stepSettings);
    }
    setPresetSettings(preset, settings);
}

void setInitialView(Preset& preset, const NameSet& overlays, double speed)
{
    for (LessonStep& step : preset.lesson) {
        if (overlays != preset.overlays)
            step.overlays = step.overlays.value_or(preset.overlays);
        if (speed != preset.speed)
            step.speed = step.speed.value_or(preset.speed);
    }
    preset.overlays = overlays;
    preset.speed = speed;
}

bool hasNotes(const Preset& preset)
{
    return !std::ranges::all_of(preset.lesson, &std::string::empty, &LessonStep::notes);
}

Preset makeStudentCopy(Preset preset)
{
    preset.sourceText = {};
    for (LessonStep& step : preset.lesson)
        step.notes.clear();
    return preset;
}

Preset copyWithSourceMetadata(Preset preset, const Preset& sourcePreset)
{
    if (!sourcePreset.sourceText.value || sourcePreset.sourceText.value == preset.sourceText.value)
        return preset;
    preset.sourceText = sourcePreset.sourceText;
    std::vector<LessonStep> unmatchedSourceSteps = sourcePreset.lesson;
    std::vector<LessonStep*> unmatchedSteps;
    const auto copySourceIndex = [&](LessonStep& step, auto match) {
        if (match == unmatchedSourceSteps.end())
            return false;
        step.sourceIndex = match->sourceIndex;
        unmatchedSourceSteps.erase(match);
        return true;
    };
    for (LessonStep& step : preset.lesson) {
        if (!copySourceIndex(step, std::ranges::find(unmatchedSourceSteps, step.text, &LessonStep::text)))
            unmatchedSteps.push_back(&step);
    }
    // A step whose `text` was edited is matched by its `sourceIndex` instead.
    for (LessonStep* step : unmatchedSteps) {
        const auto getSourceIndex = [](const LessonStep& sourceStep) { return sourceStep.sourceIndex.value; };
        if (!copySourceIndex(
                *step, std::ranges::find(unmatchedSourceSteps, step->sourceIndex.value, getSourceIndex)))
            step->sourceIndex = {};
    }
    return preset;
}

} // namespace ponglab
