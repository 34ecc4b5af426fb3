#pragma once

#include "core/document/document.h"

#include <QString>

namespace ponglab {

/// The file path and last saved contents of a `Document`. Unsaved changes are detected by comparing the
/// `Document` with `preset` and `recordings`.
struct SavedState {
    /// `path` is empty if the document has no file, as with a built-in preset.
    QString path{};
    /// `name` is the `presetId` of a built-in preset, the base name of `path`, or "link" for a preset
    /// embedded in a link.
    QString name{};
    /// `FileWatcher` compares `fingerprint` with `readFileFingerprint(path)` to detect an external
    /// modification.
    QByteArray fingerprint{};
    Preset preset{};
    /// `recordings` is the baseline for unsaved bookmarks and matches. Saving a replay copy updates it even
    /// if `path` is a preset file.
    std::vector<Recording> recordings{};
    /// The `DecodedText::firstInvalidLine` of the script file at `path`. If it is nonzero, Save prompts for a
    /// path, because saving an edit would replace undecodable bytes with U+FFFD.
    int firstInvalidLine = 0;
    /// `FileWatcher` sets `isOutOfDate` when it detects an external modification of `path` that is invalid or
    /// conflicts with unsaved changes.
    bool isOutOfDate = false;
    /// `link` is the link from which the document was opened, or empty. Saving does not change it.
    QString link{};

    [[nodiscard]] bool isReplay() const;
    [[nodiscard]] bool isScript() const;

    /// Returns true if `document` differs from the saved state. For a script file, only
    /// `getDraftOrScriptText()` is compared, and for a preset file only `preset`. For a replay, bookmarks and
    /// user inputs also count. Returns `hasUnsavedWork(document)` if `path` is empty or `isOutOfDate` is
    /// true.
    [[nodiscard]] bool hasUnsavedChanges(const Document& document) const;

    [[nodiscard]] bool hasUnsavedBookmarks(const Document& document) const;
    [[nodiscard]] bool hasUnsavedMatch(const Document& document) const;

    /// Returns true if `isOutOfDate` is true, or if the preset or bookmarks of `document` differ from the
    /// saved ones. Closing `document` then requires confirmation. Player input is tested by
    /// `hasUnsavedMatch()`.
    [[nodiscard]] bool hasUnsavedWork(const Document& document) const
    {
        return isOutOfDate || document.preset != preset || hasUnsavedBookmarks(document);
    }
};

/// Returns the MD5 hash of the end of the file at `path`: the checksum of a replay, or up to `maxPresetBytes`
/// bytes of any other file. Returns an empty array if the file is unreadable.
[[nodiscard]] QByteArray readFileFingerprint(const QString& path);

/// Returns the value that `readFileFingerprint(path)` returns when the file contains `bytes`.
[[nodiscard]] QByteArray computeFingerprint(QByteArrayView bytes, const QString& path);

} // namespace ponglab
