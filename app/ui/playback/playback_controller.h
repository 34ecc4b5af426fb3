#pragma once

#include "app/ui/base/notifier.h"
#include "app/ui/document/presentation_model.h"
#include "app/ui/playback/input_controller.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QVariantAnimation>

namespace ponglab {

class PlaybackController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Instances are owned by ApplicationContext")
    Q_PROPERTY(bool isPlaying READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(double speed READ getSpeed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(QList<double> speedOptions READ getSpeedOptions CONSTANT)
    Q_PROPERTY(int scrubberLength READ getScrubberLength NOTIFY scrubberLengthChanged)

public:
    PlaybackController(Playhead& playhead, InputController& inputController, Notifier& notifier);

    [[nodiscard]] bool isPlaying() const { return m_isPlaying; }
    [[nodiscard]] InputController& getInputController() const { return m_inputController; }
    [[nodiscard]] double getSpeed() const { return m_presentation.getPresentation().speed; }
    void setSpeed(double speed) { m_presentation.setSpeed(playbackSpeedRange.clampValue(speed)); }
    [[nodiscard]] static QList<double> getSpeedOptions() { return {0.1, 0.25, 0.5, 1, 2, 4}; }
    /// Returns the length of the scrubber in ticks. The length grows in increments of 50% to cover
    /// `getLastInputTick()`, so that the markers rarely move.
    [[nodiscard]] int getScrubberLength() const { return m_scrubberLength; }

    void startPlayback();
    Q_INVOKABLE void pausePlayback();
    Q_INVOKABLE void togglePlayback() { isPlaying() ? pausePlayback() : startPlayback(); }
    /// Calls `pausePlayback()` only if `Playhead::isLive()` is true and `Playhead::isAutoplay()` is false.
    Q_INVOKABLE void pauseLiveMatch();

    /// Moves to the stage `stageIndex` of the current step, and starts its `Presentation::motion`, if any.
    void playStage(int stageIndex);
    /// Moves to the stage `stageIndex` of the current step, and pauses on its final frame.
    void showStage(int stageIndex);

    Q_INVOKABLE void seekToTick(int tick);
    /// Pauses playback and seeks to `tick`, clamped to [0, `maxTick`]. Records live input only if `callback`
    /// is empty. `callback` runs when the seek completes, but not if playback, another seek or
    /// an action interrupts it.
    void startSeek(Tick tick, const std::function<void()>& callback);
    Q_INVOKABLE void seekToLastInputTick() { seekToTick(m_playhead.getTimeline().getLastInputTick()); }
    /// Seeks to `tick`, rounded to the nearest integer. `scrubberLength` is not updated while `isPressed` is
    /// true.
    Q_INVOKABLE void scrubToTick(double tick, bool isPressed);
    /// From a time between two ticks, the first step in either direction reaches the adjacent tick.
    Q_INVOKABLE void stepByTicks(int tickCount);
    /// Seeks to the previous event if `direction` is negative, and otherwise to the next event.
    Q_INVOKABLE void skipToEvent(int direction) { skipToEventInCategories(allEventCategories, direction); }
    Q_INVOKABLE void skipToFailureEvent(int direction)
    {
        skipToEventInCategories({EventCategory::Failure}, direction);
    }
    Q_INVOKABLE void takeControl();
    Q_INVOKABLE void adjustSpeedBySteps(int stepCount);
    Q_INVOKABLE void restartMatch();

    /// Advances the playhead by min(`seconds`, `maxFrameSeconds`) × `speed` seconds of game time, and
    /// pauses playback at `m_stopTime`.
    void advancePlayback(double seconds);

signals:
    void playingChanged();
    void speedChanged();
    void scrubberLengthChanged();
    /// Emitted when `recordLiveInput()` records controls, unless `Playhead::isAutoplay()` is true or
    /// `AnyTimeline::getControls()` is still empty.
    void liveInputRecorded();
    /// Emitted by `advancePlayback()` with the `tones` of one tick. A seek does not emit this signal.
    void tonesTriggered(const std::vector<ponglab::Tone>& tones);

private:
    void playUntilTime(double time);
    /// Returns the tick at which playback that the user starts must pause.
    [[nodiscard]] Tick computeStopTick() const;
    void setPlayingState(bool shouldPlay);
    /// Records the result of `InputController::consumeControls()` if `time` (in ticks) exceeds
    /// `getLastInputTick()`.
    void recordLiveInput(double time);
    void continueSeek();
    void skipToEventInCategories(EventCategories categories, int direction);
    void updateScrubberLength();

    Playhead& m_playhead;
    PresentationModel& m_presentation;
    InputController& m_inputController;
    Notifier& m_notifier;
    bool m_isPlaying = false;
    bool m_hasLiveInput = false;
    int m_scrubberLength = 0;
    bool m_isScrubbing = false;
    double m_stopTime = maxTick;
    /// `m_clock` is a looping animation whose `valueChanged()` signal triggers `advancePlayback()` on each
    /// update of Qt's animation driver.
    QVariantAnimation m_clock;
    QElapsedTimer m_frameTimer;
    /// `m_seekTimer` calls `continueSeek()` until `m_seekTarget` is reached, so that a long seek does not
    /// block the event loop.
    Tick m_seekTarget = 0;
    /// The document revision at the start of the seek. A later revision cancels the seek.
    int m_seekRevision = 0;
    std::function<void()> m_seekCallback;
    QTimer m_seekTimer;
};

} // namespace ponglab
