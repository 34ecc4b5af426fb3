#include "app/ui/lesson/thumbnail_item.h"
#include "tests/gif_decoder.h"
#include "tests/ui/ui_driver.h"

#include <QPrintDialog>
#include <QPrinter>

namespace lesson_editor_test {

class LessonEditorTest : public QObject {
    Q_OBJECT

    static const std::vector<LessonStep>& getLessonSteps(const UiDriver& driver)
    {
        return driver.getDocumentController().getState().preset.lesson;
    }

    static QString joinStepTexts(const UiDriver& driver)
    {
        QStringList texts;
        for (const LessonStep& step : getLessonSteps(driver))
            texts << convertToQString(step.text);
        return texts.join(' ');
    }

    static void createLesson(const UiDriver& driver, std::initializer_list<const char*> stepTexts)
    {
        driver.pressKey(Qt::Key_N, Qt::ControlModifier);
        driver.waitForFileJobs();
        driver.typeText("Year 9");
        for (const char* text : stepTexts) {
            driver.pressKey(Qt::Key_L, Qt::ControlModifier);
            driver.typeText(text);
        }
        driver.pressKey(Qt::Key_Escape);
    }

private slots:
    void init() { failOnQmlWarnings(); }

    void convertsStepToGuessStepOnShortcut()
    {
        const UiDriver driver("classic-solo");
        createLesson(driver, {"Where?"});
        driver.pressKey(Qt::Key_G);
        QTRY_VERIFY(getLessonSteps(driver)[0].kind == StepKind(step_kind::Guess{}));
    }

    void excludesVolunteerOverridesFromStep()
    {
        const UiDriver driver("wrong-on-purpose");
        driver.goToStep(9);
        driver.clickItem("editLessonButton");
        driver.clickItem("previewStepButton");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.getContext().getVolunteerController()->isTuningOpponent(), 60'000);
        driver.setSetting("right.speed", "3");
        QVERIFY(getLessonSteps(driver)[8].settings == parseTestAssignments("right.speed=3"));
    }

    void persistsNewLessonAcrossRestart()
    {
        const TemporaryDirectory homeDirectory;
        const UiDriver driver("classic-solo", homeDirectory.path());
        createLesson(driver, {"Watch"});
        driver.submitFieldText("stepNotesArea", "It lands at 10");
        driver.clickItem("stepKindChip Plays until…");
        driver.clickItem("newStepButton");
        driver.typeText("Guess");
        driver.dragMouse(driver.mapCourtToWindow({30, 20}), driver.mapCourtToWindow({40, 10}));
        driver.clickItem("stepKindChip Asks for guesses");
        for (const char* buttonName : {"stepKindChip Asks line by line", "stepKindChip Runs an experiment",
                                       "stepKindChip Takes a volunteer"}) {
            driver.clickItem("newStepButton");
            driver.clickItem(buttonName);
        }
        driver.selectComboBoxEntry("stepOptionComboBox", "Hard");
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(UiDriver::waitForFileDialog().findChild<QLineEdit*>("fileNameEdit")->text(), "year-9");
        const QString path = driver.acceptFileDialog("year-9.toml");

        const std::vector<LessonStep> steps = openPreset(path).lesson;
        QVERIFY(steps.size() == 5);
        QVERIFY(steps[0].notes == "It lands at 10");
        QVERIFY(steps[0].kind == StepKind(step_kind::Play{{"landing", 1, 0}}));
        QVERIFY(steps[1].kind == StepKind(step_kind::Guess{}));
        QVERIFY(steps[1].settings == parseTestAssignments("start.ball=40, 10"));
        QVERIFY(steps[2].kind == StepKind(step_kind::GuidedSolution{"fold"}));
        QVERIFY(steps[3].findKind<step_kind::Experiment>());
        QVERIFY(steps[4].kind == StepKind(step_kind::Volunteer{DifficultyLevel::Hard}));

        const UiDriver restartedDriver("classic-solo", homeDirectory.path());
        restartedDriver.clickItem("lessonsButton");
        // The list opens at the current preset, and the user's lesson is its first row.
        while (restartedDriver.waitForItem("presetList").property("currentIndex").toInt() > 0)
            restartedDriver.pressKey(Qt::Key_Up);
        restartedDriver.pressKey(Qt::Key_Return);
        QTRY_COMPARE(restartedDriver.getDocumentController().getTitle(), "Year 9");
        QVERIFY(!restartedDriver.getSceneText("courtView").contains("landing"));
        QVERIFY(!restartedDriver.findItem("derivationItem"));
        QVERIFY(!restartedDriver.isPlaying());
        restartedDriver.pressSaveShortcut();
        QVERIFY(openPreset(path) == driver.getDocumentController().getState().preset);
        restartedDriver.pressKey(Qt::Key_PageDown);
        restartedDriver.advancePlayback(60);
        QCOMPARE(restartedDriver.getPlayhead().getTick(), 35);
        QVERIFY(!restartedDriver.getSceneText("courtView").contains("landing"));
        restartedDriver.pressKey(Qt::Key_PageUp);
        restartedDriver.clickItem("exploreButton");
        VERIFY_CONTAINS_ALL(restartedDriver.getSceneText("courtView"), "landing 10");

        restartedDriver.pressKey(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(UiDriver::waitForFileDialog().directory(), QFileInfo(path).dir());
        UiDriver::waitForFileDialog().reject();
    }

    void undoesEachStepListOperation()
    {
        const UiDriver driver("classic-solo");
        createLesson(driver, {"a", "b", "c"});
        QStringList history{joinStepTexts(driver)};
        const auto verifyStepTexts = [&](const char* text) {
            QCOMPARE(joinStepTexts(driver), text);
            history << text;
        };
        driver.dragMouse(driver.mapItemToWindow("stepTile 1"), driver.mapItemToWindow("stepTile 3"));
        verifyStepTexts("b c a");
        driver.pressKey(Qt::Key_Left, Qt::ControlModifier);
        verifyStepTexts("b a c");
        driver.pressKey(Qt::Key_Left);
        driver.pressKey(Qt::Key_D, Qt::ControlModifier);
        verifyStepTexts("b b a c");
        driver.clickItem("newStepButton");
        verifyStepTexts("b b  a c");
        driver.typeText("new words");
        verifyStepTexts("b b new words a c");
        driver.clickItem("stepTile 4");
        driver.pressKey(Qt::Key_Delete);
        verifyStepTexts("b b new words c");

        for (history.removeLast(); !history.isEmpty(); history.removeLast()) {
            driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(joinStepTexts(driver), history.back());
        }
    }

    void updatesStepStartTickOnlyOnRecapture()
    {
        const UiDriver driver("classic-solo");
        createLesson(driver, {"a"});
        const auto getThumbnailScene = [&] {
            return driver.waitForItem("stepTile 1").findChild<SceneItem*>()->getScene();
        };
        QTRY_VERIFY(!getThumbnailScene().shapes.empty());
        QCOMPARE(driver.waitForItem("stepTile 1").findChild<ThumbnailItem*>()->property("text"), "a");
        const Scene initialScene = getThumbnailScene();
        const LessonStep initialStep = getLessonSteps(driver)[0];

        driver.dragMouse(driver.mapCourtToWindow({30, 20}), driver.mapCourtToWindow({40, 10}));
        QVERIFY(getLessonSteps(driver)[0].settings == parseTestAssignments("start.ball=40, 10"));
        QVERIFY(!driver.getDocumentController().hasUncommittedSessionChanges());
        driver.pressKey(Qt::Key_U);
        QTRY_VERIFY(getLessonSteps(driver)[0].overlays.value_or(NameSet{}).contains("unfolded"));
        driver.pressKey(Qt::Key_2, Qt::ControlModifier);
        QTRY_VERIFY(getLessonSteps(driver)[0].chart.has_value() != initialStep.chart.has_value());
        QTRY_VERIFY(getThumbnailScene() != initialScene);

        driver.seekToTick(12);
        QVERIFY(driver.waitForItem("recaptureStepButton").property("highlighted").toBool());
        QVERIFY(getLessonSteps(driver)[0].startExpression == TickExpression{});
        driver.clickItem("recaptureStepButton");
        QVERIFY(getLessonSteps(driver)[0].startExpression.offset == 12);
        QVERIFY(driver.getPlayhead().getTick() == 12);
        QVERIFY(!driver.getContext().getStepEditor()->isStale());

        for (int undoIndex = 0; undoIndex < 4; ++undoIndex)
            driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCoreApplication::processEvents();
        QVERIFY(getLessonSteps(driver)[0] == initialStep);
        QVERIFY(!driver.getContext().getRenderOptionsModel()->getOverlayModel()->isUnfolded());
        QVERIFY(driver.getDocumentController().canRedo());
    }

    void hidesAnswerOnSwitchFromEditorToProjectorMode()
    {
        const UiDriver driver("classic-solo");
        createLesson(driver, {"a"});
        driver.clickItem("stepKindChip Asks for guesses");
        driver.pressKey(Qt::Key_F5);
        QVERIFY(driver.getContext().getQuestionController()->isAnswerHidden());
        QVERIFY(!driver.getSceneText("courtView").contains("landing"));
    }

    void producesNonzeroCurveForDefaultExperiment()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("editLessonButton");
        driver.clickItem("stepTile 1");
        driver.clickItem("stepKindChip Runs an experiment");
        const SweepController& sweepController = *driver.getContext().getSweepController();
        QTRY_VERIFY_WITH_TIMEOUT(sweepController.hasResult(), 120'000);
        QVERIFY(sweepController.buildChart().curves.back().points.back().y() > 50);
    }

    void stopsPreviewAtSelectedEventAndPreservesStartTick()
    {
        const UiDriver driver("classic-solo");
        createLesson(driver, {"a"});
        driver.clickItem("stepKindChip Plays until…");
        driver.selectComboBoxEntry("stepOptionComboBox", "bounce 1 (tick 16)");
        QVERIFY(driver.getPlayhead().getTick() == 0);
        QVERIFY(!driver.isPlaying());

        driver.clickItem("previewStepButton");
        driver.advancePlayback(60);
        QVERIFY(driver.getPlayhead().getTick() == 16);
        QVERIFY(!driver.getContext().getStepEditor()->isStale());
        driver.clickItem("slidersMenuButton");
        driver.clickItem("sliderMenuItem Right: bias");
        driver.clickItem("derivationMenuButton");
        driver.clickItem("allPartsMenuItem");
        driver.clickItem("derivationMenuButton");
        driver.clickItem("derivationPartMenuItem Ball");
        const LessonStep step = getLessonSteps(driver)[0];
        QVERIFY(step.startExpression == TickExpression{});
        QVERIFY(step.kind == StepKind(step_kind::Play{{"bounce", 1, 0}}));
        QVERIFY(step.sliderKeys == std::vector<std::string>{"right.bias"});
        QVERIFY(driver.findItem("step right.bias slider"));
        QVERIFY(!driver.getSceneText("derivationItem").contains("Ball"));
    }

    void updatesExperimentStepFromSweepForm()
    {
        const UiDriver driver("classic-solo");
        createLesson(driver, {"a"});
        driver.clickItem("stepKindChip Runs an experiment");
        driver.submitFieldText("sweepValuesField", "0.1:0.3:0.1");
        driver.clickItem("runSweepButton");
        driver.selectComboBoxEntry("sweepMetricComboBox", 2);
        driver.selectComboBoxEntry("stepOptionComboBox", "The class sketches first");
        QVERIFY(getLessonSteps(driver)[0].kind ==
                StepKind(step_kind::Experiment{{{"right.bias=0.1:0.3:0.1"}, "right_miss_rate", 400, true}}));
    }

    void roundTripsBuiltInStepsThroughEditor()
    {
        const UiDriver driver("unfold-the-court");
        for (const auto& [presetId, preset] : getBuiltInPresets()) {
            driver.openBuiltInPreset(presetId);
            if (!driver.getContext().getLessonController()->isEditing())
                driver.clickItem("editLessonButton");
            for (int step = 1; step <= std::ssize(preset.lesson); ++step) {
                driver.goToStep(step);
                QVERIFY2(!driver.getContext().getStepEditor()->isStale(),
                         qPrintable(presetId + QString::number(step)));
                driver.pressKey(Qt::Key_K, Qt::ControlModifier);
            }
            QVERIFY2(!driver.getDocumentController().hasUnsavedChanges(), qPrintable(presetId));
        }
    }

    void preservesTomlCommentsOnStepMove()
    {
        TemporaryDirectory directory;
        const QString path = directory.writeFile(
            "a.toml",
            "title = 'T'\n\n# first\n[[lesson]]\ntext = 'a' # why\n\n# second\n[[lesson]]\ntext = 'b'\n");
        const UiDriver driver(path);
        driver.clickItem("editLessonButton");
        driver.dragMouse(driver.mapItemToWindow("stepTile 2"), driver.mapItemToWindow("stepTile 1"));
        driver.pressSaveShortcut();
        QCOMPARE(
            readFileBytes(path),
            "title = 'T'\n\n# second\n[[lesson]]\ntext = 'b'\n\n# first\n[[lesson]]\ntext = 'a' # why\n");
    }

    void selectsCurrentShotForGifAndReportsFileSize()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        driver.clickItem("exportGifButton");
        const GifExportController& gifController = *driver.getContext().getGifExportController();
        QVERIFY(gifController.buildClip().range == (TickRange{0, 39}));
        QVERIFY(gifController.buildClip().speed == 0.25);
        QTRY_VERIFY_WITH_TIMEOUT(driver.getItemText("gifSummaryLabel").contains("kB"), 60'000);
        const QString summary = driver.getItemText("gifSummaryLabel");
        driver.clickItem("dialogAcceptButton");

        const QByteArray gif = readFileBytes(driver.acceptFileDialog("a.gif"));
        int frameCount = 0;
        QCOMPARE(decodeGif(gif, [&](const QImage&, int, int) { ++frameCount; }), 260 + 200);
        QCOMPARE(
            summary,
            QString("4.6 s, %1 pictures, %2 kB").arg(frameCount).arg(double(gif.size()) / 1000, 0, 'f', 1));
        QCoreApplication::processEvents();
        driver.pressKey(Qt::Key_D);
        QVERIFY(driver.getContext().getPreferences()->isDarkTheme);
    }

    void configuresGifClipForQuestionStepAndExportsSlides()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(7);
        driver.clickItem("exportGifButton");
        QTRY_VERIFY_WITH_TIMEOUT(driver.getItemText("gifSummaryLabel").contains("B"), 60'000);
        QVERIFY(driver.getContext().getGifExportController()->getDurationSeconds() > 15);
        driver.clickItem("gifShotChip");
        QVERIFY(driver.getContext().getGifExportController()->buildClip().range == (TickRange{0, 59}));
        QVERIFY(!driver.getContext().getGifExportController()->buildClip().options.hidesAnswer);
        driver.pressKey(Qt::Key_Escape);

        driver.clickItem("fileMenuButton");
        driver.clickItem("saveSlidesMenuItem");
        driver.clickItem("dialogAcceptButton");
        QVERIFY(readFileBytes(driver.acceptFileDialog("a.pdf")).startsWith("%PDF"));
    }

    void previewsAndPrintsWorksheet()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        driver.clickItem("worksheetButton");
        VERIFY_CONTAINS_ALL(driver.getSceneText("pagePreview"), "Example");
        driver.clickItem("includeCurrentShotChip");
        VERIFY_CONTAINS_ALL(driver.getSceneText("pagePreview").simplified(),
                            "(20, 20), and each tick it moves by (2, 3)");

        driver.clickItem("dialogAlternateButton");
        QTRY_VERIFY(qobject_cast<QPrintDialog*>(QApplication::activeModalWidget()));
        auto& dialog = *qobject_cast<QPrintDialog*>(QApplication::activeModalWidget());
        dialog.printer()->setOutputFileName(driver.directory.filePath("printed.pdf"));
        dialog.done(QDialog::Accepted);
        driver.waitForFileJobs();
        QCOMPARE(readFileBytes(driver.directory.filePath("printed.pdf")).count("/Type /Page\n"),
                 driver.getContext().getWorksheetController()->getPageCount());
    }
};

QTEST_MAIN(LessonEditorTest)

} // namespace lesson_editor_test

#include "lesson_editor_test.moc"
