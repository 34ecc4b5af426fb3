#include "tests/file_support.h"

#include <QProcess>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace memory_test {

class PeakMemoryUsageTest : public QObject {
    Q_OBJECT

    /// Runs `PROGRAM_PATH` with `commandLine` in a temporary directory. Returns the peak resident set size in
    /// KiB, or 0 if the process fails. Uses `wait4`, because `QProcess` does not report resource usage.
    static long measurePeakMemory(const QString& commandLine)
    {
        QByteArrayList arguments{PROGRAM_PATH};
        for (const QString& argument : QProcess::splitCommand(commandLine))
            arguments << argument.toLocal8Bit();
        std::vector<char*> argumentPointers;
        for (QByteArray& argument : arguments)
            argumentPointers.push_back(argument.data());
        argumentPointers.push_back(nullptr);

        const TemporaryDirectory directory;
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addchdir_np(&actions, qPrintable(directory.path()));
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        pid_t processId = 0;
        const int spawnError =
            posix_spawn(&processId, PROGRAM_PATH, &actions, nullptr, argumentPointers.data(), environ);
        posix_spawn_file_actions_destroy(&actions);

        int status = 0;
        rusage usage{};
        if (spawnError != 0 || wait4(processId, &status, 0, &usage) != processId || status != 0)
            return 0;
        return usage.ru_maxrss;
    }

private slots:
    void boundsPeakMemoryGrowthForLargerJob_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("jobSize");

        QTest::newRow("GIF of 720 ticks, then 7,200")
            << "export zero-player-standard --to %1 -o a.gif" << 720;
        QTest::newRow("sweep of 50,000 matches, then 500,000")
            << "sweep zero-player-standard --set rules.winning_score=1 --matches %1" << 50'000;
    }

    void boundsPeakMemoryGrowthForLargerJob()
    {
        QFETCH(QString, command);
        QFETCH(int, jobSize);
        const long baselinePeak = measurePeakMemory(command.arg(jobSize));
        const long scaledPeak = measurePeakMemory(command.arg(10 * jobSize));
        QCOMPARE_GT(baselinePeak, 0);
        QCOMPARE_GT(scaledPeak, 0);
        QCOMPARE_LT(scaledPeak, baselinePeak + baselinePeak / 4);
    }
};

QTEST_GUILESS_MAIN(PeakMemoryUsageTest)

} // namespace memory_test

#include "memory_test.moc"
