#pragma once

#include <QFileDevice>

// `copyFileAttributes()` and `syncFileToDisk()` wrap POSIX operations that Qt lacks. Both are no-ops on
// Windows and WebAssembly.

namespace ponglab {

/// Copies the read, write and execute bits and, on Linux, the access control list from `sourcePath` to the
/// open `file`. Also copies the owner and group where permitted. Throws `WriteError` if the bits or the list
/// cannot be set, or if the group cannot be set and its permissions differ from those of other users.
void copyFileAttributes(const QString& sourcePath, QFileDevice& file);

/// Calls `fsync()` on `file`, because a network file system may not report a full disk or an exceeded quota
/// earlier. Throws `WriteError` if `fsync()` is supported and fails.
void syncFileToDisk(QFileDevice& file);

} // namespace ponglab
