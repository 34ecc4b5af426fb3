#include "tests/ui/ui_driver.h"

namespace interactive_lesson_step_test {

class InteractiveLessonStepTest : public QObject {
    Q_OBJECT

    static void submitText(const UiDriver& driver, const QByteArray& text) { driver.typeText(text + '\n'); }

    /// Returns the text of the "courtView" and "derivationItem" items of `driver`. If a `GuidedSolution` is
    /// active, first waits for the unfold animation to end.
    static QString captureTextAfterUnfolding(const UiDriver& driver)
    {
        const RenderOptionsModel& renderOptions = *driver.getContext().getRenderOptionsModel();
        if (const std::optional<pong::GuidedSolution> solution =
                pong::getActiveGuidedSolution(renderOptions.getOptions()))
            UiDriver::waitUntil(
                [&] { return renderOptions.getUnfoldProgress() == (solution->needsCourtCopies() ? 1 : 0); },
                "the unfold animation");
        return driver.getSceneText("courtView") + '\n' +
               driver.waitForItem("derivationItem").property("plainText").toString();
    }

private slots:
    void init() { failOnQmlWarnings(); }

    void showsQuestionBeforeAnswerOnEachSolutionLine()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(9);
        for (const auto& [question, answer] : {std::pair{"How many ticks|t = ?", "t = 40 ticks"},
                                               {"with no walls|u = ?", "u = 180"},
                                               {"remainder|round trip 100", "r = 80"},
                                               {"Where does it land|p = ?", "p = 20"}}) {
            VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver), question);
            QVERIFY2(!captureTextAfterUnfolding(driver).contains(answer), answer);
            QTRY_VERIFY(driver.getContext().getChartModel()->getChartData().curves.empty());
            driver.pressKey(Qt::Key_PageDown);
            VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver), answer);
        }

        driver.pressKey(Qt::Key_PageUp);
        VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver), "p = ?");
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.getItemText("nextStepButton"), "Play the shot");
        driver.pressKey(Qt::Key_PageDown);
        driver.advancePlayback(60);
        VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver), "landing 20|100 − 80 = 20");
        QCOMPARE(driver.getContext().getLessonController()->getStepNumber(), 9);
    }

    void gradesTypedAnswersOnEachSolutionLine()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(11);
        driver.pressKey(Qt::Key_PageDown);
        const double speed = driver.getContext().getPlaybackController()->getSpeed();
        std::ignore = driver.waitForItem("answerField");
        submitText(driver, "-90 Ana");
        submitText(driver, "Ben 150");
        QCOMPARE(driver.getItemText("feedbackLabel"), "1 says −90  ·  1 says 150");
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.getItemText("feedbackLabel"),
                 "1 of 2 is correct.  ·  1 said 150: The minus sign of the ball's move was lost.");
        QCOMPARE(driver.getContext().getPlaybackController()->getSpeed(), speed);

        // `Qt::Key_PageDown` also grades an answer that was not submitted with `Qt::Key_Return`.
        driver.pressKey(Qt::Key_9);
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.getItemText("feedbackLabel"), "9 is off by 1.");
    }

    void solvesShotWithEachMethodAndSavesStep()
    {
        const UiDriver driver("zero-player-standard");
        driver.seekToTick(400);
        const Frame frame = driver.getPongFrame();
        driver.clickItem("guidedSolutionButton");
        for (int methodIndex = 0; methodIndex < std::ssize(pong::solutionMethods); ++methodIndex) {
            driver.selectComboBoxEntry("solutionMethodComboBox", methodIndex);
            while (driver.getContext().getQuestionController()->getAnswerController()->canAcceptAnswers())
                driver.clickItem("nextStepButton");
            VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver),
                                "a ≈ " + formatNumber(analyzeShot(frame)
                                                          .value_or(pong::ShotAnalysis{})
                                                          .decision.value_or(pong::OpponentDecision{})
                                                          .getAim(),
                                                      2));
        }
        QVERIFY(driver.getPongFrame() == frame);
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());

        driver.pressKey(Qt::Key_L, Qt::ControlModifier);
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        const UiDriver reopenedDriver(driver.acceptFileDialog("a.toml"));
        reopenedDriver.goToStep(7);
        VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(reopenedDriver), "By mirroring|How many ticks");
    }

    void preservesSolutionProgressOnParameterEdit()
    {
        const UiDriver driver("wrong-on-purpose");
        driver.goToStep(3);
        for (int lineIndex = 0; lineIndex < 3; ++lineIndex)
            driver.pressKey(Qt::Key_PageDown);
        driver.submitFieldText("right.bias field", "0.1");
        VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver), "p = 30|its band is 5");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver), "p = 30|its band is 10");
    }

    void togglesPerTickRecomputationAndDerivationVisibility()
    {
        const UiDriver driver("unfold-the-court");
        driver.seekToTick(5);
        VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver), "(x, y) = (20, 20)|÷ 2 = 40");
        driver.clickItem("recomputeEachTickChip");
        VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver), "(x, y) = (30, 35)|÷ 2 = 35");

        driver.clickItem("hideDerivationButton");
        driver.goToStep(1);
        driver.goToStep(0);
        driver.clickItem("exploreButton");
        QVERIFY(!driver.findItem("derivationItem"));
        driver.pressKey(Qt::Key_H);
        QVERIFY(driver.findItem("derivationItem"));
    }

    void drawsOutOfRangeGuessOnUnfoldedCourt()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(12);
        // `submitText` must reach "answerField" without a prior click, although B, E and N are shortcut keys.
        std::ignore = driver.waitForItem("answerField");
        submitText(driver, "Ben 170");
        submitText(driver, "Ana: 28");
        driver.toggleAnswerNames();
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "Ben: 170 ↑|Ana: 28");
        QVERIFY(!driver.getSceneText("courtView").contains("mirror image"));

        driver.pressKey(Qt::Key_PageDown);
        driver.advancePlayback(0.3);
        QVERIFY(driver.getPlayhead().getTick() > 0);
        QVERIFY(driver.getItemText("feedbackLabel").isEmpty());
        QVERIFY(!driver.getSceneText("courtView").contains("landing"));
        driver.advancePlayback(60);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "mirror image|Ben: 170 folds to 30|Ana: 28");
        QCOMPARE(driver.getItemText("feedbackLabel"),
                 "It lands at 30.  ·  0 of 2 are correct.  ·  1 said 170: The height was not mirrored back "
                 "into the court.");

        driver.pressKey(Qt::Key_PageUp);
        QVERIFY(driver.getContext().getLessonController()->getStepNumber() == 12);
        QVERIFY(driver.getPlayhead().getTick() == 0);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "Ben: 170 ↑|Ana: 28");
    }

    void preservesGuessAcrossStepNavigation()
    {
        const UiDriver driver("unfold-the-court");
        driver.pressKey(Qt::Key_PageDown);
        std::ignore = driver.waitForItem("answerField");
        submitText(driver, "dan 25");
        driver.toggleAnswerNames();
        QVERIFY(driver.getPlayhead().getTick() == 0);
        QVERIFY(driver.getSceneText("courtView").contains("dan: 25"));
        driver.pressKey(Qt::Key_PageDown);
        driver.advancePlayback(60);
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.getContext().getLessonController()->getStepNumber(), 2);
        driver.pressKey(Qt::Key_PageUp);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "dan: 25");
    }

    void hidesSweepCurveDuringSketchInput()
    {
        const UiDriver driver("wrong-on-purpose");
        const auto countLines = [&](ColorRole colorRole) {
            return std::ranges::count_if(driver.getItemScene("chartView").shapes, [&](const Shape& shape) {
                return std::holds_alternative<LineShape>(shape) &&
                       std::get<LineShape>(shape).paint.colorRole == colorRole;
            });
        };
        driver.goToStep(7);
        QTRY_VERIFY_WITH_TIMEOUT(driver.getSceneText("chartView").contains("Right: bias"), 60'000);
        driver.dragMouse(driver.mapItemToWindow("plotArea", 0.3, 0.9),
                         driver.mapItemToWindow("plotArea", 0.9, 0.4));
        QVERIFY(countLines(ColorRole::Guess) >= 4);
        QVERIFY(countLines(ColorRole::Prediction) == 0);
        QVERIFY(!driver.getDocumentController().hasUncommittedSessionChanges());

        driver.pressKey(Qt::Key_PageDown);
        QTRY_COMPARE(countLines(ColorRole::Prediction), 20);
        QVERIFY(countLines(ColorRole::Guess) >= 4);
        QVERIFY(driver.getContext().getLessonController()->getStepNumber() == 7);
        driver.pressKey(Qt::Key_PageUp);
        QVERIFY(countLines(ColorRole::Guess) >= 4);
        QVERIFY(countLines(ColorRole::Prediction) == 0);
    }

    void tunesVolunteerOpponentWithoutModifyingPreset()
    {
        const UiDriver driver("wrong-on-purpose");
        const auto measureBias = [&](const std::function<void()>& selectLevel) {
            selectLevel();
            std::ignore = QTest::qWaitFor(
                [&] { return !driver.getContext().getVolunteerController()->isTuningOpponent(); }, 60'000);
            return driver.getPongFrame().settings.right.bias;
        };
        const double mediumBias = measureBias([&] { driver.goToStep(9); });
        VERIFY_CONTAINS_ALL(driver.getItemText("levelReportLabel"), "% of 2000 matches");
        QVERIFY(measureBias([&] { driver.clickItem("levelChip Easy"); }) > mediumBias);
        const double hardBias = measureBias([&] { driver.clickItem("levelChip Hard"); });
        QVERIFY(hardBias < mediumBias);
        QVERIFY(measureBias([&] { driver.selectComboBoxEntry("skillComboBox", 2); }) < hardBias);

        driver.clickPoint(driver.mapCourtToWindow({30, 40}));
        driver.advancePlayback(0.5);
        QVERIFY(driver.getPongFrame().match.world.phase == pong::MatchPhase::Play);
        QVERIFY(isNear(computeFramePaddleY(driver.getPongFrame(), Side::Left), 40, 0.3));
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());
        QVERIFY(!driver.getDocumentController().canUndo());
        QVERIFY(!driver.findItem("overridesBar"));

        driver.submitFieldText("right.speed field", "3");
        driver.clickItem("commitOverridesButton");
        QVERIFY(driver.getDocumentController().getState().preset.lesson[8].settings ==
                parseTestAssignments("right.speed=3"));
    }

    void endsVolunteerMatchAtStopTickAndShowsDirectorState()
    {
        const UiDriver driver("smarter-than-1981");
        driver.goToStep(7);
        driver.pressKey(Qt::Key_PageDown);
        QTest::keyPress(&driver.getWindow(), Qt::Key_Left);
        driver.advancePlayback(600);
        QCOMPARE(driver.getPlayhead().getTick(), 1200);
        VERIFY_CONTAINS_ALL(captureTextAfterUnfolding(driver), "You like (12,\u00a0360)|Best so far");

        // The step's `stopExpression` also applies after a restart.
        driver.pressKey(Qt::Key_R, Qt::ControlModifier);
        driver.startPlayback();
        driver.advancePlayback(600);
        QCOMPARE(driver.getPlayhead().getTick(), 1200);
    }

    void appliesStepParameterEditAsOverride()
    {
        const UiDriver driver("predicts-the-bounce");
        driver.goToStep(7);
        driver.submitFieldText("step seed field", "5");
        QVERIFY(driver.getPongFrame().settings.seed == 5);
        QVERIFY(driver.getDocumentController().hasUncommittedSessionChanges());
    }
};

QTEST_MAIN(InteractiveLessonStepTest)

} // namespace interactive_lesson_step_test

#include "interactive_lesson_step_test.moc"
