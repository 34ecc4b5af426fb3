#include "app/ui/files/file_watcher.h"

#include "app/files/file_io.h"
#include "app/files/script_file.h"

#include <QFileInfo>

namespace ponglab {

FileWatcher::FileWatcher(DocumentController& document, JobQueue& jobs, Notifier& notifier,
                         EventHandler eventHandler)
    : m_document(document), m_jobs(jobs), m_notifier(notifier), m_eventHandler(std::move(eventHandler))
{
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(200);
    const auto scheduleCheck = [this] {
        if (!m_debounceTimer.isActive())
            m_debounceTimer.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, scheduleCheck);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, scheduleCheck);
    connect(&m_debounceTimer, &QTimer::timeout, this, [this] {
        updateWatchedPaths();
        startDiskCheck();
    });
    connect(&document, &DocumentController::savedStateChanged, this, [this] {
        if (m_path != m_document.getSavedState().path)
            updateWatchedPaths();
    });
    // Call `startDiskCheck()` immediately, because a recovered document may be older than its file.
    connect(&document, &DocumentController::documentOpened, this, [this] {
        m_externalState = {};
        startDiskCheck();
    });
}

void FileWatcher::updateWatchedPaths()
{
    if (const QStringList watchedPaths = m_watcher.files() + m_watcher.directories(); !watchedPaths.isEmpty())
        m_watcher.removePaths(watchedPaths);
    m_path = m_document.getSavedState().path;
    // Also watch the parent directory of `m_path`, because many editors save by replacing the file.
    if (!m_path.isEmpty())
        m_watcher.addPaths({m_path, QFileInfo(m_path).path()});
}

void FileWatcher::startDiskCheck(std::optional<int> jobId)
{
    if (!m_document.hasFile())
        return;
    const auto reportAbort = [this, jobId] {
        if (jobId)
            m_eventHandler(workflow::JobAborted{*jobId});
    };
    const QString path = m_document.getSavedState().path;
    const auto readDiskState =
        [this, path, jobId, reportAbort, knownFingerprint = m_document.getSavedState().fingerprint,
         documentGeneration = m_document.getDocumentGeneration()](JobContext&) -> Continuation {
        FileSnapshot diskState;
        platform::runStorageTransaction([&] {
            diskState.fingerprint = readFileFingerprint(path);
            if (diskState.fingerprint != knownFingerprint && !diskState.fingerprint.isEmpty())
                diskState.contents = catchInputError([&] { return openDocument(path).savedState; });
        });
        return [this, diskState, path, jobId, reportAbort, documentGeneration] {
            if (documentGeneration != m_document.getDocumentGeneration() ||
                path != m_document.getSavedState().path)
                return reportAbort();
            const CheckResult result = reconcileDocumentWithDisk(diskState, jobId.has_value());
            if (!jobId)
                return;
            switch (result) {
            case CheckResult::NoConflict:
                return m_eventHandler(workflow::JobSucceeded{*jobId});
            case CheckResult::Reloaded:
                return m_eventHandler(workflow::FileReloaded{*jobId});
            case CheckResult::Conflict:
                return m_eventHandler(workflow::ConflictFound{*jobId});
            }
        };
    };
    m_jobs.addJob(translateToQString("Reading {file}", {{"file", QFileInfo(path).fileName()}}), readDiskState,
                  reportAbort);
}

FileWatcher::CheckResult FileWatcher::reconcileDocumentWithDisk(const FileSnapshot& diskState, bool isSaving)
{
    if (diskState.fingerprint.isEmpty() && !m_document.getSavedState().fingerprint.isEmpty() && !isSaving) {
        handleMissingFile();
        return CheckResult::NoConflict;
    }
    setOutOfDateFlag(false);
    if (diskState.fingerprint == m_document.getSavedState().fingerprint || !diskState.contents)
        return CheckResult::NoConflict;
    const bool isNewChange = std::exchange(m_externalState, diskState).fingerprint != diskState.fingerprint;
    const ParseResult<SavedState>& contents = *diskState.contents;
    // Reloading a different game removes the bookmarks, and the goal that follows a save would then close the
    // document without offering to save them.
    const bool wouldLoseBookmarks = isSaving && contents &&
                                    contents->preset.game != m_document.getState().preset.game &&
                                    m_document.getSavedState().hasUnsavedBookmarks(m_document.getState());
    if (contents && !wouldLoseBookmarks &&
        (!m_document.hasUnsavedChanges() || !contents->hasUnsavedChanges(m_document.getState()))) {
        reloadDocument();
        return CheckResult::Reloaded;
    }
    // If `contents->preset` equals the saved preset, only comments or whitespace changed, and the next save
    // preserves them.
    if (contents && findFileFormat(contents->path) == FileFormat::Preset &&
        contents->preset == m_document.getSavedState().preset) {
        adoptExternalSavedState();
        return CheckResult::NoConflict;
    }
    setOutOfDateFlag(true);
    if (isNewChange && !isSaving)
        contents ? showConflictPrompt() : m_notifier.showException(contents.error());
    return CheckResult::Conflict;
}

void FileWatcher::setOutOfDateFlag(bool isOutOfDate)
{
    SavedState savedState = m_document.getSavedState();
    if (std::exchange(savedState.isOutOfDate, isOutOfDate) != isOutOfDate)
        m_document.setSavedState(savedState);
}

void FileWatcher::handleMissingFile()
{
    const SavedState& savedState = m_document.getSavedState();
    m_notifier.showError(translateToQString("{file} has been moved or deleted. Save to keep what is open.",
                                            {{"file", QFileInfo(savedState.path).fileName()}}));
    m_document.setSavedState({savedState.path, savedState.name});
}

void FileWatcher::keepLocalChanges()
{
    adoptExternalSavedState();
    m_eventHandler(workflow::OverwriteAccepted{});
}

void FileWatcher::loadExternalChanges()
{
    reloadDocument();
    m_eventHandler(workflow::OverwriteDeclined{});
}

void FileWatcher::adoptExternalSavedState()
{
    SavedState savedState = m_document.getSavedState();
    savedState.fingerprint = m_externalState.fingerprint;
    const auto contents = m_externalState.contents.value_or(SavedState{});
    savedState.preset = contents ? contents->preset : Preset{};
    if (savedState.isReplay())
        savedState.recordings = contents ? contents->recordings : std::vector<Recording>();
    savedState.isOutOfDate = false;
    m_document.setSavedState(savedState);
}

void FileWatcher::reloadDocument()
{
    if (!m_externalState.contents)
        return;
    const ParseResult<SavedState>& contents = *m_externalState.contents;
    if (!contents)
        return m_notifier.showException(contents.error());
    SavedState savedState = *contents;
    action::ReloadDocument reload{savedState.preset, savedState.recordings};
    if (savedState.isScript()) {
        // A Lua file contains only a script, so use `replacePresetScript()` to retain all other settings.
        reload.preset = replacePresetScript(m_document.getState().preset, savedState.preset);
        savedState.preset = replacePresetScript(m_document.getSavedState().preset, savedState.preset);
    }
    if (!savedState.isReplay())
        savedState.recordings = m_document.getSavedState().recordings;
    m_document.setSavedState(savedState);
    m_document.applyAction(reload);
    const FormatArguments arguments = {{"file", QFileInfo(savedState.path).fileName()}};
    m_notifier.showInfo(
        platform::isBrowser
            ? translateToQString("{file} was changed in another tab, and has been loaded again.", arguments)
            : translateToQString("{file} was changed in another program, and has been loaded again.",
                                 arguments));
}

} // namespace ponglab
