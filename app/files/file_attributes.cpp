#include "app/files/file_attributes.h"

#if defined(Q_OS_UNIX) && !defined(Q_OS_WASM)

#include "app/files/file_io.h"

#include <cerrno>
#include <sys/stat.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

namespace ponglab {
namespace {

void throwOnSystemCallFailure(int result)
{
    if (result != 0)
        throw WriteError(qt_error_string(errno));
}

void copyOwnership(const struct stat& source, int descriptor)
{
    constexpr auto unchangedOwner = static_cast<uid_t>(-1);
    if (fchown(descriptor, source.st_uid, source.st_gid) == 0 ||
        fchown(descriptor, unchangedOwner, source.st_gid) == 0)
        return;
    // Without privileges, `fchown()` can assign only a group that the user belongs to. A different group is
    // harmless if the `S_IRWXG` bits equal the `S_IRWXO` bits.
    if ((source.st_mode & S_IRWXG) >> 3 != (source.st_mode & S_IRWXO))
        throw WriteError(makeMessage("the file's group ID, {group}, cannot be preserved: {reason}",
                                     {{"reason", qt_error_string(errno)}, {"group", source.st_gid}}));
}

void copyAccessControlList([[maybe_unused]] const QByteArray& sourcePath, [[maybe_unused]] int descriptor)
{
#ifdef Q_OS_LINUX
    constexpr const char* attributeName = "system.posix_acl_access";
    std::vector<char> attributeValue(XATTR_SIZE_MAX);
    if (const ssize_t size =
            getxattr(sourcePath.constData(), attributeName, attributeValue.data(), attributeValue.size());
        size > 0)
        throwOnSystemCallFailure(fsetxattr(descriptor, attributeName, attributeValue.data(), size, 0));
#endif
}

} // namespace

void copyFileAttributes(const QString& sourcePath, QFileDevice& file)
{
    const QByteArray nativePath = QFile::encodeName(sourcePath);
    struct stat source{};
    struct stat destination{};
    throwOnSystemCallFailure(stat(nativePath.constData(), &source));
    throwOnSystemCallFailure(fstat(file.handle(), &destination));
    // FAT and SMB mounts reject `fchown()` and `fchmod()`. On these mounts, `source` and `destination` have
    // the same owner and mode, so both calls are skipped.
    if (source.st_uid != destination.st_uid || source.st_gid != destination.st_gid)
        copyOwnership(source, file.handle());
    if (source.st_mode != destination.st_mode)
        throwOnSystemCallFailure(fchmod(file.handle(), source.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)));
    copyAccessControlList(nativePath, file.handle());
}

void syncFileToDisk(QFileDevice& file)
{
    if (fsync(file.handle()) != 0 && errno != EINVAL && errno != ENOTSUP)
        throw WriteError(qt_error_string(errno));
}

} // namespace ponglab

#else

void ponglab::copyFileAttributes(const QString& /*sourcePath*/, QFileDevice& /*file*/) {}

void ponglab::syncFileToDisk(QFileDevice& /*file*/) {}

#endif
