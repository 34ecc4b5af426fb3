#pragma once

#include "app/files/document_io.h"

// `buildLink()` stores the preset in the URL fragment, which browsers do not send to the server.

namespace ponglab {

inline constexpr qsizetype maxLinkLength = 32'000;

[[nodiscard]] bool isLink(const QString& name);

/// Returns `pageUrl` with a fragment that encodes the current step and the preset of `loadedDocument`, with
/// its overrides committed. An unmodified element of `getBuiltInPresets()` is encoded as its `presetId`, and
/// any other preset as compressed TOML. If `includeNotes` is false, the link opens `makeStudentCopy()` in the
/// student view. Throws `InputError` if the link exceeds `maxLinkLength` or the TOML exceeds
/// `maxLinkedPresetBytes`.
[[nodiscard]] QString buildLink(const LoadedDocument& loadedDocument, const QString& pageUrl,
                                bool includeNotes = false);

/// Returns the document that the fragment of `url` encodes, or an error if `url` or its embedded preset is
/// invalid. Never opens a local file.
[[nodiscard]] ParseResult<LoadedDocument> parseLink(const QString& url);

} // namespace ponglab
