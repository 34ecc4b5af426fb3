// Measures the frame times of a `MainWindow` that fills the screen.
#include "app/files/script_file.h"
#include "tests/bench/ui_support.h"

#include <QScreen>

namespace {

/// Prints `label` with the mean, 95th percentile and maximum GUI thread CPU time per frame of `driver`, in
/// milliseconds, over 5 s. If `performAction` is set, calls it every 16 ms with the call index.
void measureFrameTimes(const BenchmarkDriver& driver, const char* label,
                       const std::function<void(int)>& performAction = {})
{
    runTimedEventLoop(1500);
    std::vector<double> frameTimes;
    double previousTime = getCpuTimeMilliseconds(CLOCK_THREAD_CPUTIME_ID);
    QTimer inputTimer;
    const auto recordFrameTime = [&] {
        const double now = getCpuTimeMilliseconds(CLOCK_THREAD_CPUTIME_ID);
        frameTimes.push_back(now - std::exchange(previousTime, now));
    };
    // If `performAction` is set, `inputTimer` triggers `recordFrameTime`, because a mouse move outside the
    // court does not emit `frameChanged`.
    QObject::connect(&inputTimer, &QTimer::timeout, [&, callIndex = 0]() mutable {
        recordFrameTime();
        performAction(callIndex++);
    });
    if (performAction)
        inputTimer.start(16);
    else
        QObject::connect(&driver.getPlayhead(), &Playhead::frameChanged, &inputTimer, recordFrameTime);
    runTimedEventLoop(5000);
    std::ranges::sort(frameTimes);
    const double mean =
        std::accumulate(frameTimes.begin(), frameTimes.end(), 0.0) / double(frameTimes.size());
    std::printf("  %-44s %4.1f ms a frame, 95%% under %4.1f, worst %4.1f  (%zu frames)\n", label, mean,
                frameTimes[frameTimes.size() * 95 / 100], frameTimes.back(), frameTimes.size());
}

void loadScenario(const BenchmarkDriver& driver, const QString& presetId, const char* changes,
                  const NameSet& overlays, std::string_view chart)
{
    Preset preset = openPreset(presetId);
    setPresetSettings(preset, loadPresetSettings(presetId, changes));
    preset.overlays.insert(overlays.begin(), overlays.end());
    driver.getMutableContext().getDocumentController()->setDocument({createDocument(preset)});
    driver.getMutableContext().getPresentationModel()->closeTitleScreen();
    driver.getMutableContext().getPresentationModel()->selectChart(chart);
}

void benchmarkPlayback(const BenchmarkDriver& driver)
{
    loadScenario(driver, "zero-player-standard", "", {"trail", "grid"}, "prediction");
    measureFrameTimes(driver, "Zero Player Standard");
    loadScenario(driver, "jittery-opponent", "left.player=computer", {"landing", "trail", "grid"},
                 "over-time");
    measureFrameTimes(driver, "Jittery Opponent, with the aim chart");
    loadScenario(driver, "smarter-than-1981",
                 "ship.pilot=dodger; ship.lives=99; director.min_difficulty=5; director.max_difficulty=5", {},
                 "difficulty");
    measureFrameTimes(driver, "The shooter at difficulty 5");
    loadScenario(driver, "unfold-the-court", "start.velocity=0.01,50", {"unfolded"}, "fold");
    driver.getMutableContext().getPlaybackController()->startPlayback();
    measureFrameTimes(driver, "8,000 bounces, unfolded");
}

void benchmarkInteraction(const BenchmarkDriver& driver)
{
    loadScenario(driver, "unfold-the-court", "", {"unfolded"}, "fold");
    measureFrameTimes(driver, "Scrubbing, unfolded", [&](int callIndex) {
        driver.getMutableContext().getPlaybackController()->scrubToTick(callIndex % 120, true);
    });

    loadScenario(driver, "unfold-the-court", "", {"unfolded"}, "fold");
    const QPoint ballPoint = driver.mapCourtToWindow({20, 20});
    QTest::mousePress(&driver.getWindow(), Qt::LeftButton, {}, ballPoint);
    measureFrameTimes(driver, "Dragging the ball, unfolded", [&](int callIndex) {
        QTest::mouseMove(&driver.getWindow(), ballPoint + QPoint(callIndex % 50 * 7, 0));
    });
    QTest::mouseRelease(&driver.getWindow(), Qt::LeftButton, {}, ballPoint);

    loadScenario(driver, "zero-player-standard", "", {}, "prediction");
    driver.getMutableContext().getPlaybackController()->seekToTick(60);
    measureFrameTimes(driver, "Moving a slider", [&](int callIndex) {
        driver.getMutableContext().getSettingsEditorModel()->applyAssignments(
            {{"right.bias", serializeNumber(callIndex % 80 / 200.0)}}, true);
    });
}

void benchmarkComparison(const BenchmarkDriver& driver)
{
    ApplicationContext& context = driver.getMutableContext();
    DocumentController& document = *context.getDocumentController();
    const Assignments predictorOverride = parseTestAssignments("right.predictor=straight");
    loadScenario(driver, "zero-player-standard", "", {}, "prediction");
    document.setComparison({predictorOverride, 0, Side::Right});
    measureFrameTimes(driver, "A comparison, shot by shot");
    document.setComparison({predictorOverride, 0, std::nullopt, ComparisonLayout::Overlay});
    measureFrameTimes(driver, "A comparison of the match, overlaid");

    document.setComparison({});
    context.getPlaybackController()->seekToTick(0);
    document.seekToTime(3600 * ticksPerSecond);
    context.getPlaybackController()->skipToFailureEvent(-1);
    context.getComparisonController()->retryShot();
    auto* biasRow =
        context.getSettingsEditorModel()->property("mainRows").toList().at(1).value<ParameterRow*>();
    measureFrameTimes(driver, "Retry after an hour: moving a slider",
                      [&](int callIndex) { biasRow->submitValue(callIndex % 80 / 200.0, true); });

    loadScenario(driver, "scripted-like-1981", "ship.pilot=dodger; ship.lives=99", {}, "difficulty");
    document.setComparison({parseTestAssignments("director.chooser=ucb1")});
    measureFrameTimes(driver, "A comparison of two directors");
}

void benchmarkLessons(const BenchmarkDriver& driver)
{
    ApplicationContext& context = driver.getMutableContext();
    loadScenario(driver, "zero-player-standard", "", {}, "prediction");
    context.getTournamentController()->addOrReplaceEntries({writeFollowerScripts(driver, 30)});
    measureFrameTimes(driver, "During a tournament");
    context.getTournamentController()->getJobs()->cancelAllJobs();

    driver.getMutableContext().getDocumentController()->setDocument(openDocument(challengesPresetId));
    context.getLessonController()->goToStep(4);
    context.getScriptEditorModel()->applyTextEdit(convertToQString(*loadExampleScript("fold")));
    context.getPlaybackController()->startPlayback();
    measureFrameTimes(driver, "Script with editor and challenge evaluation");

    driver.pressKey(Qt::Key_F5);
    loadScenario(driver, "zero-player-standard", "", {"trail", "grid"}, "prediction");
    measureFrameTimes(driver, "Projector mode with derivation");
    driver.pressKey(Qt::Key_F5);
}

void benchmarkLongRecording(const BenchmarkDriver& driver)
{
    loadScenario(driver, "zero-player-standard", "", {}, "prediction");
    driver.getMutableContext().getDocumentController()->seekToTime(7 * 3600 * ticksPerSecond);
    measureFrameTimes(driver, "Playback after a 7-hour recording");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    try {
        const BenchmarkDriver driver("unfold-the-court");
        driver.getWindow().setGeometry(driver.getWindow().screen()->geometry());
        benchmarkPlayback(driver);
        benchmarkInteraction(driver);
        benchmarkComparison(driver);
        benchmarkLessons(driver);
        benchmarkLongRecording(driver);
    } catch (const std::exception& error) {
        qCritical() << error.what();
        return 1;
    }
}
