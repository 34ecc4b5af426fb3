#include "app/ui/comparison/comparison_controller.h"

#include "app/games/comparison_text.h"
#include "app/games/game_renderers.h"
#include "app/ui/base/property_assignment.h"
#include "app/ui/document/presentation_model.h"

#include <QDeadlineTimer>

namespace ponglab {
namespace {

constexpr int maxPairCount = 400;
constexpr int pairedExperimentMilliseconds = 2000;

} // namespace

ComparisonController::ComparisonController(Playhead& playhead, PlaybackController& playback,
                                           Notifier& notifier)
    : m_playhead(playhead), m_document(playhead.getDocument()), m_playback(playback), m_shotJobs(notifier),
      m_reversalJobs(notifier), m_winRateJobs(notifier, QThread::LowestPriority)
{
    connect(&playhead, &Playhead::frameChanged, this, &ComparisonController::syncWithPlayhead);
}

void ComparisonController::retryShot()
{
    m_playback.pausePlayback();
    if (const auto comparison =
            makeRetryComparison(m_playhead.getTimeline(), getComparisonOrDefault(), m_playhead.getTick())) {
        m_document.getPresentationModel().closeQuestion();
        m_document.applyAction(action::SetComparison{comparison});
        m_playback.seekToTick(comparison->startTick);
    }
}

void ComparisonController::openComparison()
{
    m_playback.pausePlayback();
    m_document.getPresentationModel().closeQuestion();
    m_document.applyAction(action::SetComparison{getComparisonOrDefault()});
}

void ComparisonController::toggleShotReplay()
{
    Comparison comparison = getComparisonOrDefault();
    comparison.replayedSide = comparison.replayedSide
                                  ? std::nullopt
                                  : std::optional(resolveComparedSide(comparison, m_playhead.getSettings()));
    m_document.setComparison(comparison);
}

void ComparisonController::toggleLayout()
{
    Comparison comparison = getComparisonOrDefault();
    comparison.layout = isOverlaid() ? ComparisonLayout::SideBySide : ComparisonLayout::Overlay;
    m_document.setComparison(comparison);
}

void ComparisonController::seekToDifferingShot(int index)
{
    const pong::ShotOutcome shot = m_differingShots.at(index).baseline;
    Comparison comparison = getComparisonOrDefault();
    comparison.startTick = shot.launchTick;
    comparison.replayedSide = shot.side;
    m_document.applyAction(action::SetComparison{comparison});
    m_playback.seekToTick(shot.launchTick);
}

void ComparisonController::applyReversal(int index)
{
    Comparison comparison = getComparisonOrDefault();
    comparison.overrides.assign(1, m_reversals.at(index));
    m_document.setComparison(comparison);
}

void ComparisonController::syncWithPlayhead()
{
    const pong::Frame* frame = m_playhead.findPongFrame();
    const ComparisonFrame* comparisonFrame = m_playhead.getComparisonFrame().get();
    ReportInputs inputs;
    if (comparisonFrame)
        inputs = {comparisonFrame->comparison, m_playhead.getSettings(), m_document.getRevision(),
                  m_playback.isPlaying() && m_inputs.comparison ? m_inputs.lastTick
                                                                : m_playhead.getTimeline().getLastInputTick(),
                  comparisonFrame->baseline.outcome};
    const ReportInputs previous = std::exchange(m_inputs, inputs);

    const auto getVariantIdentity = [](const ReportInputs& value) {
        return value.comparison.transform([&](const Comparison& comparison) {
            return std::tuple(comparison.overrides, resolveComparedSide(comparison, value.settings),
                              value.settings);
        });
    };
    if (previous.documentRevision != inputs.documentRevision || previous.lastTick != inputs.lastTick)
        updateShotReport();
    if (previous.replayedShot != inputs.replayedShot || previous.settings != inputs.settings)
        updateReversals();
    if (getVariantIdentity(previous) != getVariantIdentity(inputs))
        updateWinRateSummary();
    if (assignIfChanged(m_canRetryShot, frame && frame->match.world.lastServeTick) ||
        previous.comparison != inputs.comparison)
        emit stateChanged();
}

void ComparisonController::updateShotReport()
{
    const pong::Timeline* timeline = m_playhead.getTimeline().getGameTimeline<pong::Game>();
    if (!timeline || !hasOverrides()) {
        m_shotJobs.cancelAllJobs();
        m_shotSummary.clear();
        m_differingShots.clear();
        m_differingShotLabels.clear();
        emit shotReportChanged();
        return;
    }

    m_shotJobs.replaceJobs(
        {}, [this, baseline = *timeline, inputs = m_inputs](JobContext& job) -> Continuation {
            // A paused shot that is being replayed counts, although its result is not recorded yet.
            const Tick lastTick =
                std::max(inputs.lastTick, inputs.replayedShot ? inputs.replayedShot->endTick : 0);
            return [this, inputs, shots = compareShots(baseline, inputs.comparison->overrides, lastTick, [&] {
                                      job.throwIfCancellationRequested();
                                  })] {
                const RunLabels labels = formatRunLabels(inputs.settings, inputs.comparison->overrides);
                m_shotSummary = formatShotSummary(
                    shots, resolveComparedSide(*inputs.comparison, inputs.settings), labels);
                m_differingShots = shots;
                std::erase_if(m_differingShots, std::not_fn(&ShotComparison::hasDifferentResults));
                m_differingShotLabels.clear();
                for (const ShotComparison& shot : m_differingShots)
                    m_differingShotLabels << translateToQString(
                        "Tick {tick}: {name} missed",
                        {{"tick", shot.baseline.launchTick},
                         {"name", shot.baseline.miss ? labels.baseline : labels.variant}});
                emit shotReportChanged();
            };
        });
}

void ComparisonController::updateReversals()
{
    m_reversalJobs.cancelAllJobs();
    m_reversals.clear();
    m_reversalLabels.clear();
    m_reversalHeading.clear();
    emit reversalsChanged();
    if (!m_inputs.replayedShot)
        return;

    m_reversalJobs.addJob(
        {},
        [this, baseline = *m_playhead.getTimeline().getGameTimeline<pong::Game>(),
         shot = *m_inputs.replayedShot, settings = m_inputs.settings](JobContext& job) -> Continuation {
            return [this, shot, settings,
                    reversals = findResultReversals(baseline, shot.launchTick,
                                                    listMainParameterKeys(settings, shot.side),
                                                    [&] { job.throwIfCancellationRequested(); })] {
                m_reversals = reversals;
                for (const Assignment& reversal : reversals)
                    m_reversalLabels << formatRunLabels(settings, Assignments(1, reversal)).variant;
                if (reversals.empty())
                    m_reversalHeading =
                        translateToQString("None of these settings alone changes the result.");
                else
                    m_reversalHeading = shot.miss ? translateToQString("It becomes a return with")
                                                  : translateToQString("It becomes a miss with");
                emit reversalsChanged();
            };
        });
}

void ComparisonController::updateWinRateSummary()
{
    if (!hasOverrides()) {
        m_winRateJobs.cancelAllJobs();
        m_winRateSummary.clear();
        emit winRateSummaryChanged();
        return;
    }

    m_winRateJobs.replaceJobs({}, [this, inputs = m_inputs](JobContext& job) -> Continuation {
        // A script that fails has no win rate. The code panel reports its error.
        const auto summary = catchInputError([&] {
            const QDeadlineTimer deadline(pairedExperimentMilliseconds);
            PairedExperiment experiment(inputs.settings, *inputs.comparison);
            for (int pairIndex = 0; pairIndex < maxPairCount && !deadline.hasExpired(); ++pairIndex)
                experiment.simulateNextPair([&] { job.throwIfCancellationRequested(); });
            return formatPairedSummary(experiment) + ' ' +
                   convertToQString(inputs.settings.listSubstitutePlayers().description);
        });
        return [this, text = summary.value_or(QString()).trimmed()] {
            m_winRateSummary = text;
            emit winRateSummaryChanged();
        };
    });
}

} // namespace ponglab
