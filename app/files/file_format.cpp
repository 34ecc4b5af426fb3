#include "app/files/file_format.h"

#include "core/base/error.h"

#include <QFileInfo>

#include <array>

namespace ponglab {
namespace {

/// `formatSuffixes` is indexed by `FileFormat`, and has no element for `FileFormat::Recovery`.
constexpr auto formatSuffixes =
    std::to_array<std::string_view>({"toml", "lua", "ponglab", "csv", "gif", "png", "svg", "pdf", "rgb"});

/// `validateFileSuffix()` rejects `unsupportedSuffixes`, so that GIF data, for example, is not saved under an
/// .mp4 name.
constexpr auto unsupportedSuffixes = std::to_array<std::string_view>(
    {"apng", "avi",  "avif", "bmp",  "doc", "docx", "eps",  "htm", "html", "ini", "jpeg",
     "jpg",  "json", "md",   "mkv",  "mov", "mp4",  "odp",  "ods", "odt",  "ppt", "pptx",
     "py",   "tex",  "tif",  "tiff", "txt", "webm", "webp", "xls", "xlsx", "xml", "zip"});

} // namespace

QString getFormatSuffix(FileFormat format)
{
    return format == FileFormat::Recovery
               ? QString()
               : QString::fromLatin1(formatSuffixes.at(std::to_underlying(format)));
}

std::optional<FileFormat> findFileFormat(const QString& path)
{
    const auto match = std::ranges::find(formatSuffixes, getFileSuffix(path).toStdString());
    return match == formatSuffixes.end() ? std::nullopt
                                         : std::optional(FileFormat(match - formatSuffixes.begin()));
}

void validateFileSuffix(const QString& path, FileFormat format)
{
    const std::optional<FileFormat> suffixFormat = findFileFormat(path);
    if (suffixFormat ? *suffixFormat != format
                     : std::ranges::contains(unsupportedSuffixes, getFileSuffix(path).toStdString()))
        throw InputError(
            makeMessage(
                "the suffix .{found} contradicts the format {format}; give a name that ends in .{format}",
                {{"found", getFileSuffix(path)}, {"format", getFormatSuffix(format)}}),
            makeFileLocation(path.toStdString()));
}

QString getFileSuffix(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

QString getFileBaseName(const QString& path)
{
    return QFileInfo(path).completeBaseName();
}

} // namespace ponglab
