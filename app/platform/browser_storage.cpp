#include "app/platform/storage.h"

#ifdef Q_OS_WASM

#include "app/platform/page_bridge.h"

#include <QDir>
#include <QRegularExpression>
#include <QThreadPool>

#include <future>

namespace ponglab::platform {
namespace {

// The directories are those of app/packaging/web/file_store.js and file_transfer.js.
constexpr auto documentDirectory = "/home/web_user/files";
constexpr auto uploadDirectory = "/uploads/";
constexpr auto downloadDirectory = "/downloads/";

/// Sends a request and blocks the calling worker thread until the page replies.
QJsonValue waitForPageReply(const char* name, const QJsonObject& arguments = {})
{
    const auto promise = std::make_shared<std::promise<QJsonValue>>();
    std::future<QJsonValue> future = promise->get_future();
    sendPageRequest(name, arguments, [promise](const QJsonValue& reply) { promise->set_value(reply); });
    return future.get();
}

/// `errorName` is null for a success, and otherwise the name of a `DOMException`.
void throwOnStorageFailure(const QJsonValue& errorName)
{
    if (errorName == QJsonValue("QuotaExceededError"))
        throw StorageError(makeMessage("this browser's storage is full"));
    if (errorName.isString())
        throw StorageError(makeMessage("this browser's storage is unavailable ({error})",
                                       {{"error", errorName.toString().toStdString()}}));
}

class TabFileLock : public FileLock {
public:
    explicit TabFileLock(QString path) : m_path(std::move(path)) {}
    ~TabFileLock() override
    {
        if (m_isHeld)
            sendPageRequest("unlockFile", {{"path", m_path}});
    }

    void acquireLock() override
    {
        if (!std::exchange(m_isHeld, true))
            waitForPageReply("lockFile", {{"path", m_path}});
    }

private:
    QString m_path;
    bool m_isHeld = false;
};

} // namespace

void runStorageTransaction(const std::function<void()>& accessFiles)
{
    throwOnStorageFailure(waitForPageReply("beginTransaction"));
    try {
        accessFiles();
    } catch (...) {
        waitForPageReply("commitTransaction");
        throw;
    }
    throwOnStorageFailure(waitForPageReply("commitTransaction"));
}

void modifyStoredFiles(const std::function<void()>& modifyFiles,
                       const std::function<void(const StorageError&)>& onFailed)
{
    modifyFiles();
    static auto* const serialPool = new QThreadPool(QCoreApplication::instance());
    serialPool->setMaxThreadCount(1);
    serialPool->start([modifyFiles, onFailed] {
        try {
            runStorageTransaction(modifyFiles);
        } catch (const StorageError& error) {
            QMetaObject::invokeMethod(QCoreApplication::instance(), [onFailed, error] { onFailed(error); });
        }
    });
}

std::unique_ptr<FileLock> makeFileLock(const QString& path)
{
    return std::make_unique<TabFileLock>(path);
}

bool isFileLocked(const QString& path)
{
    return waitForPageReply("isFileLocked", {{"path", path}}) == QJsonValue(true);
}

QStringList listStoredDocuments()
{
    QStringList paths;
    for (const QFileInfo& file :
         QDir(documentDirectory).entryInfoList({"*.toml", "*.ponglab", "*.lua"}, QDir::Files | QDir::Hidden))
        paths << file.filePath();
    return paths;
}

bool isUploadPath(const QString& path)
{
    return path.startsWith(uploadDirectory);
}

QString makeTemporaryPath(const QString& path)
{
    QDir().mkpath(downloadDirectory);
    return downloadDirectory + QFileInfo(path).fileName();
}

QString removeInternalDirectories(QString text)
{
    static const QRegularExpression directoryPattern(
        R"(/home/web_user/(files|\.config/ponglab|\.local/share/ponglab/recovery)/|/uploads/\d+/|/downloads/)");
    return text.remove(directoryPattern);
}

} // namespace ponglab::platform

#endif
