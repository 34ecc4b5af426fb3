#include "app/ui/document/presentation_model.h"

#include "app/lesson/presentation_rendering.h"
#include "app/pong/court_render_options.h"
#include "app/ui/document/playhead.h"

namespace ponglab {
namespace {

/// Returns true if the Pong frames `first` and `second` have the same placement, court and ball size.
bool haveSameShotSettings(const AnyFrame& first, const AnyFrame& second)
{
    const auto getShotSettings = [](const AnyFrame& frame) {
        const pong::Settings& settings = frame.getGameFrame<pong::Game>()->settings;
        return std::tuple(settings.startPlacement, settings.court, settings.ball.size);
    };
    return getShotSettings(first) == getShotSettings(second);
}

} // namespace

void PresentationModel::rebuildPresentation()
{
    const Document& document = m_document.getState();
    m_presentation = buildPresentation(document, {document.getStepNumber(), m_stageIndex}, m_overrides);
    if (m_isStagePlaying)
        m_presentation = makePlaybackPresentation(m_presentation);
    m_renderOptions = makeRenderOptions(m_presentation, document.getActiveRecording().timeline);
    m_hasUnpublishedChange = true;
}

RenderOptions PresentationModel::makeFrameOptions() const
{
    RenderOptions options = m_renderOptions;
    if (hasComparison())
        options.comparisonFrame = m_document.getPlayhead().getComparisonFrame();
    return options;
}

void PresentationModel::publishChanges()
{
    if (std::exchange(m_hasUnpublishedChange, false))
        emit presentationChanged();
}

Presentation PresentationModel::buildStageWithoutOverrides() const
{
    return buildBaseStage(m_document.getState(), {.showsTitleScreen = false});
}

void PresentationModel::resetView(int stageIndex)
{
    m_stageIndex = stageIndex;
    m_isStagePlaying = false;
    m_hasEnteredStage = false;
    m_overrides = {.isEditorView = m_isEditing && !m_isPreviewRequested,
                   .showsNames = m_overrides.showsNames};
    // A teacher's file can ask a question in a step's text alone, so it always opens on the title screen.
    if (m_isEditing || (m_document.hasFile() && !m_document.getSavedState().isScript()))
        m_overrides.showsTitleScreen = !m_isEditing;
}

void PresentationModel::restoreReplayView(const ReplayView& view)
{
    const Presentation stage = buildStageWithoutOverrides();
    for (const Overlay& overlay : getAllOverlays()) {
        if (view.overlays.contains(overlay.name) != stage.overlays.contains(overlay.name))
            m_overrides.overlayStates.emplace(overlay.name, view.overlays.contains(overlay.name));
    }
    m_overrides.speed = view.speed;
    m_overrides.chartName = view.chartName;
    m_overrides.showsChart = view.chartName.has_value();
    rebuildPresentation();
}

void PresentationModel::discardSupersededOverrides(const Presentation& previousStage)
{
    const Presentation stage = buildStageWithoutOverrides();
    if (stage.overlays != previousStage.overlays)
        m_overrides.overlayStates.clear();
    if (stage.speed != previousStage.speed)
        m_overrides.speed.reset();
    if (stage.derivationParts != previousStage.derivationParts)
        m_overrides.showsDerivation.reset();
    if (stage.chartName != previousStage.chartName) {
        m_overrides.chartName.reset();
        m_overrides.showsChart.reset();
    }
}

void PresentationModel::returnToEditorView()
{
    m_stageIndex = 0;
    m_isStagePlaying = false;
    m_overrides.isEditorView = m_isEditing;
    m_overrides.questionKind.reset();
    m_overrides.questionTick.reset();
}

void PresentationModel::syncWithDocument(bool hasNewSettings)
{
    const std::optional<ShotQuestion> previousQuestion = m_presentation.question;
    if (hasNewSettings)
        m_overrides.showsTitleScreen = false;
    rebuildPresentation();
    const std::optional<ShotQuestion> question = m_presentation.question;
    if (!previousQuestion || !question)
        return;

    const Playhead& playhead = m_document.getPlayhead();
    const bool isShotReplaced =
        hasNewSettings && playhead.getTick() > question->tick &&
        !haveSameShotSettings(playhead.getTimeline().computeFrame(question->tick), playhead.getFrame());
    if (isShotReplaced && m_presentation.hidesAnswer)
        m_overrides.questionTick = playhead.getTick();
    else if (isShotReplaced || m_overrides.questionTick > playhead.getTimeline().getEndTick())
        m_overrides.questionKind = step_kind::Still{};
    else if (question->shotValues == previousQuestion->shotValues)
        return;
    // The lines that were revealed for another shot are asked again.
    m_stageIndex = 0;
    m_isStagePlaying = false;
    rebuildPresentation();
}

void PresentationModel::syncWithPlayhead()
{
    // The seek that prepares a long step passes through ticks that the user has not chosen.
    if (!m_hasEnteredStage && m_document.getState().getStepTiming().getLastTick() > maxSearchTicks)
        return;

    const double time = m_document.getPlayhead().getTime();
    const std::optional<StageTrigger> trigger = m_presentation.trigger;
    if (m_presentation.isTitleScreen && time > 0)
        m_overrides.showsTitleScreen = false;
    else if (trigger && time > m_presentation.firstTick && time >= trigger->time)
        m_stageIndex = trigger->stageIndex;
    else
        return;
    rebuildPresentation();
}

void PresentationModel::goToStage(int stageIndex, bool isPlaying)
{
    m_stageIndex = stageIndex;
    m_isStagePlaying = isPlaying;
    m_hasEnteredStage = true;
    const bool wasResultHidden = m_presentation.hidesExperimentResult;
    rebuildPresentation();
    if (!isPlaying && m_presentation.hidesExperimentResult != wasResultHidden && !m_presentation.question)
        return publishChanges();
    // The stage is simulated before it plays, so that live input cannot change its final frame.
    m_document.extendRecording(m_presentation.getTickRange().lastTick);
    const double time = m_document.getPlayhead().getTime();
    const bool isWithinStage = m_presentation.firstTick <= time && time < m_presentation.endTime;
    m_document.seekToTime(!isPlaying      ? m_presentation.endTime
                          : isWithinStage ? time
                                          : m_presentation.firstTick);
}

void PresentationModel::finishStagePlayback()
{
    if (!std::exchange(m_isStagePlaying, false))
        return;
    rebuildPresentation();
    publishChanges();
}

void PresentationModel::setOverrides(const ViewOverrides& overrides)
{
    if (std::exchange(m_overrides, overrides) == overrides)
        return;
    rebuildPresentation();
    publishChanges();
}

void PresentationModel::setEditing(bool shouldEdit)
{
    m_isEditing = shouldEdit;
    const bool retainsGame = shouldEdit && (m_document.hasUncommittedSessionChanges() ||
                                            m_document.getPlayhead().getRecording().hasUserData());
    if (m_document.getStepNumber() > 0 && !retainsGame) {
        m_document.applyAction(action::GoToStep{m_document.getStepNumber()});
        return;
    }
    if (m_document.getStepNumber() > 0)
        resetView();
    returnToEditorView();
    m_overrides.showsTitleScreen = false;
    rebuildPresentation();
    publishChanges();
}

void PresentationModel::previewStep()
{
    m_isPreviewRequested = true;
    m_document.applyAction(action::GoToStep{m_document.getStepNumber()});
    m_isPreviewRequested = false;
}

void PresentationModel::setOverlayVisible(const std::string& name, bool isVisible)
{
    if (NameSet overlays = buildStageWithoutOverrides().overlays;
        isEditingStep() && overlays.contains(name) != isVisible) {
        if (overlays.erase(name) == 0)
            overlays.insert(name);
        m_document.applyAction(action::SetStepField{&LessonStep::overlays, overlays});
        return;
    }
    ViewOverrides overrides = m_overrides;
    overrides.overlayStates[name] = isVisible;
    overrides.showsTitleScreen = false;
    setOverrides(overrides);
}

void PresentationModel::setSpeed(double speed)
{
    if (isEditingStep() && speed != buildStageWithoutOverrides().speed) {
        m_document.applyAction(action::SetStepField{&LessonStep::speed, speed});
        return;
    }
    ViewOverrides overrides = m_overrides;
    overrides.speed = speed;
    setOverrides(overrides);
}

void PresentationModel::selectChart(std::string_view name)
{
    if (isEditingStep() && !m_presentation.experiment && name != experimentChartInfo.name &&
        name != buildStageWithoutOverrides().chartName) {
        m_document.applyAction(action::SetStepField{&LessonStep::chart, std::string(name)});
        return;
    }
    ViewOverrides overrides = m_overrides;
    overrides.chartName = name;
    setOverrides(overrides);
}

void PresentationModel::setChartVisible(bool isVisible)
{
    if (isEditingStep() && !m_presentation.experiment &&
        isVisible != buildStageWithoutOverrides().showsChart) {
        const std::string firstChartName(
            getAvailableCharts(m_document.getPlayhead().getSettings()).front().name);
        m_document.applyAction(action::SetStepField{
            &LessonStep::chart, isVisible ? std::optional(firstChartName) : std::nullopt});
        return;
    }
    ViewOverrides overrides = m_overrides;
    overrides.showsChart = isVisible;
    setOverrides(overrides);
}

void PresentationModel::setSketchEnabled(bool isEnabled)
{
    // The stage that reveals the result is the last one, so the position must precede it.
    m_stageIndex = m_presentation.position.stageIndex;
    if (m_presentation.sketch && !m_presentation.hidesExperimentResult)
        m_stageIndex = std::max(0, m_stageIndex - 1);
    m_overrides.hasSketch = isEnabled;
    rebuildPresentation();
    publishChanges();
}

void PresentationModel::setDerivationVisible(bool isVisible)
{
    ViewOverrides overrides = m_overrides;
    overrides.showsDerivation = isVisible;
    setOverrides(overrides);
}

void PresentationModel::setNamesVisible(bool isVisible)
{
    ViewOverrides overrides = m_overrides;
    overrides.showsNames = isVisible;
    setOverrides(overrides);
}

void PresentationModel::closeTitleScreen()
{
    ViewOverrides overrides = m_overrides;
    overrides.showsTitleScreen = false;
    setOverrides(overrides);
}

void PresentationModel::openQuestion(const StepKind& kind, Tick tick)
{
    m_overrides.questionKind = kind;
    m_overrides.questionTick = tick;
    m_overrides.isEditorView = false;
    // The question switches on the overlays that it needs, even if the user has switched them off.
    for (const Overlay& overlay : {pong::overlay::grid, pong::overlay::path, pong::overlay::landing}) {
        if (const auto state = m_overrides.overlayStates.find(std::string(overlay.name));
            state != m_overrides.overlayStates.end() && !state->second)
            m_overrides.overlayStates.erase(state);
    }
    goToStage(0);
}

void PresentationModel::closeQuestion()
{
    if (!m_presentation.question)
        return closeTitleScreen();
    m_stageIndex = 0;
    m_isStagePlaying = false;
    m_overrides.questionKind = step_kind::Still{};
    rebuildPresentation();
    publishChanges();
}

} // namespace ponglab
