#pragma once

#include "app/files/file_format.h"
#include "core/base/error.h"

#include <QFile>

#include <functional>
#include <memory>

namespace ponglab {

inline constexpr qint64 bytesPerMegabyte = qint64{1024} * 1024;

/// A write failure whose `getMessage()` contains only the cause. The function that catches it, such as
/// `saveFile()`, adds the destination.
class WriteError : public OperationError {
public:
    using OperationError::OperationError;
    explicit WriteError(const QString& reason) : OperationError(makeVerbatimMessage(reason.toStdString())) {}
};

/// Throws `InputError` if `path` is not a readable regular file or is larger than `maxBytes`.
[[nodiscard]] std::unique_ptr<QFile> openFileForReading(const QString& path, qint64 maxBytes);
/// Returns the contents of `path`. Throws `InputError` if `path` is not a readable regular file or is larger
/// than `maxBytes`.
[[nodiscard]] QByteArray readFile(const QString& path, qint64 maxBytes);

/// Replaces `path` atomically with the output of `writeContents`, so that a failure leaves an existing
/// regular file unchanged. A pipe or device is written directly. Applies `copyFileAttributes()` to the
/// replacement, unless `format` is `FileFormat::Recovery`, which uses mode 0600. Throws `InputError` if
/// `validateFileSuffix()` rejects `path` or its link target, and `OperationError` for an I/O failure.
void saveFile(const QString& path, FileFormat format, const std::function<void(QIODevice&)>& writeContents);

/// Writes `bytes` to `device`, and retries after a partial write. Throws `WriteError` if a write fails.
void writeAllBytes(QIODevice& device, QByteArrayView bytes);

/// Returns at most the last `byteCount` bytes of `path`, or `std::nullopt` if `path` is not a readable
/// regular file.
[[nodiscard]] std::optional<QByteArray> readFileTail(const QString& path, qint64 byteCount);

[[nodiscard]] bool isPathWritable(const QString& path);

/// Returns true if `path` and `otherPath` refer to the same file, including through a symbolic or hard link.
/// Returns false if either does not exist.
[[nodiscard]] bool isSameFile(const QString& path, const QString& otherPath);

} // namespace ponglab
