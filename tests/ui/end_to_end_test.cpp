#include "app/files/replay.h"
#include "tests/gif_decoder.h"
#include "tests/ui/ui_driver.h"

#include <QClipboard>

namespace end_to_end_test {

class EndToEndTest : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnQmlWarnings(); }

    void exportsRallyAsGifAfterSteppingAndEditingBias()
    {
        const UiDriver driver("unfold-the-court");
        const Playhead& playhead = driver.getPlayhead();
        QVERIFY(!driver.isPlaying());
        VERIFY_CONTAINS_ALL(driver.getWindow().title(), "Pong Lab");

        driver.selectPreset("Zero Player Standard");
        QTRY_VERIFY(driver.getDocumentController().getTitle() == "Zero Player Standard");
        QTRY_VERIFY(playhead.getTick() > 0);
        driver.clickItem("playButton");
        QVERIFY(!driver.isPlaying());

        while (!driver.getPongFrame().getTickEvents().hasFlag(Event::Bounce))
            driver.clickItem("nextEventButton");
        const Frame bounceFrame = driver.getPongFrame();
        const QString initialCursorX = driver.waitForItem("chartCursor").property("x").toString();
        driver.pressKey(Qt::Key_Comma);
        QVERIFY(computeFrameBall(driver.getPongFrame()).velocity.y ==
                -computeFrameBall(bounceFrame).velocity.y);
        QVERIFY(driver.waitForItem("chartCursor").property("x").toString() != initialCursorX);
        driver.clickItem("stepForwardButton");
        QVERIFY(driver.getPongFrame() == bounceFrame);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "landing |aim ");

        driver.dragMouse(driver.mapItemToWindow("right.bias slider", 0.17),
                         driver.mapItemToWindow("right.bias slider", 0.75));
        QVERIFY(driver.getPongFrame().settings.right.bias > 0.25);
        QVERIFY(computeFrameBall(driver.getPongFrame()) == computeFrameBall(bounceFrame));
        driver.pressKey(Qt::Key_N);
        const TickRange rally{30, playhead.getTick()};
        driver.clickItem("nextEventButton");
        QVERIFY(driver.getPongFrame().getTickEvents().hasFlag(Event::Point));

        driver.clickItem("exportGifButton");
        driver.selectComboBoxEntry("gifRallyComboBox", 0);
        driver.clickItem("dialogAcceptButton");
        constexpr int finalDelayCentiseconds = 200;
        int frameCount = 0;
        const int durationCentiseconds = decodeGif(readFileBytes(driver.acceptFileDialog("rally.gif")),
                                                   [&](const QImage& image, int, int) {
                                                       QCOMPARE(image.size(), QSize(960, 540));
                                                       ++frameCount;
                                                   });
        QCOMPARE(durationCentiseconds,
                 qRound((rally.lastTick - rally.firstTick) * 100.0 / 60) + finalDelayCentiseconds);
        QVERIFY(frameCount > 0.9 * std::min(500, (durationCentiseconds - finalDelayCentiseconds) / 2));
        QTRY_VERIFY(!driver.findItem("gifRangeSlider"));
    }

    void tunesOpponentAndSavesLesson()
    {
        const UiDriver driver("predicts-the-bounce");
        driver.clickItem("tuneButton");
        driver.clickItem("dialogAcceptButton");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.getContext().getTuningController()->getJobs()->isRunning(), 60'000);
        QVERIFY((Interval{0.101, 0.12}.containsValue(driver.getPongFrame().settings.right.bias)));
        QTRY_VERIFY_WITH_TIMEOUT(!driver.getContext().getWinRateEstimator()->isSimulationRunning(), 60'000);
        QVERIFY(isNear(driver.getContext().getWinRateEstimator()->getWinRate(), 0.6, 0.1));

        driver.clickItem("editLessonButton");
        driver.clickItem("removeAllStepsButton");
        std::vector<pong::Frame> stepFrames;
        for (int stepIndex = 0; stepIndex < 3; ++stepIndex) {
            driver.pressKey(Qt::Key_Space);
            driver.advancePlayback(0.5);
            driver.clickItem("newStepButton");
            stepFrames.push_back(driver.getPongFrame());
            driver.submitFieldText("stepTextArea", "<img src='x.png'>");
        }
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        const QString path = driver.acceptFileDialog("Year 9.toml");
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());

        const UiDriver reopenedDriver(path);
        QCOMPARE(reopenedDriver.getDocumentController().getTitle(), "Year 9");
        QCOMPARE(reopenedDriver.getContext().getLessonController()->getStepCount(), 3);
        for (const pong::Frame& stepFrame : stepFrames) {
            reopenedDriver.pressKey(Qt::Key_PageDown);
            QVERIFY(reopenedDriver.getPlayhead().getFrame() == stepFrame);
        }
        QCOMPARE(reopenedDriver.getItemText("lessonTextLabel"), "<img src='x.png'>");
        QCOMPARE(reopenedDriver.waitForItem("lessonTextLabel").property("textFormat").toInt(), Qt::PlainText);
    }

    void seeksToPreviousHitAndRoundTripsReplay()
    {
        const UiDriver driver("smarter-than-1981");
        QVERIFY(!driver.isPlaying());
        driver.pressKey(Qt::Key_Space);
        driver.advancePlayback(30);
        driver.pressKey(Qt::Key_B);
        const AnyFrame hitFrame = driver.getPlayhead().getFrame();
        QVERIFY(hitFrame.getGameFrame<shooter::Game>()->getTickEvents().hasFlag(shooter::Event::Hit));
        VERIFY_CONTAINS_ALL(driver.getSceneText("derivationItem"), "By wave|Expl");

        driver.pressKey(Qt::Key_B, Qt::ControlModifier);
        driver.submitFieldText("dialogTextArea", "ouch");
        driver.pressKey(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        const QString path = driver.acceptFileDialog("game.ponglab");

        const UiDriver secondDriver("classic-solo");
        secondDriver.dropFile(path);
        QTRY_VERIFY(secondDriver.getDocumentController().getSavedState().isReplay());
        secondDriver.clickItem("bookmarkMenuButton");
        secondDriver.clickItem("bookmarkMenuItem 0");
        QVERIFY(secondDriver.getPlayhead().getFrame() == hitFrame);
        QCOMPARE(secondDriver.getContext().getPreferences()->recentFiles, {path});
    }

    void rejectsInvalidFileAndPromptsForUnsavedChanges()
    {
        UiDriver driver("unfold-the-court");
        driver.submitFieldText("right.bias field", "0.3");
        driver.openFile(driver.directory.writeFile("cut.ponglab", "PONGLAB\n\1"));
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "cut.ponglab|truncated");
        QCOMPARE(driver.getPongFrame().settings.right.bias, 0.3);

        driver.selectPreset("Jittery Opponent");
        driver.clickItem("dialogCancelButton");
        QCOMPARE(driver.getDocumentController().getTitle(), "Unfold the Court");
        QVERIFY(!driver.getWindow().close());
        driver.clickItem("dialogCancelButton");
        driver.selectPreset("Jittery Opponent");
        driver.clickItem("dialogAlternateButton");
        QTRY_COMPARE(driver.getDocumentController().getTitle(), "Jittery Opponent");
    }

    void retainsUnsavedEditsAcrossNavigation()
    {
        const UiDriver driver("zero-player-standard");
        driver.seekToTick(300);
        driver.submitFieldText("right.bias field", "0.3");
        driver.pressKey(Qt::Key_Home);
        QVERIFY(driver.getDocumentController().hasUnsavedChanges());
        driver.pressKey(Qt::Key_PageDown);
        QVERIFY(driver.getDocumentController().hasUnsavedChanges());
        QVERIFY(driver.getDocumentController().canUndo());

        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        Preset expected = openPreset("zero-player-standard");
        setPresetSettingsPreservingSteps(expected,
                                         loadPresetSettings("zero-player-standard", "right.bias=0.3"));
        QVERIFY(openPreset(driver.acceptFileDialog("zero-player-standard.toml")) == expected);
        driver.pressKey(Qt::Key_PageUp);
        driver.pressKey(Qt::Key_End);
        QVERIFY(driver.getPlayhead().getSettings() == resolveSettings(expected));
    }

    void savesRecordingAndBookmarksAfterEditAndRestart()
    {
        const UiDriver driver("classic-solo");
        driver.seekToTick(900);
        driver.seekToTick(100);
        driver.submitFieldText("right.speed field", "3");
        driver.addBookmark("here");
        driver.clickItem("restartButton");
        driver.selectPreset("Jittery Opponent");
        driver.clickItem("dialogAcceptButton");
        const Recording savedRecording = openRecording(driver.acceptFileDialog("a.ponglab"));
        QCOMPARE(savedRecording.timeline.getEndTick(), 900);
        QVERIFY(savedRecording.bookmarks == (std::vector<Bookmark>{{100, "here"}}));
        QCOMPARE(driver.getDocumentController().getTitle(), "Jittery Opponent");
    }

    void exportsSweepAndPlaysSelectedMatch()
    {
        const UiDriver driver("zero-player-standard");
        driver.clickItem("tab Experiment");
        driver.submitFieldText("sweepValuesField", "0.1,0.2,0.3");
        driver.selectComboBoxEntry("sweepMetricComboBox", 0);
        driver.clickItem("runSweepButton");
        QTRY_VERIFY(driver.getContext().getChartModel()->getChartData().curves.size() == 3);
        driver.clickItem("sweepMenuButton");
        driver.clickItem("saveSweepTableMenuItem");
        QVERIFY(readFileBytes(driver.acceptFileDialog("a.csv")).contains("\n0.2,400,400,0,0,"));
        driver.clickItem("sweepMenuButton");
        driver.clickItem("saveSweepImageMenuItem");
        driver.getWindow().grabWindow();
        QVERIFY(QImage(driver.acceptFileDialog("a.png")).width() > 400);

        driver.clickPoint(driver.mapItemToWindow("plotArea", 0.5, 0.94));
        QCOMPARE(driver.getPongFrame().settings.right.bias, 0.2);
        QVERIFY(driver.isPlaying());
    }

    void exportsSvgCsvAndPdfFiles()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        driver.pressKey(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(readFileBytes(driver.acceptFileDialog("a.svg")).contains(">landing 40<"));
        driver.pressKey(Qt::Key_BracketRight);
        driver.pressKey(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(readFileBytes(driver.acceptFileDialog("a.csv")).contains("\n11,play,42,47,2,-3,"));
        driver.pressKey(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1920, 1080));

        driver.clickItem("worksheetButton");
        driver.clickItem("dialogAcceptButton");
        QVERIFY(readFileBytes(driver.acceptFileDialog("a.pdf")).startsWith("%PDF"));
        driver.clickItem("worksheetButton");
        driver.clickItem("openProblemButton");
        QVERIFY(driver.getPlayhead().getSettings() ==
                generateProblems({castToPong(loadPresetSettings("unfold-the-court"))})[1].settings);
        QVERIFY(driver.getContext().getQuestionController()->isAnswerHidden());
    }

    void derivesExportFileNameFromTitle()
    {
        const UiDriver driver("unfold-the-court");
        driver.setTitle("Урок 1: отскок");
        driver.pressKey(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(UiDriver::waitForFileDialog().findChild<QLineEdit*>("fileNameEdit")->text(),
                 "урок-1-отскок-rally");
        UiDriver::waitForFileDialog().reject();
    }

    void createsNoFileForCanceledExport()
    {
        const UiDriver driver("zero-player-standard");
        // Encoding 3000 ticks takes several seconds, so the export is still running when it is canceled.
        driver.seekToTick(3000);
        driver.clickItem("exportGifButton");
        driver.replaceItemText("gifFirstTickField", "0");
        driver.replaceItemText("gifLastTickField", "3000");
        driver.clickItem("dialogAcceptButton");
        UiDriver::submitFileDialog(driver.directory.filePath("a.gif"));
        QTRY_VERIFY(driver.getContext().getExportJobQueue()->getProgress() > 0);
        QVERIFY(!driver.getWindow().close());
        driver.clickItem("cancelJobButton");
        driver.waitForFileJobs();
        driver.pressKey(Qt::Key_I, Qt::ControlModifier);
        driver.acceptFileDialog("b.png");
        QCOMPARE(driver.directory.listFileNames(), {"b.png"});
    }
};

QTEST_MAIN(EndToEndTest)

} // namespace end_to_end_test

#include "end_to_end_test.moc"
