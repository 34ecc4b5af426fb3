#include "app/jobs/job_context.h"
#include "tests/file_support.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#else
#include <share.h>
#endif

namespace file_save_test {

#ifdef Q_OS_UNIX
namespace {

constexpr gid_t sharedGroup = 60'000;

struct stat getFileStatus(const QString& path)
{
    struct stat status{};
    stat(qPrintable(path), &status);
    return status;
}

} // namespace
#endif

class FileSaveTest : public QObject {
    Q_OBJECT

    /// Saves `bytes` to `path` as `format`. Returns the message of the `UserError` that `saveFile` throws, or
    /// an empty string on success.
    static QString captureSaveError(const QString& path, const QByteArray& bytes,
                                    FileFormat format = FileFormat::Gif)
    {
        try {
            saveFile(path, format, [&](QIODevice& file) { writeAllBytes(file, bytes); });
            return {};
        } catch (const UserError& error) {
            return error.what();
        }
    }

private slots:
    void rejectsSuffixOfOtherFormat_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"a.toml", "a.LUA", "a.ponglab", "a.csv", "a.png", "a.svg", "a.pdf", "a.jpg", "a.docx"})
            QTest::newRow(name) << name;
    }

    void rejectsSuffixOfOtherFormat()
    {
        QFETCH(QString, name);
        TemporaryDirectory directory;
        const QString path = directory.writeFile(name, "old");
        VERIFY_CONTAINS_ALL(captureSaveError(path, "new"), name + "|contradicts the format gif");
        QCOMPARE(readFileBytes(path), "old");
    }

    void acceptsNonconflictingSuffix()
    {
        const TemporaryDirectory directory;
        for (const char* name : {"a", "a.GIF", "a.gif.new", "lesson.2"})
            QCOMPARE(captureSaveError(directory.filePath(name), "new"), QString());
    }

    void preservesExistingFileAndRemovesTemporaryFileOnCancel()
    {
        TemporaryDirectory directory;
        const QString path = directory.writeFile("a.gif", "old");
        const auto writeThenCancel = [](QIODevice& file) {
            writeAllBytes(file, QByteArray(100'000, 'x'));
            throw JobCanceledError();
        };
        QVERIFY_THROWS_EXCEPTION(JobCanceledError, saveFile(path, FileFormat::Gif, writeThenCancel));
        QCOMPARE(readFileBytes(path), "old");
        QCOMPARE(directory.listFileNames(), {"a.gif"});
    }

    void reportsMissingDirectory()
    {
        TemporaryDirectory directory;
        VERIFY_CONTAINS_ALL(captureSaveError(directory.filePath("nowhere/a.gif"), "new"),
                            "nowhere/a.gif|does not exist");
        QVERIFY(directory.listFileNames().isEmpty());
    }

#ifdef Q_OS_UNIX
    void writesToFifoWithoutReplacingIt()
    {
        TemporaryDirectory directory;
        QFile pipe(directory.filePath("a.gif"));
        QCOMPARE(mkfifo(qPrintable(pipe.fileName()), S_IRWXU), 0);
        QVERIFY(pipe.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        QCOMPARE(captureSaveError(pipe.fileName(), "new"), QString());
        QVERIFY(!QFileInfo(pipe.fileName()).isFile());
        QCOMPARE(pipe.read(3), "new");
    }

    /// `RLIMIT_FSIZE` simulates a full disk. With `size` = 200, the write is buffered and fails only in the
    /// final flush.
    void preservesExistingFileOnWriteFailure()
    {
        TemporaryDirectory directory;
        const QString path = directory.writeFile("a.toml", "old");
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        std::signal(SIGXFSZ, SIG_IGN);
        for (const int size : {200, 1'000'000}) {
            const rlimit reducedLimit{100, originalLimit.rlim_max};
            setrlimit(RLIMIT_FSIZE, &reducedLimit);
            const QString error = captureSaveError(path, QByteArray(size, 'x'), FileFormat::Preset);
            setrlimit(RLIMIT_FSIZE, &originalLimit);
            VERIFY_CONTAINS_ALL(error, path + '|' + qt_error_string(EFBIG));
            QCOMPARE(readFileBytes(path), "old");
            QCOMPARE(directory.listFileNames(), {"a.toml"});
        }
    }

    void replacesFileWithMaxLengthName()
    {
        const TemporaryDirectory directory;
        const QString path = directory.filePath(QString(251, 'n') + ".gif");
        QCOMPARE(captureSaveError(path, "old"), QString());
        QCOMPARE(captureSaveError(path, "new"), QString());
        QCOMPARE(readFileBytes(path), "new");
    }

    void followsSymbolicLinkAndValidatesTargetSuffix()
    {
        TemporaryDirectory directory;
        const QString target = directory.writeFile("a.gif", "old");
        QVERIFY(QFile::link(target, directory.filePath("link.gif")));
        QCOMPARE(captureSaveError(directory.filePath("link.gif"), "new"), QString());
        QCOMPARE(readFileBytes(target), "new");

        QVERIFY(QFile::link(directory.writeFile("lesson.toml", "old"), directory.filePath("other.gif")));
        VERIFY_CONTAINS_ALL(captureSaveError(directory.filePath("other.gif"), "new"),
                            "lesson.toml|contradicts");
    }

    void preservesFileMode()
    {
        TemporaryDirectory directory;
        const QString path = directory.writeFile("a.gif", "old");
        for (const mode_t mode : {0600, 0660, 0644, 0755}) {
            QCOMPARE(chmod(qPrintable(path), mode), 0);
            QCOMPARE(captureSaveError(path, "new"), QString());
            QCOMPARE(getFileStatus(path).st_mode & 0777, mode);
        }
    }

    void restrictsRecoveryFilePermissionsToOwner()
    {
        const TemporaryDirectory directory;
        QCOMPARE(captureSaveError(directory.filePath("a.new"), "new", FileFormat::Recovery), QString());
        QCOMPARE(getFileStatus(directory.filePath("a.new")).st_mode & 0777, 0600);
    }

    void preservesGroupOfFileOwnedByOtherUser_data()
    {
        QTest::addColumn<gid_t>("writerGroup");
        QTest::addColumn<mode_t>("mode");
        QTest::addColumn<QByteArray>("expectedContents");

        QTest::newRow("writer in group") << sharedGroup << mode_t{0660} << QByteArray("new");
        QTest::newRow("group without write permission") << sharedGroup << mode_t{0640} << QByteArray("old");
        QTest::newRow("writer not in group") << sharedGroup + 1 << mode_t{0662} << QByteArray("old");
    }

    void preservesGroupOfFileOwnedByOtherUser()
    {
        if (geteuid() != 0)
            QSKIP("Requires root privileges for chown and setuid.");
        QFETCH(gid_t, writerGroup);
        QFETCH(mode_t, mode);
        QFETCH(QByteArray, expectedContents);
        constexpr uid_t ownerId = 60'001;
        constexpr uid_t writerId = 60'002;
        TemporaryDirectory directory;
        const QString path = directory.writeFile("a.gif", "old");
        QCOMPARE(chmod(qPrintable(directory.path()), 0777), 0);
        QCOMPARE(chown(qPrintable(path), ownerId, sharedGroup), 0);
        QCOMPARE(chmod(qPrintable(path), mode), 0);

        const pid_t childPid = fork();
        if (childPid == 0) {
            const bool isWriter =
                setgroups(1, &writerGroup) == 0 && setgid(writerId) == 0 && setuid(writerId) == 0;
            _exit(!isWriter ? 2 : captureSaveError(path, "new").isEmpty() ? 0 : 1);
        }
        int status = 0;
        QCOMPARE(waitpid(childPid, &status, 0), childPid);
        QCOMPARE(WEXITSTATUS(status), expectedContents == "new" ? 0 : 1);
        QCOMPARE(readFileBytes(path), expectedContents);
        QCOMPARE(getFileStatus(path).st_gid, sharedGroup);
        QCOMPARE(getFileStatus(path).st_mode & 0777, mode);
    }
#endif

#ifdef Q_OS_WIN
    void retriesWhileScannerHoldsFile_data()
    {
        QTest::addColumn<int>("shareMode");
        QTest::newRow("write access is denied") << _SH_DENYWR;
        QTest::newRow("only renaming is denied") << _SH_DENYNO;
    }

    void retriesWhileScannerHoldsFile()
    {
        QFETCH(int, shareMode);
        TemporaryDirectory directory;
        const QString path = directory.writeFile("a.gif", "old");
        FILE* scannerFile = _wfsopen(path.toStdWString().c_str(), L"rb", shareMode);
        QVERIFY(scannerFile);

        // A file that is never released fails, and retains its contents.
        VERIFY_CONTAINS_ALL(captureSaveError(path, "new"), "could not save|a.gif");
        QCOMPARE(readFileBytes(path), "old");

        const std::unique_ptr<QThread> scanner(QThread::create([scannerFile] {
            QThread::msleep(400);
            std::fclose(scannerFile);
        }));
        scanner->start();
        const QString error = captureSaveError(path, "new");
        scanner->wait();
        QCOMPARE(error, "");
        QCOMPARE(readFileBytes(path), "new");
        QCOMPARE(QDir(directory.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.gif"});
    }
#endif
};

QTEST_GUILESS_MAIN(FileSaveTest)

} // namespace file_save_test

#include "file_save_test.moc"
