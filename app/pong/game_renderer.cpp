#include "app/pong/game_renderer.h"

#include "app/director/charts.h"
#include "app/pong/charts.h"
#include "app/pong/court_drawing.h"
#include "app/pong/derivation.h"
#include "app/pong/miss_derivation.h"
#include "app/pong/script_presentation.h"

namespace ponglab::pong {
namespace {

std::vector<Tone> getTones(const Frame& frame)
{
    const Events events = frame.getTickEvents();
    std::vector<Tone> tones;
    if (events.hasFlag(Event::Return))
        tones.push_back({660, 660, 0.06});
    if (events.hasFlag(Event::Point))
        tones.push_back({220, 220, 0.25});
    if (events.hasFlag(Event::GameOver))
        tones.push_back({330, 80, 0.6});
    return tones;
}

std::string_view getDefaultGroup(const Settings& settings)
{
    return settings.hasDirector() ? "Director" : settings.isComputer(Side::Right) ? "Right" : "Rules";
}

std::vector<std::string> listMainParameterKeys(const Settings& settings, std::string_view group)
{
    if (group.empty() && settings.hasDirector())
        return {"director.chooser", "director.target", "director.step", "right.predictor"};

    const Side side = group.empty() ? resolveComparedSide({}, settings) : getParameterGroupSide(group);
    const std::string section(getSideKeyPrefix(side));
    if (!settings.isComputer(side))
        return {section + ".player", section + ".speed", section + ".paddle_height"};
    return {section + ".predictor", section + ".bias", section + ".delay", section + ".speed"};
}

QString describeRallyEnd(const Frame& frame)
{
    const World& world = frame.match.world;
    if (!world.events.hasFlag(Event::Miss) || !frame.match.lastMiss)
        return {};

    // The point is scored when the ball leaves the court, which is usually after the miss.
    const MissAnalysis& miss = *frame.match.lastMiss;
    PerSide<int> score = world.score;
    score[getOppositeSide(miss.side)] += world.events.hasFlag(Event::Point) ? 0 : 1;
    const FormatArguments arguments = {
        {"left", score[Side::Left]}, {"right", score[Side::Right]}, {"cause", formatMissCause(miss.cause)}};
    return miss.side == Side::Left ? translateToQString("{left}–{right}, left missed: {cause}", arguments)
                                   : translateToQString("{left}–{right}, right missed: {cause}", arguments);
}

QString formatMissCauses(const MatchStatistics& statistics, Side side)
{
    QStringList causes;
    const double missCount = std::max(1.0, statistics.estimators[getMissRateIndex(side)].getNumeratorSum());
    for (std::size_t causeIndex = 0; causeIndex < computerMissCauseCount; ++causeIndex) {
        if (const double fraction =
                statistics.estimators[getMissCountIndex(side, MissCause(causeIndex))].getNumeratorSum() /
                missCount;
            fraction >= 0.005)
            causes << translateToQString("{cause} {percent}%",
                                         {{"cause", translateMarkedText(missCauseNames[causeIndex])},
                                          {"percent", formatNumber(100 * fraction, 0)}});
    }
    return causes.isEmpty() ? translateToQString("It never misses.")
                            : translateToQString("Misses: {causes}.", {{"causes", causes.join(", ")}});
}

WinRateReport makeWinRateReport(const Settings& settings, const MatchStatistics& statistics,
                                std::string_view group)
{
    const Side side = getParameterGroupSide(group);
    const Settings simulatedSettings = applyAssignments(settings, getSubstitutePlayers(settings).assignments);
    WinRateReport report{getActiveMetrics(simulatedSettings)
                             .at(!simulatedSettings.hasDirector() && side == Side::Left ? 1 : 0),
                         director::describeFinalDifficulty(statistics)};
    report.summaryLines << formatMissCauses(statistics, side);
    if (const std::optional<Estimate> rallyLength = statistics.estimators[RallyLength].computeEstimate())
        report.summaryLines << translateToQString("A rally has {returns} returns.",
                                                  {{"returns", formatNumber(rallyLength->value)}});
    if (settings.isAutoplay())
        report.summaryLines << translateToQString(
            "The other side's bias is {bias}.",
            {{"bias",
              formatNumber(settings[getOppositeSide(settings.hasDirector() ? Side::Right : side)].bias, 3)}});
    return report;
}

} // namespace

const GameRenderer<Game>& getGameRenderer(Game /*game*/)
{
    static const GameRenderer<Game> renderer{
        .overlays = {overlay::prediction, overlay::path, overlay::landing, overlay::aim, overlay::miss,
                     overlay::trail, overlay::grid, overlay::angles, overlay::predictors, overlay::unfolded,
                     overlay::closeUp, director::heatOverlay, director::valuesOverlay},
        .drawFrame = drawCourt,
        .parts = director::appendDirectorSceneParts({{part::ball, markForTranslation("Ball")},
                                                     {part::time, markForTranslation("Time to arrive")},
                                                     {part::unfolded, markForTranslation("Unfolded y")},
                                                     {part::remainder, markForTranslation("Remainder")},
                                                     {part::prediction, markForTranslation("Prediction")},
                                                     {part::error, markForTranslation("Error")},
                                                     {part::aim, markForTranslation("Aim")},
                                                     {part::ballReturn, markForTranslation("Return")},
                                                     {part::equation, markForTranslation("As a line")},
                                                     {part::miss, markForTranslation("Missed")}}),
        .buildDerivation = buildDerivation,
        .buildListing = makeScriptListing,
        .buildAccessibleDescription = buildAccessibleDescription,
        .getTones = getTones,
        .rallyNameFormat = markForTranslation("Rally {number}, at {time}"),
        .describeRallyEnd = describeRallyEnd,
        .charts = {director::difficultyChartInfo, director::valuesChartInfo, predictionChartInfo,
                   aimChartInfo, foldChartInfo, speedChartInfo},
        .makeChart = makeChart,
        .getDefaultGroup = getDefaultGroup,
        .listMainParameterKeys = listMainParameterKeys,
        .defaultSweepKey = "right.bias",
        .makeWinRateReport = makeWinRateReport,
    };
    return renderer;
}

} // namespace ponglab::pong
