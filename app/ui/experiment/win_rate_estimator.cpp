#include "app/ui/experiment/win_rate_estimator.h"

#include "app/games/game_renderers.h"
#include "app/render/scene_builder.h"
#include "core/experiment/sweep_grid.h"

#include <QDeadlineTimer>

namespace ponglab {
namespace {

constexpr int firstRoundMilliseconds = 15;
constexpr int laterRoundMilliseconds = 120;
constexpr int maxRoundCount = 8;

std::int64_t getTargetMatchCount(const AnySettings& settings)
{
    return settings.hasDirector() ? 200 : 4000;
}

} // namespace

WinRateEstimator::WinRateEstimator(const Playhead& playhead, const SettingsEditorModel& settingsEditor,
                                   Notifier& notifier)
    : m_playhead(playhead), m_settingsEditor(settingsEditor), m_jobs(notifier, QThread::LowestPriority)
{
    connect(&playhead, &Playhead::settingsChanged, this, [this] { startSimulationRound(0); });
    connect(&playhead.getDocument(), &DocumentController::documentOpened, this,
            [this] { startSimulationRound(0); });
    connect(&settingsEditor, &SettingsEditorModel::groupChanged, this,
            &WinRateEstimator::updateEstimateAndSummary);
    startSimulationRound(0);
}

void WinRateEstimator::startSimulationRound(int roundIndex)
{
    if (roundIndex == 0) {
        // Derive the substitute player from `baseline`, so that it is independent of edits to
        // `currentSettings`. Otherwise, reducing the paddle size would also reduce the substitute's aim
        // error.
        const AnySettings baseline = m_playhead.getDocument().getBaselineSettings();
        const AnySettings& currentSettings = m_playhead.getSettings();
        m_simulatedSettings =
            baseline.getGameName() == currentSettings.getGameName() && !currentSettings.isAutoplay()
                ? applySubstitutePlayers(baseline, diffSettings(baseline, currentSettings))
                : applySubstitutePlayers(currentSettings);
        m_statistics = {};
    }
    m_jobs.replaceJobs(
        {},
        [this, roundIndex, initialStatistics = m_statistics,
         settings = m_simulatedSettings](JobContext& job) -> Continuation {
            const QDeadlineTimer deadline(roundIndex == 0 ? firstRoundMilliseconds : laterRoundMilliseconds);
            MatchStatistics statistics = initialStatistics;
            do {
                statistics += settings.simulateMatches(statistics.matchCount, 1, settings.hasDirector(),
                                                       [&] { job.throwIfCancellationRequested(); });
            } while (!deadline.hasExpired() && statistics.matchCount < getTargetMatchCount(settings));

            return [this, roundIndex, statistics,
                    isComplete = statistics.matchCount >= getTargetMatchCount(settings)] {
                m_statistics = statistics;
                updateEstimateAndSummary();
                if (!isComplete && roundIndex < maxRoundCount)
                    startSimulationRound(roundIndex + 1);
            };
        });
}

void WinRateEstimator::updateEstimateAndSummary()
{
    if (m_statistics.matchCount == 0)
        return;
    const AnySettings& settings = m_playhead.getSettings();
    WinRateReport report = visitRenderer(settings, [this](const auto& renderer, const auto& gameSettings) {
        return renderer.makeWinRateReport(gameSettings, m_statistics, m_settingsEditor.getCurrentGroupName());
    });
    const Metric& metric = report.metric;
    m_estimate = metric.computeEstimate(m_statistics).value_or(Estimate{});
    const int extraDigitCount = getConfidenceUpperBound() - getConfidenceLowerBound() < 0.01 ? 1 : 0;
    const auto formatValue = [&](double value) {
        return metric.isFraction ? formatNumber(100 * value, extraDigitCount)
                                 : formatNumber(value, 2 + extraDigitCount);
    };
    const FormatArguments arguments = {{"metric", metric.label},
                                       {"value", formatValue(getWinRate())},
                                       {"low", formatValue(getConfidenceLowerBound())},
                                       {"high", formatValue(getConfidenceUpperBound())}};
    if (!m_estimate.hasInterval)
        m_headlineText = metric.isFraction ? translateToQString("{metric} {value}%", arguments)
                                           : translateToQString("{metric} {value}", arguments);
    else
        m_headlineText = metric.isFraction
                             ? translateToQString("{metric} {value}% ({low}–{high}%)", arguments)
                             : translateToQString("{metric} {value} ({low}–{high})", arguments);

    const double unfinishedPercent =
        100.0 * double(m_statistics.unfinishedCount) / double(m_statistics.matchCount);
    if (m_statistics.unfinishedCount == m_statistics.matchCount)
        m_headlineText = translateToQString("The rallies are endless, so nobody wins");
    else if (m_statistics.unfinishedCount > 0)
        report.summaryLines.prepend(translateToQString("{percent}% unfinished after an hour.",
                                                       {{"percent", formatNumber(unfinishedPercent, 0)}}));
    m_detailText = (report.summaryLines << convertToQString(settings.listSubstitutePlayers().description))
                       .join(' ')
                       .simplified();
    emit estimateChanged();
}

} // namespace ponglab
