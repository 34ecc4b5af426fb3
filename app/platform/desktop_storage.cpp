#include "app/platform/storage.h"

#ifndef Q_OS_WASM

#include <QDir>
#include <QLockFile>

namespace ponglab::platform {
namespace {

class ProcessFileLock : public FileLock {
public:
    explicit ProcessFileLock(const QString& path) : lockFile(path + ".lock") { lockFile.setStaleLockTime(0); }

    void acquireLock() override { std::ignore = lockFile.isLocked() || lockFile.tryLock(); }

    QLockFile lockFile;
};

} // namespace

void runStorageTransaction(const std::function<void()>& accessFiles)
{
    accessFiles();
}

void modifyStoredFiles(const std::function<void()>& modifyFiles,
                       const std::function<void(const StorageError&)>& /*onFailed*/)
{
    modifyFiles();
}

std::unique_ptr<FileLock> makeFileLock(const QString& path)
{
    return std::make_unique<ProcessFileLock>(path);
}

bool isFileLocked(const QString& path)
{
    // `QLockFile` cannot detect whether a process on another host is running. Such a process holds an
    // OS-level lock on the lock file, which makes `removeStaleLockFile()` fail.
    ProcessFileLock lock(path);
    return !lock.lockFile.tryLock() && !lock.lockFile.removeStaleLockFile();
}

QStringList listStoredDocuments()
{
    return {};
}

bool isUploadPath(const QString& /*path*/)
{
    return false;
}

void chooseStoredPath(const QString& uploadPath, const PathCallback& callback)
{
    callback(uploadPath);
}

void refreshUploads(const QStringList& /*paths*/, const std::function<void()>& callback)
{
    callback();
}

QString makeTemporaryPath(const QString& path)
{
    return path;
}

QString removeInternalDirectories(QString text)
{
    return text;
}

} // namespace ponglab::platform

#endif
