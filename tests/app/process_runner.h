#pragma once

#include "tests/file_support.h"

#include <QProcess>

struct ProcessResult {
    int exitCode = -1;
    QByteArray standardOutput;
    QString standardError;

    [[nodiscard]] QList<QByteArrayList> parseCsvRows() const
    {
        QList<QByteArrayList> rows;
        for (const QByteArray& line : standardOutput.trimmed().split('\n'))
            rows << line.split(',');
        return rows;
    }
};

inline void startProcessWithoutDisplay(QProcess& process, const QString& workingDirectory,
                                       const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(workingDirectory);
    process.start(program, arguments);
}

inline ProcessResult runProgram(const TemporaryDirectory& workingDirectory, const QString& arguments,
                                const QString& program = PROGRAM_PATH)
{
    QProcess process;
    startProcessWithoutDisplay(process, workingDirectory.path(), program, QProcess::splitCommand(arguments));
    const bool hasExitedNormally =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExitedNormally ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}
