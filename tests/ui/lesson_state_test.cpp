#include "app/export/step_animation.h"
#include "app/files/link.h"
#include "app/files/preset_file.h"
#include "tests/random_lessons.h"
#include "tests/sample_lessons.h"
#include "tests/ui/ui_driver.h"

namespace lesson_state_test {

/// Tests that the window displays `buildPresentation()` for its position, however it got there.
class LessonStateTest : public QObject {
    Q_OBJECT

    static const Presentation& getPresentation(const UiDriver& driver)
    {
        return driver.getDocumentController().getPresentationModel().getPresentation();
    }

    static QString getEditorText(const UiDriver& driver) { return driver.getItemText("codeTextArea"); }

    static void typeAnswers(const UiDriver& driver, const QString& lines)
    {
        std::ignore = driver.waitForItem("answerField");
        driver.typeText(lines);
    }

    static void verifyBallPosition(const UiDriver& driver, Vec2 expected)
    {
        const Ball ball = computeFrameBall(driver.getPongFrame());
        QVERIFY2(isNear(ball.position.x, expected.x, 1e-6) && isNear(ball.position.y, expected.y, 1e-6) &&
                     ball.velocity.x > 0,
                 qPrintable(QString("(%1, %2)").arg(ball.position.x).arg(ball.position.y)));
    }

    TemporaryDirectory m_directory;

private slots:
    void init() { failOnQmlWarnings(); }

    void presentsPositionEquallyOnEveryPath_data() { addLessonRows(8); }

    void presentsPositionEquallyOnEveryPath()
    {
        QFETCH(QByteArray, toml);
        RandomChooser random(toml.size());
        const Preset preset = getValueOrThrow(readPreset(toml, "a.toml"));
        const auto stepCount = static_cast<int>(preset.lesson.size());
        const TemporaryDirectory homeDirectory;
        const UiDriver driver(
            buildLink({reduceDocument(createDocument(preset),
                                      action::GoToStep{1 + random.chooseIndex(stepCount)}, 0)},
                      "https://example.org/", true),
            homeDirectory.path());
        const DocumentController& document = driver.getDocumentController();

        for (int inputIndex = 0; inputIndex < 16; ++inputIndex) {
            const LessonPosition position = getPresentation(driver).position;
            const bool isLastPosition = position.stepIndex == stepCount &&
                                        position.stageIndex + 1 == getPresentation(driver).stageCount;
            switch (random.chooseIndex(9)) {
            case 0:
            case 1:
                if (position != LessonPosition{1, 0})
                    driver.pressKey(Qt::Key_PageUp);
                break;
            case 2:
                // Jump in the editor, remove that step, and undo the removal.
                driver.pressKey(Qt::Key_E, Qt::ControlModifier);
                driver.clickStepTile(1 + random.chooseIndex(stepCount));
                driver.clickItem("removeStepButton");
                driver.clickItem("undoButton");
                driver.clickItem("finishEditingButton");
                break;
            case 3:
                if (driver.findItem("answerField"))
                    driver.submitFieldText("answerField", QString::number(random.chooseIndex(300)));
                break;
            default:
                if (!isLastPosition || document.getPresentationModel().isStagePlaying())
                    driver.pressKey(Qt::Key_PageDown);
            }
            // A stage that is left playing gets an early press from the next input.
            driver.advancePlayback(
                random.chooseIndex(2) == 0 || getPresentation(driver).volunteerLevel ? 0.1 : 600);
            if (document.getPresentationModel().isStagePlaying() || getPresentation(driver).volunteerLevel)
                continue;

            Document expectedDocument = createDocument(preset);
            expectedDocument.answers = document.getState().answers;
            const Presentation& presentation = getPresentation(driver);
            const Presentation expected = buildPresentation(expectedDocument, presentation.position);
            QCOMPARE(presentation.description, expected.description);
            QVERIFY(presentation == expected);
            QCOMPARE(driver.getPlayhead().getTime(), expected.endTime);
            QVERIFY(!document.hasUnsavedChanges());
        }
    }

    void savesPresentsAndExportsEachKind_data()
    {
        QTest::addColumn<int>("kindIndex");
        for (const StepKind& kind : listStepKinds())
            QTest::newRow(qPrintable(getStepKindLabel(kind))) << static_cast<int>(kind.index());
    }

    void savesPresentsAndExportsEachKind()
    {
        QFETCH(int, kindIndex);
        const QString path = m_directory.writeFile("kinds.toml", laterChangesLesson);
        const UiDriver driver(path);
        driver.goToStep(1);
        driver.pressKey(Qt::Key_E, Qt::ControlModifier);
        driver.clickItem("stepKindChip " + getStepKindLabel(listStepKinds()[kindIndex]));
        if (std::holds_alternative<step_kind::Ask>(listStepKinds()[kindIndex])) {
            driver.replaceItemText("questionAnswer", "7");
            driver.clickItem("dialogAcceptButton");
        }
        driver.pressSaveShortcut();
        const Preset preset = openPreset(path);
        QCOMPARE(preset.lesson[0].kind.index(), kindIndex);
        QVERIFY(preset == driver.getDocumentController().getState().preset);

        const Presentation lastStage = buildPresentation(createDocument(preset), {1, maxLessonSteps});
        QVERIFY(!lastStage.hidesAnswer && lastStage.nextLabel.isEmpty());
        for (int stageIndex = 0; stageIndex < lastStage.position.stageIndex; ++stageIndex)
            QVERIFY(!buildPresentation(createDocument(preset), {1, stageIndex}).nextLabel.isEmpty());
        JobContext job;
        QCOMPARE(buildStillScenes(buildStepAnimation(preset, 1, {960, 540}, job, 1)).size(),
                 lastStage.stageCount);
    }

    void retainsHiddenQuestionOnRewind()
    {
        const UiDriver driver(m_directory.writeFile("a.toml",
                                                    "right.player = 'computer'\nleft.player = 'computer'\n"
                                                    "[[lesson]]\nfrom = 'serve 1 + 5'\nguess = true\n"));
        driver.goToStep(1);
        driver.submitFieldText("answerField", "Ana 30");
        driver.toggleAnswerNames();
        for (const char* buttonName :
             {"stepBackButton", "previousEventButton", "restartButton", "nextEventButton"}) {
            driver.clickItem(buttonName);
            VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "Ana: 30");
            QVERIFY(!driver.getSceneText("courtView").contains("landing"));
        }
    }

    void asksAgainAfterShotChangesButNotAfterOtherEdits()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(7);
        driver.pressKey(Qt::Key_PageDown);
        driver.submitFieldText("right.speed field", "3");
        QCOMPARE(getPresentation(driver).position.stageIndex, 1);
        driver.setSetting("court.height", "60");
        QCOMPARE(getPresentation(driver).position.stageIndex, 0);

        driver.goToStep(1);
        driver.submitFieldText("answerField", "Ana 25");
        driver.pressKey(Qt::Key_PageDown);
        driver.pressKey(Qt::Key_PageDown);
        driver.setSetting("right.speed", "3");
        QCOMPARE(driver.getItemText("feedbackLabel"), "It lands at 30.  ·  25 is off by 5.");
    }

    void retainsOverridesOnOpeningEditor()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(6);
        driver.submitFieldText("right.speed field", "3");
        driver.pressKey(Qt::Key_E, Qt::ControlModifier);
        driver.clickItem("recaptureStepButton");
        QVERIFY(std::ranges::contains(driver.getDocumentController().getState().preset.lesson[5].settings,
                                      Assignment{"right.speed", "3"}));
    }

    void editsLatestScriptOfCapturedStep()
    {
        const UiDriver driver(m_directory.writeFile("mine.lua", "aim = 1"));
        driver.advancePlayback(1);
        driver.replaceItemText("codeTextArea", "aim = 2");
        driver.clickItem("editLessonButton");
        driver.clickItem("newStepButton");
        driver.clickItem("finishEditingButton");
        QCOMPARE(getEditorText(driver), "aim = 2");
        driver.replaceItemText("codeTextArea", "aim = 3");
        const int stepNumber = driver.getDocumentController().getStepNumber();
        driver.clickItem("previousStepButton");
        driver.goToStep(stepNumber);
        QCOMPARE(getEditorText(driver), "aim = 3");
        QCOMPARE(*driver.getPongFrame().settings.right.script, "aim = 3");
    }

    void addsOneLineForSettingsEdit_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<int>("stepNumber");
        QTest::newRow("later changes") << QByteArray(laterChangesLesson) << 1;
        QTest::newRow("five returns")
            << readFileBytes(getProjectPath("presets/predicts-the-bounce.toml")) << 3;
    }

    void addsOneLineForSettingsEdit()
    {
        QFETCH(QByteArray, toml);
        QFETCH(int, stepNumber);
        const QString path = m_directory.writeFile("a.toml", toml);
        const UiDriver driver(path);
        driver.goToStep(stepNumber);
        driver.pressKey(Qt::Key_E, Qt::ControlModifier);
        driver.submitFieldText("right.paddle_height field", "30");
        driver.pressSaveShortcut();
        QVERIFY(readFileBytes(path) != toml);
        QCOMPARE(readFileBytes(path).replace("set.right.paddle_height = 30\n", ""), toml);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        driver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), toml);
    }

    void retainsGuessesAcrossTitleScreenAndCrash()
    {
        const TemporaryDirectory homeDirectory;
        {
            const UiDriver driver("unfold-the-court", homeDirectory.path());
            driver.pressKey(Qt::Key_PageDown);
            typeAnswers(driver, "Ana 25\nBen 40\nCy 10\n");
            driver.toggleAnswerNames();
            driver.pressKey(Qt::Key_PageUp);
            driver.pressKey(Qt::Key_PageDown);
            VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "Ana: 25|Ben: 40|Cy: 10");
            QVERIFY(!driver.getWindow().title().startsWith('*'));
            QTRY_VERIFY(driver.getContext().getFileController()->getRecoveryController()->isUpToDate());
        }
        const UiDriver driver("classic-solo", homeDirectory.path());
        VERIFY_CONTAINS_ALL(driver.getItemText("recoverButton 0"), "Answers in “Unfold the Court”");
        driver.clickItem("recoverButton 0");
        driver.waitForFileJobs();
        QVERIFY(!driver.getSceneText("courtView").contains("Ana"));
        driver.toggleAnswerNames();
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "Ana: 25|Ben: 40|Cy: 10");
        QVERIFY(!driver.getSceneText("courtView").contains("landing"));

        driver.clickItem("answersMenuButton");
        driver.clickItem("clearAnswersMenuItem");
        QVERIFY(!driver.getSceneText("courtView").contains("Ana"));
    }

    void storesExperimentRangeOnEnter()
    {
        const UiDriver driver("jittery-opponent");
        driver.pressKey(Qt::Key_E, Qt::ControlModifier);
        driver.clickItem("stepTile 3");
        driver.submitFieldText("sweepValuesField", "0.1:0.7:0.1");
        driver.clickItem("stepTile 1");
        driver.clickItem("stepTile 3");
        QCOMPARE(driver.getItemText("sweepValuesField"), "0.1:0.7:0.1");
    }

    void retainsScriptOnSwitchToEarlierGame()
    {
        const QString path = m_directory.writeFile("mine.lua", "aim = 1");
        const UiDriver driver(path);
        driver.advancePlayback(1);
        driver.replaceItemText("codeTextArea", "aim = 2");
        driver.clickItem("restartButton");
        driver.replaceItemText("codeTextArea", "aim = 3");
        driver.pressSaveShortcut();
        driver.clickItem("bookmarkMenuButton");
        driver.clickItem("recordingMenuItem 0");
        QCOMPARE(*driver.getPongFrame().settings.right.script, "aim = 2");
        QCOMPARE(getEditorText(driver), "aim = 3");
        driver.pressSaveShortcut();
        driver.clickItem("nextStepButton");
        QCOMPARE(readFileBytes(path), "aim = 3");
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());
    }

    void retainsScriptOnRewindAfterSavingReplay()
    {
        const QString path = m_directory.writeFile("mine.lua", "aim = 1");
        const UiDriver driver(path);
        driver.advancePlayback(1);
        driver.replaceItemText("codeTextArea", "aim = 1\nx = 2");
        driver.pressSaveShortcut();
        driver.pressKey(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        driver.acceptFileDialog("a.ponglab");
        driver.clickItem("courtView", 0.3);
        driver.pressKey(Qt::Key_Home);
        QCOMPARE(driver.getPlayhead().getTick(), 0);
        driver.clickItem("codeTextArea");
        driver.pressKey(Qt::Key_End, Qt::ControlModifier);
        driver.typeText("5");
        driver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), "aim = 1\nx = 25");
    }

    void storesScriptInStepThatOwnsIt()
    {
        const UiDriver driver(m_directory.writeFile("a.toml", ownScriptLesson));
        driver.clickItem("nextStepButton");
        driver.replaceItemText("codeTextArea", "aim = ball.y ");
        driver.clickItem("nextStepButton");
        QCOMPARE(getEditorText(driver), "aim = 90");
        driver.clickItem("previousStepButton");
        QCOMPARE(getEditorText(driver), "aim = ball.y ");
        QVERIFY(driver.getDocumentController().hasUnsavedChanges());
    }

    void retainsSolutionWhileShotPlays()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(9);
        for (int pressIndex = 0; pressIndex < 5; ++pressIndex)
            driver.pressKey(Qt::Key_PageDown);
        driver.advancePlayback(0.3);
        QVERIFY(driver.isPlaying());
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "p = 20");
        QVERIFY(!driver.getSceneText("courtView").contains("t = ?"));
        VERIFY_CONTAINS_ALL(driver.getSceneText("derivationItem"), "180");
    }

    void endsOnSameFrameAfterEarlyPress()
    {
        std::vector<Scene> scenes;
        for (const double playbackSeconds : {60.0, 0.0, 0.35}) {
            const UiDriver driver("unfold-the-court");
            driver.pressKey(Qt::Key_PageDown);
            driver.pressKey(Qt::Key_PageDown);
            driver.advancePlayback(playbackSeconds);
            if (playbackSeconds < 60)
                driver.pressKey(Qt::Key_PageDown);
            verifyBallPosition(driver, {100, 30});
            scenes.push_back(driver.getCourtItem().getScene());
            QVERIFY(scenes.back() == scenes.front());
        }
    }

    void endsNewPlayStepOnLanding()
    {
        const UiDriver driver(m_directory.writeFile("a.toml", smallCourtLesson));
        driver.pressKey(Qt::Key_L, Qt::ControlModifier);
        driver.clickItem("stepKindChip Plays until…");
        driver.clickItem("previewStepButton");
        driver.advancePlayback(60);
        verifyBallPosition(driver, {20, 4});
    }

    void returnsBallToQuestionOnBack()
    {
        const UiDriver driver("other-ways-to-predict");
        driver.goToStep(4);
        driver.pressKey(Qt::Key_PageDown);
        driver.advancePlayback(60);
        driver.pressKey(Qt::Key_PageUp);
        verifyBallPosition(driver, {10, 40});
    }

    void revealsAnswerWhenSteppedToLanding()
    {
        const UiDriver driver("unfold-the-court");
        driver.pressKey(Qt::Key_PageDown);
        for (int tick = 1; tick <= 20; ++tick) {
            QCOMPARE(driver.getItemText("feedbackLabel"), "");
            driver.clickItem("stepForwardButton");
        }
        QCOMPARE(driver.getItemText("feedbackLabel"), "It lands at 30.");
    }

    void showsNoAnswerOnFirstScreen_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("course") << "unfold-the-court";
        QTest::newRow("link") << buildLink(
            {createDocument(getValueOrThrow(readPreset(smallCourtLesson, {})))}, "https://example.org/",
            false);
        QTest::newRow("file") << m_directory.writeFile("first-screen.toml", laterChangesLesson);
    }

    void showsNoAnswerOnFirstScreen()
    {
        QFETCH(QString, source);
        const UiDriver driver(source);
        QVERIFY(!driver.getSceneText("courtView").contains("landing"));
        QVERIFY(!driver.findItem("derivationItem"));
        driver.clickItem("exploreButton");
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "landing");
        QVERIFY(driver.findItem("derivationItem"));
    }

    void showsNoAnswerInNewStep()
    {
        const UiDriver driver("classic-solo");
        driver.pressKey(Qt::Key_N, Qt::ControlModifier);
        driver.waitForFileJobs();
        driver.clickItem("newStepButton");
        QVERIFY(!driver.getSceneText("courtView").contains("landing"));
        QVERIFY(!driver.findItem("derivationItem"));
    }

    void isolatesBuiltInStepsFromTitleCardSettings()
    {
        const UiDriver driver("predicts-the-bounce");
        const Preset preset = openPreset("predicts-the-bounce");
        driver.submitFieldText("right.bias field", "0.15");
        QCOMPARE(driver.getPongFrame().settings.right.bias, 0.15);
        for (int stepNumber = 1; const LessonStep& step : preset.lesson) {
            driver.goToStep(stepNumber++);
            QVERIFY(driver.getPlayhead().getTimeline().getInputs() ==
                    buildStepInputs(step, resolveSettings(preset)));
        }
        driver.goToStep(0);
        driver.submitFieldText("right.bias field", "0.1");
        QVERIFY(driver.getDocumentController().getState().preset == preset);
    }

    void clearsGifCaptionForAnotherPreset()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exportGifButton");
        driver.replaceItemText("gifCaptionField", "Two bounces");
        driver.clickItem("dialogCancelButton");
        driver.selectPreset("Other Ways to Predict");
        driver.waitForFileJobs();
        driver.pressKey(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(driver.getItemText("gifCaptionField"), "");
    }

    void startsShooterOnArrowKey()
    {
        const UiDriver driver("smarter-than-1981");
        QTest::keyPress(&driver.getWindow(), Qt::Key_Left);
        driver.advancePlayback(0.5);
        QVERIFY(driver.getPlayhead().getTick() > 0);
        QCOMPARE(driver.getPlayhead().getTimeline().getControls().getLastEntry().value.direction[0], -1);
    }
};

QTEST_MAIN(LessonStateTest)

} // namespace lesson_state_test

#include "lesson_state_test.moc"
