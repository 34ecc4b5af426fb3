#include "app/base/main_thread.h"

#include <QCoreApplication>
#include <QTest>

#include <future>

namespace main_thread_dispatch_test {

class MainThreadDispatchTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QCoreApplication> m_application;

    static std::future<void> dispatchFunctionFromWorkerThread(const std::function<void()>& function)
    {
        return std::async(std::launch::async, ponglab::runOnMainThread, function);
    }

    static bool isFutureReady(const std::future<void>& future)
    {
        return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

private slots:
    void init()
    {
        static int argc = 0;
        m_application = std::make_unique<QCoreApplication>(argc, nullptr);
    }

    void cleanup() { m_application.reset(); }

    void runsFunctionOnMainThread()
    {
        std::thread::id threadId;
        const std::future<void> future =
            dispatchFunctionFromWorkerThread([&] { threadId = std::this_thread::get_id(); });
        QTRY_VERIFY(isFutureReady(future));
        QVERIFY(threadId == std::this_thread::get_id());
    }

    void rethrowsExceptionOnWorkerThread()
    {
        std::future<void> future = dispatchFunctionFromWorkerThread([] { throw std::out_of_range("index"); });
        QTRY_VERIFY(isFutureReady(future));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, future.get());
    }

    void unblocksWorkerOnApplicationDestruction()
    {
        std::future<void> future = dispatchFunctionFromWorkerThread([] {});
        QVERIFY(future.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout);
        m_application.reset();
        QVERIFY_THROWS_EXCEPTION(std::future_error, future.get());
    }
};

QTEST_APPLESS_MAIN(MainThreadDispatchTest)

} // namespace main_thread_dispatch_test

#include "main_thread_dispatch_test.moc"
