#include "app/ui/playback/playback_controller.h"

#include <QDeadlineTimer>

namespace ponglab {
namespace {

/// The upper limit for `seconds` in `advancePlayback()`, so that a delayed frame does not cause a large jump
/// of the playhead.
constexpr double maxFrameSeconds = 0.1;

} // namespace

PlaybackController::PlaybackController(Playhead& playhead, InputController& inputController,
                                       Notifier& notifier)
    : m_playhead(playhead), m_presentation(playhead.getDocument().getPresentationModel()),
      m_inputController(inputController), m_notifier(notifier)
{
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    m_clock.setDuration(60'000);
    m_clock.setLoopCount(-1);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this] {
        if (!isPlaying())
            return;
        const double seconds = double(m_frameTimer.nsecsElapsed()) / 1e9;
        m_frameTimer.start();
        advancePlayback(seconds);
    });
    connect(&m_presentation, &PresentationModel::presentationChanged, this,
            &PlaybackController::speedChanged);
    m_seekTimer.setSingleShot(true);
    connect(&m_seekTimer, &QTimer::timeout, this, &PlaybackController::continueSeek);
    connect(&inputController, &InputController::playbackToggleRequested, this,
            &PlaybackController::togglePlayback);
    connect(&playhead, &Playhead::frameChanged, this, &PlaybackController::updateScrubberLength);
}

void PlaybackController::adjustSpeedBySteps(int stepCount)
{
    const QList<double> speeds = getSpeedOptions();
    const auto nearest =
        std::ranges::min_element(speeds, {}, [this](double speed) { return std::abs(speed - getSpeed()); });
    setSpeed(speeds[std::clamp<qsizetype>(nearest - speeds.begin() + stepCount, 0, speeds.size() - 1)]);
}

Tick PlaybackController::computeStopTick() const
{
    // A replayed shot that plays from its launch pauses when both runs have returned or missed it.
    if (const auto comparisonFrame = m_presentation.makeFrameOptions().comparisonFrame) {
        if (const std::optional<TickRange> shot = comparisonFrame->findShotRange();
            shot && shot->firstTick == m_playhead.getTick())
            return shot->lastTick;
    }

    // A replay pauses at the end of its input. The next `startPlayback()` continues from there with live
    // input.
    if (m_playhead.getRecording().isFromReplay && !m_playhead.isLive())
        return m_playhead.getTimeline().getLastInputTick();
    const Tick liveStopTick = m_presentation.getPresentation().liveStopTick;
    return m_playhead.getTick() < liveStopTick ? liveStopTick : maxTick;
}

void PlaybackController::startPlayback()
{
    m_presentation.finishStagePlayback();
    playUntilTime(computeStopTick());
}

void PlaybackController::playStage(int stageIndex)
{
    const Document& document = m_playhead.getDocument().getState();
    const StageMotion motion =
        buildPresentation(document, {document.getStepNumber(), stageIndex}, m_presentation.getOverrides())
            .motion;
    if (motion == StageMotion::Playback) {
        m_presentation.goToStage(stageIndex, true);
        return playUntilTime(m_presentation.getPresentation().endTime);
    }
    showStage(stageIndex);
    if (motion == StageMotion::Live) {
        if (m_playhead.getTimeline().getEndTick() > 0)
            restartMatch();
        startPlayback();
    }
}

void PlaybackController::showStage(int stageIndex)
{
    m_seekTimer.stop();
    setPlayingState(false);
    m_presentation.goToStage(stageIndex);
}

void PlaybackController::playUntilTime(double time)
{
    m_seekTimer.stop();
    m_stopTime = time;
    m_frameTimer.start();
    setPlayingState(true);
}

void PlaybackController::setPlayingState(bool shouldPlay)
{
    // `m_isPlaying` is updated first, because `m_clock.stop()` may emit `valueChanged()` once more.
    if (std::exchange(m_isPlaying, shouldPlay) == shouldPlay)
        return;
    if (!shouldPlay)
        m_clock.stop();
    m_inputController.setPlayingState(shouldPlay);
    emit playingChanged();
    // `m_clock.start()` can advance the playhead immediately, so it must follow `playingChanged()`.
    if (m_isPlaying)
        m_clock.start();
    if (!shouldPlay && std::exchange(m_hasLiveInput, false))
        m_playhead.getDocument().notifyInputRecorded();
}

void PlaybackController::pausePlayback()
{
    if (!isPlaying())
        return;
    setPlayingState(false);
    m_presentation.finishStagePlayback();
    const double time = m_playhead.getTime();
    m_playhead.getDocument().seekToTime(
        time <= m_stopTime ? std::min<double>(m_playhead.getTick(), m_stopTime) : m_playhead.getTick());
}

void PlaybackController::advancePlayback(double seconds)
{
    const Tick previousTick = m_playhead.getTick();
    const double tickCount = std::min(seconds, maxFrameSeconds) * ticksPerSecond * getSpeed();
    const double time =
        std::min(m_playhead.getTime() + tickCount, std::max(m_playhead.getTime(), m_stopTime));
    recordLiveInput(time);
    m_playhead.getDocument().seekToTime(time);

    for (Tick tick = previousTick + 1; tick <= m_playhead.getTick(); ++tick) {
        const std::vector<Tone> tones =
            visitRenderer(m_playhead.getTimeline().computeFrame(tick),
                          [](const auto& renderer, const auto& frame) { return renderer.getTones(frame); });
        if (!tones.empty())
            emit tonesTriggered(tones);
    }

    // The playhead stops before `time` if the recording cannot be extended.
    if (m_playhead.getTime() >= m_stopTime || m_playhead.getTime() < time)
        pausePlayback();
    if (m_playhead.getTime() >= maxTick)
        m_notifier.showInfo(translateToQString("A recording can last 24 hours at most. Restart to play on."));
}

void PlaybackController::recordLiveInput(double time)
{
    if (roundTimeUpToTick(time) > m_playhead.getTimeline().getLastInputTick()) {
        m_playhead.getDocument().setControls(m_inputController.consumeControls());
        if (!m_playhead.isAutoplay() && !m_playhead.getTimeline().getControls().empty()) {
            m_hasLiveInput = true;
            emit liveInputRecorded();
        }
    }
}

void PlaybackController::pauseLiveMatch()
{
    if (m_playhead.isLive() && !m_playhead.isAutoplay())
        pausePlayback();
}

void PlaybackController::seekToTick(int tick)
{
    startSeek(tick, {});
}

void PlaybackController::startSeek(Tick tick, const std::function<void()>& callback)
{
    setPlayingState(false);
    m_presentation.finishStagePlayback();
    m_seekRevision = m_playhead.getDocument().getRevision();
    m_seekTarget = std::clamp(tick, 0, maxTick);
    m_seekCallback = callback;
    continueSeek();
}

void PlaybackController::continueSeek()
{
    if (m_seekRevision != m_playhead.getDocument().getRevision())
        return;
    // The simulation time per tick depends on the game, so `deadline` is checked after every `batchTickCount`
    // ticks.
    constexpr Tick maxChunkTickCount = 60'000;
    constexpr Tick batchTickCount = 10'000;
    const QDeadlineTimer deadline(40);
    const Tick chunkEndTick =
        std::min(m_seekTarget, m_playhead.getTimeline().getEndTick() + maxChunkTickCount);
    Tick reachedTick = std::min(m_seekTarget, m_playhead.getTimeline().getEndTick() + batchTickCount);
    if (!m_seekCallback)
        recordLiveInput(reachedTick);
    while (reachedTick < chunkEndTick && !deadline.hasExpired()) {
        reachedTick = std::min(chunkEndTick, reachedTick + batchTickCount);
        if (!m_playhead.getDocument().extendRecording(reachedTick)) {
            m_playhead.getDocument().seekToTime(m_playhead.getTimeline().getEndTick());
            return m_seekTimer.stop();
        }
    }
    m_playhead.getDocument().seekToTime(reachedTick);

    if (m_playhead.getTick() < reachedTick)
        return m_seekTimer.stop();
    if (reachedTick < m_seekTarget)
        return m_seekTimer.start(1);
    m_seekTimer.stop();
    if (m_seekCallback)
        std::exchange(m_seekCallback, {})();
}

void PlaybackController::stepByTicks(int tickCount)
{
    seekToTick((tickCount > 0 ? static_cast<Tick>(m_playhead.getTime()) : m_playhead.getTick()) + tickCount);
}

void PlaybackController::scrubToTick(double tick, bool isPressed)
{
    m_isScrubbing = isPressed;
    seekToTick(qRound(tick));
}

void PlaybackController::skipToEventInCategories(EventCategories categories, int direction)
{
    const AnyTimeline& timeline = m_playhead.getTimeline();
    if (direction < 0)
        return seekToTick(
            findPreviousEventTick(timeline.getEventSeries(), m_playhead.getTick(), categories).value_or(0));
    if (const std::optional<Tick> nextTick = timeline.findNextEventTick(m_playhead.getTick(), categories))
        return seekToTick(*nextTick);
    pausePlayback();
    m_notifier.showInfo(categories == allEventCategories
                            ? translateToQString("Nothing happens until somebody plays.")
                            : translateToQString("There is no miss or hit in the next ten minutes."));
}

void PlaybackController::takeControl()
{
    m_playhead.getDocument().applyAction(action::TakeControl{});
    startPlayback();
}

void PlaybackController::restartMatch()
{
    m_playhead.getDocument().applyAction(action::RestartGame{});
    m_presentation.finishStagePlayback();
    m_stopTime = computeStopTick();
}

void PlaybackController::updateScrubberLength()
{
    int length = 2 * ticksPerSecond;
    while (length < m_playhead.getTimeline().getLastInputTick())
        length += length / 2;
    if (!m_isScrubbing && std::exchange(m_scrubberLength, length) != length)
        emit scrubberLengthChanged();
}

} // namespace ponglab
