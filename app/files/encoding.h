#pragma once

#include <QByteArray>

#include <string>

namespace ponglab {

struct DecodedText {
    /// `text` is UTF-8. Each invalid byte sequence of the decoded input is replaced by U+FFFD.
    std::string text;
    /// `firstInvalidLine` is the 1-based line number of the first U+FFFD in `text` if decoding failed, and
    /// otherwise of the first NUL character. It is 0 if decoding succeeded and `text` contains no NUL.
    int firstInvalidLine = 0;
};

/// Decodes `bytes` with the encoding that its byte order mark specifies, or as UTF-8 if it has none. Invalid
/// `bytes` set `DecodedText::firstInvalidLine` and do not throw.
[[nodiscard]] DecodedText decodeText(QByteArrayView bytes);

/// Encodes `text` with the encoding and byte order mark of `referenceBytes`, or as plain UTF-8 if
/// `referenceBytes` has no byte order mark.
[[nodiscard]] QByteArray encodeTextWithReferenceEncoding(QByteArrayView referenceBytes,
                                                         std::string_view text);

} // namespace ponglab
