#include "app/files/file_io.h"

#include "app/files/file_attributes.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSaveFile>

#include <QThread>
#include <filesystem>

namespace ponglab {
namespace {

using WriteCallback = std::function<void(QIODevice&)>;

InputError makeReadError(const QString& path, const Message& reason)
{
    return InputError(reason, makeFileLocation(path.toStdString()));
}

void throwOnWriteFailure(bool hasSucceeded, const QFileDevice& file)
{
    if (!hasSucceeded)
        throw WriteError(file.errorString());
}

/// Returns the target of `path` after following at most `maxLinkCount` symbolic links. Unlike with
/// `QFileInfo::canonicalFilePath()`, the target does not need to exist.
QFileInfo resolveSymbolicLinks(const QString& path)
{
    constexpr int maxLinkCount = 40;
    QFileInfo target(path);
    for (int linkCount = 0; linkCount < maxLinkCount && target.isSymbolicLink(); ++linkCount)
        target.setFile(target.symLinkTarget());
    return target;
}

/// Passes the opened pipe or device `path` to `writeContents`, because `replaceFileAtomically()` would
/// replace `path` with a regular file. Throws `WriteError` if `path` cannot be opened.
void writeSpecialFile(const QString& path, const WriteCallback& writeContents)
{
    QFile stream(path);
    throwOnWriteFailure(stream.open(QIODevice::WriteOnly | QIODevice::Unbuffered), stream);
    writeContents(stream);
}

#ifdef Q_OS_WIN
// On Windows, a virus scanner briefly holds each file that was written, and opening or renaming it fails
// meanwhile. `QSaveFile::commit()` renames, and cannot be repeated, so it is not used there.
constexpr int maxAttemptCount = 20;

class TemporaryOutputFile : public QFile {
public:
    using QFile::QFile;
    ~TemporaryOutputFile() override
    {
        if (isOpen())
            remove();
    }

    bool commit()
    {
        close();
        return error() == NoError;
    }
};
#else
constexpr int maxAttemptCount = 1;
using TemporaryOutputFile = QSaveFile;
#endif

/// Calls `operation` until it returns true, at most `maxAttemptCount` times. Returns its last result.
bool retryFileOperation(const std::function<bool()>& operation)
{
    for (int attemptCount = 1; !operation(); ++attemptCount) {
        if (attemptCount >= maxAttemptCount)
            return false;
        QThread::msleep(150);
    }
    return true;
}

void replaceFileAtomically(const QFileInfo& target, FileFormat format, const WriteCallback& writeContents)
{
    // `target` can have a different suffix from the symbolic link that `saveFile()` validated.
    validateFileSuffix(target.filePath(), format);
    // `rename()` needs no write permission on `target`, so a read-only file is detected by opening it.
    if (QFile existingFile(target.filePath()); target.exists())
        throwOnWriteFailure(retryFileOperation([&] {
                                return existingFile.open(QIODevice::Append | QIODevice::ExistingOnly);
                            }),
                            existingFile);

    // `temporaryFile` has a short name because `QSaveFile` appends a suffix to its file name, which would
    // fail for a `target` name near the length limit.
    const QFileInfo temporaryFile(
        target.dir(), ".ponglab-" + QString::number(QRandomGenerator::global()->generate64(), 16) + ".tmp");
    TemporaryOutputFile file(temporaryFile.filePath());
    // `file` is unbuffered because Qt sets no `errorString()` after a partial write of its buffer.
    throwOnWriteFailure(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered), file);
    if (format == FileFormat::Recovery)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    else if (target.exists())
        copyFileAttributes(target.filePath(), file);
    writeContents(file);
    // `syncFileToDisk()` is needed because `QSaveFile::commit()` ignores a failure of its own `fsync()` in Qt
    // 6.4.
    syncFileToDisk(file);
    throwOnWriteFailure(file.commit(), file);

    std::error_code error;
    const auto renameFile = [&] {
        std::filesystem::rename(temporaryFile.filesystemFilePath(), target.filesystemFilePath(), error);
        return !error;
    };
    if (!retryFileOperation(renameFile)) {
        QFile::remove(temporaryFile.filePath());
        throw WriteError(QString::fromLocal8Bit(error.message()));
    }
}

} // namespace

std::unique_ptr<QFile> openFileForReading(const QString& path, qint64 maxBytes)
{
    const QFileInfo fileInfo(path);
    if (!fileInfo.isFile())
        throw makeReadError(path, fileInfo.exists() ? makeMessage("the path is not a regular file")
                                                    : makeMessage("there is no such file"));
    if (fileInfo.size() > maxBytes)
        throw makeReadError(path,
                            makeMessage("found {size} bytes, but the limit is {limit} MB",
                                        {{"size", fileInfo.size()}, {"limit", maxBytes / bytesPerMegabyte}}));
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw makeReadError(path, makeVerbatimMessage(file->errorString().toStdString()));
    return file;
}

QByteArray readFile(const QString& path, qint64 maxBytes)
{
    const std::unique_ptr<QFile> file = openFileForReading(path, maxBytes);
    QByteArray bytes = file->readAll();
    if (file->error() != QFile::NoError)
        throw makeReadError(path, makeVerbatimMessage(file->errorString().toStdString()));
    return bytes;
}

void saveFile(const QString& path, FileFormat format, const WriteCallback& writeContents)
{
    validateFileSuffix(path, format);
    const QFileInfo target(path);
    if (!target.dir().exists())
        throw OperationError(
            makeMessage("could not save {file}: the parent directory does not exist", {{"file", path}}));
    try {
        if (target.exists() && !target.isFile())
            writeSpecialFile(path, writeContents);
        else
            replaceFileAtomically(resolveSymbolicLinks(path), format, writeContents);
    } catch (const WriteError& error) {
        throw OperationError(
            makeMessage("could not save {file}: {reason}", {{"file", path}, {"reason", error.getMessage()}}));
    }
}

void writeAllBytes(QIODevice& device, QByteArrayView bytes)
{
    // A partial `device.write()` sets no error, so the loop continues until `bytes` is empty or a write fails
    // and sets `errorString()`.
    while (!bytes.isEmpty()) {
        const qint64 byteCount = device.write(bytes.data(), bytes.size());
        if (byteCount <= 0)
            throw WriteError(device.errorString());
        bytes = bytes.sliced(byteCount);
    }
}

std::optional<QByteArray> readFileTail(const QString& path, qint64 byteCount)
{
    QFile file(path);
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    file.seek(std::max<qint64>(0, file.size() - byteCount));
    return file.readAll();
}

bool isPathWritable(const QString& path)
{
    const QFileInfo file(path);
    return QFileInfo(file.path()).isWritable() && (file.isWritable() || !file.exists());
}

bool isSameFile(const QString& path, const QString& otherPath)
{
    std::error_code error;
    return std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(),
                                       QFileInfo(otherPath).filesystemFilePath(), error);
}

} // namespace ponglab
