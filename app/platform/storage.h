#pragma once

#include "app/platform/platform.h"
#include "core/base/error.h"

// On a desktop, a file is stored once it is written. In a browser, files are in the tab's memory. Those in
// the home directory are a copy of a store that all tabs share, and every other file is temporary.

namespace ponglab::platform {

/// The browser did not store a change. `getMessage()` contains only the cause.
class StorageError : public OperationError {
public:
    using OperationError::OperationError;
};

/// Calls `accessFiles`. In a browser, first locks the store and updates the tab's copy, and afterward stores
/// the changed files. If that fails, reverts them and throws `StorageError`. Must be called on a worker
/// thread, and must not be nested.
void runStorageTransaction(const std::function<void()>& accessFiles);

/// Calls `modifyFiles`, which must be idempotent and thread-safe. In a browser, calls it again in a
/// background transaction, and passes a `StorageError` to `onFailed` on the GUI thread. Transactions keep
/// their order.
void modifyStoredFiles(const std::function<void()>& modifyFiles,
                       const std::function<void(const StorageError&)>& onFailed);

/// Marks a file as in use by this process or tab, from `acquireLock()` until destruction.
class FileLock {
public:
    FileLock() = default;
    Q_DISABLE_COPY_MOVE(FileLock)
    virtual ~FileLock() = default;

    /// Does nothing if the lock is held. Must be called on a worker thread.
    virtual void acquireLock() = 0;
};

[[nodiscard]] std::unique_ptr<FileLock> makeFileLock(const QString& path);
/// Returns true if a running process or an open tab holds the lock of `path`. Must be called on a worker
/// thread.
[[nodiscard]] bool isFileLocked(const QString& path);

/// Returns the paths of the documents in a browser's store, sorted by name, or an empty list on a desktop.
[[nodiscard]] QStringList listStoredDocuments();

/// Returns true if `path` is a temporary copy of a file that the user gave to the browser.
[[nodiscard]] bool isUploadPath(const QString& path);

/// Passes `callback` the path at which to store the upload `uploadPath`. Asks the user first if a different
/// file has that name, and does not call `callback` if the user cancels.
void chooseStoredPath(const QString& uploadPath, const PathCallback& callback);

/// Uploads the files and directories at `paths` again, and then calls `callback`. A browser can read a chosen
/// directory only once, so it shows the picker again. On a desktop, only calls `callback`.
void refreshUploads(const QStringList& paths, const std::function<void()>& callback);

/// Returns a path with the name of `path` that is not in a browser's store.
[[nodiscard]] QString makeTemporaryPath(const QString& path);

/// Returns `text` without the directories of the paths in a browser's memory, which mean nothing to a user.
[[nodiscard]] QString removeInternalDirectories(QString text);

} // namespace ponglab::platform
