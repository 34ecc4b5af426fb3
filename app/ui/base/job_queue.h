#pragma once

#include "app/files/file_format.h"
#include "app/jobs/job_context.h"
#include "app/ui/base/notifier.h"

#include <QFutureWatcher>

#include <deque>

namespace ponglab {

/// Runs background jobs sequentially, with progress reporting and cancellation. The destructor does not wait
/// for the running job, so a `JobFunction` must not access GUI-thread objects. The `Continuation` that it
/// returns runs on the GUI thread. It is discarded if the `JobQueue` has been destroyed, or if the job has
/// been canceled and is not a write job.
class JobQueue : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool isRunning READ isRunning NOTIFY runningStateChanged)
    Q_PROPERTY(QString label MEMBER m_label NOTIFY runningStateChanged)
    Q_PROPERTY(double progress READ getProgress NOTIFY progressChanged)

public:
    explicit JobQueue(Notifier& notifier, QThread::Priority priority = QThread::NormalPriority);
    ~JobQueue() override { m_watcher.cancel(); }

    /// Queues `function`. Calls `abortHandler`, if set, on the GUI thread if the job's `Continuation` is
    /// discarded by a cancellation, or if `function` or that `Continuation` throws.
    void addJob(const QString& label, const JobFunction& function, const Continuation& abortHandler = {});

    /// Cancels the running job, clears `m_pendingJobs`, and then calls `addJob(label, function)`.
    void replaceJobs(const QString& label, const JobFunction& function);

    /// Queues `function`, which modifies the file at `path`. If `function` returns a `Continuation`, that
    /// continuation runs even if the job has been canceled, whereas `addJob()` would discard it.
    void addWriteJob(const QString& path, const JobFunction& function, const Continuation& abortHandler = {});

    /// Queues a write job that calls `saveFile()` with `path`, `format` and `writeContents`. On success, the
    /// job calls `platform::startBrowserDownload()` and `Notifier::showInfo()`.
    void addSaveJob(const QString& path, FileFormat format,
                    const std::function<void(QIODevice&, JobContext&)>& writeContents);

    /// Cancels the running job. Unlike `cancelAllJobs()`, does not clear `m_pendingJobs`.
    Q_INVOKABLE void cancelCurrentJob();
    void cancelAllJobs();

    [[nodiscard]] bool isRunning() const
    {
        return !m_pendingJobs.empty() || (m_isBusy && !m_watcher.isCanceled());
    }
    [[nodiscard]] double getProgress() const
    {
        return double(m_watcher.progressValue()) / JobContext::progressStepCount;
    }

signals:
    void runningStateChanged();
    void progressChanged();

private:
    struct QueuedJob {
        QString label;
        JobFunction function;
        Continuation abortHandler;
        /// Stores the `Continuation` of a write job, because a canceled `QFuture` discards its result.
        std::shared_ptr<Continuation> writeContinuation{};
    };

    void clearPendingJobs();
    void startNextJob();
    void handleJobFinished();

    Notifier& m_notifier;
    QThread::Priority m_priority;
    std::deque<QueuedJob> m_pendingJobs;
    QFutureWatcher<Continuation> m_watcher;
    bool m_isBusy = false;
    QString m_label;
    Continuation m_abortHandler;
    std::shared_ptr<Continuation> m_writeContinuation;
};

/// Returns max(1, `getLogicalCoreCount()` − 1), which reserves one core of a multicore CPU for the GUI
/// thread.
[[nodiscard]] inline int getWorkerThreadCount()
{
    return std::max(1, getLogicalCoreCount() - 1);
}

} // namespace ponglab
