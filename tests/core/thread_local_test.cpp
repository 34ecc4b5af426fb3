#include <QTest>

#include <algorithm>
#include <array>
#include <thread>

namespace thread_local_test {

/// `LuaSandbox` and Qt rely on `thread_local` objects. Some MinGW configurations free their emulated
/// thread-local storage before running the destructors of those objects.
class ThreadLocalTest : public QObject {
    Q_OBJECT

    struct DestructorProbe {
        static constexpr int pattern = 0x1234;

        DestructorProbe() { values.fill(pattern); }
        ~DestructorProbe() { wasIntact = std::ranges::count(values, pattern) == std::ssize(values); }

        std::array<int, 32> values{};
    };

    static inline bool wasIntact = false;

private slots:
    void preservesThreadLocalStorageDuringDestruction()
    {
        std::thread([] { thread_local const DestructorProbe probe; }).join();
        QVERIFY(wasIntact);
    }
};

QTEST_APPLESS_MAIN(ThreadLocalTest)

} // namespace thread_local_test

#include "thread_local_test.moc"
