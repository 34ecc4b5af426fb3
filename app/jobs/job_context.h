#pragma once

#include <QFuture>
#include <QPromise>
#include <QThread>

#include <exception>
#include <functional>

namespace ponglab {

struct JobCanceledError : std::exception {};

/// The callback that a `JobFunction` returns. The caller of `startJob()` must invoke it on the calling
/// thread.
using Continuation = std::function<void()>;

/// Gives a job thread-safe progress reporting and cancellation. `reportProgress()` and
/// `throwIfCancellationRequested()` do nothing if `promise` is null.
class JobContext {
public:
    static constexpr int progressStepCount = 1000;

    explicit JobContext(QPromise<Continuation>* promise = nullptr) : m_promise(promise) {}

    /// Sets the job's progress to `fraction`, which must not be negative and is capped at 1. Throws
    /// `JobCanceledError` if the job has been canceled.
    void reportProgress(double fraction) const;
    void throwIfCancellationRequested() const;

private:
    QPromise<Continuation>* m_promise;
};

using JobFunction = std::function<Continuation(JobContext&)>;

/// Runs `function` on a worker thread with `priority`. If `function` throws, the future holds a
/// `Continuation` that rethrows the exception. The future has no result if it is canceled before `function`
/// finishes.
[[nodiscard]] QFuture<Continuation> startJob(const JobFunction& function,
                                             QThread::Priority priority = QThread::NormalPriority);

[[nodiscard]] int getLogicalCoreCount();

/// Calls `function(index)` for each `index` in [0, `taskCount`) on up to `threadCount` threads, including the
/// calling thread, and blocks until the calls finish. If a call throws, skips the remaining indices and
/// rethrows the first exception.
void runTasksInParallel(std::size_t taskCount, int threadCount,
                        const std::function<void(std::size_t)>& function);

} // namespace ponglab
