#include "tests/ui/ui_driver.h"

namespace lesson_and_court_view_test {

class LessonAndCourtViewTest : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnQmlWarnings(); }

    void rendersStepIndependentlyOfPreviousState()
    {
        const UiDriver driver("unfold-the-court");
        const LessonController& lessonController = *driver.getContext().getLessonController();
        const auto renderStep = [&](int step) {
            if (step == lessonController.getStepNumber())
                driver.clickItem("repeatStepButton");
            else
                driver.goToStep(step);
            std::ignore = QTest::qWaitFor(
                [&] { return !driver.getContext().getVolunteerController()->isTuningOpponent(); }, 60'000);
            driver.advancePlayback(600);
            // A pointer over a derivation line highlights its part of the scene.
            QTest::mouseMove(&driver.getWindow(), {1, 1});
            return composeFrameScene(
                driver.getPlayhead().getFrame(),
                driver.getContext().getRenderOptionsModel()->makeSizedOptions({960, 540}, 1));
        };
        for (const auto& [presetId, preset] : getBuiltInPresets()) {
            driver.openBuiltInPreset(presetId);
            std::vector<Scene> scenes;
            for (int step = 1; step <= lessonController.getStepCount(); ++step) {
                scenes.push_back(renderStep(step));
                driver.getWindow().grabWindow();
            }
            for (int step = lessonController.getStepCount(); step >= 1; --step) {
                for (int tickCount = 0; tickCount < 3; ++tickCount)
                    driver.pressKey(Qt::Key_Left, Qt::ShiftModifier);
                driver.setSetting(driver.getPlayhead().findPongFrame() ? "right.speed" : "director.target",
                                  "0.9");
                QVERIFY(driver.getDocumentController().canUndo());
                for (const Qt::Key key :
                     {Qt::Key_U, Qt::Key_F, Qt::Key_G, Qt::Key_E, Qt::Key_L, Qt::Key_Down})
                    driver.pressKey(key);
                QVERIFY2(renderStep(step) == scenes[step - 1],
                         qPrintable(presetId + ' ' + QString::number(step)));
            }
        }
    }

    void fitsCourtAndLessonTextAtEachWindowSize()
    {
        const TemporaryDirectory homeDirectory;
        const UiDriver driver("unfold-the-court", homeDirectory.path());
        const auto verifyStepLayouts = [&] {
            for (const char* preset : {"unfold-the-court", "scripted-like-1981"}) {
                driver.openBuiltInPreset(preset);
                for (int step = 0; step <= 2; ++step) {
                    driver.goToStep(step);
                    const QSizeF windowSize = driver.getWindow().size();
                    QVERIFY(driver.getCourtItem().width() > 0.4 * windowSize.width());
                    QVERIFY(driver.getCourtItem().height() > 0.4 * windowSize.height());
                    for (const char* name : {"courtView", "lessonTextLabel"})
                        QVERIFY(QRectF({}, windowSize).contains(driver.mapItemToWindow(name, 1, 1)));
                }
            }
        };
        for (const QSize size : {driver.getWindow().minimumSize(), QSize(1280, 720), QSize(1920, 1080)}) {
            driver.resizeWindow(size);
            verifyStepLayouts();
        }
        driver.pressKey(Qt::Key_F5);
        verifyStepLayouts();
    }

    void updatesHiddenPanelsOnGameChange()
    {
        const UiDriver driver("unfold-the-court");
        for (const char* preset : {"smarter-than-1981", "pong-director", "scripted-like-1981", "speed-cap"}) {
            driver.pressKey(Qt::Key_F5);
            driver.openBuiltInPreset(preset);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            driver.pressKey(Qt::Key_F5);
            const SettingsEditorModel& editor = *driver.getContext().getSettingsEditorModel();
            const QString group =
                editor.property("groupLabels").toStringList()[editor.property("groupIndex").toInt()];
            QVERIFY(driver.waitForItem("tab " + group).property("checked").toBool());
            QVERIFY(driver.waitForItem("tab Experiment").isVisible());
            QCOMPARE(driver.findItem("tab Fold") != nullptr,
                     driver.getContext().getRenderOptionsModel()->hasCourt());
        }
    }

    void opensDialogsByShortcutAndClosesThemOnEscape()
    {
        const UiDriver driver("unfold-the-court");
        for (const Qt::Key key : {Qt::Key_F1, Qt::Key_G, Qt::Key_W, Qt::Key_B}) {
            driver.pressKey(key, key >= Qt::Key_F1 ? Qt::NoModifier : Qt::ControlModifier);
            QVERIFY(driver.waitForItem("dialogCancelButton").isEnabled());
            driver.pressKey(Qt::Key_Escape);
            QTRY_VERIFY(!driver.findItem("dialogCancelButton"));
        }
    }

    void hidesLandingUntilGuessesAreScored()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        driver.clickItem("guessButton");
        driver.clickPoint(driver.mapCourtToWindow({100, 15}));
        driver.submitFieldText("answerField", "38");
        QVERIFY(!driver.getSceneText("courtView").contains("landing"));
        QTRY_VERIFY(driver.getContext().getChartModel()->getChartData().curves.empty());

        const QString question = driver.getSceneText("derivationItem");
        driver.clickItem("nextStepButton");
        driver.advancePlayback(0.5);
        QVERIFY(driver.getPlayhead().getTick() > 0);
        QCOMPARE(driver.getSceneText("derivationItem"), question);
        driver.advancePlayback(60);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "landing 40|\n15|\n38");
        QCOMPARE(driver.getItemText("feedbackLabel"),
                 "It lands at 40.  ·  0 of 2 are correct.  ·  The closest is 38.");

        driver.clickItem("nextShotButton");
        driver.clickItem("twoBouncesMenuItem");
        driver.submitFieldText("answerField", "38");
        driver.pressKey(Qt::Key_Escape);
        driver.pressKey(Qt::Key_Escape);
        driver.pressKey(Qt::Key_E);
        QVERIFY(driver.findItem("shotField vx"));
        QVERIFY(!driver.findItem("answerField"));
        driver.pressKey(Qt::Key_G);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "\n38");
        driver.clickItem("answersMenuButton");
        driver.clickItem("clearAnswersMenuItem");
        QVERIFY(driver.getCourtGuesses().empty());
        QVERIFY(driver.getContext().getQuestionController()->isAnswerHidden());
        QCOMPARE(pong::computeLanding(computeFrameBall(driver.getPongFrame()), driver.getPongFrame().settings)
                     .value_or(Landing{})
                     .bounceCount,
                 2);
    }

    void editsPlacementByDragAndTextInput()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        const auto getBall = [&] { return computeFrameBall(driver.getPongFrame()); };
        driver.dragMouse(driver.mapCourtToWindow({20, 20}), driver.mapCourtToWindow({40, 10}));
        driver.dragMouse(driver.mapCourtToWindow({50, 25}), driver.mapCourtToWindow({55, 15}));
        driver.dragMouse(driver.mapCourtToWindow({101, 25}), driver.mapCourtToWindow({101, 10}));
        QVERIFY(getBall() == (Ball{{40, 10}, {3, 1}}));
        QCOMPARE(computeFramePaddleY(driver.getPongFrame(), Side::Right), 10);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "landing 30");

        driver.clickItem("shotSetupButton");
        driver.submitFieldText("shotField vx", "0");
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "never arrives");
        driver.clickItem("undoButton");
        QVERIFY(getBall().velocity.x == 3);
    }

    void highlightsCourtOnDerivationHover()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        const Scene initialScene = driver.getCourtItem().getScene();
        QTest::mouseMove(&driver.getWindow(),
                         driver.mapItemToWindow("derivationItem", 0.5, 0) + QPoint(0, 75));
        QTRY_COMPARE(driver.getContext().getRenderOptionsModel()->getOptions().highlightedPart,
                     pong::part::time);
        QVERIFY(driver.getCourtItem().getScene() != initialScene);
    }

    void replaysRecordedInputUntilUserTakesControl()
    {
        const UiDriver driver("classic-solo");
        driver.pressKey(Qt::Key_Space);
        driver.advancePlayback(3);
        driver.pressKey(Qt::Key_P);
        const auto originalLog = driver.getPongTimeline().getLog();
        driver.pressKey(Qt::Key_Home);
        driver.pressKey(Qt::Key_P);
        driver.pressKey(Qt::Key_W);
        driver.advancePlayback(1);
        QVERIFY(driver.getPongTimeline().getLog() == originalLog);

        driver.pressKey(Qt::Key_T);
        QVERIFY(driver.getPlayhead().isLive());
        QVERIFY(driver.getDocumentController().getState().archivedRecordings.back()->timeline.getControls() ==
                originalLog.inputs.controls);
    }
};

QTEST_MAIN(LessonAndCourtViewTest)

} // namespace lesson_and_court_view_test

#include "lesson_and_court_view_test.moc"
