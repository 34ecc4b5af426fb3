#include "app/export/trace.h"

#include "app/cli/commands.h"
#include "app/cli/game_options.h"

namespace ponglab::cli {
namespace {

class TraceCommand : public Command {
public:
    TraceCommand() : Command("trace", translateText("Print a CSV row for each tick")) {}

    [[nodiscard]] bool isOutputStreamed() const override { return true; }

    void executeCommand(QIODevice& standardOutput, JobContext& job) const override
    {
        const LoadedDocument loadedDocument = m_gameOptions.loadSource().loadedDocument;
        const Tick endTick = parseTickOption(m_ticks, loadedDocument);
        m_gameOptions.validateScriptsAndKeys(loadedDocument, endTick, job);
        writeTrace(standardOutput, loadedDocument.document.mainRecording.timeline, {0, endTick}, job);
    }

private:
    GameOptions m_gameOptions{*this};
    const Option& m_ticks = addTicksOption(*this);
};

} // namespace

std::unique_ptr<Command> makeTraceCommand()
{
    return std::make_unique<TraceCommand>();
}

} // namespace ponglab::cli
