#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "app/cli/variant_option.h"
#include "app/engine/csv_cells.h"
#include "app/files/file_io.h"
#include "app/games/comparison_text.h"

namespace ponglab::cli {
namespace {

constexpr int defaultPairCount = 400;

std::string formatShotTable(const std::vector<ShotComparison>& shots)
{
    std::string text = "tick,side,landing,baseline_aim,variant_aim,baseline_result,variant_result\n";
    for (const auto& [baseline, variant] : shots) {
        text += std::to_string(baseline.launchTick) + ',' + std::string(getSideKeyPrefix(baseline.side));
        appendNumberCells(text, {baseline.landingY});
        for (const std::optional<double> aim : {baseline.aim, variant.aim})
            text += ',' + (aim ? serializeNumber(*aim) : "");
        for (const bool isMissed : {baseline.miss.has_value(), variant.miss.has_value()})
            text += isMissed ? ",miss" : ",return";
        text += '\n';
    }
    return text;
}

class CompareCommand : public Command {
public:
    CompareCommand()
        : Command("compare",
                  translateText(
                      "Replay each shot against a variant of the opponent, and print a CSV row for each"))
    {
    }

    void executeCommand(QIODevice& standardOutput, JobContext& job) const override
    {
        const LoadedDocument loadedDocument = m_gameOptions.loadSource().loadedDocument;
        const Recording& recording = loadedDocument.document.mainRecording;
        const Comparison comparison = resolveComparison(recording);
        if (!m_summary.isSet())
            rejectOptions({&m_matches}, makeMessage("only --summary plays matches"));

        const AnySettings settings = recording.timeline.getInputs().getLastSettings();
        const auto checkCancellation = [&] { job.throwIfCancellationRequested(); };
        QStringList sentences;
        if (const pong::Timeline* timeline = recording.timeline.getGameTimeline<pong::Game>()) {
            const Tick lastTick = parseTickOption(m_ticks, loadedDocument);
            m_gameOptions.validateScriptsAndKeys(loadedDocument, lastTick, job);
            const std::vector<ShotComparison> shots =
                compareShots(*timeline, comparison.overrides, lastTick, checkCancellation);
            if (!m_summary.isSet())
                return writeAllBytes(standardOutput, formatShotTable(shots));
            sentences << formatShotSummary(shots, resolveComparedSide(comparison, settings),
                                           formatRunLabels(settings, comparison.overrides));
        } else if (m_summary.isSet()) {
            rejectOptions({&m_ticks, &m_gameOptions.getKeysOption()},
                          makeMessage("only Pong has shots to replay"));
        } else {
            throw InputError(
                makeMessage("only Pong has shots to replay; give --summary to compare two directors"));
        }

        PairedExperiment experiment(settings, comparison);
        const int pairCount = m_matches.parseIntegerValue({2, 1e6}).value_or(defaultPairCount);
        for (int pairIndex = 0; pairIndex < pairCount; ++pairIndex) {
            job.reportProgress(double(pairIndex) / pairCount);
            experiment.simulateNextPair(checkCancellation);
        }
        sentences << formatPairedSummary(experiment)
                  << QString::fromStdString(settings.listSubstitutePlayers().description);
        sentences.removeAll("");
        writeAllBytes(standardOutput, sentences.join('\n').toStdString() + '\n');
    }

private:
    [[nodiscard]] Comparison resolveComparison(const Recording& recording) const
    {
        if (m_variant.isSet())
            return {parseVariantOption(m_variant, recording.timeline.getInputs())};
        if (!recording.comparison)
            throw InputError(makeMessage("--variant is required, such as --variant right.predictor=fold"));
        return *recording.comparison;
    }

    GameOptions m_gameOptions{*this};
    const Option& m_variant = addVariantOption(*this);
    const Option& m_ticks = addTicksOption(*this);
    const Option& m_summary =
        addOption({.name = "--summary",
                   .help = translateText("Print the misses and the difference in win rate instead")});
    const Option& m_matches =
        addOption({"--matches", "N", translateText("The paired seeds of --summary (default: 400)")});
};

} // namespace

std::unique_ptr<Command> makeCompareCommand()
{
    return std::make_unique<CompareCommand>();
}

} // namespace ponglab::cli
