#include "core/document/document.h"

namespace ponglab {

const LessonStep* Document::getCurrentStep() const
{
    return getStepNumber() > 0 ? &preset.lesson[getStepNumber() - 1] : nullptr;
}

bool Document::hasUserComparison() const
{
    return getActiveRecording().comparison &&
           !(getCurrentStep() && getCurrentStep()->findKind<step_kind::Compare>());
}

bool Document::hasUncommittedSessionChanges() const
{
    return session && (session->stepNumber == 0 ||
                       !std::ranges::all_of(session->overrides, [&](const Assignment& assignment) {
                           return session->isTransientOverride(assignment);
                       }));
}

AnySettings Document::getPersistentSettings() const
{
    const LessonStep* step = getCurrentStep();
    return step ? resolveSettings(preset).copyWithAssignments(step->settings) : resolveSettings(preset);
}

AnySettings Document::getEffectiveSettings() const
{
    return session ? getPersistentSettings().copyWithAssignments(session->overrides)
                   : getPersistentSettings();
}

AnySettings Document::getSettingsWithLatestScripts() const
{
    Assignments scripts;
    if (const LessonStep* step = getCurrentStep()) {
        for (const auto& [tick, change] : step->changes)
            scripts = mergeAssignments(scripts, change);
    }
    std::erase_if(scripts, [](const Assignment& assignment) { return !isScriptAssignment(assignment); });
    return getEffectiveSettings().copyWithAssignments(scripts);
}

std::vector<Recording> Document::collectRecordings() const
{
    std::vector<Recording> result;
    result.reserve(archivedRecordings.size() + 2);
    for (const SharedValue<Recording>& recording : archivedRecordings)
        result.push_back(*recording);
    if (session && mainRecording.hasUserData())
        result.push_back(mainRecording);

    // `activeRecording` is first by default. If it is a session recording or a newly started game that the
    // user is not comparing, a recording with `isFromReplay` or `hasUserData()` can take precedence.
    const Recording& activeRecording = getActiveRecording();
    const auto hasHigherPriority = [&](const Recording& other) {
        if (other.isFromReplay)
            return session || !activeRecording.hasUserData() ||
                   (!activeRecording.isFromReplay && !activeRecording.hasHumanInput() &&
                    activeRecording.timeline.getEndTick() < other.timeline.getEndTick());
        return other.hasUserData() && !activeRecording.hasUserData() &&
               (session || activeRecording.timeline.getEndTick() == 0);
    };
    const auto preferred = std::find_if(result.rbegin(), result.rend(), hasHigherPriority);
    if (preferred == result.rend() || hasUserComparison()) {
        result.insert(result.begin(), activeRecording);
        return result;
    }
    std::rotate(preferred, std::next(preferred), result.rend());
    if (activeRecording.hasUserData())
        result.push_back(activeRecording);
    return result;
}

Document createDocument(Preset preset, const std::vector<Recording>& recordings)
{
    Document document{std::move(preset)};
    for (LessonStep& step : document.preset.lesson)
        step.id = {++document.lastStepId};
    if (recordings.empty()) {
        document.mainRecording.timeline = AnyTimeline(AnyInputs{resolveSettings(document.preset)});
        return document;
    }
    document.mainRecording = recordings.front();
    document.archivedRecordings.assign(recordings.begin() + 1, recordings.end());
    return document;
}

} // namespace ponglab
