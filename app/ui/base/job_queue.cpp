#include "app/ui/base/job_queue.h"

#include "app/base/text_formatting.h"
#include "app/files/file_io.h"
#include "app/platform/platform.h"

#include <QFileInfo>

#include <utility>

namespace ponglab {

JobQueue::JobQueue(Notifier& notifier, QThread::Priority priority)
    : m_notifier(notifier), m_priority(priority)
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &JobQueue::progressChanged);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &JobQueue::handleJobFinished);
}

void JobQueue::addJob(const QString& label, const JobFunction& function, const Continuation& abortHandler)
{
    m_pendingJobs.push_back({label, function, abortHandler});
    startNextJob();
}

void JobQueue::replaceJobs(const QString& label, const JobFunction& function)
{
    clearPendingJobs();
    m_watcher.cancel();
    addJob(label, function);
}

void JobQueue::addWriteJob(const QString& path, const JobFunction& function, const Continuation& abortHandler)
{
    const auto writeContinuation = std::make_shared<Continuation>();
    m_pendingJobs.push_back(
        {translateToQString("Saving {file}", {{"file", QFileInfo(path).fileName()}}),
         [function, writeContinuation](JobContext& job) { return *writeContinuation = function(job); },
         abortHandler, writeContinuation});
    startNextJob();
}

void JobQueue::addSaveJob(const QString& path, FileFormat format,
                          const std::function<void(QIODevice&, JobContext&)>& writeContents)
{
    addWriteJob(path, [this, path, format, writeContents](JobContext& job) -> Continuation {
        saveFile(path, format, [&](QIODevice& file) {
            writeContents(file, job);
            job.throwIfCancellationRequested();
        });
        return [this, path] {
            platform::startBrowserDownload(path);
            m_notifier.showInfo(translateToQString("Saved {file}", {{"file", QFileInfo(path).fileName()}}));
        };
    });
}

void JobQueue::cancelCurrentJob()
{
    m_watcher.cancel();
    emit runningStateChanged();
}

void JobQueue::cancelAllJobs()
{
    clearPendingJobs();
    cancelCurrentJob();
}

void JobQueue::clearPendingJobs()
{
    for (const QueuedJob& job : std::exchange(m_pendingJobs, {})) {
        if (job.abortHandler)
            m_notifier.runAndReportErrors(job.abortHandler);
    }
}

void JobQueue::startNextJob()
{
    if (!m_isBusy && !m_pendingJobs.empty()) {
        m_isBusy = true;
        m_label = m_pendingJobs.front().label;
        m_abortHandler = m_pendingJobs.front().abortHandler;
        m_writeContinuation = m_pendingJobs.front().writeContinuation;
        m_watcher.setFuture(startJob(m_pendingJobs.front().function, m_priority));
        m_pendingJobs.pop_front();
        emit progressChanged();
    }
    emit runningStateChanged();
}

void JobQueue::handleJobFinished()
{
    m_isBusy = false;
    // The job's `Continuation` can start another job, which overwrites `m_abortHandler`.
    const Continuation abortHandler = std::exchange(m_abortHandler, {});
    bool hasSucceeded = false;
    if (!m_watcher.isCanceled())
        hasSucceeded = m_notifier.runAndReportErrors(m_watcher.result());
    else if (m_writeContinuation && *m_writeContinuation)
        hasSucceeded = m_notifier.runAndReportErrors(Continuation(*m_writeContinuation));
    if (!hasSucceeded && abortHandler)
        m_notifier.runAndReportErrors(abortHandler);
    startNextJob();
}

} // namespace ponglab
