#pragma once

#include "app/base/text_formatting.h"
#include "app/files/document_io.h"
#include "app/ui/base/notifier.h"
#include "core/document/undo_history.h"

namespace ponglab {

class Playhead;
class PresentationModel;

/// Owns the `UndoHistory`, the `Playhead` and the `PresentationModel`. The view models and QML modify the
/// `Document` and the current time only through this class. It updates all three before it emits a signal, so
/// every slot reads consistent values, regardless of the order of the connections.
class DocumentController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(QString title READ getTitle NOTIFY documentChanged)
    Q_PROPERTY(QString summary READ getSummary NOTIFY documentChanged)
    /// `source` is `SavedState::path` if `hasFile` is true, otherwise `SavedState::name` (such as a built-in
    /// preset ID).
    Q_PROPERTY(QString source READ getSource NOTIFY savedStateChanged)
    Q_PROPERTY(bool hasFile READ hasFile NOTIFY savedStateChanged)

    /// `replayFileName` is empty unless the file of the document is a replay.
    Q_PROPERTY(QString replayFileName READ getReplayFileName NOTIFY savedStateChanged)
    Q_PROPERTY(bool hasNotes READ hasNotes NOTIFY documentChanged)
    Q_PROPERTY(bool hasUnsavedChanges READ hasUnsavedChanges NOTIFY savedStateChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY documentChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY documentChanged)
    Q_PROPERTY(bool hasUncommittedSessionChanges READ hasUncommittedSessionChanges NOTIFY documentChanged)
    Q_PROPERTY(int stepNumber READ getStepNumber NOTIFY documentChanged)
    Q_PROPERTY(int maxTextLength READ getMaxTextLength CONSTANT)

public:
    DocumentController(const LoadedDocument& loadedDocument, Notifier& notifier);
    ~DocumentController() override;
    Q_DISABLE_COPY_MOVE(DocumentController)

    [[nodiscard]] Notifier& getNotifier() const { return m_notifier; }
    [[nodiscard]] Playhead& getPlayhead() const { return *m_playhead; }
    [[nodiscard]] PresentationModel& getPresentationModel() const { return *m_presentation; }
    [[nodiscard]] const Document& getState() const { return m_history.getDocument(); }
    /// Returns a copy of `getState()` with the active recording's `resumeTick` set to the playhead's tick.
    [[nodiscard]] Document makeSnapshot() const;
    /// Returns `Document::getPersistentSettings()` if `stepNumber` is positive. Otherwise returns
    /// `m_initialSettings`, which was resolved from `SavedState::preset` when the document was opened.
    [[nodiscard]] AnySettings getBaselineSettings() const
    {
        return getStepNumber() > 0 ? getState().getPersistentSettings() : m_initialSettings;
    }
    [[nodiscard]] const SavedState& getSavedState() const { return m_savedState; }

    [[nodiscard]] QString getTitle() const { return convertToQString(getState().preset.title); }
    [[nodiscard]] QString getSummary() const { return convertToQString(getState().preset.summary); }
    [[nodiscard]] QString getSource() const { return hasFile() ? m_savedState.path : m_savedState.name; }
    /// Returns `title` in lowercase with hyphens between words, truncated to 60 UTF-16 code units. Returns
    /// `SavedState::name` if that string is empty.
    [[nodiscard]] QString makeExportBaseName() const;
    [[nodiscard]] bool hasFile() const { return !m_savedState.path.isEmpty(); }
    [[nodiscard]] QString getReplayFileName() const;
    [[nodiscard]] bool hasNotes() const { return ponglab::hasNotes(getState().preset); }
    [[nodiscard]] bool hasUnsavedChanges() const { return m_savedState.hasUnsavedChanges(getState()); }
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }
    [[nodiscard]] bool hasUncommittedSessionChanges() const
    {
        return getState().hasUncommittedSessionChanges();
    }
    [[nodiscard]] bool isStudentView() const { return m_isStudentView; }
    [[nodiscard]] int getStepNumber() const { return getState().getStepNumber(); }
    [[nodiscard]] static int getMaxTextLength() { return maxTextLength; }

    /// `getDocumentGeneration()` increases on every `setDocument()`, and `getRevision()` on every
    /// `documentChanged()`. Callers store either value and compare it later to detect an intervening change.
    [[nodiscard]] int getDocumentGeneration() const { return m_documentGeneration; }
    [[nodiscard]] int getRevision() const { return m_revision; }
    /// Increases on every `stepStarted()` and `stepRestored()`.
    [[nodiscard]] int getStepEntryCount() const { return m_stepEntryCount; }

    /// Replaces the document with `loadedDocument`, clears the undo history, and goes to `initialStep` if it
    /// is positive. `loadedDocument.isStudentView`, if set, replaces `m_isStudentView`. If `m_isStudentView`
    /// is then true and `loadedDocument` is a built-in preset with no file path, first applies
    /// `convertToStudentCopy()`.
    void setDocument(LoadedDocument loadedDocument);
    void setSavedState(SavedState savedState);
    /// Emits `savedStateChanged()`. Call it after recording human input, which can change
    /// `hasUnsavedChanges()`.
    void notifyInputRecorded() { emit savedStateChanged(); }

    /// Applies `action` at the playhead's tick and returns true. If applying `action` throws, displays the
    /// error and returns false. Consecutive calls with `isDragging` set form one undo step.
    bool applyAction(const Action& action, bool isDragging = false);
    /// Applies `assignments` with `action::ChangeStepSettings` while a step is being edited, and otherwise
    /// with `action::ChangeSettings`.
    void changeSettings(const Assignments& assignments, bool isDragging = false);
    /// Stores `comparison` in the current step while that is a comparison step and is being edited, and
    /// otherwise applies `action::SetComparison`.
    void setComparison(const Comparison& comparison, bool isDragging = false);

    /// Ends any unfinished drag, so that the next `applyAction()` with `isDragging` set starts a new undo
    /// step.
    Q_INVOKABLE void endDrag() { m_history.endDrag(); }
    Q_INVOKABLE void undoAction();
    Q_INVOKABLE void redoAction();
    void rollBackAction();

    void setTitleAndSummary(const QString& title, const QString& summary);
    // Consecutive calls of `editTitle()` or `editSummary()` form one undo step. Both display an error and
    // change nothing if the argument exceeds `maxTextLength`. A blank `title` is ignored.
    Q_INVOKABLE void editTitle(const QString& title);
    Q_INVOKABLE void editSummary(const QString& summary);
    Q_INVOKABLE void commitOverrides() { applyAction(action::CommitOverrides{}); }
    Q_INVOKABLE void discardOverrides() { applyAction(action::GoToStep{getStepNumber()}); }

    /// Moves the playhead to `time` (in fractional ticks), clamped to [0, `maxTick`]. Extends the recording
    /// if it ends before `time`, and stops at its end if that fails.
    void seekToTime(double time);
    /// Simulates the active recording up to `tick`, without moving the playhead, and returns true. If memory
    /// is insufficient, stops earlier, displays an error and returns false.
    bool extendRecording(Tick tick);
    void setControls(const Controls& controls) { m_history.setControls(controls); }

signals:
    /// Emitted before `setDocument()` replaces the document; `documentOpened()` is emitted afterward.
    void documentClosing();
    void documentOpened();
    void documentChanged();
    void savedStateChanged();
    /// Emitted last after a change that starts or restarts a lesson step, such as `action::GoToStep` or
    /// `setDocument()`. Also emitted if such a change sets `stepNumber` to 0 (no active step).
    void stepStarted();
    /// Emitted last after a change that makes another step current without starting its game, such as an
    /// `undoAction()`, or the recovery of a session.
    void stepRestored();

private:
    enum class StepTransition { None, Start, Restore };

    /// Calls `modifyHistory`, updates `m_playhead` and `m_presentation`, and emits the signals. `transition`
    /// becomes `StepTransition::Restore` if it is `None` and the call changes the current step's identity,
    /// kinds or start. Propagates an exception from `modifyHistory`.
    void changeDocument(const std::function<void()>& modifyHistory, StepTransition transition);
    /// Unless `transition` is `None`, the presentation moves to `stageIndex` and loses its overrides.
    void updateDerivedState(StepTransition transition, int stageIndex = 0);
    void publishDocumentChange();
    void publishStepTransition(StepTransition transition);
    void applyHistoryOperation(void (UndoHistory::*operation)(Tick));

    Notifier& m_notifier;
    UndoHistory m_history;
    SavedState m_savedState;
    AnySettings m_initialSettings;
    std::unique_ptr<Playhead> m_playhead;
    std::unique_ptr<PresentationModel> m_presentation;
    int m_documentGeneration = 0;
    int m_revision = 0;
    int m_stepEntryCount = 0;
    bool m_isStudentView = false;
};

/// Returns the trimmed `text` as UTF-8. Throws `InputError` if the trimmed `text` has more than
/// `maxTextLength` graphemes.
[[nodiscard]] std::string trimAndValidateText(const QString& text);

} // namespace ponglab
