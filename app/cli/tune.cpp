#include "app/cli/commands.h"
#include "app/cli/common_options.h"
#include "app/cli/source_options.h"
#include "app/files/file_io.h"
#include "app/jobs/experiments.h"

#include <iostream>

namespace ponglab::cli {
namespace {

/// Parses `text` as a fraction ("0.6") or a percentage ("60%"), and returns the fraction. Throws `InputError`
/// unless the fraction is a number in [0, 1].
double parseWinRate(std::string_view text)
{
    return text.ends_with('%') ? parseNumber(text.substr(0, text.size() - 1), {0, 100}) / 100
                               : parseNumber(text, {0, 1});
}

class TuneCommand : public Command {
public:
    TuneCommand()
        : Command("tune", translateText("Find the value at which the right side wins a share of its matches"))
    {
    }

    void executeCommand(QIODevice& standardOutput, JobContext& job) const override
    {
        const double winRate = *m_winRate.parseValue(parseWinRate);
        const LoadedSource source = m_source.loadSourceAsPreset();
        TuningRequest request = *m_vary.parseValue([&](const std::string& range) {
            return parseTuneRequest(resolveSettings(source.getPreset()), range, winRate);
        });
        validateAxisAgainstOverrides(
            {request.parameter, {serializeNumber(request.range.min), serializeNumber(request.range.max)}},
            source.overrides, request.settings);
        request.matchCount = m_matches.parseIntegerValue({10, 1e7}).value_or(request.matchCount);
        const TuningResult result = runTuner(request, m_threads.parseThreadCount(), job);

        if (!request.settings.isAutoplay())
            std::cerr << request.settings.listSubstitutePlayers().description << '\n';
        if (!result.isTargetReached)
            throw OperationError(describeTuningResult(request, result));
        std::cerr << describeTuningResult(request, result).formatTranslatedText() << '\n';
        writeAllBytes(standardOutput, serializeNumber(result.value) + '\n');
    }

private:
    SourceOptions m_source{*this, {}};
    const Option& m_vary = addOption({.name = "--vary",
                                      .valueName = "KEY=FROM:TO",
                                      .help = translateText("The setting, and where to look"),
                                      .isRequired = true});
    const Option& m_winRate = addOption({.name = "--win-rate",
                                         .valueName = "P",
                                         .help = translateText("Such as 0.6 or 60%"),
                                         .isRequired = true});
    const Option& m_matches =
        addOption({"--matches", "N", translateText("For each value tried (default: 2000)")});
    ThreadsOption m_threads{*this};
};

} // namespace

std::unique_ptr<Command> makeTuneCommand()
{
    return std::make_unique<TuneCommand>();
}

} // namespace ponglab::cli
