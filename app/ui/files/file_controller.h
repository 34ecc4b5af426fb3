#pragma once

#include "app/files/document_workflow.h"
#include "app/ui/base/preferences.h"
#include "app/ui/files/file_watcher.h"
#include "app/ui/files/recovery_controller.h"
#include "app/ui/lesson/lesson_controller.h"

#include <QUrl>

namespace ponglab {

/// Opens and saves documents, and handles quitting, by passing events to `m_workflow` and executing the
/// commands that it returns. Emits `savePromptRequested()` before unsaved work is discarded.
class FileController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(ponglab::JobQueue* jobs READ getJobs CONSTANT)
    Q_PROPERTY(ponglab::FileWatcher* watcher READ getFileWatcher CONSTANT)
    Q_PROPERTY(ponglab::RecoveryController* recovery READ getRecoveryController CONSTANT)

public:
    FileController(DocumentController& document, PlaybackController& playback,
                   LessonController& lessonController, Preferences& preferences, Notifier& notifier,
                   const JobQueue& exportJobs);

    [[nodiscard]] auto* getJobs(this auto& self) { return &self.m_jobs; }
    [[nodiscard]] FileWatcher* getFileWatcher() { return &m_watcher; }
    [[nodiscard]] auto* getRecoveryController(this auto& self) { return &self.m_recovery; }

    /// Opens `source`, which is a built-in preset ID, a file path or a link. Displays an error if loading
    /// fails.
    Q_INVOKABLE void openDocumentFromSource(const QString& source);
    Q_INVOKABLE void openUrls(const QList<QUrl>& urls);
    Q_INVOKABLE void showOpenDialog();
    Q_INVOKABLE void createLesson();
    Q_INVOKABLE void copyLinkToClipboard(bool includesNotes);
    Q_INVOKABLE void openDocumentInNewTab();
    Q_INVOKABLE void recoverDocument(int entryIndex);
    /// Removes `path` from the lists of the user's files. In a browser, also deletes the stored file.
    Q_INVOKABLE void removeUserFile(const QString& path);

    /// Opens `loadedDocument` asynchronously, after any save prompt. Returns a positive request ID, with
    /// which `loadedDocumentOpened()` is emitted unless the request is canceled or superseded.
    int openLoadedDocument(const LoadedDocument& loadedDocument);

    /// Saves the document to `SavedState::path`. Shows the save dialog instead if that path is empty, or its
    /// file is not writable or not valid UTF-8.
    Q_INVOKABLE void saveCurrentDocument() { dispatchEvent(workflow::SaveRequested{}); }
    Q_INVOKABLE void showSaveAsDialog() { dispatchEvent(workflow::SaveAsRequested{getDefaultSaveFormat()}); }
    Q_INVOKABLE void showSaveReplayDialog() { dispatchEvent(workflow::SaveAsRequested{SaveFormat::Replay}); }

    /// Returns true if the window can close immediately. Otherwise returns false, and emits `quitApproved()`
    /// after any load or save finishes and the user confirms any save prompt. If `m_exportJobs` is running,
    /// displays an error instead of emitting `quitApproved()`.
    Q_INVOKABLE bool requestWindowClose();
    /// Calls `syncRecoveryFile()`, then emits `quitApproved()` once any load or save has finished.
    void closeWindowWithoutPrompt();

    Q_INVOKABLE bool hasUnsavedMatch() const;

    // Call one of these functions in response to `savePromptRequested()`.
    Q_INVOKABLE void saveChangesAndContinue() { dispatchEvent(workflow::SaveAccepted{}); }
    Q_INVOKABLE void discardChangesAndContinue() { dispatchEvent(workflow::DiscardAccepted{}); }
    Q_INVOKABLE void cancelSavePrompt() { dispatchEvent(workflow::SavePromptCanceled{}); }

signals:
    void savePromptRequested();
    void quitApproved();
    void lessonCreated();
    void loadedDocumentOpened(int requestId);

private:
    using SaveFormat = workflow::SaveFormat;

    [[nodiscard]] QString buildDocumentLink(bool includesNotes) const;

    void dispatchEvent(const workflow::Event& event);
    [[nodiscard]] workflow::DocumentStatus computeDocumentStatus() const;

    void executeCommand(const workflow::ShowSavePrompt& command);
    void executeCommand(const workflow::ShowSaveDialog& command);
    void executeCommand(const workflow::ShowConflictPrompt& command);
    void executeCommand(const workflow::PrepareDocumentForSave& command);
    void executeCommand(const workflow::DiscardRecoveryFile& command);
    void executeCommand(const workflow::ApproveQuit& command);
    void executeCommand(const workflow::LoadDocument& command);
    void executeCommand(const workflow::CheckForConflict& command);
    void executeCommand(const workflow::WriteDocument& command);
    void executeCommand(const workflow::ReplaceDocument& command);
    void executeCommand(const workflow::SyncRecoveryFile& command);

    /// Returns `SaveFormat::Script` if the source is `challengesPresetId` and at most its script has changed.
    /// Otherwise returns the open file's format, or `SaveFormat::Preset` if there is no file.
    [[nodiscard]] SaveFormat getDefaultSaveFormat() const;
    void recordFileInPreferences(const SavedState& savedState);
    [[nodiscard]] ReplayView makeReplayView() const;
    [[nodiscard]] QString formatSaveMessage(const SavedState& newState) const;

    DocumentController& m_document;
    PlaybackController& m_playback;
    LessonController& m_lessonController;
    Preferences& m_preferences;
    Notifier& m_notifier;
    const JobQueue& m_exportJobs;
    workflow::DocumentWorkflow m_workflow;
    int m_lastRequestId = 0;
    JobQueue m_jobs;
    FileWatcher m_watcher;
    RecoveryController m_recovery;
};

} // namespace ponglab
