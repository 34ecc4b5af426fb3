#include "core/document/actions.h"

#include "core/document/step_editing.h"
#include "core/pong/match/problem_shots.h"

#include <functional>
#include <ranges>

namespace ponglab {
namespace {

using namespace action;

/// If at least `maxDiscardableRecordings` elements of `archivedRecordings` have no user data (`hasUserData()`
/// is false), `archiveRecording()` removes the oldest of them before appending.
constexpr std::ptrdiff_t maxDiscardableRecordings = 20;

void archiveRecording(Document& document, const Recording& recording)
{
    auto& archive = document.archivedRecordings;
    const auto isDiscardable = [](const SharedValue<Recording>& candidate) {
        return !candidate->hasUserData();
    };
    if (std::ranges::count_if(archive, isDiscardable) >= maxDiscardableRecordings)
        archive.erase(std::ranges::find_if(archive, isDiscardable));
    archive.emplace_back(recording);
}

void replaceRecordingPreservingUserData(Document& document, Recording& target, Recording recording)
{
    if (target.hasUserData())
        archiveRecording(document, target);
    target = std::move(recording);
}

Recording createRecording(const AnyInputs& inputs)
{
    const Tick lastControlTick = inputs.controls.empty() ? 0 : inputs.controls.getLastEntry().tick;
    const Tick lastEditTick = inputs.edits.empty() ? 0 : inputs.edits.getLastEntry().tick;
    return {.timeline = AnyTimeline(inputs), .lastScriptedTick = std::max(lastControlTick, lastEditTick)};
}

void endSession(Document& document)
{
    if (document.session)
        replaceRecordingPreservingUserData(document, document.session->recording, {});
    document.session.reset();
}

/// Ends the comparison of the active recording of `document`. If `tick` precedes the end of that recording,
/// archives a copy of it and removes the bookmarks after `tick` from the original. Must be called before the
/// timeline is modified.
void branchRecording(Document& document, Tick tick)
{
    Recording& recording = document.getActiveRecording();
    recording.comparison.reset();
    if (tick >= recording.timeline.getEndTick())
        return;
    archiveRecording(document, recording);

    std::erase_if(recording.bookmarks, [tick](const Bookmark& bookmark) { return bookmark.tick > tick; });
}

/// Returns `diffSettings(from, to)` without the scripts.
Assignments diffSettingsExceptScripts(const AnySettings& from, const AnySettings& to)
{
    Assignments assignments = diffSettings(from, to);
    std::erase_if(assignments, isScriptAssignment);
    return assignments;
}

/// Stores `settings` in the preset of `document`, but retains the preset's scripts.
void storePresetSettings(Document& document, const AnySettings& settings)
{
    const AnySettings presetSettings = resolveSettings(document.preset);
    (document.isLessonLocked ? setPresetSettingsPreservingSteps : setPresetSettings)(
        document.preset,
        presetSettings.copyWithAssignments(diffSettingsExceptScripts(presetSettings, settings)));
}

void setEffectiveSettings(Document& document, const AnySettings& settings)
{
    if (document.session)
        document.session->overrides = diffSettingsExceptScripts(document.getPersistentSettings(), settings);
    else
        storePresetSettings(document, settings);
}

LessonStep* findCurrentStep(Document& document)
{
    return document.getStepNumber() > 0 ? &document.preset.lesson[document.getStepNumber() - 1] : nullptr;
}

/// Applies `change` to `document.getEffectiveSettings()`, or stores `recordingSettings` if that throws
/// `InputError`. The fallback is needed because a replay can have different court dimensions than its preset,
/// so `change` may be valid only for the recording.
void applyChangeToEffectiveSettings(Document& document, const Assignments& change,
                                    const AnySettings& recordingSettings)
{
    try {
        setEffectiveSettings(document, document.getEffectiveSettings().copyWithAssignments(change));
    } catch (const InputError&) {
        setEffectiveSettings(document, recordingSettings);
    }
}

/// Stores each script in `change` in its owner: the current step if that assigns a script to the same side,
/// and otherwise the preset.
void storeScripts(Document& document, const Assignments& change)
{
    LessonStep* step = findCurrentStep(document);
    for (const Assignment& script : change | std::views::filter(isScriptAssignment)) {
        const auto isScriptOfSameSide = [&](const Assignment& assignment) {
            return isScriptAssignment(assignment) &&
                   assignment.key.starts_with(script.key.substr(0, script.key.find('.')));
        };
        const AnySettings presetSettings = resolveSettings(document.preset);
        const auto assignsScript = [&](const auto& entry) {
            return std::ranges::any_of(entry.value, isScriptOfSameSide);
        };
        if (step && (std::ranges::any_of(step->settings, isScriptOfSameSide) ||
                     std::ranges::any_of(step->changes, assignsScript)))
            assignStepSettings(*step, {script}, maxTick, presetSettings);
        else
            setPresetSettings(document.preset, presetSettings.copyWithAssignments({script}));
    }
}

/// Returns the assignments that an edit at `tick` must repeat, because `applyEdit()` discards later edits.
/// Without a session, these are the difference between `currentSettings` and
/// `document.getSettingsWithLatestScripts()`. In a session, they are the scripts in that difference and the
/// overrides. Omits placements if `tick` > 0. Returns an empty list if the active recording has
/// `isFromReplay` set.
Assignments collectAssignmentsToReapply(const Document& document, const AnySettings& currentSettings,
                                        Tick tick)
{
    if (document.getActiveRecording().isFromReplay)
        return {};
    Assignments edits = diffSettings(currentSettings, document.getSettingsWithLatestScripts());
    if (document.session) {
        std::erase_if(edits, std::not_fn(isScriptAssignment));
        edits = mergeAssignments(edits, document.session->overrides);
    }
    std::erase_if(edits, [&](const Assignment& assignment) {
        return tick > 0 && currentSettings.isPlacementAssignment(assignment);
    });
    return edits;
}

void applyAction(Document& document, const RestartGame& /*action*/, Tick /*tick*/)
{
    const LessonStep* step =
        document.session && document.session->overrides.empty() ? document.getCurrentStep() : nullptr;
    replaceRecordingPreservingUserData(
        document, document.getActiveRecording(),
        createRecording(step ? buildStepInputs(*step, resolveSettings(document.preset))
                             : AnyInputs{document.getEffectiveSettings()}));
    if (const auto kind = step ? step->findKind<step_kind::Compare>() : std::nullopt)
        document.getActiveRecording().comparison = kind->comparison;
}

void applyAction(Document& document, const ChangeSettings& action, Tick tick)
{
    const AnySettings currentSettings =
        document.getActiveRecording().timeline.computeFrame(tick).getSettings();
    const AnySettingsEdit edit{
        currentSettings.copyWithAssignments(mergeAssignments(
            collectAssignmentsToReapply(document, currentSettings, tick), action.assignments)),
        currentSettings.hasPlacementAssignment(action.assignments)};
    if (!action.isRecordingOnly) {
        storeScripts(document, action.assignments);
        applyChangeToEffectiveSettings(document, action.assignments, edit.settings);
    }

    const auto requiresRestart = [&](const Parameter& parameter) {
        return parameter.requiresRestart &&
               edit.settings.getParameterValue(parameter) != currentSettings.getParameterValue(parameter);
    };
    if (std::ranges::any_of(currentSettings.getParameters(), requiresRestart))
        return applyAction(document, RestartGame{}, tick);
    if (edit.settings != currentSettings || edit.appliesPlacement) {
        branchRecording(document, tick);
        document.getActiveRecording().timeline.applyEdit(tick, edit);
    }
}

void applyAction(Document& document, const ApplyOverrides& action, Tick /*tick*/)
{
    const int stepNumber = document.getStepNumber();
    const Assignments layer = diffSettingsExceptScripts(document.getPersistentSettings(), action.settings);
    endSession(document);
    // The new game has none of the step's events, so the session has the default `timing`.
    document.session = {stepNumber, layer, createRecording({action.settings})};
    if (action.hasSubstitutes)
        document.session->transientOverrides =
            document.getPersistentSettings().listSubstitutePlayers().assignments;
}

void applyAction(Document& document, const ApplyTransientOverrides& action, Tick /*tick*/)
{
    if (!document.session)
        return;
    const AnySettings persistentSettings = document.getPersistentSettings();
    const AnySettings settings = document.getEffectiveSettings().copyWithAssignments(action.assignments);
    document.session->overrides = diffSettingsExceptScripts(persistentSettings, settings);
    document.session->transientOverrides =
        diffSettings(persistentSettings, persistentSettings.copyWithAssignments(action.assignments));
    replaceRecordingPreservingUserData(document, document.session->recording, createRecording({settings}));
}

/// Resolves the timing of the current step, and moves its new recording to the start tick. The game is
/// simulated to the stop time, so that key presses cannot change its outcome.
void prepareStepRecording(Document& document, StepSession& session)
{
    const LessonStep& step = document.preset.lesson[session.stepNumber - 1];
    session.timing = resolveStepTiming(step, resolveSettings(document.preset));
    if (session.timing.getLastTick() > maxSearchTicks || step.findKind<step_kind::Volunteer>())
        return;
    session.recording.timeline.extendToTick(session.timing.getLastTick());
    session.recording.resumeTick = session.timing.startTick;

    const AnyFrame frame = session.recording.timeline.computeFrame(session.timing.startTick);
    if (const pong::Frame* pongFrame = frame.getGameFrame<pong::Game>();
        pongFrame && step.hasTrait(&StepTraits::isQuestion) && !computeLandingTime(frame)) {
        pong::Settings settings = pongFrame->settings;
        settings.startPlacement = pong::generateProblemShot(settings, 0, 1);
        const Assignments overrides = diffSettingsExceptScripts(document.getPersistentSettings(), settings);
        session = {session.stepNumber, overrides, createRecording({settings}), overrides};
    }
}

void applyAction(Document& document, const GoToStep& action, Tick tick)
{
    if (action.stepNumber < 0 || action.stepNumber > std::ssize(document.preset.lesson))
        return;
    const bool wasOutsideSession = !document.session;
    endSession(document);
    if (action.stepNumber > 0)
        document.session = {.stepNumber = action.stepNumber};
    if (action.stepNumber > 0 || wasOutsideSession || !document.mainRecording.hasUserData())
        applyAction(document, RestartGame{}, tick);
    if (document.session)
        prepareStepRecording(document, *document.session);
}

void applyAction(Document& document, const CommitOverrides& /*action*/, Tick tick)
{
    if (!document.hasUncommittedSessionChanges())
        return;
    StepSession session = document.session.value_or(StepSession{});
    const bool hadSubstitutes = std::erase_if(session.overrides, [&](const Assignment& assignment) {
                                    return session.isTransientOverride(assignment);
                                }) > 0;
    const AnySettings settings = document.getPersistentSettings().copyWithAssignments(session.overrides);
    if (session.stepNumber > 0) {
        LessonStep& step = document.preset.lesson[session.stepNumber - 1];
        step.settings = rebaseLayer(resolveSettings(document.preset),
                                    mergeAssignments(step.settings, session.overrides), settings);
        return applyAction(document, GoToStep{session.stepNumber}, tick);
    }
    document.session.reset();
    storePresetSettings(document, settings);
    replaceRecordingPreservingUserData(document, document.mainRecording, session.recording);
    if (hadSubstitutes)
        applyAction(document, RestartGame{}, tick);
}

void applyAction(Document& document, const AddStep& action, Tick /*tick*/)
{
    std::vector<LessonStep>& lesson = document.preset.lesson;
    if (lesson.size() == maxLessonSteps)
        throw InputError(
            makeMessage("A lesson can have at most {limit} steps.", {{"limit", maxLessonSteps}}));
    const int insertionIndex =
        document.getStepNumber() > 0 ? document.getStepNumber() : static_cast<int>(lesson.size());
    // `sourceIndex` is cleared, so that a duplicated step does not inherit the TOML comments of the original
    // step.
    LessonStep& step = *lesson.insert(lesson.begin() + insertionIndex, action.step);
    step.sourceIndex = {};
    step.id = {++document.lastStepId};

    // The new step continues the active recording. Without a session, `recording` is a copy of
    // `mainRecording` that has no bookmarks and whose `lastScriptedTick` covers all input, so that the user
    // data is not duplicated.
    const AnyTimeline& mainTimeline = document.mainRecording.timeline;
    Recording recording =
        document.session
            ? document.session->recording
            : Recording{mainTimeline, {}, document.mainRecording.resumeTick, mainTimeline.getLastInputTick()};
    document.session = {.stepNumber = insertionIndex + 1,
                        .recording = std::move(recording),
                        .timing = resolveStepTiming(step, resolveSettings(document.preset))};
    document.session->recording.comparison = step.findKind<step_kind::Compare>().transform(
        [](const step_kind::Compare& kind) { return kind.comparison; });
}

template <class Value>
void applyAction(Document& document, const SetStepField<Value>& action, Tick /*tick*/)
{
    if (LessonStep* step = findCurrentStep(document)) {
        step->*action.field = action.value;
        validateSliderCount(*step);
    }
}

void applyAction(Document& document, const SetStepKind& action, Tick tick)
{
    LessonStep* step = findCurrentStep(document);
    if (!step)
        return;
    const auto secondaryKind = std::ranges::find(step->secondaryKinds, action.kind.index(), &StepKind::index);
    if (action.retainsOtherKinds && secondaryKind != step->secondaryKinds.end())
        *secondaryKind = action.kind;
    else if (std::exchange(step->kind, action.kind).index() != action.kind.index())
        step->secondaryKinds.clear();
    applyAction(document, GoToStep{document.getStepNumber()}, tick);
}

void applyAction(Document& document, const ChangeStepSettings& action, Tick tick)
{
    LessonStep* step = findCurrentStep(document);
    if (!step)
        return;
    assignStepSettings(*step, action.assignments, tick, resolveSettings(document.preset));
    // The edit can move the start event. A playhead at the start tick then moves with it.
    const bool isAtStartTick = document.getStepTiming().startTick == tick && tick <= maxSearchTicks;
    applyAction(document, GoToStep{document.getStepNumber()}, tick);
    if (!isAtStartTick) {
        document.getActiveRecording().timeline.extendToTick(tick);
        document.getActiveRecording().resumeTick = tick;
    }
}

void applyAction(Document& document, const CaptureStep& action, Tick tick)
{
    LessonStep* step = findCurrentStep(document);
    if (!step)
        return;
    captureGameInStep(*step, document.getActiveRecording().timeline.getInputs(), tick,
                      resolveSettings(document.preset));
    applyAction(document, SetStepKind{action.kind.value_or(step->kind)}, tick);
}

template <class Key, class Element>
void assignOrEraseEntry(std::map<Key, std::vector<Element>>& entries, const Key& key,
                        const std::vector<Element>& elements)
{
    if (elements.empty())
        entries.erase(key);
    else
        entries[key] = elements;
}

void applyAction(Document& document, const SetAnswers& action, Tick /*tick*/)
{
    assignOrEraseEntry(document.answers.typedAnswers, action.key, action.answers);
}

void applyAction(Document& document, const SetSketch& action, Tick /*tick*/)
{
    assignOrEraseEntry(document.answers.sketches, document.getStepId(), action.strokes);
}

void applyAction(Document& document, const ClearAnswers& /*action*/, Tick /*tick*/)
{
    std::erase_if(document.answers.typedAnswers, [stepId = document.getStepId()](const auto& entry) {
        return entry.first.stepId == stepId;
    });
}

void applyAction(Document& document, const MoveStep& action, Tick tick)
{
    std::vector<LessonStep>& lesson = document.preset.lesson;
    const Interval validStepNumbers{1, double(lesson.size())};
    if (!validStepNumbers.containsValue(action.fromNumber) ||
        !validStepNumbers.containsValue(action.toNumber))
        return;

    const LessonStep step = lesson[action.fromNumber - 1];
    lesson.erase(lesson.begin() + action.fromNumber - 1);
    lesson.insert(lesson.begin() + action.toNumber - 1, step);
    if (document.session && document.session->stepNumber == action.fromNumber)
        document.session->stepNumber = action.toNumber;
    else
        applyAction(document, GoToStep{action.toNumber}, tick);
}

void applyAction(Document& document, const RemoveStep& /*action*/, Tick tick)
{
    std::vector<LessonStep>& lesson = document.preset.lesson;
    if (const int stepNumber = document.getStepNumber(); stepNumber > 0) {
        lesson.erase(lesson.begin() + stepNumber - 1);
        applyAction(document, GoToStep{std::min(stepNumber, static_cast<int>(lesson.size()))}, tick);
    }
}

void applyAction(Document& document, const RemoveAllSteps& /*action*/, Tick tick)
{
    if (document.getStepNumber() > 0)
        applyAction(document, GoToStep{0}, tick);
    document.preset.lesson.clear();
}

void applyAction(Document& document, const SetTitleAndSummary& action, Tick /*tick*/)
{
    if (action.title.empty())
        throw InputError(makeMessage("A title cannot be empty."));
    document.preset.title = action.title;
    document.preset.summary = action.summary;
}

void applyAction(Document& document, const SetInitialView& action, Tick /*tick*/)
{
    setInitialView(document.preset, action.overlays, action.speed);
}

void applyAction(Document& document, const TakeControl& /*action*/, Tick tick)
{
    branchRecording(document, tick);
    document.getActiveRecording().timeline.truncateInputs(tick);
    document.getActiveRecording().lastScriptedTick =
        std::min(document.getActiveRecording().lastScriptedTick, tick);
}

void applyAction(Document& document, const AddBookmark& action, Tick tick)
{
    std::vector<Bookmark>& bookmarks = document.getActiveRecording().bookmarks;
    std::erase_if(bookmarks, [tick](const Bookmark& bookmark) { return bookmark.tick == tick; });
    bookmarks.insert(std::ranges::upper_bound(bookmarks, tick, {}, &Bookmark::tick), {tick, action.name});
}

void applyAction(Document& document, const RestoreArchivedRecording& action, Tick /*tick*/)
{
    if (action.index >= document.archivedRecordings.size())
        return;

    Recording selectedRecording = *document.archivedRecordings[action.index];
    document.archivedRecordings.erase(document.archivedRecordings.begin() +
                                      static_cast<std::ptrdiff_t>(action.index));
    const AnySettings settings = selectedRecording.timeline.getInputs().getLastSettings();

    endSession(document);
    const Assignments overrides = diffSettingsExceptScripts(resolveSettings(document.preset), settings);
    if (selectedRecording.isFromReplay || overrides.empty())
        replaceRecordingPreservingUserData(document, document.mainRecording, selectedRecording);
    else
        document.session = {0, overrides, selectedRecording};
}

void applyAction(Document& document, const SetComparison& action, Tick /*tick*/)
{
    Recording& recording = document.getActiveRecording();
    if (action.comparison)
        validateComparison(*action.comparison, recording.timeline.getInputs());
    recording.comparison = action.comparison;
}

void applyAction(Document& document, const AdoptVariant& /*action*/, Tick tick)
{
    const std::optional<Comparison> comparison =
        std::exchange(document.getActiveRecording().comparison, std::nullopt);
    if (!comparison)
        return;
    const Tick branchTick =
        findBranchTick(document.getActiveRecording().timeline, *comparison, tick).value_or(tick);
    applyAction(document, ChangeSettings{comparison->overrides}, branchTick);
    document.getActiveRecording().timeline.extendToTick(tick);
}

void applyAction(Document& document, const MarkAsReplay& /*action*/, Tick /*tick*/)
{
    const Recording primaryRecording = document.collectRecordings().front();
    if (primaryRecording == document.mainRecording)
        document.mainRecording.isFromReplay = true;
    else if (primaryRecording == document.getActiveRecording())
        document.getActiveRecording().isFromReplay = true;
}

/// Returns `preset` with the `LessonStep::id` of the corresponding steps of `document`, so that each step
/// retains its answers. Steps are matched by text, and then by index. An unmatched step gets a new ID.
Preset copyWithStepIds(Preset preset, Document& document)
{
    std::vector<LessonStep> unmatchedSteps = document.preset.lesson;
    const auto takeStepId = [](LessonStep& step) { return std::exchange(step.id.value, 0); };
    for (LessonStep& step : preset.lesson) {
        const auto match = std::ranges::find_if(unmatchedSteps, [&](const LessonStep& candidate) {
            return candidate.id.value != 0 && candidate.text == step.text;
        });
        step.id = {match == unmatchedSteps.end() ? 0 : takeStepId(*match)};
    }
    unmatchedSteps.resize(preset.lesson.size());
    for (std::size_t index = 0; index < preset.lesson.size(); ++index) {
        int& id = preset.lesson[index].id.value;
        if (id == 0)
            id = takeStepId(unmatchedSteps[index]);
        if (id == 0)
            id = ++document.lastStepId;
    }
    return preset;
}

void applyAction(Document& document, const ReloadDocument& action, Tick tick)
{
    const Preset preset = copyWithStepIds(action.preset, document);
    if (action.recordings.empty() && preset == document.preset) {
        document.preset = preset;
        return;
    }

    // The current step is located by `LessonStep::text`, because steps inserted in `action.preset` may have
    // changed its number.
    const std::vector<LessonStep>& lesson = action.preset.lesson;
    int stepNumber = std::min(document.getStepNumber(), static_cast<int>(lesson.size()));
    if (const LessonStep* step = document.getCurrentStep();
        step && stepNumber > 0 && lesson[stepNumber - 1].text != step->text) {
        if (const auto matchingStep = std::ranges::find(lesson, step->text, &LessonStep::text);
            matchingStep != lesson.end())
            stepNumber = static_cast<int>(matchingStep - lesson.begin()) + 1;
    }

    if (!action.recordings.empty() || action.preset.game != document.preset.game) {
        Document reloadedDocument = createDocument(preset, action.recordings);
        reloadedDocument.preset = preset;
        reloadedDocument.answers = std::move(document.answers);
        reloadedDocument.lastStepId = document.lastStepId;
        document = std::move(reloadedDocument);
    } else {
        endSession(document);
        if (std::exchange(document.preset, preset).settings != action.preset.settings)
            applyAction(document, RestartGame{}, tick);
    }
    if (stepNumber > 0)
        applyAction(document, GoToStep{stepNumber}, tick);
}

} // namespace

Document reduceDocument(Document document, const Action& action, Tick tick)
{
    document.getActiveRecording().resumeTick = tick;
    std::visit([&](const auto& alternative) { applyAction(document, alternative, tick); }, action);
    return document;
}

} // namespace ponglab
