#include "app/ui/shell/application_context.h"
#include "tests/file_support.h"
#include "tests/ui/home_directory.h"

namespace view_model_test {

/// Tests the view models' own logic by calling them directly, without a window.
class ViewModelTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_homeDirectory;

    static std::unique_ptr<ApplicationContext> createMutedContext(const QString& presetId)
    {
        auto context = std::make_unique<ApplicationContext>(openDocument(presetId));
        context->getPreferences()->isMuted = true;
        return context;
    }

private slots:
    void initTestCase() { setHomeDirectory(m_homeDirectory.path()); }

    void seeksIncrementallyToDistantTick()
    {
        const auto context = createMutedContext("zero-player-standard");
        constexpr Tick sevenHourTick = 7 * 3600 * ticksPerSecond;
        context->getPlaybackController()->seekToTick(sevenHourTick);
        QVERIFY(context->getPlayhead()->getTick() < sevenHourTick);
        QTRY_COMPARE_WITH_TIMEOUT(context->getPlayhead()->getTick(), sevenHourTick, 60'000);
    }

    void advancesPlayheadByClampedElapsedTime()
    {
        const auto context = createMutedContext("zero-player-standard");
        PlaybackController& playback = *context->getPlaybackController();
        const Playhead& playhead = *context->getPlayhead();
        for (const int frameRate : {30, 60, 144}) {
            const double startTime = playhead.getTime();
            for (int frameIndex = 0; frameIndex < frameRate; ++frameIndex)
                playback.advancePlayback(1.0 / frameRate);
            QVERIFY(isNear(playhead.getTime() - startTime, 60, 1e-6));
        }
        const double startTime = playhead.getTime();
        playback.advancePlayback(5);
        QVERIFY(isNear(playhead.getTime() - startTime, 6, 1e-6));
    }

    void emitsOneTonePerReturn()
    {
        const auto context = createMutedContext("speed-cap");
        PlaybackController& playback = *context->getPlaybackController();
        int toneCount = 0;
        connect(&playback, &PlaybackController::tonesTriggered,
                [&](const std::vector<Tone>& tones) { toneCount += int(tones.size()); });
        playback.startPlayback();
        while (context->getPlayhead()->getTick() < 1050)
            playback.advancePlayback(0.007);
        QCOMPARE(toneCount, 12);
    }

    /// If `playingChanged` were emitted after `playhead` advanced, the active question would be repeated for
    /// a ball that has moved by a fraction of a tick.
    void emitsPlayingChangedBeforePlayheadAdvances()
    {
        const auto context = createMutedContext("zero-player-standard");
        PlaybackController& playback = *context->getPlaybackController();
        const Playhead& playhead = *context->getPlayhead();
        playback.startPlayback();
        QTRY_VERIFY(playhead.getTick() > 2);
        playback.pausePlayback();

        const double pausedTime = playhead.getTime();
        double signaledTime = -1;
        connect(
            &playback, &PlaybackController::playingChanged, this, [&] { signaledTime = playhead.getTime(); },
            Qt::SingleShotConnection);
        playback.startPlayback();
        QCOMPARE(signaledTime, pausedTime);
    }

    void queuesConcurrentSaves()
    {
        const TemporaryDirectory directory;
        std::atomic<bool> canFinish = false;
        Notifier notifier;
        JobQueue jobs(notifier);
        jobs.addSaveJob(directory.filePath("a"), FileFormat::Csv, [&](QIODevice&, JobContext& job) {
            for (; !canFinish; QThread::yieldCurrentThread())
                job.throwIfCancellationRequested();
        });
        jobs.addSaveJob(directory.filePath("b"), FileFormat::Csv, [](QIODevice&, JobContext&) {});
        canFinish = true;
        QTRY_VERIFY_WITH_TIMEOUT(!jobs.isRunning(), 60'000);
        QCOMPARE(directory.listFileNames(), (QStringList{"a", "b"}));
    }
};

QTEST_MAIN(ViewModelTest)

} // namespace view_model_test

#include "view_model_test.moc"
