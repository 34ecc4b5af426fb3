#pragma once

#include "core/document/preset.h"

#include <QString>

// docs/reference/files.md specifies the TOML format that `readPreset()` and `serializePreset()` implement.

namespace ponglab {

inline constexpr int presetFormatVersion = 1;
inline constexpr qint64 maxPresetBytes = qint64{16} * 1024 * 1024;

/// Parses `bytes` as a TOML preset, and returns an error if it is invalid. `path` is not opened: it provides
/// the error location, and its base name is the default title.
[[nodiscard]] ParseResult<Preset> readPreset(QByteArrayView bytes, const QString& path);

/// Returns the TOML of `preset` for saving at `path`. Edits a copy of `preset.sourceText` if it is set, to
/// preserve the comments of the remaining keys and steps, and calls `serializeMinimalPreset()` otherwise.
/// Throws `InputError` if a step's `text` or `notes` exceeds `maxTextLength`, or if the TOML exceeds
/// `maxPresetBytes` or does not parse back to `preset`.
[[nodiscard]] QByteArray serializePreset(const Preset& preset, const QString& path);

/// Serializes `preset` with every parameter, including default values. Ignores `preset.sourceText`.
[[nodiscard]] std::string serializeFullPreset(const Preset& preset);

/// Returns true if `text` has more than `maxTextLength` graphemes.
[[nodiscard]] bool isTextTooLong(const QString& text);
/// Throws `InputError` if `isTextTooLong(text)`.
void validateTextLength(const QString& text);
/// Throws `InputError`, with `stepNumber` in the message, if `step.text` or `step.notes` has more than
/// `maxTextLength` graphemes.
void validateTextLength(const LessonStep& step, int stepNumber);

} // namespace ponglab
