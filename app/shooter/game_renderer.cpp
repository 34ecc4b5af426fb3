#include "app/shooter/game_renderer.h"

#include "app/director/charts.h"
#include "app/shooter/derivation.h"

namespace ponglab::shooter {
namespace {

QString buildAccessibleDescription(const Frame& frame, const RenderOptions& /*options*/)
{
    const World& world = frame.match.world;
    const director::Director& director = frame.match.director;
    return QStringList{translatePluralToQString("Shooter. Score {score}, {count} life.",
                                                "Shooter. Score {score}, {count} lives.", world.lifeCount,
                                                {{"score", world.score}}),
                       translatePluralToQString("The ship is at x {x}, y {y}, under {count} bullet.",
                                                "The ship is at x {x}, y {y}, under {count} bullets.",
                                                std::ssize(world.bullets),
                                                {{"x", formatNumber(world.shipPosition.x, 0)},
                                                 {"y", formatNumber(world.shipPosition.y, 0)}}),
                       translateToQString("Wave {wave}, difficulty {difficulty}.",
                                          {{"wave", director.lastDecision.waveNumber},
                                           {"difficulty", formatNumber(director.governor.difficulty, 2)}})}
        .join(' ');
}

std::vector<Tone> getTones(const Frame& frame)
{
    constexpr std::array<std::pair<Event, Tone>, 5> eventTones = {{
        {Event::GameOver, {330, 80, 0.6}},
        {Event::Hit, {160, 60, 0.3}},
        {Event::EnemyDestroyed, {520, 260, 0.1}},
        {Event::Fire, {900, 500, 0.04}},
        {Event::NearMiss, {1200, 1400, 0.03}},
    }};
    std::vector<Tone> tones;
    for (const auto& [event, tone] : eventTones) {
        if (frame.getTickEvents().hasFlag(event))
            tones.push_back(tone);
    }
    return tones;
}

LazyChart makeChart(std::string_view name, const ChartSource<Game>& source)
{
    const TimeSeries<LaunchDecision>& launches = source.timeline.getLog().decisions.launches;
    const director::DecisionHistory history{source.frame.time,
                                            launches.empty() ? 0 : launches.getLastEntry().tick,
                                            [&launches](const director::DecisionCallback& callback) {
                                                for (const auto& [tick, launch] : launches)
                                                    callback(tick, launch.directorDecision);
                                            }};
    const DirectorSettings& settings = source.frame.settings.director;
    return name == director::valuesChartInfo.name
               ? director::makeValuesChart(history, getFamilyNames().first(settings.familyCount))
               : director::makeDifficultyChart(history, settings.targetPerformance, source.isCompared);
}

WinRateReport makeWinRateReport(const Settings& settings, const MatchStatistics& statistics,
                                std::string_view /*group*/)
{
    return {getActiveMetrics(settings).front(), director::describeFinalDifficulty(statistics)};
}

} // namespace

const GameRenderer<Game>& getGameRenderer(Game /*game*/)
{
    static const GameRenderer<Game> renderer{
        .overlays = {director::heatOverlay, nearMissOverlay, targetOverlay, director::valuesOverlay},
        .drawFrame = drawField,
        .parts = director::appendDirectorSceneParts({{part::hit, markForTranslation("Hit")},
                                                     {part::generator, markForTranslation("Generator")},
                                                     {part::playerProfile, markForTranslation("Habits")}}),
        .buildDerivation = buildDerivation,
        .buildAccessibleDescription = buildAccessibleDescription,
        .getTones = getTones,
        .rallyNameFormat = markForTranslation("Life {number}, at {time}"),
        .charts = {director::difficultyChartInfo, director::valuesChartInfo},
        .makeChart = makeChart,
        .getDefaultGroup = [](const Settings&) -> std::string_view { return "Director"; },
        .listMainParameterKeys = [](const Settings&, std::string_view) -> std::vector<std::string> {
            return {"director.chooser", "director.target", "director.step", "ship.pilot"};
        },
        .defaultSweepKey = "ship.pilot",
        .makeWinRateReport = makeWinRateReport,
    };
    return renderer;
}

} // namespace ponglab::shooter
