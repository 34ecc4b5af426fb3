#include "app/files/document_workflow.h"

#include <utility>

namespace ponglab::workflow {

std::vector<Command> DocumentWorkflow::handleEvent(const Event& event, const DocumentStatus& status)
{
    m_status = status;
    std::visit([this](const auto& alternative) { applyEvent(alternative); }, event);
    while (!isWaitingForJob() && !(m_queuedSaves.empty() && m_queuedGoals.empty()))
        startQueuedRequest();
    return std::exchange(m_commands, {});
}

bool DocumentWorkflow::isWaitingForJob() const
{
    return m_state == State::Loading || m_state == State::CheckingForConflict || m_state == State::Writing ||
           m_state == State::ReplacingDocument || m_state == State::SyncingRecovery;
}

void DocumentWorkflow::applyEvent(const GoalRequested& event)
{
    m_queuedGoals.push_back(event.goal);
}

void DocumentWorkflow::applyEvent(const SaveRequested& event)
{
    enqueueSave(event);
}

void DocumentWorkflow::applyEvent(const SaveAsRequested& event)
{
    enqueueSave(event);
}

void DocumentWorkflow::applyEvent(const SaveAccepted& /*event*/)
{
    if (m_state == State::PromptingToSave)
        startSave(SaveRequested{});
    else
        enqueueSave(SaveRequested{});
}

void DocumentWorkflow::applyEvent(const DiscardAccepted& /*event*/)
{
    if (m_state != State::PromptingToSave)
        return;
    if (auto* quitGoal = std::get_if<QuitGoal>(&m_goal))
        quitGoal->skipsSavePrompt = true;
    m_commands.emplace_back(DiscardRecoveryFile{});
    executeGoal();
}

void DocumentWorkflow::applyEvent(const SavePromptCanceled& /*event*/)
{
    if (m_state == State::PromptingToSave)
        returnToIdle();
}

void DocumentWorkflow::applyEvent(const PathChosen& event)
{
    if (m_state == State::ChoosingPath)
        startSave(event);
    else
        enqueueSave(event);
}

void DocumentWorkflow::applyEvent(const OverwriteAccepted& /*event*/)
{
    if (m_state == State::PromptingForConflict)
        enterState(State::Writing, WriteDocument{++m_jobId, m_savePath});
}

void DocumentWorkflow::applyEvent(const OverwriteDeclined& /*event*/)
{
    // `m_goal` is dropped even if the user loaded the file, because the local version is then in the undo
    // history alone.
    if (m_state == State::PromptingForConflict)
        returnToIdle();
}

void DocumentWorkflow::applyEvent(const DocumentLoaded& event)
{
    if (m_state != State::Loading || !isCurrentJob(event.jobId))
        return;
    std::get<OpenGoal>(m_goal).document = event.document;
    m_loadedPath = event.path;
    confirmGoal();
}

void DocumentWorkflow::applyEvent(const ConflictFound& event)
{
    if (m_state == State::CheckingForConflict && isCurrentJob(event.jobId))
        enterState(State::PromptingForConflict, ShowConflictPrompt{});
}

void DocumentWorkflow::applyEvent(const FileReloaded& event)
{
    // The document now matches its file, so the save is complete without a write.
    if (m_state == State::CheckingForConflict && isCurrentJob(event.jobId))
        finishSave();
}

void DocumentWorkflow::applyEvent(const JobSucceeded& event)
{
    if (!isCurrentJob(event.jobId))
        return;
    if (m_state == State::CheckingForConflict)
        enterState(State::Writing, WriteDocument{++m_jobId, m_savePath});
    else if (m_state == State::Writing)
        finishSave();
    else if (m_state == State::SyncingRecovery)
        finishQuit();
    else
        returnToIdle();
}

void DocumentWorkflow::applyEvent(const JobAborted& event)
{
    if (!isCurrentJob(event.jobId))
        return;
    // An unwritable recovery file must not prevent quitting.
    if (m_state == State::SyncingRecovery)
        finishQuit();
    else
        returnToIdle();
}

void DocumentWorkflow::enterState(State state, Command command)
{
    m_state = state;
    m_commands.push_back(std::move(command));
}

void DocumentWorkflow::returnToIdle()
{
    m_state = State::Idle;
    m_goal = {};
}

bool DocumentWorkflow::requiresSavePrompt() const
{
    const auto* quitGoal = std::get_if<QuitGoal>(&m_goal);
    return m_status.hasUnsavedWork && !(quitGoal && quitGoal->skipsSavePrompt);
}

void DocumentWorkflow::enqueueSave(SaveRequest request)
{
    m_queuedSaves.push_back(std::move(request));
    // A goal in progress would close the document before `request` runs, so it restarts after `request`.
    if (isWaitingForJob() && !std::holds_alternative<std::monostate>(m_goal))
        m_queuedGoals.push_front(std::exchange(m_goal, {}));
    // The result of either job is needed only by the goal.
    if (m_state == State::Loading || m_state == State::SyncingRecovery)
        returnToIdle();
}

void DocumentWorkflow::startQueuedRequest()
{
    returnToIdle();
    if (!m_queuedSaves.empty()) {
        std::visit([this](const auto& request) { startSave(request); }, m_queuedSaves.front());
        m_queuedSaves.pop_front();
    } else {
        m_goal = std::move(m_queuedGoals.front());
        m_queuedGoals.pop_front();
        startGoal();
    }
}

void DocumentWorkflow::startSave(const SaveRequested& /*request*/)
{
    if (m_status.canOverwriteFile)
        startSave(PathChosen{m_status.path});
    else
        startSave(
            SaveAsRequested{m_status.hasUnsavedBookmarks ? SaveFormat::Replay : m_status.defaultFormat});
}

void DocumentWorkflow::startSave(const SaveAsRequested& request)
{
    enterState(State::ChoosingPath, ShowSaveDialog{request.format});
}

void DocumentWorkflow::startSave(const PathChosen& request)
{
    m_savePath = request.path;
    m_commands.emplace_back(PrepareDocumentForSave{m_savePath});
    enterState(State::CheckingForConflict, CheckForConflict{++m_jobId, m_savePath});
}

void DocumentWorkflow::finishSave()
{
    if (std::holds_alternative<std::monostate>(m_goal))
        return returnToIdle();
    if (const auto* openGoal = std::get_if<OpenGoal>(&m_goal);
        openGoal && openGoal->origin == OpenGoal::Origin::Source && !m_loadedPath.isEmpty() &&
        (m_loadedPath == m_savePath || m_loadedPath == m_status.path))
        m_isLoadStale = true;

    // `SaveFormat::Preset` cannot store bookmarks and `SaveFormat::Script` cannot store settings, so `m_goal`
    // may require another save.
    if (m_status.hasUnsavedWork)
        startSave(SaveAsRequested{m_status.hasUnsavedBookmarks ? SaveFormat::Replay : SaveFormat::Preset});
    else if (m_isLoadStale)
        startGoal();
    else
        executeGoal();
}

void DocumentWorkflow::startGoal()
{
    m_isLoadStale = false;
    // Loading precedes the save prompt, so that the user never discards changes for a file that fails to
    // load.
    if (const auto* openGoal = std::get_if<OpenGoal>(&m_goal))
        enterState(State::Loading, LoadDocument{++m_jobId, *openGoal});
    else if (std::holds_alternative<QuitGoal>(m_goal))
        confirmGoal();
}

void DocumentWorkflow::confirmGoal()
{
    if (requiresSavePrompt())
        enterState(State::PromptingToSave, ShowSavePrompt{});
    else
        executeGoal();
}

void DocumentWorkflow::executeGoal()
{
    if (std::holds_alternative<QuitGoal>(m_goal))
        enterState(State::SyncingRecovery, SyncRecoveryFile{++m_jobId});
    else
        enterState(State::ReplacingDocument,
                   ReplaceDocument{++m_jobId, std::get<OpenGoal>(std::exchange(m_goal, {}))});
}

void DocumentWorkflow::finishQuit()
{
    // The document can be edited during `State::SyncingRecovery`.
    if (requiresSavePrompt())
        return enterState(State::PromptingToSave, ShowSavePrompt{});
    m_goal = {};
    m_queuedGoals.clear();
    enterState(State::ReadyToQuit, ApproveQuit{});
}

} // namespace ponglab::workflow
