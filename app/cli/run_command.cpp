#include "app/cli/command_line.h"
#include "app/files/file_io.h"
#include "app/platform/platform.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QFutureWatcher>
#include <QTimer>

#include <iostream>

namespace ponglab::cli {
namespace {

constexpr std::string_view clearLineSequence = "\x1b[K";

void printProgressBar(int progressValue)
{
    constexpr int width = 30;
    const auto filledWidth = static_cast<std::size_t>(progressValue * width / JobContext::progressStepCount);
    std::cerr << clearLineSequence << '[' << std::string(filledWidth, '#')
              << std::string(width - filledWidth, '.') << "] "
              << 100 * progressValue / JobContext::progressStepCount << "%\r";
}

} // namespace

void runCommandOnWorkerThread(const Command& command)
{
    QFutureWatcher<Continuation> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &QCoreApplication::quit);
    bool hasProgressBar = false;
    const auto clearProgressAndReraiseSignal = [&] {
        std::cerr << (hasProgressBar ? clearLineSequence : "");
        platform::reraiseStopSignal();
    };
    platform::installStopSignalHandler(&watcher, [&] {
        watcher.cancel();
        // A worker that is blocked on a full pipe never checks for cancellation, so the process terminates
        // after `cleanupTimeout`.
        constexpr std::chrono::milliseconds cleanupTimeout(500);
        QTimer::singleShot(cleanupTimeout, &watcher, clearProgressAndReraiseSignal);
    });

    constexpr int progressBarDelayMilliseconds = 100;
    const bool canShowProgressBar =
        platform::isTerminal(stderr) && (!command.isOutputStreamed() || !platform::isTerminal(stdout));
    QElapsedTimer elapsedTimer;
    elapsedTimer.start();
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, [&](int progressValue) {
        hasProgressBar = canShowProgressBar && elapsedTimer.hasExpired(progressBarDelayMilliseconds);
        if (hasProgressBar)
            printProgressBar(progressValue);
    });

    watcher.setFuture(startJob([&command](JobContext& job) -> Continuation {
        QFile standardOutput;
        if (!standardOutput.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered))
            throw OperationError(makeMessage("could not write to standard output: {reason}",
                                             {{"reason", standardOutput.errorString()}}));
        try {
            command.executeCommand(standardOutput, job);
        } catch (const WriteError& error) {
            throw OperationError(makeMessage("could not write to standard output: {reason}",
                                             {{"reason", error.getMessage()}}));
        }
        return [] {};
    }));
    QCoreApplication::exec();

    clearProgressAndReraiseSignal();
    watcher.result()();
}

} // namespace ponglab::cli
