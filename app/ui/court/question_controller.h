#pragma once

#include "app/ui/court/answer_controller.h"
#include "app/ui/court/shot_setup_controller.h"

namespace ponglab {

/// Exposes `Presentation::question` to QML, and opens a question on request. A question about a shot exists
/// only in Pong.
class QuestionController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY questionChanged)
    Q_PROPERTY(bool isGuessOpen READ isGuessOpen WRITE setGuessOpen NOTIFY questionChanged)
    Q_PROPERTY(bool isSolutionOpen READ isSolutionOpen WRITE setSolutionOpen NOTIFY questionChanged)
    Q_PROPERTY(bool isAnswerHidden READ isAnswerHidden NOTIFY questionChanged)
    Q_PROPERTY(ponglab::AnswerController* answers READ getAnswerController CONSTANT)
    Q_PROPERTY(QStringList methodLabels READ getMethodLabels CONSTANT)
    Q_PROPERTY(int methodIndex READ getMethodIndex WRITE setMethodIndex NOTIFY questionChanged)

public:
    QuestionController(Playhead& playhead, PlaybackController& playback, ShotSetupController& shotSetup);

    [[nodiscard]] bool isOpen() const { return findQuestion() != nullptr; }
    [[nodiscard]] bool isGuessOpen() const { return isOpen() && !findQuestion()->isGuidedSolution(); }
    [[nodiscard]] bool isSolutionOpen() const { return isOpen() && findQuestion()->isGuidedSolution(); }
    [[nodiscard]] bool isAnswerHidden() const { return isOpen() && getPresentation().hidesAnswer; }
    [[nodiscard]] auto* getAnswerController(this auto& self) { return &self.m_answers; }
    [[nodiscard]] static QStringList getMethodLabels();
    [[nodiscard]] int getMethodIndex() const;

    // While a `step_kind::Still` step is being edited, opening a question changes the step's kind.
    void setGuessOpen(bool shouldOpen);
    void setSolutionOpen(bool shouldOpen);
    void setMethodIndex(int methodIndex);

    /// Asks the open question again, about a new shot with `bounceCount` bounces.
    Q_INVOKABLE void loadGeneratedShot(int bounceCount);
    /// Asks the question `kind` about the first shot of a new game with `settings`.
    void askAboutShot(const StepKind& kind, const pong::Settings& settings);

signals:
    void questionChanged();

private:
    [[nodiscard]] const Presentation& getPresentation() const { return m_presentation.getPresentation(); }
    [[nodiscard]] const ShotQuestion* findQuestion() const;
    void setQuestionOpen(const StepKind& kind, bool shouldOpen);
    void askAboutGeneratedShot(const StepKind& kind, int bounceCount);

    Playhead& m_playhead;
    DocumentController& m_document;
    PresentationModel& m_presentation;
    PlaybackController& m_playback;
    ShotSetupController& m_shotSetup;
    AnswerController m_answers;
    int m_generatedShotCount = 0;
};

} // namespace ponglab
