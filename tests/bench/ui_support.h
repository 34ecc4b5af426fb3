#pragma once

#include "tests/bench/measurement.h"
#include "tests/ui/ui_driver.h"

#include <ctime>

/// A `UiDriver` with mutable access to the models, so that a benchmark can time a call to a model.
class BenchmarkDriver : public UiDriver {
public:
    using UiDriver::getMutableContext;
    using UiDriver::UiDriver;
};

inline double getCpuTimeMilliseconds(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

inline void runTimedEventLoop(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void waitForFrame(QQuickWindow& window)
{
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
    window.update();
    loop.exec();
}

/// Writes `scriptCount` scripts to a subdirectory of `driver.directory` and returns its URL. Each script sets
/// `look_again` to 1, which maximizes the invocation count.
inline QUrl writeFollowerScripts(const UiDriver& driver, int scriptCount)
{
    const QDir directory(driver.directory.filePath(QString::number(scriptCount)));
    directory.mkpath(".");
    for (int scriptIndex = 0; scriptIndex < scriptCount; ++scriptIndex) {
        saveFile(directory.filePath(QString("%1.lua").arg(scriptIndex)), FileFormat::Script,
                 [](QIODevice& file) { file.write("aim = ball.y look_again = 1"); });
    }
    return QUrl::fromLocalFile(directory.path());
}
