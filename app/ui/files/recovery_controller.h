#pragma once

#include "app/files/recovery_file.h"
#include "app/ui/base/job_queue.h"
#include "app/ui/playback/playback_controller.h"

namespace ponglab {

/// Writes unsaved edits and matches to `m_recoveryPath`, and lists the recovery files of earlier documents in
/// `m_entries`.
class RecoveryController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    /// `entryLabels` has one label per element of `m_entries`, newest first.
    Q_PROPERTY(QStringList entryLabels READ getEntryLabels NOTIFY entriesChanged)
    /// The indices in `entryLabels` of the newest entry with `hasUnsavedWork` and the newest entry with
    /// `hasUnsavedMatch` or `hasAnswers`. Dismissed entries are omitted.
    Q_PROPERTY(QList<int> suggestedIndices READ getSuggestedIndices NOTIFY entriesChanged)

public:
    RecoveryController(DocumentController& document, const PlaybackController& playback, Notifier& notifier);

    [[nodiscard]] QStringList getEntryLabels() const;
    [[nodiscard]] QList<int> getSuggestedIndices() const;
    [[nodiscard]] QString getEntryPath(int index) const
    {
        return index >= 0 && index < std::ssize(m_entries) ? m_entries[index].path : "";
    }

    /// Changes the file suffix of each entry in `suggestedIndices` to `dismissedSuffix`. The entries remain
    /// in `entryLabels`.
    Q_INVOKABLE void dismissSuggestions();

    /// Calls `syncRecoveryFile()`, and deletes `path` if it succeeds. `path` is the file from which the open
    /// document was recovered.
    void adoptRecoveryFile(const QString& path);

    /// Deletes `m_recoveryPath`, and writes no new recovery file until another document opens.
    void discardRecoveryFile();

    [[nodiscard]] const QString& getRecoveryPath() const { return m_recoveryPath; }
    /// Returns the current path of the recovery file that was written to `path`, or an empty string if it has
    /// been deleted or its document is open. Must be called in a storage transaction.
    [[nodiscard]] static QString findRecoverableFile(const QString& path);

    /// Starts any scheduled write. Returns true if the document has work that is not yet in the recovery
    /// file.
    bool flushPendingChanges();

    [[nodiscard]] bool isUpToDate() const { return !m_syncTimer.isActive() && !m_jobs.isRunning(); }
    /// Writes `m_recoveryPath` in the background. Deletes it instead if `m_isDiscarded` is true, or if
    /// `isWorthRecovering()` is false. Calls `continuation` afterward, even if writing
    /// fails.
    void syncRecoveryFile(const Continuation& continuation = {});

    /// Returns the argument of `adoptRecoveryFile()` until `getRecoveryPath()` has replaced that file.
    [[nodiscard]] QString getAdoptedPath() const { return m_adoptedPath; }

signals:
    void entriesChanged();

private:
    void scheduleRecoverySync(int delayMilliseconds);
    void setRecoveryPath(const QString& path);
    void pruneAndReloadEntries();
    /// Runs `modifyFiles` after the pending jobs. A failure is not reported, because it loses no work.
    void addCleanupJob(const std::function<void()>& modifyFiles);
    /// Renames `path` to have `dismissedSuffix`, after the pending jobs.
    void dismissRecoveryFile(const QString& path);

    DocumentController& m_document;
    Notifier& m_notifier;
    QString m_recoveryPath;
    /// Prevents other application instances from listing or deleting `m_recoveryPath`.
    std::shared_ptr<platform::FileLock> m_lock;
    bool m_hasRecoveryFile = false;
    bool m_hasFailed = false;
    std::vector<RecoveryMetadata> m_entries;
    /// `m_adoptedPath` is omitted from `m_entries`. It is deleted once `m_recoveryPath` has been written.
    QString m_adoptedPath;
    bool m_isDiscarded = false;
    QTimer m_syncTimer;
    JobQueue m_jobs;
};

} // namespace ponglab
