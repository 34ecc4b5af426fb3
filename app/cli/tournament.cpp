#include "app/base/text_formatting.h"
#include "app/cli/commands.h"
#include "app/cli/common_options.h"
#include "app/cli/source_options.h"
#include "app/files/file_io.h"
#include "app/files/tournament_entries.h"
#include "app/jobs/experiments.h"
#include "app/tournament/standings_renderer.h"

#include <QFileInfo>

#include <iostream>

namespace ponglab::cli {
namespace {

std::filesystem::path parseEntryPath(const std::string& text)
{
    std::filesystem::path path(std::u8string(text.begin(), text.end()));
    if (QFileInfo(path).isFile() && findFileFormat(convertToQString(text)) != FileFormat::Script)
        throw InputError(
            makeMessage("found {name}, but the name must end in .{suffix}",
                        {{"name", quoteText(text)}, {"suffix", getFormatSuffix(FileFormat::Script)}}));
    return path;
}

class TournamentCommand : public Command {
public:
    TournamentCommand()
        : Command("tournament",
                  translateText("Play every script against every other, and print the table as CSV"))
    {
    }

    void executeCommand(QIODevice& standardOutput, JobContext& job) const override
    {
        const pong::Settings courtSettings = loadCourtSettings();
        const int matchCount = m_matches.parseIntegerValue({1, pong::maxMatchesPerPairing})
                                   .value_or(pong::defaultMatchesPerPairing);
        const int threadCount = m_threads.parseThreadCount();

        const LoadedTournamentEntries entryFiles =
            loadTournamentEntries(m_paths.parseAllValues(parseEntryPath));
        pong::Tournament tournament(entryFiles.entries, courtSettings, matchCount);
        if (!entryFiles.omittedNames.isEmpty())
            std::cerr << entryFiles.describeOmittedFiles().toStdString() << '\n';
        runTournament(tournament, threadCount, job,
                      [&](const pong::PairingResult& result) { tournament.recordResult(result); });
        writeAllBytes(standardOutput, formatStandingsCsv(tournament));
    }

private:
    [[nodiscard]] pong::Settings loadCourtSettings() const
    {
        const auto loadSettings = [](const std::string& name) {
            return requirePongSettings(
                openDocument(convertToQString(name)).document.mainRecording.timeline.getInputs().settings);
        };
        const pong::Settings courtSettings =
            m_preset.parseValue(loadSettings).value_or(pong::makeTournamentSettings());
        return pong::applyAssignments(courtSettings, m_seed.parseAllValues([](const std::string& seed) {
            return Assignment{"seed", seed};
        }));
    }

    const Option& m_paths = addOption({.name = "PATH",
                                       .help = translateText("Scripts (.lua), or folders of them"),
                                       .isRequired = true,
                                       .isRepeatable = true,
                                       .isNativePath = true});
    const Option& m_preset =
        addOption({"--preset", "SOURCE", translateText("The court (default: the tournament's own)")});
    const Option& m_matches = addOption({"--matches", "N", translateText("For each pair (default: 20)")});
    const Option& m_seed = addOption({"--seed", "N", translateText("The seed (default: the preset's)")});
    ThreadsOption m_threads{*this};
};

} // namespace

std::unique_ptr<Command> makeTournamentCommand()
{
    return std::make_unique<TournamentCommand>();
}

} // namespace ponglab::cli
