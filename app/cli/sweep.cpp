#include "app/cli/commands.h"
#include "app/cli/common_options.h"
#include "app/cli/source_options.h"
#include "app/files/file_io.h"
#include "app/jobs/experiments.h"

#include <iostream>

namespace ponglab::cli {
namespace {

class SweepCommand : public Command {
public:
    SweepCommand()
        : Command("sweep", translateText("Play many matches for each value, and print a CSV row for each"))
    {
    }

    void executeCommand(QIODevice& standardOutput, JobContext& job) const override
    {
        const LoadedSource source = m_source.loadSourceAsPreset();
        const AnySettings settings = resolveSettings(source.getPreset());
        const std::vector<SweepAxis> axes =
            m_vary.parseAllValues([&](const std::string& text) { return parseSweepAxis(text, settings); });
        for (const SweepAxis& axis : axes)
            validateAxisAgainstOverrides(axis, source.overrides, settings);
        const int matchCount = m_matches.parseIntegerValue({1, double(maxMatches)})
                                   .value_or(applySubstitutePlayers(settings).hasDirector() ? 100 : 1000);
        const int threadCount = m_threads.parseThreadCount();
        const SweepGrid grid = makeSweepGrid(settings, axes, matchCount);

        if (!grid.substitutesDescription.empty())
            std::cerr << grid.substitutesDescription << '\n';
        writeAllBytes(standardOutput, formatSweepCsv(grid, runSweep(grid, matchCount, threadCount, job)));
    }

private:
    SourceOptions m_source{*this, {}};
    const Option& m_vary = addOption({.name = "--vary",
                                      .valueName = "KEY=FROM:TO:STEP",
                                      .help = translateText("Or a list: KEY=a,b,c; may be repeated"),
                                      .isRepeatable = true});
    const Option& m_matches = addOption(
        {"--matches", "N", translateText("For each combination (default: 1000, or 100 with a director)")});
    ThreadsOption m_threads{*this};
};

} // namespace

std::unique_ptr<Command> makeSweepCommand()
{
    return std::make_unique<SweepCommand>();
}

} // namespace ponglab::cli
