#pragma once

#include "app/files/document_workflow.h"
#include "app/ui/base/job_queue.h"
#include "app/ui/document/document_controller.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace ponglab {

/// Detects external changes to the open file, and reloads it if the new contents are valid and no unsaved
/// changes would be lost. Emits `conflictDetected()` if the user must choose between the two versions.
class FileWatcher : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")

public:
    using EventHandler = std::function<void(const workflow::Event&)>;

    /// Watches the file of `document`, and reports errors through `notifier`. `jobs` must be the queue that
    /// runs saves, so that a save in progress is not detected as an external change. `eventHandler` receives
    /// the result of `checkForConflict()` and the answer to `conflictDetected()`.
    FileWatcher(DocumentController& document, JobQueue& jobs, Notifier& notifier, EventHandler eventHandler);

    /// Runs the job `jobId` of a `workflow::CheckForConflict` command. The document must have a file.
    void checkForConflict(int jobId) { startDiskCheck(jobId); }
    void showConflictPrompt() { emit conflictDetected(); }

    // Call one of these functions in response to `conflictDetected()`.
    Q_INVOKABLE void keepLocalChanges();
    Q_INVOKABLE void loadExternalChanges();
    Q_INVOKABLE void cancelConflictPrompt() { m_eventHandler(workflow::OverwriteDeclined{}); }

signals:
    void conflictDetected();

private:
    struct FileSnapshot {
        QByteArray fingerprint;
        /// `contents` is `std::nullopt` if the file is unreadable or `fingerprint` equals
        /// `SavedState::fingerprint`.
        std::optional<ParseResult<SavedState>> contents{};
    };

    enum class CheckResult { NoConflict, Reloaded, Conflict };

    void updateWatchedPaths();
    /// Reads the file in a job, then calls `reconcileDocumentWithDisk()`. `jobId` has a value if the check
    /// precedes a save.
    void startDiskCheck(std::optional<int> jobId = std::nullopt);
    CheckResult reconcileDocumentWithDisk(const FileSnapshot& diskState, bool isSaving);
    void handleMissingFile();
    void setOutOfDateFlag(bool isOutOfDate);
    /// Copies `m_externalState` to the `SavedState`, so that the next save overwrites the file.
    void adoptExternalSavedState();
    void reloadDocument();

    DocumentController& m_document;
    JobQueue& m_jobs;
    Notifier& m_notifier;
    EventHandler m_eventHandler;
    QString m_path;
    QFileSystemWatcher m_watcher;
    /// Coalesces the signals of `m_watcher`, because text editors save a file in several operations.
    QTimer m_debounceTimer;
    FileSnapshot m_externalState;
};

} // namespace ponglab
