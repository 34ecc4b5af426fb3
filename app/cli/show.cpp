#include "app/cli/commands.h"
#include "app/cli/source_options.h"
#include "app/files/file_io.h"
#include "app/files/preset_file.h"

namespace ponglab::cli {
namespace {

class ShowCommand : public Command {
public:
    ShowCommand() : Command("show", translateText("Print every setting, as a preset file")) {}

    void executeCommand(QIODevice& standardOutput, JobContext& /*job*/) const override
    {
        const ScopedTranslationBlocker translationBlocker;
        writeAllBytes(standardOutput, serializeFullPreset(m_source.loadSourceAsPreset().getPreset()));
    }

private:
    SourceOptions m_source{*this, {}};
};

} // namespace

std::unique_ptr<Command> makeShowCommand()
{
    return std::make_unique<ShowCommand>();
}

} // namespace ponglab::cli
