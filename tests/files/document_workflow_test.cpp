#include "app/files/document_workflow.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

namespace document_workflow_test {

using namespace ponglab::workflow;
// This hides `pong::Event`, which another suite of the unity build declares globally.
using workflow::Event;

namespace {

DocumentStatus makeSavedStatus()
{
    return {.path = "a.toml", .canOverwriteFile = true};
}

DocumentStatus makeUnsavedStatus()
{
    return {.path = "a.toml", .canOverwriteFile = true, .hasUnsavedWork = true};
}

Event makeOpenRequest(const QString& source = "b.toml")
{
    return GoalRequested{OpenGoal{.source = source}};
}

Event makeQuitRequest(bool skipsSavePrompt = false)
{
    return GoalRequested{QuitGoal{skipsSavePrompt}};
}

/// Sends events to `machine` with `status`, and retains the commands of the last event.
struct WorkflowDriver {
    DocumentStatus status = makeUnsavedStatus();
    DocumentWorkflow machine{};
    std::vector<Command> commands{};

    State sendEvent(const Event& event)
    {
        commands = machine.handleEvent(event, status);
        return machine.getState();
    }

    template <class Result = JobSucceeded>
    State finishJob()
    {
        return sendEvent(Result{machine.getJobId()});
    }

    State finishLoad(const QString& path = "b.toml")
    {
        return sendEvent(DocumentLoaded{machine.getJobId(), nullptr, path});
    }

    State finishWrite(const DocumentStatus& newStatus = makeSavedStatus())
    {
        status = newStatus;
        return finishJob();
    }

    /// Requests `goal`, completes any load, and accepts the save prompt.
    State startSaveForGoal(const Event& goal, const QString& loadedPath = "b.toml")
    {
        if (sendEvent(goal) == State::Loading)
            finishLoad(loadedPath);
        return sendEvent(SaveAccepted{});
    }

    /// Reaches `state`, which must be a wait for the user, with a pending `QuitGoal`.
    State enterUserWait(State state)
    {
        status.canOverwriteFile = state != State::ChoosingPath;
        if (state == State::PromptingToSave)
            return sendEvent(makeQuitRequest());
        startSaveForGoal(makeQuitRequest());
        return state == State::PromptingForConflict ? finishJob<ConflictFound>() : machine.getState();
    }

    template <class Expected>
    [[nodiscard]] const Expected& getLastCommand() const
    {
        return std::get<Expected>(commands.at(commands.size() - 1));
    }

    [[nodiscard]] bool hasGoal() const { return !std::holds_alternative<std::monostate>(machine.getGoal()); }
};

/// Simulates the user, the document and the jobs. It tracks unsaved work and the user's consent to lose it
/// independently of the machine, and records the first violated property in `violation`.
class RandomEnvironment {
public:
    explicit RandomEnvironment(quint32 seed) : m_random(seed) {}

    DocumentWorkflow machine;
    QByteArray violation;

    void applyRandomStep()
    {
        if (!m_jobs.empty() && drawBool())
            return finishRandomJob();
        if (drawBool() && answerCurrentDialog())
            return;
        if (m_random.bounded(4) == 0)
            return editDocument();
        // Includes answers to dialogs that are not open, and results of jobs that have ended.
        const int staleJobId = m_endedJobIds.at(m_random.bounded(int(m_endedJobIds.size())));
        const std::array<Event, 16> events{makeOpenRequest("a.toml"),
                                           makeOpenRequest(),
                                           makeQuitRequest(),
                                           makeQuitRequest(m_random.bounded(8) == 0),
                                           SaveRequested{},
                                           SaveAsRequested{SaveFormat::Replay},
                                           SaveAccepted{},
                                           DiscardAccepted{},
                                           SavePromptCanceled{},
                                           PathChosen{"c.toml"},
                                           OverwriteAccepted{},
                                           OverwriteDeclined{},
                                           DocumentLoaded{staleJobId, nullptr, "b.toml"},
                                           FileReloaded{staleJobId},
                                           JobSucceeded{staleJobId},
                                           JobAborted{staleJobId}};
        sendEvent(events.at(m_random.bounded(int(events.size()))));
    }

    /// Ends every job and cancels every prompt. A file dialog does not report cancellation, so a new request
    /// supersedes it.
    void finishPendingWork()
    {
        constexpr int maxStepCount = 1000;
        for (int stepIndex = 0; stepIndex < maxStepCount; ++stepIndex) {
            if (!m_jobs.empty())
                finishRandomJob();
            else if (machine.getState() == State::PromptingToSave)
                sendEvent(SavePromptCanceled{});
            else if (machine.getState() == State::PromptingForConflict)
                sendEvent(OverwriteDeclined{});
            else if (machine.getState() == State::ChoosingPath || machine.getState() == State::ReadyToQuit)
                sendEvent(makeOpenRequest());
            else
                return;
        }
    }

private:
    bool drawBool() { return m_random.bounded(2) == 0; }

    void checkProperty(bool holds, const char* message)
    {
        if (!holds && violation.isEmpty())
            violation = message;
    }

    void editDocument()
    {
        m_status.hasUnsavedWork = true;
        m_status.hasUnsavedBookmarks = m_status.hasUnsavedBookmarks || m_random.bounded(4) == 0;
    }

    bool answerCurrentDialog()
    {
        if (machine.getState() == State::PromptingToSave)
            sendEvent(m_random.bounded(4) == 0 ? Event(DiscardAccepted{}) : SaveAccepted{});
        else if (machine.getState() == State::ChoosingPath)
            sendEvent(PathChosen{drawBool() ? "a.toml" : "a.ponglab"});
        else if (machine.getState() == State::PromptingForConflict)
            sendEvent(OverwriteAccepted{});
        else
            return false;
        return true;
    }

    void sendEvent(const Event& event)
    {
        // A discard applies to the goal of the prompt alone. An `OpenGoal` completes within the same event.
        const bool isDiscard =
            std::holds_alternative<DiscardAccepted>(event) && machine.getState() == State::PromptingToSave;
        const auto* request = std::get_if<GoalRequested>(&event);
        const auto* quitGoal = request ? std::get_if<QuitGoal>(&request->goal) : nullptr;
        if ((quitGoal && quitGoal->skipsSavePrompt) ||
            (isDiscard && std::holds_alternative<QuitGoal>(machine.getGoal())))
            m_isQuitAuthorized = true;

        for (const Command& command : machine.handleEvent(event, m_status)) {
            if (std::holds_alternative<ReplaceDocument>(command))
                checkProperty(!m_status.hasUnsavedWork || isDiscard, "ReplaceDocument lost unsaved work");
            if (std::holds_alternative<DiscardRecoveryFile>(command))
                checkProperty(isDiscard, "DiscardRecoveryFile without DiscardAccepted");
            if (std::holds_alternative<ApproveQuit>(command)) {
                checkProperty(!m_status.hasUnsavedWork || m_isQuitAuthorized,
                              "ApproveQuit lost unsaved work");
                m_isQuitAuthorized = false;
            }
            if (std::holds_alternative<ApproveQuit>(command) ||
                std::holds_alternative<ReplaceDocument>(command) ||
                std::holds_alternative<WriteDocument>(command))
                checkProperty(std::ranges::none_of(m_jobs,
                                                   [](const Command& job) {
                                                       return std::holds_alternative<WriteDocument>(job);
                                                   }),
                              "a write was still running");
            if (findJobId(command))
                m_jobs.push_back(command);
        }
        checkProperty(
            !machine.isWaitingForJob() ||
                std::ranges::any_of(m_jobs,
                                    [&](const Command& job) { return findJobId(job) == machine.getJobId(); }),
            "the machine waits for a job that is not running");
        checkProperty(!m_isQuitAuthorized || machine.isWaitingForJob(), "an authorized quit was dropped");
    }

    static std::optional<int> findJobId(const Command& command)
    {
        return std::visit(
            [](const auto& alternative) -> std::optional<int> {
                if constexpr (requires { alternative.jobId; })
                    return alternative.jobId;
                else
                    return std::nullopt;
            },
            command);
    }

    void finishRandomJob()
    {
        const auto position = m_jobs.begin() + m_random.bounded(int(m_jobs.size()));
        const Command job = std::move(*position);
        m_jobs.erase(position);
        const int jobId = *findJobId(job);
        m_endedJobIds.push_back(jobId);

        if (m_random.bounded(6) == 0)
            return sendEvent(JobAborted{jobId});
        if (const auto* load = std::get_if<LoadDocument>(&job))
            return sendEvent(DocumentLoaded{jobId, nullptr, load->goal.source});
        if (std::holds_alternative<CheckForConflict>(job) && drawBool()) {
            if (drawBool())
                return sendEvent(ConflictFound{jobId});
            m_status.hasUnsavedWork = m_status.hasUnsavedBookmarks;
            return sendEvent(FileReloaded{jobId});
        }
        if (const auto* write = std::get_if<WriteDocument>(&job)) {
            const bool hasUnsavedBookmarks =
                m_status.hasUnsavedBookmarks && !write->path.endsWith(".ponglab");
            m_status = {write->path, true, hasUnsavedBookmarks, hasUnsavedBookmarks};
            // Simulates an edit made during the write.
            if (m_random.bounded(4) == 0)
                editDocument();
        }
        // A recovered document has unsaved work as soon as it opens.
        if (const auto* replacement = std::get_if<ReplaceDocument>(&job))
            m_status = {replacement->goal.source, drawBool(), drawBool()};
        sendEvent(JobSucceeded{jobId});
    }

    QRandomGenerator m_random;
    DocumentStatus m_status;
    std::vector<Command> m_jobs;
    std::vector<int> m_endedJobIds{0};
    bool m_isQuitAuthorized = false;
};

} // namespace

class DocumentWorkflowTest : public QObject {
    Q_OBJECT

private slots:
    void opensWithoutPromptIfSaved()
    {
        WorkflowDriver driver{makeSavedStatus()};
        QCOMPARE(driver.sendEvent(GoalRequested{OpenGoal{.source = "b.toml", .requestId = 7}}),
                 State::Loading);
        QCOMPARE(driver.finishLoad(), State::ReplacingDocument);
        QCOMPARE(driver.getLastCommand<ReplaceDocument>().goal.requestId, 7);
        QCOMPARE(driver.finishJob(), State::Idle);
    }

    void skipsPromptIfLoadIsAborted()
    {
        WorkflowDriver driver;
        driver.sendEvent(makeOpenRequest());
        QCOMPARE(driver.finishJob<JobAborted>(), State::Idle);
        QVERIFY(driver.commands.empty());
    }

    void discardsRecoveryFileBeforeGoal()
    {
        WorkflowDriver driver;
        driver.sendEvent(makeOpenRequest());
        QCOMPARE(driver.finishLoad(), State::PromptingToSave);
        QCOMPARE(driver.sendEvent(DiscardAccepted{}), State::ReplacingDocument);
        QVERIFY(std::holds_alternative<DiscardRecoveryFile>(driver.commands.front()));
        driver.finishJob();

        QCOMPARE(driver.sendEvent(makeQuitRequest()), State::PromptingToSave);
        QCOMPARE(driver.sendEvent(DiscardAccepted{}), State::SyncingRecovery);
        QVERIFY(std::holds_alternative<DiscardRecoveryFile>(driver.commands.front()));
        QCOMPARE(driver.finishJob(), State::ReadyToQuit);
    }

    void savesThenQuits()
    {
        WorkflowDriver driver;
        QCOMPARE(driver.startSaveForGoal(makeQuitRequest()), State::CheckingForConflict);
        QVERIFY(std::holds_alternative<PrepareDocumentForSave>(driver.commands.front()));
        QCOMPARE(driver.finishJob(), State::Writing);
        QCOMPARE(driver.getLastCommand<WriteDocument>().path, "a.toml");
        QCOMPARE(driver.finishWrite(), State::SyncingRecovery);
        QCOMPARE(driver.finishJob(), State::ReadyToQuit);
        QVERIFY(std::holds_alternative<ApproveQuit>(driver.commands.at(0)));
    }

    void selectsSaveDialogFormat()
    {
        WorkflowDriver driver{{.defaultFormat = SaveFormat::Script}};
        QCOMPARE(driver.sendEvent(SaveRequested{}), State::ChoosingPath);
        QCOMPARE(driver.getLastCommand<ShowSaveDialog>().format, SaveFormat::Script);
        driver.status.hasUnsavedBookmarks = true;
        driver.sendEvent(SaveRequested{});
        QCOMPARE(driver.getLastCommand<ShowSaveDialog>().format, SaveFormat::Replay);
    }

    void repeatsSaveUntilNoWorkIsUnsaved()
    {
        WorkflowDriver driver;
        driver.startSaveForGoal(makeOpenRequest());
        driver.finishJob();
        QCOMPARE(driver.finishWrite({"a.toml", true, true, true}), State::ChoosingPath);
        QCOMPARE(driver.getLastCommand<ShowSaveDialog>().format, SaveFormat::Replay);
        driver.sendEvent(PathChosen{"a.ponglab"});
        driver.finishJob();
        QCOMPARE(driver.finishWrite(makeUnsavedStatus()), State::ChoosingPath);
        QCOMPARE(driver.getLastCommand<ShowSaveDialog>().format, SaveFormat::Preset);
        driver.sendEvent(PathChosen{"c.toml"});
        driver.finishJob();
        QCOMPARE(driver.finishWrite(), State::ReplacingDocument);
    }

    void reloadsGoalOverwrittenBySave()
    {
        WorkflowDriver driver;
        driver.startSaveForGoal(makeOpenRequest("a.toml"), "a.toml");
        driver.finishJob();
        QCOMPARE(driver.finishWrite(), State::Loading);
        QCOMPARE(driver.finishLoad("a.toml"), State::ReplacingDocument);
    }

    void retainsRecoveredDocumentAfterSaveToItsPath()
    {
        WorkflowDriver driver;
        driver.startSaveForGoal(GoalRequested{OpenGoal{OpenGoal::Origin::RecoveryFile, "1.new"}}, "a.toml");
        driver.finishJob();
        QCOMPARE(driver.finishWrite(), State::ReplacingDocument);
    }

    void continuesGoalAfterAutomaticReload()
    {
        for (const bool shouldQuit : {true, false}) {
            WorkflowDriver driver;
            driver.startSaveForGoal(shouldQuit ? makeQuitRequest() : makeOpenRequest());
            driver.status = makeSavedStatus();
            QCOMPARE(driver.finishJob<FileReloaded>(),
                     shouldQuit ? State::SyncingRecovery : State::ReplacingDocument);
        }
    }

    void savesRemainingWorkAfterAutomaticReload()
    {
        WorkflowDriver driver;
        driver.startSaveForGoal(makeQuitRequest());
        QCOMPARE(driver.finishJob<FileReloaded>(), State::ChoosingPath);
        QVERIFY(driver.hasGoal());
    }

    void continuesGoalAfterOverwrite()
    {
        WorkflowDriver driver;
        driver.enterUserWait(State::PromptingForConflict);
        QCOMPARE(driver.sendEvent(OverwriteAccepted{}), State::Writing);
        QCOMPARE(driver.finishWrite(), State::SyncingRecovery);
    }

    void ignoresAnswersAfterCancellation()
    {
        for (const State state : {State::PromptingToSave, State::PromptingForConflict}) {
            WorkflowDriver driver;
            driver.enterUserWait(state);
            QCOMPARE(driver.sendEvent(state == State::PromptingToSave ? Event(SavePromptCanceled{})
                                                                      : OverwriteDeclined{}),
                     State::Idle);
            QCOMPARE(driver.sendEvent(DiscardAccepted{}), State::Idle);
            QCOMPARE(driver.sendEvent(OverwriteAccepted{}), State::Idle);
        }
    }

    void dropsGoalIfSaveIsAborted()
    {
        for (const bool isWriting : {false, true}) {
            WorkflowDriver driver;
            driver.startSaveForGoal(makeQuitRequest());
            if (isWriting)
                driver.finishJob();
            QCOMPARE(driver.finishJob<JobAborted>(), State::Idle);
            QVERIFY(!driver.hasGoal());
        }
    }

    void supersedesEveryWaitForUser()
    {
        const std::array<std::pair<Event, State>, 4> cases{{{makeOpenRequest(), State::Loading},
                                                            {makeQuitRequest(), State::PromptingToSave},
                                                            {makeQuitRequest(true), State::SyncingRecovery},
                                                            {SaveRequested{}, State::CheckingForConflict}}};
        for (const State state : {State::PromptingToSave, State::ChoosingPath, State::PromptingForConflict}) {
            for (const auto& [request, expectedState] : cases) {
                WorkflowDriver driver;
                QCOMPARE(driver.enterUserWait(state), state);
                driver.status = makeUnsavedStatus();
                QCOMPARE(driver.sendEvent(request), expectedState);
                QVERIFY(!driver.commands.empty());
                QCOMPARE(driver.hasGoal(), std::holds_alternative<GoalRequested>(request));
            }
        }
    }

    void defersQuitUntilWriteEnds()
    {
        for (const bool isAborted : {false, true}) {
            WorkflowDriver driver;
            driver.sendEvent(SaveRequested{});
            driver.finishJob();
            QCOMPARE(driver.sendEvent(makeQuitRequest()), State::Writing);
            QCOMPARE(isAborted ? driver.finishJob<JobAborted>() : driver.finishWrite(),
                     isAborted ? State::PromptingToSave : State::SyncingRecovery);
        }
    }

    void savesBeforeReplacingDocument()
    {
        WorkflowDriver driver;
        driver.sendEvent(makeOpenRequest());
        const int firstJobId = driver.machine.getJobId();
        QCOMPARE(driver.sendEvent(SaveRequested{}), State::CheckingForConflict);
        QCOMPARE(driver.sendEvent(JobAborted{firstJobId}), State::CheckingForConflict);
        driver.finishJob();
        QCOMPARE(driver.finishWrite(), State::Loading);
        QCOMPARE(driver.sendEvent(DocumentLoaded{firstJobId, nullptr, "b.toml"}), State::Loading);
        QCOMPARE(driver.finishLoad(), State::ReplacingDocument);
    }

    void promptsForEditDuringRecoverySync()
    {
        WorkflowDriver driver{makeSavedStatus()};
        QCOMPARE(driver.sendEvent(makeQuitRequest()), State::SyncingRecovery);
        driver.status = makeUnsavedStatus();
        QCOMPARE(driver.finishJob(), State::PromptingToSave);
    }

    void quitsWithoutPromptDespiteRecoveryFailure()
    {
        WorkflowDriver driver;
        QCOMPARE(driver.sendEvent(makeQuitRequest(true)), State::SyncingRecovery);
        QCOMPARE(driver.commands.size(), 1);
        QCOMPARE(driver.finishJob<JobAborted>(), State::ReadyToQuit);
    }

    void preservesUnsavedWorkAndReturnsToIdleOnRandomEvents()
    {
        std::set<State> visitedStates;
        for (quint32 seed = 1; seed <= 500; ++seed) {
            RandomEnvironment environment(seed);
            for (quint32 stepIndex = 0; stepIndex < seed % 200; ++stepIndex) {
                environment.applyRandomStep();
                visitedStates.insert(environment.machine.getState());
            }
            environment.finishPendingWork();
            const QByteArray prefix = "seed " + QByteArray::number(seed) + ": ";
            QVERIFY2(environment.violation.isEmpty(), QByteArray(prefix + environment.violation).constData());
            QVERIFY2(environment.machine.getState() == State::Idle, prefix.constData());
            QVERIFY2(std::holds_alternative<std::monostate>(environment.machine.getGoal()),
                     prefix.constData());
        }
        QCOMPARE(int(visitedStates.size()), int(State::ReadyToQuit) + 1);
    }
};

QTEST_GUILESS_MAIN(DocumentWorkflowTest)

} // namespace document_workflow_test

#include "document_workflow_test.moc"
