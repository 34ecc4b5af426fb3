#pragma once

#include <QString>

#include <optional>

namespace ponglab {

enum class FileFormat { Preset, Script, Replay, Csv, Gif, Png, Svg, Pdf, RawVideo, Recovery };

/// Returns the lowercase file suffix of `format` without the dot, or an empty string for
/// `FileFormat::Recovery`.
[[nodiscard]] QString getFormatSuffix(FileFormat format);

/// Returns the `FileFormat` that has the suffix of `path`, ignoring case, or `std::nullopt` if there is none.
[[nodiscard]] std::optional<FileFormat> findFileFormat(const QString& path);

/// Throws `InputError` if the suffix of `path` belongs to a `FileFormat` other than `format`, or is in
/// `unsupportedSuffixes`. Any other suffix, or none, is accepted.
void validateFileSuffix(const QString& path, FileFormat format);

/// Returns the lowercase text after the last dot in the file name of `path`, or an empty string if the file
/// name has no dot.
[[nodiscard]] QString getFileSuffix(const QString& path);
/// Returns the file name of `path` without its last suffix: "a.b.toml" gives "a.b".
[[nodiscard]] QString getFileBaseName(const QString& path);

} // namespace ponglab
