#include "app/ui/lesson/lesson_controller.h"

#include "app/games/input_mappings.h"

namespace ponglab {

LessonController::LessonController(PlaybackController& playback, ShotSetupController& shotSetup,
                                   VolunteerController& volunteerController, AnswerController& answers,
                                   DocumentController& document, Notifier& notifier)
    : m_playback(playback), m_shotSetup(shotSetup), m_volunteerController(volunteerController),
      m_answers(answers), m_document(document), m_presentation(document.getPresentationModel()),
      m_notifier(notifier)
{
    connect(&m_presentation, &PresentationModel::presentationChanged, this,
            [this, wasEditing = false]() mutable {
                if (std::exchange(wasEditing, isEditing()) != isEditing())
                    emit editingModeChanged();
                emit positionChanged();
            });
    connect(&document, &DocumentController::stepStarted, this, &LessonController::startStep);
    connect(&document, &DocumentController::stepRestored, this,
            &LessonController::pausePlaybackAndCloseShotSetup);
}

QString LessonController::getNotes() const
{
    const LessonStep* step = m_document.getState().getCurrentStep();
    return step ? formatStepText(step->notes) : "";
}

QString LessonController::getNextLessonId() const
{
    const std::vector<BuiltInPreset>& presets = getBuiltInPresets();
    const auto currentPreset = std::ranges::find(presets, m_document.getSource(), &BuiltInPreset::presetId);
    return presets.end() - currentPreset > 1 ? std::next(currentPreset)->presetId : "";
}

void LessonController::setEditingMode(bool shouldEdit)
{
    if (shouldEdit == isEditing())
        return;
    if (shouldEdit)
        m_playback.pausePlayback();
    m_presentation.setEditing(shouldEdit);
}

void LessonController::goToStep(int stepNumber)
{
    if (stepNumber >= 0 && stepNumber <= getStepCount())
        m_document.applyAction(action::GoToStep{stepNumber});
}

QString LessonController::getNextActionLabel() const
{
    if (!m_presentation.isStagePlaying() && !getPresentation().nextLabel.isEmpty())
        return getPresentation().nextLabel;
    if (m_presentation.isStagePlaying() || getStepNumber() < getStepCount())
        return translateToQString("Next");
    if (getStepCount() == 0 || isEditing())
        return {};
    return getNextLessonId().isEmpty() ? translateToQString("Choose a lesson")
                                       : translateToQString("Next lesson");
}

QString LessonController::getNextStageLabel() const
{
    if (!getPresentation().nextLabel.isEmpty())
        return getPresentation().nextLabel;
    return getStepNumber() < getStepCount()
               ? translateToQString("Step {step} of {count}",
                                    {{"step", getStepNumber() + 1}, {"count", getStepCount()}})
               : translateToQString("The end of the lesson");
}

void LessonController::executeNextAction()
{
    emit navigationStarted();
    if (!m_answers.submitDraftBeforeNavigation())
        return;
    const int stageIndex = getPresentation().position.stageIndex;
    if (m_presentation.isStagePlaying())
        m_playback.showStage(stageIndex);
    else if (stageIndex + 1 < getPresentation().stageCount)
        m_playback.playStage(stageIndex + 1);
    else if (getStepNumber() < getStepCount())
        goToStep(getStepNumber() + 1);
    else if (getStepCount() > 0 && !isEditing())
        emit lessonFinished();
}

void LessonController::executeBackAction()
{
    emit navigationStarted();
    if (!m_answers.submitDraftBeforeNavigation())
        return;
    if (const int stageIndex = getPresentation().position.stageIndex; stageIndex > 0)
        m_playback.showStage(stageIndex - 1);
    else
        goToStep(getStepNumber() - 1);
}

void LessonController::pausePlaybackAndCloseShotSetup()
{
    m_playback.pausePlayback();
    m_shotSetup.setOpenState(false);
}

void LessonController::startMainGame()
{
    const AnySettings settings = resolveSettings(getPreset());
    const bool startsAutomatically =
        settings.isAutoplay() ||
        visitInputMapping(settings, [](const auto& mapping, const auto&) { return mapping.waitsForServe; });
    if (startsAutomatically && !settings.hasPlacementAssignment(getPreset().settings) && !isEditing() &&
        !getPresentation().isTitleScreen && !m_document.getState().getActiveRecording().hasUserData())
        m_playback.startPlayback();
}

void LessonController::startStep()
{
    pausePlaybackAndCloseShotSetup();
    if (getStepNumber() == 0)
        return startMainGame();

    m_notifier.runAndReportErrors([&] { validateStepEvents(m_document.getState()); });
    if (getPresentation().volunteerLevel) {
        if (!m_presentation.getOverrides().isEditorView)
            m_volunteerController.startVolunteerStep();
        return;
    }
    const Tick lastTick = m_document.getState().getStepTiming().getLastTick();
    if (lastTick <= maxSearchTicks)
        return m_playback.playStage(0);
    m_notifier.showInfo(translateToQString("Playing on to tick {tick}…", {{"tick", lastTick}}));
    m_playback.startSeek(lastTick, [this] { m_playback.playStage(0); });
}

void LessonController::storeInitialView()
{
    const action::SetInitialView initialView{getPresentation().overlays, getPresentation().speed};
    if (!m_document.getState().session && !getPresentation().question &&
        (initialView.overlays != getPreset().overlays || initialView.speed != getPreset().speed))
        m_document.applyAction(initialView);
}

} // namespace ponglab
