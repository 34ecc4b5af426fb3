#include "app/ui/files/recovery_controller.h"

#include "app/files/file_io.h"

#include <QDir>
#include <QLocale>
#include <QStandardPaths>
#include <QUuid>

namespace ponglab {
namespace {

constexpr int editDelayMilliseconds = 300;
constexpr int playDelayMilliseconds = 3000;
constexpr int maxEntryCount = 3;

// A recovery file's suffix changes from `pendingSuffix` to `dismissedSuffix` if the user dismisses it or it
// cannot be read.
constexpr QLatin1String pendingSuffix(".new");
constexpr QLatin1String dismissedSuffix(".seen");

QDir getRecoveryDirectory()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/ponglab/recovery"};
}

QString makeRecoveryPath()
{
    return getRecoveryDirectory().filePath(QUuid::createUuid().toString(QUuid::Id128) + pendingSuffix);
}

/// Creates `getRecoveryDirectory()` if it is missing, and always restricts its permissions to the owner,
/// because an existing directory may have default permissions.
void ensurePrivateRecoveryDirectory()
{
    getRecoveryDirectory().mkpath(".");
    QFile::setPermissions(getRecoveryDirectory().path(),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void runTransactionAndIgnoreFailure(const std::function<void()>& accessFiles)
{
    try {
        platform::runStorageTransaction(accessFiles);
    } catch (const platform::StorageError& error) {
        qWarning("Recovery files were not updated: %s", describeException(error).c_str());
    }
}

QString makeDismissedPath(const QString& path)
{
    return path.chopped(pendingSuffix.size()) + dismissedSuffix;
}

struct RecoveryScanResult {
    /// `entries` is sorted by `writeTime`, newest first.
    std::vector<RecoveryMetadata> entries;
    /// `errors` has one message per unreadable file that this scan renamed to `dismissedSuffix`, so no file
    /// is reported twice.
    QStringList errors;
};

/// Reads the metadata of every recovery file except `currentPath` and locked files. Of the readable files
/// without `hasUnsavedWork`, deletes all but the newest `maxEntryCount` that have a match, and the newest
/// `maxEntryCount` that have only answers.
RecoveryScanResult scanAndPruneRecoveryFiles(const QString& currentPath)
{
    RecoveryScanResult scan;
    if (getRecoveryDirectory().exists())
        ensurePrivateRecoveryDirectory();
    for (const QFileInfo& fileInfo :
         getRecoveryDirectory().entryInfoList({'*' + pendingSuffix, '*' + dismissedSuffix}, QDir::Files)) {
        const QString path = fileInfo.filePath();
        if (path == currentPath || platform::isFileLocked(path))
            continue;
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        const ParseResult<RecoveryMetadata> metadata =
            catchInputError([&] { return readRecoveryMetadata(path); });
        if (metadata)
            scan.entries.push_back(*metadata);
        else if (path.endsWith(pendingSuffix) && QFile::rename(path, makeDismissedPath(path)))
            scan.errors << translateToQString("Unsaved work could not be read from {file}.",
                                              {{"file", makeDismissedPath(path)}});
    }

    // A file's modification time is not used, because renaming the file changes it in a browser.
    std::ranges::sort(scan.entries, std::greater(), &RecoveryMetadata::writeTime);
    int matchCount = 0;
    int answerSheetCount = 0;
    for (const RecoveryMetadata& entry : std::exchange(scan.entries, {})) {
        if (entry.hasUnsavedWork ||
            ++(entry.hasUnsavedMatch ? matchCount : answerSheetCount) <= maxEntryCount)
            scan.entries.push_back(entry);
        else
            QFile::remove(entry.path);
    }
    return scan;
}

} // namespace

RecoveryController::RecoveryController(DocumentController& document, const PlaybackController& playback,
                                       Notifier& notifier)
    : m_document(document), m_notifier(notifier), m_jobs(notifier)
{
    m_syncTimer.setSingleShot(true);
    connect(&m_syncTimer, &QTimer::timeout, this, [this] { syncRecoveryFile(); });
    connect(&document, &DocumentController::savedStateChanged, this,
            [this] { scheduleRecoverySync(editDelayMilliseconds); });
    connect(&playback, &PlaybackController::liveInputRecorded, this,
            [this] { scheduleRecoverySync(playDelayMilliseconds); });
    connect(&document, &DocumentController::documentClosing, this, [this] {
        // At startup, `documentClosing()` is emitted before any document has been opened.
        if (m_document.getDocumentGeneration() > 0)
            syncRecoveryFile();
        // A class that moves on to another lesson is finished with its answers, so they are not suggested.
        if (const RecoveryMetadata metadata =
                computeRecoveryMetadata({m_document.getState(), m_document.getSavedState()});
            m_hasRecoveryFile && !metadata.hasUnsavedWork && !metadata.hasUnsavedMatch)
            dismissRecoveryFile(m_recoveryPath);
        setRecoveryPath(makeRecoveryPath());
        pruneAndReloadEntries();
    });
    setRecoveryPath(makeRecoveryPath());
}

void RecoveryController::setRecoveryPath(const QString& path)
{
    m_recoveryPath = path;
    m_adoptedPath.clear();
    m_lock = platform::makeFileLock(path);
    m_hasRecoveryFile = false;
    m_isDiscarded = false;
}

void RecoveryController::discardRecoveryFile()
{
    m_isDiscarded = true;
    syncRecoveryFile();
}

void RecoveryController::adoptRecoveryFile(const QString& path)
{
    m_adoptedPath = path;
    std::erase_if(m_entries, [&](const RecoveryMetadata& entry) { return entry.path == path; });
    emit entriesChanged();
    syncRecoveryFile([this] { pruneAndReloadEntries(); });
}

void RecoveryController::scheduleRecoverySync(int delayMilliseconds)
{
    if (!m_hasRecoveryFile && delayMilliseconds == editDelayMilliseconds) {
        const RecoveryMetadata metadata =
            computeRecoveryMetadata({m_document.getState(), m_document.getSavedState()});
        if (!metadata.isWorthRecovering())
            return;
    }
    if (!m_syncTimer.isActive() || m_syncTimer.remainingTime() > delayMilliseconds)
        m_syncTimer.start(delayMilliseconds);
}

void RecoveryController::syncRecoveryFile(const Continuation& continuation)
{
    m_syncTimer.stop();
    // The overrides are not recovered, so neither is a stage of a question that the user has opened.
    const PresentationModel& presentation = m_document.getPresentationModel();
    const LoadedDocument loadedDocument{.document = m_document.makeSnapshot(),
                                        .savedState = m_document.getSavedState(),
                                        .initialStageIndex =
                                            presentation.getOverrides().questionKind
                                                ? 0
                                                : presentation.getPresentation().position.stageIndex};
    const RecoveryMetadata metadata = computeRecoveryMetadata(loadedDocument);
    m_hasRecoveryFile = !m_isDiscarded && metadata.isWorthRecovering();
    m_jobs.addJob({},
                  [this, loadedDocument, continuation, shouldWrite = m_hasRecoveryFile, path = m_recoveryPath,
                   lock = m_lock, adoptedPath = m_adoptedPath](JobContext&) -> Continuation {
                      QString errorMessage;
                      try {
                          platform::runStorageTransaction([&] {
                              if (shouldWrite) {
                                  ensurePrivateRecoveryDirectory();
                                  lock->acquireLock();
                                  saveFile(path, FileFormat::Recovery, [&](QIODevice& device) {
                                      writeRecoveryFile(device, loadedDocument);
                                  });
                              } else {
                                  QFile::remove(path);
                              }
                          });
                      } catch (const std::exception& error) {
                          errorMessage = convertToQString(describeException(error));
                      }
                      if (errorMessage.isEmpty() && !adoptedPath.isEmpty())
                          runTransactionAndIgnoreFailure([&] { QFile::remove(adoptedPath); });
                      return [this, errorMessage, continuation, adoptedPath] {
                          if (errorMessage.isEmpty() && adoptedPath == m_adoptedPath)
                              m_adoptedPath.clear();
                          if (!std::exchange(m_hasFailed, !errorMessage.isEmpty()) && m_hasFailed)
                              m_notifier.showError(translateToQString(
                                  "Unsaved work could not be written to the recovery file: {reason}",
                                  {{"reason", errorMessage}}));
                          if (continuation)
                              continuation();
                      };
                  });
}

void RecoveryController::pruneAndReloadEntries()
{
    m_jobs.addJob({}, [this, currentPath = m_recoveryPath](JobContext&) -> Continuation {
        RecoveryScanResult scan;
        runTransactionAndIgnoreFailure([&] { scan = scanAndPruneRecoveryFiles(currentPath); });
        return [this, scan] {
            m_entries = scan.entries;
            std::erase_if(m_entries,
                          [this](const RecoveryMetadata& entry) { return entry.path == m_adoptedPath; });
            if (!scan.errors.isEmpty())
                m_notifier.showError(scan.errors.join(' '));
            emit entriesChanged();
        };
    });
}

QStringList RecoveryController::getEntryLabels() const
{
    QStringList labels;
    for (const RecoveryMetadata& entry : m_entries) {
        const bool isToday = entry.writeTime.date() == QDate::currentDate();
        const QString timeText = isToday ? QLocale().toString(entry.writeTime.time(), QLocale::ShortFormat)
                                         : QLocale().toString(entry.writeTime, QLocale::ShortFormat);
        const FormatArguments arguments = {{"title", entry.title}, {"time", timeText}};
        labels << (entry.hasUnsavedWork ? translateToQString("Unsaved work on “{title}”, {time}", arguments)
                   : entry.hasUnsavedMatch ? translateToQString("Your match in “{title}”, {time}", arguments)
                                           : translateToQString("Answers in “{title}”, {time}", arguments));
    }
    return labels;
}

QList<int> RecoveryController::getSuggestedIndices() const
{
    QList<int> indices;
    const auto suggestNewestEntry = [&](const auto& predicate) {
        const auto newestEntry = std::ranges::find_if(m_entries, predicate);
        const auto index = static_cast<int>(newestEntry - m_entries.begin());
        if (newestEntry != m_entries.end() && newestEntry->path.endsWith(pendingSuffix) &&
            !indices.contains(index))
            indices << index;
    };
    suggestNewestEntry([](const RecoveryMetadata& entry) { return entry.hasUnsavedWork; });
    suggestNewestEntry([](const RecoveryMetadata& entry) {
        return entry.hasUnsavedMatch || (entry.hasAnswers && entry.path.endsWith(pendingSuffix));
    });
    return indices;
}

void RecoveryController::addCleanupJob(const std::function<void()>& modifyFiles)
{
    m_jobs.addJob({}, [modifyFiles](JobContext&) -> Continuation {
        runTransactionAndIgnoreFailure(modifyFiles);
        return [] {};
    });
}

void RecoveryController::dismissRecoveryFile(const QString& path)
{
    addCleanupJob([path] { QFile::rename(path, makeDismissedPath(path)); });
}

QString RecoveryController::findRecoverableFile(const QString& path)
{
    if (path.isEmpty() || platform::isFileLocked(path))
        return {};
    return QFile::exists(path)                      ? path
           : QFile::exists(makeDismissedPath(path)) ? makeDismissedPath(path)
                                                    : QString();
}

bool RecoveryController::flushPendingChanges()
{
    if (m_syncTimer.isActive() || m_hasFailed)
        syncRecoveryFile();
    return m_hasRecoveryFile && m_jobs.isRunning();
}

void RecoveryController::dismissSuggestions()
{
    for (const int index : getSuggestedIndices()) {
        QString& path = m_entries[index].path;
        dismissRecoveryFile(std::exchange(path, makeDismissedPath(path)));
    }
    emit entriesChanged();
}

} // namespace ponglab
