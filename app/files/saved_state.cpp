#include "app/files/saved_state.h"

#include "app/files/file_io.h"
#include "app/files/preset_file.h"
#include "app/files/replay.h"
#include "app/files/script_file.h"

#include <QCryptographicHash>

namespace ponglab {
namespace {

std::set<Bookmark> collectBookmarks(const std::vector<Recording>& recordings)
{
    std::set<Bookmark> bookmarks;
    for (const Recording& recording : recordings)
        bookmarks.insert(recording.bookmarks.begin(), recording.bookmarks.end());
    return bookmarks;
}

/// Returns the inputs of each element of `recordings` for which `hasUserData()` is true. Simulated ticks are
/// omitted, because they follow deterministically from the inputs.
std::vector<AnyInputs> collectUserInputs(const std::vector<Recording>& recordings)
{
    std::vector<AnyInputs> inputs;
    for (const Recording& recording : recordings) {
        if (recording.hasUserData())
            inputs.push_back(recording.timeline.getInputs());
    }
    return inputs;
}

/// Returns the maximum number of bytes to hash at the end of the file at `path`. A replay can be as large as
/// `maxReplayBytes`, so only its checksum is hashed.
qint64 getFingerprintedByteCount(const QString& path)
{
    return findFileFormat(path) == FileFormat::Replay ? checksumSize : maxPresetBytes;
}

} // namespace

bool SavedState::isReplay() const
{
    return findFileFormat(path) == FileFormat::Replay;
}

bool SavedState::isScript() const
{
    return findFileFormat(path) == FileFormat::Script;
}

bool SavedState::hasUnsavedChanges(const Document& document) const
{
    if (path.isEmpty() || isOutOfDate)
        return hasUnsavedWork(document);
    if (isScript())
        return getDraftOrScriptText(resolveSettings(document.preset)) !=
               getDraftOrScriptText(resolveSettings(preset));
    if (!isReplay())
        return document.preset != preset;
    const auto areInputsSaved = [this](const AnyInputs& inputs) {
        return std::ranges::any_of(recordings, [&](const Recording& savedRecording) {
            return savedRecording.timeline.getInputs() == inputs;
        });
    };
    return hasUnsavedWork(document) ||
           !std::ranges::all_of(collectUserInputs(document.collectRecordings()), areInputsSaved);
}

bool SavedState::hasUnsavedBookmarks(const Document& document) const
{
    return collectBookmarks(document.collectRecordings()) != collectBookmarks(recordings);
}

bool SavedState::hasUnsavedMatch(const Document& document) const
{
    return std::ranges::any_of(document.collectRecordings(), [this](const Recording& playedRecording) {
        return playedRecording.hasHumanInput() &&
               std::ranges::none_of(recordings, [&](const Recording& savedRecording) {
                   return savedRecording.extendsControlSequence(playedRecording);
               });
    });
}

QByteArray readFileFingerprint(const QString& path)
{
    const std::optional<QByteArray> tail = readFileTail(path, getFingerprintedByteCount(path));
    return tail ? computeFingerprint(*tail, path) : QByteArray();
}

QByteArray computeFingerprint(QByteArrayView bytes, const QString& path)
{
    return QCryptographicHash::hash(
        bytes.last(std::min<qint64>(bytes.size(), getFingerprintedByteCount(path))), QCryptographicHash::Md5);
}

} // namespace ponglab
