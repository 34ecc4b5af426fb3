#include "app/ui/playback/bookmark_and_recording_model.h"

namespace ponglab {

BookmarkAndRecordingModel::BookmarkAndRecordingModel(DocumentController& document,
                                                     PlaybackController& playback, Notifier& notifier)
    : m_document(document), m_playback(playback), m_notifier(notifier)
{
    connect(&document, &DocumentController::documentChanged, this,
            &BookmarkAndRecordingModel::entriesChanged);
}

std::vector<BookmarkAndRecordingModel::BookmarkEntry>
BookmarkAndRecordingModel::collectBookmarkEntries() const
{
    const Document& document = m_document.getState();
    std::vector<BookmarkEntry> entries;
    // `addEntries` skips duplicates, because a branched recording and its original share the bookmarks up to
    // the branch tick.
    const auto addEntries = [&](const Recording& recording, const std::optional<Action>& switchAction) {
        for (const Bookmark& bookmark : recording.bookmarks) {
            if (!std::ranges::contains(entries, bookmark, &BookmarkEntry::bookmark))
                entries.push_back({bookmark, switchAction});
        }
    };
    addEntries(document.getActiveRecording(), std::nullopt);
    addEntries(document.mainRecording, action::GoToStep{0});
    for (std::size_t index = document.archivedRecordings.size(); index-- > 0;)
        addEntries(*document.archivedRecordings[index], action::RestoreArchivedRecording{index});
    return entries;
}

QStringList BookmarkAndRecordingModel::getBookmarkLabels() const
{
    QStringList labels;
    for (const BookmarkEntry& entry : collectBookmarkEntries()) {
        const FormatArguments arguments = {{"time", formatTickAsTime(entry.bookmark.tick)},
                                           {"name", entry.bookmark.name}};
        labels << (entry.switchAction ? translateToQString("{time}  {name} (in another game)", arguments)
                                      : translateToQString("{time}  {name}", arguments));
    }
    return labels;
}

QStringList BookmarkAndRecordingModel::getRecordingLabels() const
{
    QStringList labels;
    for (const SharedValue<Recording>& recording : m_document.getState().archivedRecordings)
        labels << translateToQString("Earlier game {number}, {length} long",
                                     {{"number", labels.size() + 1},
                                      {"length", formatTickAsTime(recording->timeline.getLastInputTick())}});
    return labels;
}

void BookmarkAndRecordingModel::addBookmark(const QString& name)
{
    m_notifier.runAndReportErrors(
        [&] { m_document.applyAction(action::AddBookmark{trimAndValidateText(name.simplified())}); });
}

void BookmarkAndRecordingModel::seekToBookmark(int index)
{
    const std::vector<BookmarkEntry> entries = collectBookmarkEntries();
    if (index < 0 || index >= std::ssize(entries))
        return;
    if (const std::optional<Action>& switchAction = entries[index].switchAction)
        m_document.applyAction(*switchAction);
    m_playback.seekToTick(entries[index].bookmark.tick);
}

} // namespace ponglab
