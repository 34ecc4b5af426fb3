// Measures the latency of user actions in `MainWindow`. Requires a 1920×1080 display.
#include "app/files/preset_file.h"
#include "app/files/script_file.h"
#include "tests/bench/ui_support.h"

#include <QProcess>

namespace {

void measureFrameLatency(const BenchmarkDriver& driver, const char* label,
                         const std::function<void()>& performAction)
{
    runTimedEventLoop(300);
    printMeasurement(
        label, measureElapsedMilliseconds([&] { performAction(), waitForFrame(driver.getWindow()); }), "ms");
}

void waitForJobs(const JobQueue& jobs)
{
    while (jobs.isRunning())
        runTimedEventLoop(1);
}

/// Types `keys` after `initialText` in the script editor of `driver`, during playback and challenge
/// evaluation. Prints `label` with the median and maximum GUI thread CPU time from a key press to the next
/// frame, in milliseconds.
void measureTypingLatency(const BenchmarkDriver& driver, const char* label, const QString& initialText,
                          const QByteArray& keys)
{
    driver.getMutableContext().getDocumentController()->setDocument(openDocument(challengesPresetId));
    driver.getMutableContext().getLessonController()->goToStep(4);
    driver.getMutableContext().getScriptEditorModel()->applyTextEdit(initialText);
    driver.getMutableContext().getPlaybackController()->startPlayback();
    driver.clickItem("editorMargins");
    driver.pressKey(Qt::Key_End, Qt::ControlModifier);

    std::vector<double> latencies;
    for (const char key : keys) {
        runTimedEventLoop(80);
        const double startCpuTime = getCpuTimeMilliseconds(CLOCK_THREAD_CPUTIME_ID);
        QTest::keyClick(&driver.getWindow(), key);
        waitForFrame(driver.getWindow());
        latencies.push_back(getCpuTimeMilliseconds(CLOCK_THREAD_CPUTIME_ID) - startCpuTime);
    }
    std::ranges::sort(latencies);
    std::printf("  %-44s %4.1f ms a key, worst %4.1f\n", label, latencies[latencies.size() / 2],
                latencies.back());
}

void benchmarkScriptEditor(const BenchmarkDriver& driver)
{
    const QString foldSource = convertToQString(*loadExampleScript("fold"));
    measureTypingLatency(driver, "Typing after the fold script", foldSource,
                         "if coming then aim = aim + random(-3, 3) end");
    measureTypingLatency(driver, "Typing after 400 lines", foldSource.repeated(33),
                         "look_again = 10 -- soon");
    measureTypingLatency(driver, "Typing after an infinite loop", "while true do\n  x = 1\nend\n",
                         "aim = ball.y + 1");
}

/// Uses `driver` to benchmark opening, editing and saving a lesson of `stepCount` steps, built by repeating
/// the steps of "unfold-the-court".
void benchmarkLesson(const BenchmarkDriver& driver, int stepCount)
{
    ApplicationContext& context = driver.getMutableContext();
    FileController& fileController = *context.getFileController();
    Preset preset = openPreset("unfold-the-court");
    preset.sourceText = {};
    for (std::size_t stepIndex = 0; std::ssize(preset.lesson) < stepCount; ++stepIndex)
        preset.lesson.push_back(LessonStep(preset.lesson[stepIndex]));
    const QString path = driver.directory.filePath(QString("%1.toml").arg(stepCount));
    saveFile(path, FileFormat::Preset, [&](QIODevice& file) { file.write(serializePreset(preset, path)); });
    driver.getMutableContext().getDocumentController()->setDocument(openDocument("speed-cap"));

    std::printf("  A lesson of %d steps\n", stepCount);
    measureFrameLatency(driver, "  Opening the file", [&] {
        fileController.openDocumentFromSource(path), waitForJobs(*fileController.getJobs());
    });
    measureFrameLatency(driver, "  Navigating to the last step",
                        [&] { context.getLessonController()->goToStep(stepCount); });
    measureFrameLatency(driver, "  Opening the lesson editor",
                        [&] { driver.pressKey(Qt::Key_E, Qt::ControlModifier); });
    driver.clickItem("stepTextArea");
    measureFrameLatency(driver, "  Key press in the step text",
                        [&] { QTest::keyClick(&driver.getWindow(), 'x'); });
    measureFrameLatency(driver, "  Moving the last step to position 1",
                        [&] { context.getStepEditor()->moveStep(stepCount, 1); });
    measureFrameLatency(driver, "  Undo",
                        [&] { driver.getMutableContext().getDocumentController()->undoAction(); });
    measureFrameLatency(driver, "  Redo",
                        [&] { driver.getMutableContext().getDocumentController()->redoAction(); });

    const QString recoveryPath = path + ".kept";
    const LoadedDocument recoveryDocument{driver.getDocumentController().makeSnapshot(),
                                          driver.getDocumentController().getSavedState()};
    measureFrameLatency(driver, "  Writing the recovery file", [&] {
        saveFile(recoveryPath, FileFormat::Recovery,
                 [&](QIODevice& file) { writeRecoveryFile(file, recoveryDocument); });
    });
    measureFrameLatency(driver, "  Saving", [&] {
        fileController.saveCurrentDocument(), waitForJobs(*fileController.getJobs());
    });
    measureFrameLatency(driver, "  Loading the recovery file", [&] {
        driver.getMutableContext().getDocumentController()->setDocument(readRecoveryFile(recoveryPath));
    });
    driver.pressKey(Qt::Key_E, Qt::ControlModifier);
}

void benchmarkTournament(const BenchmarkDriver& driver, int entryCount)
{
    TournamentController& tournamentController = *driver.getMutableContext().getTournamentController();
    const QUrl directory = writeFollowerScripts(driver, entryCount);
    const QByteArray label =
        QString("First standings of a tournament with %1 entries").arg(entryCount).toUtf8();
    measureFrameLatency(driver, label, [&] {
        tournamentController.addOrReplaceEntries({directory});
        while (std::ssize(tournamentController.getStandings()) != entryCount)
            runTimedEventLoop(1);
    });
    tournamentController.getJobs()->cancelAllJobs();
}

void benchmarkInteraction(const BenchmarkDriver& driver)
{
    ApplicationContext& context = driver.getMutableContext();
    measureFrameLatency(driver, "Opening a preset", [&] {
        driver.getMutableContext().getDocumentController()->setDocument(openDocument("smarter-than-1981"));
    });
    measureFrameLatency(driver, "Navigating to the longest lesson step",
                        [&] { context.getLessonController()->goToStep(5); });
    measureFrameLatency(driver, "From an edit to the first win rate estimate", [&] {
        QEventLoop loop;
        QObject::connect(context.getWinRateEstimator(), &WinRateEstimator::estimateChanged, &loop,
                         &QEventLoop::quit);
        context.getSettingsEditorModel()->applyAssignments({{"ship.pilot", "dodger"}});
        loop.exec();
    });
    driver.getMutableContext().getDocumentController()->setDocument(openDocument("zero-player-standard"));
    context.getPlaybackController()->seekToTick(60);
    runTimedEventLoop(2500);
    const double startCpuTime = getCpuTimeMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
    runTimedEventLoop(3000);
    printMeasurement("CPU time in 3 s of pause",
                     getCpuTimeMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - startCpuTime, "ms");
    printMeasurement("Peak memory", getPeakMemoryMegabytes(), "MB");

    measureFrameLatency(driver, "Opening the GIF dialog",
                        [&] { driver.pressKey(Qt::Key_G, Qt::ControlModifier); });
    driver.pressKey(Qt::Key_Escape);
    measureFrameLatency(driver, "Opening the worksheet dialog",
                        [&] { driver.pressKey(Qt::Key_W, Qt::ControlModifier); });
    driver.pressKey(Qt::Key_Escape);
    constexpr Tick sevenHourTick = 7 * 3600 * ticksPerSecond;
    driver.getMutableContext().getDocumentController()->seekToTime(sevenHourTick);
    measureFrameLatency(driver, "After 7 hours of play: scrubbing to the start",
                        [&] { context.getPlaybackController()->seekToTick(0); });
    measureFrameLatency(driver, "Editing a parameter at tick 0",
                        [&] { context.getSettingsEditorModel()->applyAssignments({{"right.bias", "0.1"}}); });
    measureFrameLatency(driver, "Seeking to the end after the edit", [&] {
        context.getPlaybackController()->seekToLastInputTick();
        while (driver.getPlayhead().getTick() < sevenHourTick)
            runTimedEventLoop(1);
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    try {
        if (argc > 1) {
            const MainWindow window(openDocument("unfold-the-court"));
            waitForFrame(window.getQuickWindow());
            std::_Exit(0);
        }
        const auto measureStartup = [] {
            return measureElapsedMilliseconds(
                [] { QProcess::execute(QApplication::applicationFilePath(), {"first-frame"}); });
        };
        printMeasurement("From the start of the process to the first frame",
                         std::min({measureStartup(), measureStartup(), measureStartup()}), "ms");

        const BenchmarkDriver driver("unfold-the-court");
        driver.getWindow().setGeometry(0, 0, 1920, 1080);
        benchmarkScriptEditor(driver);
        benchmarkInteraction(driver);
        benchmarkLesson(driver, 20);
        benchmarkLesson(driver, maxLessonSteps);
        benchmarkTournament(driver, 20);
        benchmarkTournament(driver, 200);
    } catch (const std::exception& error) {
        qCritical() << error.what();
        return 1;
    }
}
