#include "app/cli/commands.h"
#include "app/cli/common_options.h"
#include "app/cli/game_options.h"
#include "app/files/file_io.h"
#include "app/files/replay.h"
#include "app/jobs/experiments.h"

namespace ponglab::cli {
namespace {

class RecordCommand : public Command {
public:
    RecordCommand() : Command("record", translateText("Play a game and save it as a replay")) {}

    void executeCommand(QIODevice& standardOutput, JobContext& job) const override
    {
        m_output.validatePathWithRequiredSuffix(FileFormat::Replay, m_gameOptions.getInputPaths());
        LoadedDocument loadedDocument = loadUntranslatedDocument();
        const Tick endTick = parseTickOption(m_ticks, loadedDocument);
        m_gameOptions.validateScriptsAndKeys(loadedDocument, endTick, job);
        extendTimeline(loadedDocument.document.mainRecording.timeline, endTick, job);
        loadedDocument.document.mainRecording.timeline.truncateInputs(endTick);
        const QByteArray bytes =
            serializeReplay({loadedDocument.document.preset, loadedDocument.document.collectRecordings()});
        m_output.writeOutput(FileFormat::Replay, standardOutput, [&](QIODevice& file) {
            writeAllBytes(file, bytes);
            job.throwIfCancellationRequested();
        });
    }

private:
    [[nodiscard]] LoadedDocument loadUntranslatedDocument() const
    {
        const ScopedTranslationBlocker translationBlocker;
        return m_gameOptions.loadSource().loadedDocument;
    }

    GameOptions m_gameOptions{*this};
    const Option& m_ticks = addTicksOption(*this);
    OutputOption m_output{*this, translateText("The replay (.ponglab)")};
};

} // namespace

std::unique_ptr<Command> makeRecordCommand()
{
    return std::make_unique<RecordCommand>();
}

} // namespace ponglab::cli
