#pragma once

#include "app/files/encoding.h"
#include "core/document/preset.h"

#include <QString>

namespace ponglab {

/// Decodes `bytes` and converts the line endings to LF. Invalid byte sequences are accepted, because they
/// usually occur in comments. Returns an `InputError` if the decoded text exceeds `script::maxScriptBytes`.
[[nodiscard]] ParseResult<DecodedText> decodeScriptFile(QByteArrayView bytes);

/// Reads and decodes the script file at `path`. Throws `InputError` if the file is unreadable or exceeds
/// `maxScriptFileBytes`, or if the decoded text exceeds `script::maxScriptBytes`.
[[nodiscard]] DecodedText loadScriptFile(const QString& path);

/// Returns `text` with the line endings and byte order mark of the file at `path`. The defaults are LF and
/// UTF-8. Returns the file's bytes unchanged if they already decode to `text`.
[[nodiscard]] QByteArray serializeScript(const std::string& text, const QString& path);

/// Returns the translated example script `name`, which must be "starter" or the name of a built-in predictor.
/// Throws `InputError` if no such script exists.
[[nodiscard]] script::Script loadExampleScript(std::string_view name);

/// Returns the value of `right.draft` in `settings` if it is not empty, and otherwise the value of
/// `right.script`. A missing key counts as an empty string.
[[nodiscard]] std::string getDraftOrScriptText(const AnySettings& settings);

/// Returns the `right.script` and `right.draft` assignments of `settings`.
[[nodiscard]] Assignments getRightSideScriptAssignments(const AnySettings& settings);

/// Returns `preset` with the `right.script` and `right.draft` values of `sourcePreset`. Returns `preset`
/// unchanged if `preset.game` differs from `sourcePreset.game`.
[[nodiscard]] Preset replacePresetScript(Preset preset, const Preset& sourcePreset);

} // namespace ponglab
