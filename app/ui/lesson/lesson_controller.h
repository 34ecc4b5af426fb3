#pragma once

#include "app/ui/court/answer_controller.h"
#include "app/ui/court/shot_setup_controller.h"
#include "app/ui/lesson/volunteer_controller.h"

namespace ponglab {

/// Implements Next and Back, which change only the `LessonPosition`, and starts the motion of each stage.
/// Steps are numbered from 1; `stepNumber` 0 means that no step is active.
class LessonController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(ponglab::PresentationModel* presentation READ getPresentationModel CONSTANT)
    Q_PROPERTY(int stepNumber READ getStepNumber NOTIFY positionChanged)
    Q_PROPERTY(int stepCount READ getStepCount NOTIFY positionChanged)
    Q_PROPERTY(QString displayText READ getDisplayText NOTIFY positionChanged)
    Q_PROPERTY(QString notes READ getNotes NOTIFY positionChanged)
    /// The ID of the preset that follows the open preset in `getBuiltInPresets()`. Empty if the open preset
    /// is the last element or is not built in.
    Q_PROPERTY(QString nextLessonId READ getNextLessonId NOTIFY positionChanged)
    /// The label of the action that `executeNextAction()` performs; empty if there is no such action.
    Q_PROPERTY(QString nextActionLabel READ getNextActionLabel NOTIFY positionChanged)
    /// `nextStageLabel` names the next stage or step, for the presenter view.
    Q_PROPERTY(QString nextStageLabel READ getNextStageLabel NOTIFY positionChanged)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY positionChanged)
    Q_PROPERTY(bool isEditing READ isEditing WRITE setEditingMode NOTIFY editingModeChanged)

public:
    LessonController(PlaybackController& playback, ShotSetupController& shotSetup,
                     VolunteerController& volunteerController, AnswerController& answers,
                     DocumentController& document, Notifier& notifier);

    [[nodiscard]] PresentationModel* getPresentationModel() const { return &m_presentation; }
    [[nodiscard]] int getStepNumber() const { return m_document.getStepNumber(); }
    [[nodiscard]] int getStepCount() const { return static_cast<int>(getPreset().lesson.size()); }
    [[nodiscard]] QString getDisplayText() const { return getPresentation().text; }
    [[nodiscard]] QString getNotes() const;
    [[nodiscard]] QString getNextLessonId() const;
    [[nodiscard]] QString getNextActionLabel() const;
    [[nodiscard]] QString getNextStageLabel() const;
    [[nodiscard]] bool canGoBack() const { return getPresentation().position != LessonPosition{}; }
    [[nodiscard]] bool isEditing() const { return m_presentation.isEditing(); }
    void setEditingMode(bool shouldEdit);

    Q_INVOKABLE void goToStep(int stepNumber);
    /// Completes the stage at its final frame if it is playing. Otherwise moves to the next stage or step, or
    /// emits `lessonFinished()`.
    Q_INVOKABLE void executeNextAction();
    /// Moves to the final frame of the previous stage or, from a first stage, starts the previous step.
    Q_INVOKABLE void executeBackAction();
    Q_INVOKABLE void previewStep() { m_presentation.previewStep(); }

    /// Stores the current overlays and speed in the preset with `action::SetInitialView`. Does nothing while
    /// `Document::session` is set or a question is open.
    void storeInitialView();

signals:
    void positionChanged();
    void editingModeChanged();
    /// Emitted at the start of `executeNextAction()` and `executeBackAction()`.
    void navigationStarted();

    /// Emitted by `executeNextAction()` on the last stage of the last step, unless `isEditing` is true.
    void lessonFinished();

private:
    [[nodiscard]] const Preset& getPreset() const { return m_document.getState().preset; }
    [[nodiscard]] const Presentation& getPresentation() const { return m_presentation.getPresentation(); }
    void pausePlaybackAndCloseShotSetup();
    void startStep();
    void startMainGame();

    PlaybackController& m_playback;
    ShotSetupController& m_shotSetup;
    VolunteerController& m_volunteerController;
    AnswerController& m_answers;
    DocumentController& m_document;
    PresentationModel& m_presentation;
    Notifier& m_notifier;
};

} // namespace ponglab
