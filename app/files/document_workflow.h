#pragma once

#include <QString>

#include <deque>
#include <memory>
#include <variant>
#include <vector>

namespace ponglab {

struct LoadedDocument;

namespace workflow {

enum class State {
    Idle,
    Loading,
    PromptingToSave,
    ChoosingPath,
    CheckingForConflict,
    PromptingForConflict,
    Writing,
    ReplacingDocument,
    SyncingRecovery,
    ReadyToQuit,
};

enum class SaveFormat { Preset, Replay, Script };

/// The properties of the open document at the time of an event.
struct DocumentStatus {
    /// `path` is empty if the document has no file.
    QString path{};
    /// `canOverwriteFile` is true if `path` is a writable file that is valid UTF-8.
    bool canOverwriteFile = false;
    bool hasUnsavedWork = false;
    bool hasUnsavedBookmarks = false;
    SaveFormat defaultFormat = SaveFormat::Preset;
};

// A goal closes the open document, so it is pending until that document's work is saved or discarded.

struct OpenGoal {
    enum class Origin { Source, NewLesson, RecoveryFile, Memory };

    Origin origin = Origin::Source;
    /// `source` is the argument of `openDocument()`, or the path of the recovery file. It is empty for
    /// `Origin::Memory`.
    QString source{};
    /// The requester sets `document` for `Origin::Memory`. Otherwise `DocumentLoaded` provides it.
    std::shared_ptr<const LoadedDocument> document{};
    /// `requestId` is chosen by the requester, and is returned unchanged in `ReplaceDocument`.
    int requestId = 0;
};

struct QuitGoal {
    bool skipsSavePrompt = false;
};

using Goal = std::variant<std::monostate, OpenGoal, QuitGoal>;

// Requests, which are valid in every state.

struct GoalRequested {
    Goal goal;
};
struct SaveRequested {};
struct SaveAsRequested {
    SaveFormat format;
};

// Answers to dialogs. A dialog can outlive the state that showed it. `SaveAccepted` and `PathChosen` then
// start a new save, and the other answers are ignored.

struct SaveAccepted {};
struct DiscardAccepted {};
struct SavePromptCanceled {};
struct PathChosen {
    QString path;
};
struct OverwriteAccepted {};
struct OverwriteDeclined {};

// Results of jobs. A result is ignored unless its `jobId` is that of the current job.

struct DocumentLoaded {
    int jobId;
    std::shared_ptr<const LoadedDocument> document;
    /// `path` is the `SavedState::path` of `document`.
    QString path;
};
struct ConflictFound {
    int jobId;
};
/// The conflict check reloaded an externally modified file, because no unsaved change was in conflict.
struct FileReloaded {
    int jobId;
};
struct JobSucceeded {
    int jobId;
};
/// The job failed or was canceled.
struct JobAborted {
    int jobId;
};

using Event = std::variant<GoalRequested, SaveRequested, SaveAsRequested, SaveAccepted, DiscardAccepted,
                           SavePromptCanceled, PathChosen, OverwriteAccepted, OverwriteDeclined,
                           DocumentLoaded, ConflictFound, FileReloaded, JobSucceeded, JobAborted>;

// Commands that need no reply.

struct ShowSavePrompt {};
struct ShowSaveDialog {
    SaveFormat format;
};
struct ShowConflictPrompt {};
/// Applies the edits that a save to `path` implies, such as a title derived from the file name.
struct PrepareDocumentForSave {
    QString path;
};
struct DiscardRecoveryFile {};
struct ApproveQuit {};

// Commands that start a job. Each must result in an event with `jobId`, which is `JobSucceeded` or
// `JobAborted` unless stated otherwise.

/// Succeeds with `DocumentLoaded`.
struct LoadDocument {
    int jobId;
    OpenGoal goal;
};
/// Can also result in `ConflictFound` or `FileReloaded`.
struct CheckForConflict {
    int jobId;
    QString path;
};
struct WriteDocument {
    int jobId;
    QString path;
};
struct ReplaceDocument {
    int jobId;
    OpenGoal goal;
};
struct SyncRecoveryFile {
    int jobId;
};

using Command = std::variant<ShowSavePrompt, ShowSaveDialog, ShowConflictPrompt, PrepareDocumentForSave,
                             DiscardRecoveryFile, ApproveQuit, LoadDocument, CheckForConflict, WriteDocument,
                             ReplaceDocument, SyncRecoveryFile>;

/// The state machine that opens, saves and closes documents. It performs no I/O.
///
/// A request supersedes a wait for the user, since a dialog may close without an answer. A request that
/// arrives during a job is deferred until the job ends. Saves precede goals, so that a save applies to the
/// document for which it was requested.
class DocumentWorkflow {
public:
    /// Processes `event`, and returns the commands to execute in order. Only the last one can start a job.
    [[nodiscard]] std::vector<Command> handleEvent(const Event& event, const DocumentStatus& status);

    [[nodiscard]] State getState() const { return m_state; }
    [[nodiscard]] const Goal& getGoal() const { return m_goal; }
    [[nodiscard]] bool isWaitingForJob() const;
    /// Returns the `jobId` of the most recently started job.
    [[nodiscard]] int getJobId() const { return m_jobId; }

private:
    using SaveRequest = std::variant<SaveRequested, SaveAsRequested, PathChosen>;

    void applyEvent(const GoalRequested& event);
    void applyEvent(const SaveRequested& event);
    void applyEvent(const SaveAsRequested& event);
    void applyEvent(const SaveAccepted& event);
    void applyEvent(const DiscardAccepted& event);
    void applyEvent(const SavePromptCanceled& event);
    void applyEvent(const PathChosen& event);
    void applyEvent(const OverwriteAccepted& event);
    void applyEvent(const OverwriteDeclined& event);
    void applyEvent(const DocumentLoaded& event);
    void applyEvent(const ConflictFound& event);
    void applyEvent(const FileReloaded& event);
    void applyEvent(const JobSucceeded& event);
    void applyEvent(const JobAborted& event);

    void enterState(State state, Command command);
    void returnToIdle();
    [[nodiscard]] bool isCurrentJob(int jobId) const { return isWaitingForJob() && jobId == m_jobId; }
    [[nodiscard]] bool requiresSavePrompt() const;

    void enqueueSave(SaveRequest request);
    void startQueuedRequest();
    void startSave(const SaveRequested& request);
    void startSave(const SaveAsRequested& request);
    void startSave(const PathChosen& request);
    void finishSave();
    void startGoal();
    void confirmGoal();
    void executeGoal();
    void finishQuit();

    State m_state = State::Idle;
    Goal m_goal;
    int m_jobId = 0;
    QString m_savePath;
    /// `m_loadedPath` is the file from which the `OpenGoal` was loaded. `m_isLoadStale` is true if that file
    /// has changed since.
    QString m_loadedPath;
    bool m_isLoadStale = false;
    /// `m_queuedSaves` and `m_queuedGoals` are empty between events, unless `isWaitingForJob()` is true.
    std::deque<SaveRequest> m_queuedSaves;
    std::deque<Goal> m_queuedGoals;

    // The input and output of the current `handleEvent()` call.
    DocumentStatus m_status;
    std::vector<Command> m_commands;
};

} // namespace workflow
} // namespace ponglab
