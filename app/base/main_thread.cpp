#include "app/base/main_thread.h"

#include <QCoreApplication>
#include <QThread>

#include <future>
#include <mutex>

namespace ponglab {
namespace {

std::mutex taskReceiverMutex;
/// Destroying `taskReceiver` discards its queued tasks, which unblocks the workers in `runOnMainThread()`.
/// `taskReceiver` must therefore be destroyed before `QCoreApplication` waits for its thread pools.
std::unique_ptr<QObject> taskReceiver;

void createTaskReceiver()
{
    taskReceiver = std::make_unique<QObject>();
    qAddPostRoutine([] {
        const std::scoped_lock lock(taskReceiverMutex);
        taskReceiver.reset();
    });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(createTaskReceiver)

bool isMainThread()
{
    const QCoreApplication* application = QCoreApplication::instance();
    return application && application->thread() == QThread::currentThread();
}

void runOnMainThread(std::function<void()> function)
{
    if (isMainThread())
        return function();

    std::packaged_task<void()> task(std::move(function));
    std::future<void> result = task.get_future();
    {
        auto invokeTask = [task = std::move(task)] mutable { task(); };
        const std::scoped_lock lock(taskReceiverMutex);
        if (taskReceiver)
            QMetaObject::invokeMethod(taskReceiver.get(), std::move(invokeTask), Qt::QueuedConnection);
    }
    result.get();
}

} // namespace ponglab
