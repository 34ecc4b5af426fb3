#pragma once

#include "app/ui/playback/playback_controller.h"

namespace ponglab {

class BookmarkAndRecordingModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(QStringList bookmarkLabels READ getBookmarkLabels NOTIFY entriesChanged)
    Q_PROPERTY(QStringList recordingLabels READ getRecordingLabels NOTIFY entriesChanged)

public:
    BookmarkAndRecordingModel(DocumentController& document, PlaybackController& playback, Notifier& notifier);

    /// Returns one label per distinct bookmark. The bookmarks of the active recording come first, followed by
    /// those of `mainRecording` and those of `archivedRecordings` (newest recording first).
    [[nodiscard]] QStringList getBookmarkLabels() const;
    [[nodiscard]] QStringList getRecordingLabels() const;

    Q_INVOKABLE void addBookmark(const QString& name);
    Q_INVOKABLE void seekToBookmark(int index);
    Q_INVOKABLE void restoreArchivedRecording(int index)
    {
        m_document.applyAction(action::RestoreArchivedRecording{std::size_t(index)});
    }

signals:
    void entriesChanged();

private:
    /// `switchAction` activates the recording that contains `bookmark`, and is `std::nullopt` if that
    /// recording is already active.
    struct BookmarkEntry {
        Bookmark bookmark;
        std::optional<Action> switchAction;
    };

    [[nodiscard]] std::vector<BookmarkEntry> collectBookmarkEntries() const;

    DocumentController& m_document;
    PlaybackController& m_playback;
    Notifier& m_notifier;
};

} // namespace ponglab
