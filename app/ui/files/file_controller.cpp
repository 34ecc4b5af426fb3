#include "app/ui/files/file_controller.h"

#include "app/files/file_io.h"
#include "app/files/link.h"
#include "app/files/script_file.h"
#include "app/platform/page.h"
#include "app/ui/base/file_dialogs.h"
#include "app/ui/document/presentation_model.h"
#include "app/ui/files/upload_import.h"
#include "core/experiment/script_trial.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

#include <utility>

namespace ponglab {
namespace {

using OpenOrigin = workflow::OpenGoal::Origin;

QString formatGoalName(const workflow::OpenGoal& goal)
{
    if (goal.origin == OpenOrigin::RecoveryFile)
        return translateToQString("unsaved work");
    if (goal.origin != OpenOrigin::Source)
        return {};
    return isLink(goal.source) ? translateToQString("the link") : QFileInfo(goal.source).fileName();
}

std::shared_ptr<const LoadedDocument> loadGoalDocument(const workflow::OpenGoal& goal)
{
    if (goal.origin == OpenOrigin::Memory)
        return goal.document;
    // An empty transaction fetches what other tabs have stored.
    if (QDir::isAbsolutePath(goal.source) && !platform::isUploadPath(goal.source))
        platform::runStorageTransaction([] {});
    return std::make_shared<const LoadedDocument>(
        goal.origin == OpenOrigin::RecoveryFile ? readRecoveryFile(goal.source) : openDocument(goal.source));
}

/// Calls `accessFiles` in a storage transaction. If a browser fails it, downloads `document` under the name
/// of `path`, so that the work is not lost, and throws `OperationError`.
void runTransactionOrDownload(const std::function<void()>& accessFiles, const Document& document,
                              const QString& path, const JobContext& job, const ReplayView& view)
{
    try {
        platform::runStorageTransaction(accessFiles);
    } catch (const platform::StorageError& error) {
        platform::startBrowserDownload(
            saveDocument(document, platform::makeTemporaryPath(path), job, view).path);
        throw OperationError(makeMessage(
            "{file} was downloaded, but not stored: {reason}. Remove files under Presets, and save again",
            {{"file", QFileInfo(path).fileName()}, {"reason", error.getMessage()}}));
    }
}

} // namespace

FileController::FileController(DocumentController& document, PlaybackController& playback,
                               LessonController& lessonController, Preferences& preferences,
                               Notifier& notifier, const JobQueue& exportJobs)
    : m_document(document), m_playback(playback), m_lessonController(lessonController),
      m_preferences(preferences), m_notifier(notifier), m_exportJobs(exportJobs), m_jobs(notifier),
      m_watcher(document, m_jobs, notifier, [this](const workflow::Event& event) { dispatchEvent(event); }),
      m_recovery(document, playback, notifier)
{
    connect(&document, &DocumentController::documentOpened, this, [this] {
        if (m_document.hasFile())
            recordFileInPreferences(m_document.getSavedState());
        if (const SavedState& savedState = m_document.getSavedState(); savedState.firstInvalidLine > 0)
            m_notifier.queueErrorNotification(translateToQString(
                "{file} is not UTF-8, so some characters show as �, from line {line} on. Save asks for a new "
                "name, and does not modify this file.",
                {{"file", QFileInfo(savedState.path).fileName()}, {"line", savedState.firstInvalidLine}}));
    });
}

void FileController::recordFileInPreferences(const SavedState& savedState)
{
    if (platform::isUploadPath(savedState.path))
        return;
    m_preferences.addRecentFile(savedState.path);
    if (!savedState.preset.lesson.empty() && !savedState.isReplay() && !savedState.isScript())
        Preferences::addUserLesson(savedState.path, convertToQString(savedState.preset.title));
}

void FileController::createLesson()
{
    dispatchEvent(workflow::GoalRequested{workflow::OpenGoal{OpenOrigin::NewLesson, newLessonPresetId}});
}

void FileController::openDocumentFromSource(const QString& source)
{
    const auto openSource = [this](const QString& storedSource) {
        dispatchEvent(workflow::GoalRequested{workflow::OpenGoal{OpenOrigin::Source, storedSource}});
    };
    if (platform::isUploadPath(source))
        importUpload(source, m_jobs, m_notifier, openSource);
    else
        openSource(source);
}

void FileController::removeUserFile(const QString& path)
{
    m_jobs.addJob({}, [this, path](JobContext&) -> Continuation {
        if constexpr (platform::isBrowser)
            platform::runStorageTransaction([&] { QFile::remove(path); });
        return [this, path] {
            m_preferences.removeFileEntries(path);
            m_notifier.showInfo(translateToQString("Removed {file}", {{"file", QFileInfo(path).fileName()}}));
        };
    });
}

void FileController::openUrls(const QList<QUrl>& urls)
{
    if (urls.size() == 1)
        openDocumentFromSource(urls.front().isLocalFile() ? urls.front().toLocalFile()
                                                          : urls.front().toString());
    else
        m_notifier.showError(translateToQString(
            "{count} files were dropped, but the lab opens one at a time.", {{"count", urls.size()}}));
}

int FileController::openLoadedDocument(const LoadedDocument& loadedDocument)
{
    const int requestId = ++m_lastRequestId;
    dispatchEvent(workflow::GoalRequested{
        workflow::OpenGoal{.origin = OpenOrigin::Memory,
                           .document = std::make_shared<const LoadedDocument>(loadedDocument),
                           .requestId = requestId}});
    return requestId;
}

void FileController::recoverDocument(int entryIndex)
{
    dispatchEvent(workflow::GoalRequested{
        workflow::OpenGoal{OpenOrigin::RecoveryFile, m_recovery.getEntryPath(entryIndex)}});
}

QString FileController::buildDocumentLink(bool includesNotes) const
{
    m_lessonController.storeInitialView();
    return buildLink({m_document.getState(), m_document.getSavedState()}, platform::getPageUrl(),
                     includesNotes);
}

void FileController::openDocumentInNewTab()
{
    m_notifier.runAndReportErrors(
        [&] { platform::openUrlInNewTab(buildDocumentLink(!m_document.isStudentView())); });
}

void FileController::copyLinkToClipboard(bool includesNotes)
{
    m_notifier.runAndReportErrors([&] {
        QGuiApplication::clipboard()->setText(buildDocumentLink(includesNotes));
        m_notifier.showInfo(translateToQString(
            "The link is on the clipboard. It holds the lesson itself, and nothing has been sent anywhere."));
    });
}

void FileController::showOpenDialog()
{
    m_playback.pausePlayback();
    showOpenFileDialog([this](const QString& path) { openDocumentFromSource(path); });
}

FileController::SaveFormat FileController::getDefaultSaveFormat() const
{
    const SavedState& savedState = m_document.getSavedState();
    const bool hasOnlyScriptChanges =
        m_document.getSource() == challengesPresetId &&
        replacePresetScript(savedState.preset, m_document.getState().preset) == m_document.getState().preset;
    return savedState.isReplay()                           ? SaveFormat::Replay
           : savedState.isScript() || hasOnlyScriptChanges ? SaveFormat::Script
                                                           : SaveFormat::Preset;
}

workflow::DocumentStatus FileController::computeDocumentStatus() const
{
    const SavedState& savedState = m_document.getSavedState();
    return {.path = savedState.path,
            .canOverwriteFile = m_document.hasFile() && !platform::isUploadPath(savedState.path) &&
                                isPathWritable(savedState.path) && savedState.firstInvalidLine == 0,
            .hasUnsavedWork = savedState.hasUnsavedWork(m_document.getState()),
            .hasUnsavedBookmarks = savedState.hasUnsavedBookmarks(m_document.getState()),
            .defaultFormat = getDefaultSaveFormat()};
}

void FileController::dispatchEvent(const workflow::Event& event)
{
    const std::vector<workflow::Command> commands = m_workflow.handleEvent(event, computeDocumentStatus());
    const int jobId = m_workflow.getJobId();
    const bool hasSucceeded = m_notifier.runAndReportErrors([&] {
        for (const workflow::Command& command : commands)
            std::visit([this](const auto& alternative) { executeCommand(alternative); }, command);
    });
    if (!hasSucceeded)
        dispatchEvent(workflow::JobAborted{jobId});
}

void FileController::executeCommand(const workflow::LoadDocument& command)
{
    m_jobs.addJob(
        translateToQString("Opening {file}", {{"file", formatGoalName(command.goal)}}),
        [this, command](JobContext&) -> Continuation {
            return [this, jobId = command.jobId, document = loadGoalDocument(command.goal)] {
                dispatchEvent(workflow::DocumentLoaded{jobId, document, document->savedState.path});
            };
        },
        [this, jobId = command.jobId] { dispatchEvent(workflow::JobAborted{jobId}); });
}

void FileController::executeCommand(const workflow::ReplaceDocument& command)
{
    m_document.setDocument(*command.goal.document);
    switch (command.goal.origin) {
    case OpenOrigin::Source:
        break;
    case OpenOrigin::NewLesson:
        m_lessonController.setEditingMode(true);
        emit lessonCreated();
        break;
    case OpenOrigin::RecoveryFile:
        m_recovery.adoptRecoveryFile(command.goal.source);
        break;
    case OpenOrigin::Memory:
        emit loadedDocumentOpened(command.goal.requestId);
        break;
    }
    dispatchEvent(workflow::JobSucceeded{command.jobId});
}

void FileController::executeCommand(const workflow::ShowSavePrompt& /*command*/)
{
    m_playback.pausePlayback();
    emit savePromptRequested();
}

void FileController::executeCommand(const workflow::ShowSaveDialog& command)
{
    const SaveFormat defaultFormat = command.format;
    m_playback.pausePlayback();
    const SavedState& savedState = m_document.getSavedState();
    const QString name =
        m_document.hasFile()
            ? QFileInfo(savedState.path)
                  .dir()
                  .filePath(savedState.name + (savedState.firstInvalidLine > 0 ? "-utf8" : ""))
        : defaultFormat == SaveFormat::Script ? translateToQString("your-name")
                                              : m_document.makeExportBaseName();

    // `titles` and `fileTypes` are indexed by `SaveFormat`.
    const QStringList titles = {translateToQString("Save the preset and its lesson"),
                                translateToQString("Save the replay"), translateToQString("Save the script")};
    QList<FileTypeFilter> fileTypes = {{translateToQString("Preset and lesson"), "toml"},
                                       {translateToQString("Replay, with the lesson"), "ponglab"}};
    if (defaultFormat == SaveFormat::Script ||
        !getDraftOrScriptText(m_document.getState().getSettingsWithLatestScripts()).empty())
        fileTypes << FileTypeFilter{translateToQString("The right paddle's script alone"), "lua"};
    fileTypes.move(std::to_underlying(defaultFormat), 0);
    showSaveFileDialog(titles[std::to_underlying(defaultFormat)], name, fileTypes,
                       [this](const QString& path) { dispatchEvent(workflow::PathChosen{path}); });
}

void FileController::executeCommand(const workflow::PrepareDocumentForSave& command)
{
    const QString& path = command.path;
    const SavedState previousState = m_document.getSavedState();
    const bool isReplay = getFileSuffix(path) == "ponglab";
    const bool isScript = getFileSuffix(path) == "lua";
    if (!isScript)
        m_lessonController.storeInitialView();

    // When saving a preset file under a new base name, set `preset.title` to that name, unless the user has
    // set a title in the editor or in the file, or it came by link (`hasCustomTitle`).
    const Preset& preset = m_document.getState().preset;
    const bool hasCustomTitle =
        preset.title != previousState.preset.title || !previousState.link.isEmpty() ||
        (m_document.hasFile() && convertToQString(preset.title) != previousState.name);
    if (const QString name = getFileBaseName(path).simplified();
        !isReplay && !isScript && !hasCustomTitle && !name.isEmpty() &&
        getFileBaseName(path) != previousState.name) {
        const bool inheritsSummary = !m_document.hasFile() && !preset.summary.empty() &&
                                     preset.summary == previousState.preset.summary;
        m_document.setTitleAndSummary(
            name, inheritsSummary ? translateToQString("Based on {title}.", {{"title", preset.title}})
                                  : m_document.getSummary());
    }
    if (isReplay)
        m_document.applyAction(action::MarkAsReplay{});
}

void FileController::executeCommand(const workflow::CheckForConflict& command)
{
    if (!isSameFile(command.path, m_document.getSavedState().path))
        return dispatchEvent(workflow::JobSucceeded{command.jobId});
    if constexpr (!platform::isBrowser)
        return m_watcher.checkForConflict(command.jobId);
    // The check cannot run if the store is unavailable, and the save then becomes a download.
    m_jobs.addJob(
        {},
        [this, command, document = m_document.makeSnapshot(),
         view = makeReplayView()](JobContext& job) -> Continuation {
            runTransactionOrDownload([] {}, document, command.path, job, view);
            return [this, jobId = command.jobId] { m_watcher.checkForConflict(jobId); };
        },
        [this, jobId = command.jobId] { dispatchEvent(workflow::JobAborted{jobId}); });
}

void FileController::executeCommand(const workflow::ShowConflictPrompt& /*command*/)
{
    m_watcher.showConflictPrompt();
}

ReplayView FileController::makeReplayView() const
{
    const Presentation& presentation = m_document.getPresentationModel().getPresentation();
    const bool isChartVisible =
        presentation.showsChart || (m_preferences.showsCharts && m_document.getStepNumber() == 0);
    return {presentation.overlays, presentation.speed,
            isChartVisible ? std::optional(presentation.chartName) : std::nullopt};
}

void FileController::executeCommand(const workflow::WriteDocument& command)
{
    const QString& path = command.path;
    const SavedState& previousState = m_document.getSavedState();
    // If `isCopy` is true, `SavedState::path` is unchanged, so later saves still use the original file.
    const bool isCopy =
        (getFileSuffix(path) == "ponglab" && m_document.hasFile() && !previousState.isReplay()) ||
        (getFileSuffix(path) == "lua" && getDefaultSaveFormat() != SaveFormat::Script);
    Document document = m_document.makeSnapshot();
    // Undo can restore a `preset` that predates an external edit. Call `copyWithSourceMetadata()` to preserve
    // the file's current comments.
    if (path == previousState.path)
        document.preset = copyWithSourceMetadata(document.preset, previousState.preset);

    const auto handleSaveCompleted = [this, isCopy, jobId = command.jobId,
                                      documentGeneration =
                                          m_document.getDocumentGeneration()](const SavedState& newState) {
        if (documentGeneration == m_document.getDocumentGeneration()) {
            SavedState savedState = isCopy ? m_document.getSavedState() : newState;
            savedState.link = m_document.getSavedState().link;
            savedState.recordings =
                newState.isReplay() ? newState.recordings : m_document.getSavedState().recordings;
            if (newState.isScript() && !isCopy)
                savedState.preset = replacePresetScript(m_document.getSavedState().preset, newState.preset);
            m_document.setSavedState(savedState);
        }
        platform::startBrowserDownload(newState.path);
        recordFileInPreferences(newState);
        m_notifier.showInfo(formatSaveMessage(newState));
        dispatchEvent(workflow::JobSucceeded{jobId});
    };
    m_jobs.addWriteJob(
        path,
        [path, document, view = makeReplayView(), handleSaveCompleted](JobContext& job) -> Continuation {
            SavedState savedState;
            runTransactionOrDownload([&] { savedState = saveDocument(document, path, job, view); }, document,
                                     path, job, view);
            return [handleSaveCompleted, savedState] { handleSaveCompleted(savedState); };
        },
        [this, jobId = command.jobId] { dispatchEvent(workflow::JobAborted{jobId}); });
}

QString FileController::formatSaveMessage(const SavedState& newState) const
{
    const FormatArguments arguments = {{"file", QFileInfo(newState.path).fileName()}};
    if (m_document.getSavedState().hasUnsavedBookmarks(m_document.getState()))
        return translateToQString(
            "Saved {file}. A preset cannot store bookmarks: save a replay to keep them.", arguments);
    if (newState.isScript() &&
        pong::runScriptSmokeTest(getDraftOrScriptText(resolveSettings(newState.preset))))
        return translateToQString("Saved {file}. The script has an error, so it cannot play yet.", arguments);
    if (newState.isScript())
        return m_document.getSavedState().hasUnsavedWork(m_document.getState())
                   ? translateToQString("Saved {file}. It holds only the right paddle's script.", arguments)
                   : translateToQString("Saved {file}", arguments);
    return m_document.hasUncommittedSessionChanges()
               ? translateToQString("Saved {file}, without what you are trying out.", arguments)
               : translateToQString("Saved {file}", arguments);
}

void FileController::executeCommand(const workflow::DiscardRecoveryFile& /*command*/)
{
    m_recovery.discardRecoveryFile();
}

void FileController::executeCommand(const workflow::SyncRecoveryFile& command)
{
    m_playback.pausePlayback();
    m_recovery.syncRecoveryFile(
        [this, jobId = command.jobId] { dispatchEvent(workflow::JobSucceeded{jobId}); });
}

void FileController::executeCommand(const workflow::ApproveQuit& /*command*/)
{
    emit quitApproved();
}

bool FileController::requestWindowClose()
{
    if (m_workflow.getState() == workflow::State::ReadyToQuit)
        return true;
    if (m_exportJobs.isRunning()) {
        m_notifier.showError(translateToQString(
            "An export is still running. Wait for it, or cancel it, and then close the window."));
        return false;
    }
    m_playback.pausePlayback();
    if (!m_workflow.isWaitingForJob() && !m_jobs.isRunning() && m_recovery.isUpToDate() &&
        !m_document.getSavedState().hasUnsavedWork(m_document.getState()))
        return true;
    dispatchEvent(workflow::GoalRequested{workflow::QuitGoal{}});
    return false;
}

void FileController::closeWindowWithoutPrompt()
{
    m_playback.pausePlayback();
    // The process may be killed before the current job ends, so the recovery file must not wait for that job.
    if (m_workflow.isWaitingForJob())
        m_recovery.syncRecoveryFile();
    dispatchEvent(workflow::GoalRequested{workflow::QuitGoal{.skipsSavePrompt = true}});
}

bool FileController::hasUnsavedMatch() const
{
    return computeRecoveryMetadata({m_document.getState(), m_document.getSavedState()}).hasUnsavedMatch;
}

} // namespace ponglab
