#include "app/jobs/job_context.h"

#include "core/base/memory_check.h"

#include <QCoreApplication>
#include <QFutureSynchronizer>
#include <QPointer>
#include <QtConcurrentRun>

#include <map>
#include <mutex>

namespace ponglab {

void JobContext::reportProgress(double fraction) const
{
    throwIfCancellationRequested();
    throwIfMemoryIsLow();
    if (m_promise)
        m_promise->setProgressValue(static_cast<int>(progressStepCount * std::min(fraction, 1.0)));
}

void JobContext::throwIfCancellationRequested() const
{
    if (m_promise && m_promise->isCanceled())
        throw JobCanceledError();
}

QFuture<Continuation> startJob(const JobFunction& function, QThread::Priority priority)
{
    // `pool` has no practical thread limit, so that a long experiment cannot delay a save. The
    // `QCoreApplication` owns `pool`.
    static std::map<QThread::Priority, QPointer<QThreadPool>> pools;
    QPointer<QThreadPool>& pool = pools[priority];
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(std::numeric_limits<short>::max());
        pool->setThreadPriority(priority);
    }
    return QtConcurrent::run(pool.data(), [function](QPromise<Continuation>& promise) {
        promise.setProgressRange(0, JobContext::progressStepCount);
        try {
            JobContext job(&promise);
            promise.addResult(function(job));
        } catch (...) {
            promise.addResult(
                Continuation([error = std::current_exception()] { std::rethrow_exception(error); }));
        }
    });
}

int getLogicalCoreCount()
{
    return QThread::idealThreadCount();
}

void runTasksInParallel(std::size_t taskCount, int threadCount,
                        const std::function<void(std::size_t)>& function)
{
    std::atomic<std::size_t> nextIndex = 0;
    std::once_flag firstErrorFlag;
    std::exception_ptr firstError;
    const auto runWorker = [&] {
        try {
            for (std::size_t index = nextIndex++; index < taskCount; index = nextIndex++)
                function(index);
        } catch (...) {
            nextIndex = taskCount;
            std::call_once(firstErrorFlag, [&] { firstError = std::current_exception(); });
        }
    };

    QFutureSynchronizer<void> workers;
    for (int workerIndex = 1; workerIndex < threadCount; ++workerIndex)
        workers.addFuture(QtConcurrent::run(runWorker));
    runWorker();
    workers.waitForFinished();
    if (firstError)
        std::rethrow_exception(firstError);
}

} // namespace ponglab
