#pragma once

#include "app/ui/document/document_controller.h"

namespace ponglab {

/// The fields of the dialog that edits the current step's `Question`. The step changes only in `applyForm()`.
class QuestionForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        ponglab::DocumentController* document READ getDocument WRITE loadForm REQUIRED NOTIFY formChanged)
    /// `typeIndex` is an `AnswerType`.
    Q_PROPERTY(int typeIndex MEMBER m_typeIndex NOTIFY formChanged)
    /// `choices` and `hints` have one entry on each line.
    Q_PROPERTY(QString choices MEMBER m_choices NOTIFY formChanged)
    Q_PROPERTY(QString hints MEMBER m_hints NOTIFY formChanged)
    Q_PROPERTY(QString answer MEMBER m_answer NOTIFY formChanged)
    Q_PROPERTY(QString tolerance MEMBER m_tolerance NOTIFY formChanged)
    Q_PROPERTY(QString explanation MEMBER m_explanation NOTIFY formChanged)
    Q_PROPERTY(bool hidesPrediction MEMBER m_hidesPrediction NOTIFY formChanged)
    /// `wrongAnswers` and `feedbackTexts` have one element for each row, including the empty rows.
    Q_PROPERTY(QStringList wrongAnswers READ getWrongAnswers NOTIFY formChanged)
    Q_PROPERTY(QStringList feedbackTexts READ getFeedbackTexts NOTIFY formChanged)
    /// The number of rows up to the last one with text, plus one.
    Q_PROPERTY(int visibleRowCount READ getVisibleRowCount NOTIFY formChanged)
    Q_PROPERTY(QString errorText READ getErrorText NOTIFY formChanged)

public:
    [[nodiscard]] DocumentController* getDocument() const { return m_document; }
    /// Copies the question of the current step of `document` into the fields.
    void loadForm(DocumentController* document);
    [[nodiscard]] QStringList getWrongAnswers() const { return m_wrongAnswers; }
    [[nodiscard]] QStringList getFeedbackTexts() const { return m_feedbackTexts; }
    [[nodiscard]] int getVisibleRowCount() const;
    [[nodiscard]] QString getErrorText() const { return m_errorText; }

    Q_INVOKABLE void setWrongAnswer(int rowIndex, const QString& answer, const QString& feedback);
    /// Stores the fields in the step and returns true. If one is invalid, sets `errorText` instead.
    Q_INVOKABLE bool applyForm();

signals:
    void formChanged();

private:
    /// Throws `InputError` if a field is invalid.
    [[nodiscard]] Question makeQuestion() const;
    [[nodiscard]] step_kind::Ask getStepKind() const;

    DocumentController* m_document = nullptr;
    int m_typeIndex = 0;
    QString m_choices;
    QString m_hints;
    QString m_answer;
    QString m_tolerance;
    QString m_explanation;
    bool m_hidesPrediction = true;
    QStringList m_wrongAnswers = QStringList(maxWrongAnswerCount);
    QStringList m_feedbackTexts = QStringList(maxWrongAnswerCount);
    QString m_errorText;
};

} // namespace ponglab
