#pragma once

#include "app/files/document_io.h"

#include <QDateTime>

// A recovery file is a CBOR header followed by a replay. The header stores state that a replay omits, such as
// the `StepSession`, the `AnswerSheet`, the file path, and step texts longer than `maxTextLength`.

namespace ponglab {

struct RecoveryMetadata {
    QString path{};
    QString title{};
    QDateTime writeTime{};
    bool hasUnsavedWork = false;
    bool hasUnsavedMatch = false;
    bool hasAnswers = false;

    [[nodiscard]] bool isWorthRecovering() const { return hasUnsavedWork || hasUnsavedMatch || hasAnswers; }
};

/// Computes the metadata of `loadedDocument`, but leaves `path` and
/// `writeTime` empty. The overrides of a `StepSession` do not count as unsaved work.
[[nodiscard]] RecoveryMetadata computeRecoveryMetadata(const LoadedDocument& loadedDocument);

void writeRecoveryFile(QIODevice& file, const LoadedDocument& loadedDocument);

/// Reads only the header of `path`. Throws `InputError` if `path` is unreadable or its header is corrupt.
[[nodiscard]] RecoveryMetadata readRecoveryMetadata(const QString& path);
/// Throws `InputError` if `path` is unreadable or corrupt.
[[nodiscard]] LoadedDocument readRecoveryFile(const QString& path);

} // namespace ponglab
