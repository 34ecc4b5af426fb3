#pragma once

#include "app/ui/document/playhead.h"
#include "app/ui/document/presentation_model.h"

namespace ponglab {

/// Exposes `Presentation::classAnswers` to QML, and stores the typed answers in the document.
class AnswerController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by QuestionController")
    /// `isOpen` is true if the stage collects or displays answers.
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY answersChanged)
    Q_PROPERTY(bool canAcceptAnswers READ canAcceptAnswers NOTIFY answersChanged)
    /// `hasAnswers` is true if the document has a typed answer to any question of the current step.
    Q_PROPERTY(bool hasAnswers READ hasAnswers NOTIFY answersChanged)
    Q_PROPERTY(bool showsNames READ showsNames WRITE setNamesVisible NOTIFY answersChanged)
    Q_PROPERTY(QString placeholderText READ getPlaceholderText NOTIFY answersChanged)
    Q_PROPERTY(QString hintText READ getHintText NOTIFY answersChanged)
    Q_PROPERTY(QString feedbackText READ getFeedbackText NOTIFY answersChanged)
    Q_PROPERTY(QStringList choiceLabels READ getChoiceLabels NOTIFY answersChanged)
    Q_PROPERTY(QList<int> choiceCounts READ getChoiceCounts NOTIFY answersChanged)
    /// `answerListText` has a line for each answer, with its name only if `showsNames` is true.
    Q_PROPERTY(QString answerListText READ getAnswerListText NOTIFY answersChanged)
    /// `correctChoiceIndex` is -1 until the answer is revealed.
    Q_PROPERTY(int correctChoiceIndex READ getCorrectChoiceIndex NOTIFY answersChanged)

    // These three are only for the teacher's screen, because they reveal the answer and the names.
    Q_PROPERTY(QString correctAnswerText READ getCorrectAnswerText NOTIFY answersChanged)
    Q_PROPERTY(QString gradeSummary READ getGradeSummary NOTIFY answersChanged)
    Q_PROPERTY(QString namedAnswersText READ getNamedAnswersText NOTIFY answersChanged)

    /// `draftText` is the text of the answer field. It is here so that it survives a change of window.
    Q_PROPERTY(QString draftText READ getDraftText WRITE setDraftText NOTIFY draftChanged)
    /// `draftStatus` states the value of `draftText` or of the last answer or, if `hasDraftError` is true,
    /// why `draftText` was rejected.
    Q_PROPERTY(QString draftStatus READ getDraftStatus NOTIFY draftChanged)
    Q_PROPERTY(bool hasDraftError READ hasDraftError NOTIFY draftChanged)

public:
    static constexpr std::size_t maxAnswerCount = 100;

    explicit AnswerController(const Playhead& playhead);

    [[nodiscard]] bool isOpen() const { return getPresentation().classAnswers.has_value(); }
    [[nodiscard]] bool canAcceptAnswers() const { return getClassAnswers().acceptsAnswers; }
    [[nodiscard]] bool hasAnswers() const;
    [[nodiscard]] bool showsNames() const { return m_presentation.getOverrides().showsNames; }
    void setNamesVisible(bool isVisible) { m_presentation.setNamesVisible(isVisible); }
    [[nodiscard]] QString getPlaceholderText() const;
    [[nodiscard]] QString getHintText() const { return getPresentation().hint; }
    [[nodiscard]] QString getFeedbackText() const { return getPresentation().feedback; }
    [[nodiscard]] QStringList getChoiceLabels() const;
    [[nodiscard]] QList<int> getChoiceCounts() const;
    [[nodiscard]] QString getAnswerListText() const;
    [[nodiscard]] int getCorrectChoiceIndex() const
    {
        return getClassAnswers().correctChoiceIndex.value_or(-1);
    }

    [[nodiscard]] QString getCorrectAnswerText() const;
    [[nodiscard]] QString getGradeSummary() const;
    [[nodiscard]] QString getNamedAnswersText() const;

    [[nodiscard]] QString getDraftText() const { return m_draftText; }
    void setDraftText(const QString& text);
    [[nodiscard]] QString getDraftStatus() const { return m_draftStatus; }
    [[nodiscard]] bool hasDraftError() const { return m_hasDraftError; }

    /// Calls `submitDraft()`. Returns false if that rejects `draftText` for the first time, so that the stage
    /// stays while the user reads the error.
    [[nodiscard]] bool submitDraftBeforeNavigation();

    // These four do nothing unless `canAcceptAnswers()` is true.

    /// Stores `draftText` as an answer, and clears it. If it is invalid, it stays. An answer replaces an
    /// earlier one with the same name.
    Q_INVOKABLE void submitDraft();
    Q_INVOKABLE void addChoice(int choiceIndex);
    Q_INVOKABLE void removeLastAnswer();
    /// Rounds `y` (in court units) and clamps it to `getBallYRange()`. Removes the last guess if it is an
    /// anonymous one of that value, and otherwise adds one.
    void toggleGuess(double y);

    Q_INVOKABLE void clearAnswers() { m_document.applyAction(action::ClearAnswers{}); }

signals:
    void answersChanged();
    void draftChanged();
    /// QML emits `answerListRequested` to open `answerListText` on the class's screen.
    void answerListRequested();

private:
    [[nodiscard]] const Presentation& getPresentation() const { return m_presentation.getPresentation(); }
    [[nodiscard]] const ClassAnswers& getClassAnswers() const;
    /// Returns the answers to the current question, with their names.
    [[nodiscard]] std::vector<TypedAnswer> getStoredAnswers() const;
    [[nodiscard]] ParseResult<TypedAnswer> parseDraft() const;
    /// Throws `InputError` if there are `maxAnswerCount` other answers.
    /// Returns true if `answer` replaced one with the same name.
    bool storeAnswer(const TypedAnswer& answer);
    void setDraft(const QString& text, const QString& status, bool hasError = false);

    const Playhead& m_playhead;
    DocumentController& m_document;
    PresentationModel& m_presentation;
    /// The question that `m_draftText` answers.
    std::optional<QuestionKey> m_draftKey;
    QString m_draftText;
    QString m_draftStatus;
    bool m_hasDraftError = false;
};

} // namespace ponglab
