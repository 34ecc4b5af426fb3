#pragma once

#include "core/document/document.h"

#include <QCborValue>

namespace ponglab {

/// Encodes `document.answers`, with each step ID replaced by the step's number, which is the ID that
/// `createDocument()` assigns. Omits the answers of removed steps.
[[nodiscard]] QCborValue encodeAnswerSheet(const Document& document);

/// Decodes the result of `encodeAnswerSheet()`. Returns an empty sheet if `value` is undefined.
[[nodiscard]] AnswerSheet decodeAnswerSheet(const QCborValue& value);

} // namespace ponglab
