#pragma once

#include "app/cli/option.h"
#include "app/jobs/job_context.h"

#include <QIODevice>

namespace ponglab::cli {

class Command : public OptionSet {
public:
    Command(std::string commandName, std::string commandHelp)
        : name(std::move(commandName)), help(std::move(commandHelp))
    {
    }

    /// Executes the command on the calling worker thread, with `standardOutput` as its stdout and `job` for
    /// progress and cancellation. Throws `InputError` for an option that is invalid or would have no effect.
    virtual void executeCommand(QIODevice& standardOutput, JobContext& job) const = 0;

    [[nodiscard]] virtual bool isTextRenderingRequired() const { return false; }

    /// Returns true if `executeCommand()` writes rows incrementally. `runCommandOnWorkerThread()` then omits
    /// the progress bar if stdout is a terminal.
    [[nodiscard]] virtual bool isOutputStreamed() const { return false; }

    const std::string name;
    const std::string help;
};

[[nodiscard]] std::unique_ptr<Command> makePresetsCommand();
[[nodiscard]] std::unique_ptr<Command> makeParametersCommand();
[[nodiscard]] std::unique_ptr<Command> makeShowCommand();
[[nodiscard]] std::unique_ptr<Command> makePredictCommand();
[[nodiscard]] std::unique_ptr<Command> makeTraceCommand();
[[nodiscard]] std::unique_ptr<Command> makeCompareCommand();
[[nodiscard]] std::unique_ptr<Command> makeRecordCommand();
[[nodiscard]] std::unique_ptr<Command> makeExportCommand();
[[nodiscard]] std::unique_ptr<Command> makeWorksheetCommand();
[[nodiscard]] std::unique_ptr<Command> makeSweepCommand();
[[nodiscard]] std::unique_ptr<Command> makeTuneCommand();
[[nodiscard]] std::unique_ptr<Command> makeCheckCommand();
[[nodiscard]] std::unique_ptr<Command> makeTournamentCommand();

} // namespace ponglab::cli
