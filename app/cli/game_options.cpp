#include "app/cli/game_options.h"

#include "app/base/text_formatting.h"
#include "app/files/key_script.h"
#include "core/experiment/sweep_grid.h"

#include <iostream>

namespace ponglab::cli {
namespace {

constexpr Tick defaultTickCount = 600;

/// Returns true if `inputs.controls` changes the state hash at any tick through `lastPlayedTick`, compared
/// with a game without input. `job` can cancel the simulation.
bool hasEffectiveControls(const AnyInputs& inputs, Tick lastPlayedTick, JobContext& job)
{
    const auto computeHashAtTick = [](AnyTimeline& timeline, Tick tick) {
        timeline.extendToTick(tick);
        return timeline.visitTimeline(
            [](const auto& typedTimeline) { return typedTimeline.getLastFrame().computeHash(); });
    };
    AnyTimeline controlledTimeline(inputs);
    AnyTimeline idleTimeline(AnyInputs{inputs.settings});
    for (Tick tick = 1; tick <= lastPlayedTick; ++tick) {
        job.throwIfCancellationRequested();
        if (computeHashAtTick(controlledTimeline, tick) != computeHashAtTick(idleTimeline, tick))
            return true;
    }
    return false;
}

/// Prints a warning to stderr for each computer-controlled Pong side that has a nonzero `direction` in
/// `inputs.controls`.
void warnAboutUnusedColumns(const AnyInputs& inputs)
{
    const pong::Settings* settings = inputs.settings.getGameSettings<pong::Game>();
    for (const pong::Side side : pong::bothSides) {
        const auto hasMove = [side](const auto& row) {
            return row.value.direction[std::to_underlying(side)] != 0;
        };
        if (settings && settings->isComputer(side) && std::ranges::any_of(inputs.controls, hasMove))
            std::cerr
                << translateText(
                       "The key script's column {column} is not used, since a computer plays that side.",
                       {{"column", quoteText(getSideKeyPrefix(side))}})
                << '\n';
    }
}

} // namespace

GameOptions::GameOptions(OptionSet& options)
    : m_source(options, {}),
      m_keys(options.addOption(
          {"--keys", "FILE", translateText("A key script (CSV) that plays for the people")}))
{
}

QStringList GameOptions::getInputPaths() const
{
    return m_source.getInputPaths() << m_keys.parseValue(convertToQString).value_or(QString());
}

LoadedSource GameOptions::loadSource() const
{
    LoadedSource source = m_source.loadSourcePreservingReplay();
    if (!m_keys.isSet())
        return source;
    AnyTimeline& timeline = source.loadedDocument.document.mainRecording.timeline;
    const AnySettings settings = timeline.getInputs().settings;
    if (source.loadedDocument.savedState.isReplay())
        throw makeNoEffectError(m_keys.name, makeMessage("a replay uses its recorded settings and input; "
                                                         "\"ponglab show\" prints its settings as a preset"));
    if (settings.isAutoplay())
        throw makeNoEffectError(m_keys.name, makeMessage("no side has a human player"));
    timeline = AnyTimeline(AnyInputs{
        .settings = settings, .controls = loadKeyScript(convertToQString(m_keys.values.front()), settings)});
    return source;
}

void GameOptions::validateScriptsAndKeys(const LoadedDocument& loadedDocument, Tick lastPlayedTick,
                                         JobContext& job) const
{
    if (loadedDocument.savedState.isReplay())
        return;
    const AnyTimeline& timeline = loadedDocument.document.mainRecording.timeline;
    validateScriptsThroughTick(lastPlayedTick, timeline, job);
    if (!m_keys.isSet())
        return;
    if (!hasEffectiveControls(timeline.getInputs(), lastPlayedTick, job))
        throw makeNoEffectError(m_keys.name,
                                makeMessage("no input in the key script affects the game up to tick {tick}",
                                            {{"tick", lastPlayedTick}}));
    warnAboutUnusedColumns(timeline.getInputs());
}

const Option& addTicksOption(OptionSet& options)
{
    return options.addOption(
        {"--ticks", "N", translateText("How many ticks (default: a replay's length, or 600)")});
}

Tick parseTickOption(const Option& option, const LoadedDocument& loadedDocument)
{
    const bool isReplay = loadedDocument.savedState.isReplay();
    const Tick tickLimit = isReplay ? loadedDocument.document.mainRecording.timeline.getEndTick() : maxTick;
    return option.parseIntegerValue({0, double(tickLimit)}).value_or(isReplay ? tickLimit : defaultTickCount);
}

void validateScriptsThroughTick(Tick lastPlayedTick, const AnyTimeline& timeline, JobContext& job)
{
    const AnyInputs inputs = timeline.getInputs();
    validateScriptPresence(inputs.settings);
    timeline.visitTimeline([&]<class G>(const Timeline<G>& typedTimeline) {
        if constexpr (std::is_same_v<G, pong::Game>) {
            const auto isScriptedSide = [&](pong::Side side) {
                return typedTimeline.getLog().inputs.settings.usesScript(side);
            };
            if (inputs.edits.empty() && std::ranges::none_of(pong::bothSides, isScriptedSide))
                return;
            typedTimeline.visitFrames(0, lastPlayedTick, [&](const Frame<G>& frame) {
                job.throwIfCancellationRequested();
                throwIfScriptFailed(frame.match, frame.settings);
                return true;
            });
        }
    });
}

} // namespace ponglab::cli
