#include "tests/gif_decoder.h"
#include "tests/ui/teacher_path.h"

namespace match_analysis_test {

class MatchAnalysisTest : public QObject {
    Q_OBJECT

    static QRectF getItemRect(const UiDriver& driver, const QString& name)
    {
        const QQuickItem& item = driver.waitForItem(name);
        return item.mapRectToScene(item.boundingRect());
    }

    static const ComparisonFrame& getComparisonFrame(const UiDriver& driver)
    {
        if (!driver.getPlayhead().getComparisonFrame())
            throw std::runtime_error("there is no comparison");
        return *driver.getPlayhead().getComparisonFrame();
    }

    /// Returns `presetId` with `changes`, as a document that has been played by two computers for `tickCount`
    /// ticks.
    static LoadedDocument loadPlayedMatch(const QString& presetId, const char* changes, Tick tickCount)
    {
        LoadedDocument loaded = openDocument(presetId);
        setPresetSettings(loaded.savedState.preset, loadPresetSettings(presetId, changes));
        const Recording recording{.timeline =
                                      simulateTimeline(resolveSettings(loaded.savedState.preset), tickCount),
                                  .isFromReplay = true};
        loaded.document = createDocument(loaded.savedState.preset, {recording});
        return loaded;
    }

    static void seekToAimErrorOfRight(const UiDriver& driver)
    {
        for (int pressCount = 0; pressCount < 30; ++pressCount) {
            driver.pressKey(Qt::Key_N);
            const pong::MissAnalysis miss = driver.getPongFrame().match.lastMiss.value();
            if (miss.side == Side::Right && miss.cause == pong::MissCause::AimError)
                return;
        }
        throw std::runtime_error("the right side has no aim error in 30 misses");
    }

    static void waitForReports(const UiDriver& driver)
    {
        UiDriver::waitUntil(
            [&] { return !driver.getContext().getComparisonController()->isComputingReports(); },
            "the reports", 60'000);
    }

private slots:
    void init() { failOnQmlWarnings(); }

    void showsPresetsParametersChartAndSteppingOnFirstScreen()
    {
        const TemporaryDirectory homeDirectory;
        const UiDriver driver("unfold-the-court", homeDirectory.path());
        QCOMPARE(driver.getItemText("lessonsButton"), "Presets");
        const QRectF courtRect = getItemRect(driver, "courtView");
        for (const char* name : {"opponentCard", "chartView", "stepBackButton", "stepForwardButton",
                                 "main right.predictor choice", "main right.bias slider"}) {
            const QRectF rect = getItemRect(driver, name);
            QVERIFY2(QRectF(QPointF(), driver.getWindow().size()).contains(rect) &&
                         !rect.intersects(courtRect),
                     name);
            QVERIFY2(2 * rect.width() * rect.height() < courtRect.width() * courtRect.height(), name);
        }
        VERIFY_CONTAINS_ALL(driver.getSceneText("chartView"), "x, across the court|straight line");
        QVERIFY(!driver.getSceneText("chartView").contains("landing"));

        driver.clickItem("allSettingsButton");
        QVERIFY(driver.findItem("parameterList"));
        driver.clickItem("settingsPanelButton");
        driver.goToStep(1);
        QVERIFY(!driver.findItem("opponentCard") && !driver.findItem("chartView"));
    }

    void replaysMissedShotWithNewBiasAndKeepsMatch()
    {
        const TemporaryDirectory homeDirectory;
        const UiDriver driver(
            loadPlayedMatch("predicts-the-bounce", "left.player=computer; right.bias=0.15", 6000),
            homeDirectory.path());
        const auto originalLog = driver.getPongTimeline().getLog();
        seekToAimErrorOfRight(driver);
        const Tick missTick = driver.getPlayhead().getTick();
        VERIFY_CONTAINS_ALL(driver.waitForItem("derivationItem").property("plainText").toString(),
                            "Distance|Reach|Missed by|bias × height");

        driver.submitFieldText("main right.bias field", "0.05");
        QCOMPARE(driver.getPlayhead().getTick(), missTick);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "bias 0.15|missed by|bias 0.05|returned");
        QVERIFY(driver.getPongTimeline().getLog() == originalLog);
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());

        waitForReports(driver);
        const QString reversal = driver.getContext()
                                     .getComparisonController()
                                     ->property("reversalLabels")
                                     .toStringList()
                                     .filter("bias")
                                     .at(0);
        QCOMPARE(driver.getItemText("reversalHeadingLabel"), "It becomes a return with");
        driver.clickItem("reversalButton " + reversal);
        QVERIFY(!getComparisonFrame(driver).variant.outcome->miss);
        QCOMPARE("bias " + driver.getItemText("main right.bias field"), reversal);

        driver.clickItem("closeComparisonButton");
        QVERIFY(!driver.findItem("comparisonBar"));
        QCOMPARE(driver.getItemText("main right.bias field"), "0.15");
        QVERIFY(driver.getPongTimeline().getLog() == originalLog);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), reversal);
    }

    void retriesShotFromLaunchAndPausesAtResult()
    {
        const TemporaryDirectory homeDirectory;
        const UiDriver driver(
            loadPlayedMatch("predicts-the-bounce", "left.player=computer; right.bias=0.15", 6000),
            homeDirectory.path());
        seekToAimErrorOfRight(driver);
        const pong::World world = driver.getPongFrame().match.world;
        driver.pressKey(Qt::Key_Y);
        QCOMPARE(driver.getPlayhead().getTick(), world.approach.launchTick);

        // The whole drag is one undo step.
        driver.dragMouse(driver.mapItemToWindow("main right.bias slider"),
                         driver.mapItemToWindow("main right.bias slider", 0));
        const pong::ShotOutcome outcome = getComparisonFrame(driver).variant.outcome.value();
        QVERIFY(isNear(*outcome.aim, outcome.landingY, 1e-6));
        QCOMPARE(driver.getPlayhead().getTick(), world.approach.launchTick);
        driver.startPlayback();
        driver.advancePlayback(30);
        QVERIFY(!driver.isPlaying());
        QCOMPARE(driver.getPlayhead().getTick(), world.tick);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(getComparisonFrame(driver).comparison.overrides.empty());
    }

    void listsDifferingShotsAndAdoptsVariant()
    {
        const UiDriver driver(
            loadPlayedMatch("zero-player-standard", "right.predictor=straight; right.bias=0", 6000));
        const auto originalLog = driver.getPongTimeline().getLog();
        driver.pressKey(Qt::Key_C);
        driver.setSetting("right.predictor", "fold");
        waitForReports(driver);
        VERIFY_CONTAINS_ALL(driver.getItemText("comparisonSummaryLabel"),
                            "straight missed|shots, fold|win rate goes from|paired seeds");

        driver.selectComboBoxEntry("differingShotComboBox", 1);
        QCOMPARE(getComparisonFrame(driver).baseline.outcome->launchTick, driver.getPlayhead().getTick());
        QVERIFY(getComparisonFrame(driver).baseline.outcome->miss &&
                !getComparisonFrame(driver).variant.outcome->miss);
        VERIFY_CONTAINS_ALL(driver.getSceneText("chartView"), "true path");

        driver.clickItem("adoptVariantButton");
        QCOMPARE(driver.getPongFrame().settings.right.predictor, Predictor::Fold);
        driver.clickItem("bookmarkMenuButton");
        driver.clickItem("recordingMenuItem 0");
        QVERIFY(driver.getPongTimeline().getLog() == originalLog);
    }

    void showsReturnedAndMissedBallInLessonStep()
    {
        const UiDriver driver("one-player-computer-no-bounce");
        driver.goToStep(3);
        driver.pressKey(Qt::Key_Home);
        driver.setSetting("right.predictor", "fold");
        driver.seekToTick(48);
        const Ball baselineBall = computeFrameBall(castToPong(getComparisonFrame(driver).baseline.frame));
        QVERIFY(baselineBall.position.x > getPaddleX(driver.getPongFrame().settings, Side::Right));
        QVERIFY(computeFrameBall(castToPong(getComparisonFrame(driver).variant.frame)).velocity.x < 0);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "straight|missed by|fold|returned");
    }

    void savesComparisonAsLessonStep()
    {
        const UiDriver driver(
            loadPlayedMatch("predicts-the-bounce", "left.player=computer; right.bias=0.15", 6000));
        seekToAimErrorOfRight(driver);
        const Tick missTick = driver.getPlayhead().getTick();
        driver.pressKey(Qt::Key_Y);
        driver.setSetting("right.bias", "0.05");
        driver.pressKey(Qt::Key_L, Qt::ControlModifier);
        const int stepNumber = driver.getDocumentController().getStepNumber();
        driver.setSetting("right.bias", "0.04");
        driver.clickItem("overlayLayoutChip");
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        const QString path = driver.acceptFileDialog("mine.toml");
        VERIFY_CONTAINS_ALL(readFileBytes(path),
                            "variant.right.bias = 0.04|variant_shots = \"right\"|layout = \"overlay\"");

        driver.openFile(path);
        driver.goToStep(stepNumber);
        driver.advancePlayback(60);
        QCOMPARE(driver.getPlayhead().getTick(), missTick);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "bias 0.15: missed|bias 0.04: aim");
    }

    void reopensReplayAtSavedTickViewAndComparison()
    {
        const UiDriver driver(loadPlayedMatch("zero-player-standard", "", 3000));
        driver.seekToTick(1520);
        driver.setSetting("right.predictor", "straight");
        driver.clickItem("overlayLayoutChip");
        driver.clickItem("overlaysButton");
        driver.clickItem("overlayChip grid");
        driver.selectTab("chartTabBar", 1);
        const QString courtText = driver.getSceneText("courtView");
        const Comparison comparison = getComparisonFrame(driver).comparison;
        driver.pressKey(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        const QString path = driver.acceptFileDialog("final.ponglab");

        const UiDriver reopened(path);
        reopened.clickItem("overlaysButton");
        QCOMPARE(reopened.getPlayhead().getTick(), 1520);
        QVERIFY(getComparisonFrame(reopened).comparison == comparison);
        QCOMPARE(reopened.getSceneText("courtView"), courtText);
        QCOMPARE(reopened.getContext().getChartModel()->getChartName(), "over-time");
        VERIFY_CONTAINS_ALL(reopened.getWindow().title(), "final.ponglab");
    }

    void listsRalliesWithScoreLengthAndCause()
    {
        const UiDriver driver(
            loadPlayedMatch("predicts-the-bounce", "left.player=computer; right.bias=0.15", 6000));
        driver.clickItem("exportGifButton");
        const GifExportController& gif = *driver.getContext().getGifExportController();
        QVERIFY2(gif.getRallyLabels().front().contains(QRegularExpression(
                     R"(^Rally 1, at 0:00 .* [\d.]+ s .* (1–0, right|0–1, left) missed: \w)")),
                 qPrintable(gif.getRallyLabels().front()));

        driver.selectComboBoxEntry("gifRallyComboBox", 1);
        driver.clickItem("gifChartChip");
        const Clip clip = gif.buildClip();
        QVERIFY(castToPong(gif.getTimeline().computeFrame(clip.range.lastTick))
                    .getTickEvents()
                    .hasFlag(Event::Miss));
        QVERIFY(clip.options.showsDerivation && !clip.options.showsPrompts && clip.pauseSeconds == 2);
        QCOMPARE(clip.chartName, "prediction");
    }

    void exportsComparisonWithinTenActions()
    {
        const TemporaryDirectory homeDirectory;
        const UiDriver driver("unfold-the-court", homeDirectory.path());
        const QString path = driver.directory.filePath("comparison.gif");
        QVERIFY(performTeacherPath(driver, path) <= 10);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "straight|missed by|fold|returned");

        int frameCount = 0;
        int lastDelayCentiseconds = 0;
        decodeGif(readFileBytes(path), [&](const QImage&, int, int delayCentiseconds) {
            ++frameCount;
            lastDelayCentiseconds = delayCentiseconds;
        });
        QVERIFY(frameCount > 20);
        QVERIFY(lastDelayCentiseconds >= 200);
    }

    void keepsProjectorControlsOffCourt()
    {
        const UiDriver driver(
            loadPlayedMatch("predicts-the-bounce", "left.player=computer; right.bias=0.15", 6000));
        driver.pressKey(Qt::Key_F5);
        driver.resizeWindow({1280, 720});
        driver.pressKey(Qt::Key_Right, Qt::ShiftModifier);
        driver.pressKey(Qt::Key_Right, Qt::ShiftModifier);
        driver.pressKey(Qt::Key_Left, Qt::ShiftModifier);
        driver.pressKey(Qt::Key_Comma);
        QCOMPARE(driver.getItemText("tickLabel"), "tick 1");
        VERIFY_CONTAINS_ALL(driver.getItemText("stepKeysLabel"), "Shift");

        seekToAimErrorOfRight(driver);
        driver.pressKey(Qt::Key_3, Qt::ControlModifier);
        driver.submitFieldText("main right.bias field", "0.05");
        const QRectF courtRect = getItemRect(driver, "courtView");
        QVERIFY(courtRect.height() > 360);
        for (const char* name : {"presenterToolBar", "opponentCard", "comparisonBar"})
            QVERIFY2(!getItemRect(driver, name).intersects(courtRect), name);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "bias 0.15|bias 0.05");
    }

    void coversNothingWithSettingsPanel()
    {
        const UiDriver driver("classic-solo");
        driver.resizeWindow({1280, 720});
        driver.pressKey(Qt::Key_Space);
        driver.advancePlayback(3);
        driver.pressKey(Qt::Key_Home);
        driver.pressKey(Qt::Key_U);
        driver.setSetting("right.speed", "1");
        for (const char* name : {"courtView", "takeControlButton", "overlaysButton", "closeComparisonButton"})
            QVERIFY2(getItemRect(driver, name).right() < getItemRect(driver, "parameterList").left(), name);
    }

    void usesUsualDerivationFontDuringPlayback()
    {
        const TemporaryDirectory homeDirectory;
        const UiDriver driver("classic-solo", homeDirectory.path());
        const auto findMaxFontSize = [&] {
            int size = 0;
            for (const Shape& shape : driver.getItemScene("derivationItem").shapes)
                size = std::max(size, std::holds_alternative<TextShape>(shape)
                                          ? std::get<TextShape>(shape).font.size
                                          : 0);
            return size;
        };
        QVERIFY(driver.isPlaying());
        const int playbackFontSize = findMaxFontSize();
        driver.pressKey(Qt::Key_P);
        QCOMPARE(playbackFontSize, findMaxFontSize());
    }
};

QTEST_MAIN(MatchAnalysisTest)

} // namespace match_analysis_test

#include "match_analysis_test.moc"
