#include "app/ui/document/document_controller.h"

#include "app/files/preset_file.h"

#include "app/ui/document/playhead.h"
#include "app/ui/document/presentation_model.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ponglab {

DocumentController::DocumentController(const LoadedDocument& loadedDocument, Notifier& notifier)
    : m_notifier(notifier), m_history(loadedDocument.document), m_savedState(loadedDocument.savedState),
      m_initialSettings(resolveSettings(m_savedState.preset)), m_playhead(std::make_unique<Playhead>(*this)),
      m_presentation(std::make_unique<PresentationModel>(*this))
{
    updateDerivedState(StepTransition::Restore);
}

DocumentController::~DocumentController() = default;

Document DocumentController::makeSnapshot() const
{
    Document document = getState();
    document.getActiveRecording().resumeTick = m_playhead->getTick();
    return document;
}

QString DocumentController::getReplayFileName() const
{
    return m_savedState.isReplay() ? QFileInfo(m_savedState.path).fileName() : QString();
}

QString DocumentController::makeExportBaseName() const
{
    constexpr int maxLength = 60;
    static const QRegularExpression separatorPattern(R"([^\p{L}\p{M}\p{N}]+)");
    const QString name =
        getTitle().toLower().split(separatorPattern, Qt::SkipEmptyParts).join('-').left(maxLength);
    return name.isEmpty() ? m_savedState.name : name;
}

void DocumentController::setDocument(LoadedDocument loadedDocument)
{
    m_isStudentView = loadedDocument.isStudentView.value_or(m_isStudentView);
    if (m_isStudentView && loadedDocument.savedState.path.isEmpty() &&
        std::ranges::contains(getBuiltInPresets(), loadedDocument.document.preset, &BuiltInPreset::preset))
        convertToStudentCopy(loadedDocument);
    emit documentClosing();
    const StepTransition transition = loadedDocument.document.session && loadedDocument.initialStep == 0
                                          ? StepTransition::Restore
                                          : StepTransition::Start;
    m_history = UndoHistory(loadedDocument.document);
    m_savedState = loadedDocument.savedState;
    // The step is simulated after the previous document's memory has been freed.
    if (loadedDocument.initialStep > 0)
        m_notifier.runAndReportErrors([&] {
            m_history =
                UndoHistory(reduceDocument(getState(), action::GoToStep{loadedDocument.initialStep}, 0));
        });
    m_initialSettings = resolveSettings(m_savedState.preset);
    ++m_documentGeneration;
    m_presentation->m_isEditing = false;
    updateDerivedState(transition, loadedDocument.initialStageIndex);
    if (loadedDocument.replayView)
        m_presentation->restoreReplayView(*loadedDocument.replayView);
    publishDocumentChange();
    emit documentOpened();
    publishStepTransition(transition);
}

void DocumentController::setSavedState(SavedState savedState)
{
    m_savedState = std::move(savedState);
    emit savedStateChanged();
}

bool DocumentController::applyAction(const Action& action, bool isDragging)
{
    using namespace action;
    StepTransition transition = StepTransition::None;
    if (const auto* reload = std::get_if<ReloadDocument>(&action)) {
        if (!reload->recordings.empty() || reload->preset != getState().preset)
            transition = getStepNumber() > 0 ? StepTransition::Start : StepTransition::Restore;
    } else if (isActionOfType<GoToStep, RemoveStep, MoveStep, SetStepKind, CaptureStep>(action) ||
               (getStepNumber() > 0 && isActionOfType<CommitOverrides>(action))) {
        transition = StepTransition::Start;
    }
    // The text of a lesson that the user did not write quotes figures for its own settings. Its steps follow
    // the preset only in the editor.
    m_history.setLessonLocked(!hasFile() && !m_presentation->isEditing());
    return m_notifier.runAndReportErrors([&] {
        changeDocument(
            [&] {
                const Tick tick = m_playhead->getTick();
                isDragging ? m_history.applyDragAction(action, tick) : m_history.applyAction(action, tick);
                if (isActionOfType<ChangeStepSettings>(action))
                    m_presentation->returnToEditorView();
            },
            transition);
    });
}

void DocumentController::changeSettings(const Assignments& assignments, bool isDragging)
{
    if (m_presentation->isEditingStep())
        applyAction(action::ChangeStepSettings{assignments}, isDragging);
    else
        applyAction(action::ChangeSettings{assignments}, isDragging);
}

void DocumentController::setComparison(const Comparison& comparison, bool isDragging)
{
    if (auto kind = m_presentation->isEditingStep()
                        ? getState().getCurrentStep()->findKind<step_kind::Compare>()
                        : std::nullopt) {
        kind->comparison = comparison;
        applyAction(action::SetStepKind{*kind, true}, isDragging);
    } else {
        applyAction(action::SetComparison{comparison}, isDragging);
    }
}

void DocumentController::changeDocument(const std::function<void()>& modifyHistory, StepTransition transition)
{
    const auto getStepIdentity = [this] {
        const LessonStep step = getState().getCurrentStep() ? *getState().getCurrentStep() : LessonStep{};
        return std::tuple(step.id.value, step.listKinds(), step.startExpression);
    };
    const auto previousIdentity = getStepIdentity();
    const Presentation previousStage = m_presentation->buildStageWithoutOverrides();
    modifyHistory();
    if (transition == StepTransition::None && getStepIdentity() != previousIdentity)
        transition = StepTransition::Restore;

    m_presentation->discardSupersededOverrides(previousStage);
    updateDerivedState(transition);
    publishDocumentChange();
    publishStepTransition(transition);
}

void DocumentController::updateDerivedState(StepTransition transition, int stageIndex)
{
    ++m_revision;
    extendRecording(getState().getActiveRecording().resumeTick);
    const bool hasNewSettings = m_playhead->syncWithDocument();
    if (transition == StepTransition::None) {
        m_presentation->syncWithDocument(hasNewSettings);
    } else {
        ++m_stepEntryCount;
        m_presentation->resetView(stageIndex);
        m_presentation->rebuildPresentation();
    }
    m_presentation->syncWithPlayhead();
}

void DocumentController::publishDocumentChange()
{
    m_presentation->publishChanges();
    m_playhead->publishChanges();
    emit documentChanged();
    emit savedStateChanged();
}

void DocumentController::publishStepTransition(StepTransition transition)
{
    if (transition == StepTransition::Start)
        emit stepStarted();
    else if (transition == StepTransition::Restore)
        emit stepRestored();
}

bool DocumentController::extendRecording(Tick tick)
{
    return m_notifier.runAndReportErrors([&] { m_history.extendToTick(tick); });
}

void DocumentController::seekToTime(double time)
{
    time = Interval{0, maxTick}.clampValue(time);
    if (!extendRecording(roundTimeUpToTick(time)))
        time = getState().getActiveRecording().timeline.getEndTick();
    m_playhead->moveToTime(time);
    m_presentation->syncWithPlayhead();
    m_presentation->publishChanges();
    m_playhead->publishChanges();
}

void DocumentController::undoAction()
{
    applyHistoryOperation(&UndoHistory::undoAction);
}

void DocumentController::redoAction()
{
    applyHistoryOperation(&UndoHistory::redoAction);
}

void DocumentController::rollBackAction()
{
    applyHistoryOperation(&UndoHistory::rollBackAction);
}

void DocumentController::applyHistoryOperation(void (UndoHistory::*operation)(Tick))
{
    changeDocument([&] { (m_history.*operation)(m_playhead->getTick()); }, StepTransition::None);
}

void DocumentController::setTitleAndSummary(const QString& title, const QString& summary)
{
    m_notifier.runAndReportErrors([&] {
        applyAction(action::SetTitleAndSummary{trimAndValidateText(title.simplified()),
                                               trimAndValidateText(summary)});
    });
}

void DocumentController::editTitle(const QString& title)
{
    if (title.simplified().isEmpty())
        return;
    m_notifier.runAndReportErrors([&] {
        applyAction(
            action::SetTitleAndSummary{trimAndValidateText(title.simplified()), getState().preset.summary},
            true);
    });
}

void DocumentController::editSummary(const QString& summary)
{
    m_notifier.runAndReportErrors([&] {
        applyAction(action::SetTitleAndSummary{getState().preset.title, trimAndValidateText(summary)}, true);
    });
}

std::string trimAndValidateText(const QString& text)
{
    validateTextLength(text.trimmed());
    return text.trimmed().toStdString();
}

} // namespace ponglab
