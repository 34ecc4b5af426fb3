#include "app/games/frame_composer.h"
#include "app/platform/sample_mixer.h"
#include "tests/ui/ui_driver.h"

namespace main_window_integration_test {

class MainWindowIntegrationTest : public QObject {
    Q_OBJECT

    static void sendKeyEvent(const UiDriver& driver, QEvent::Type type, Qt::Key key, bool isRepeat)
    {
        QKeyEvent event(type, key, {}, {}, isRepeat);
        QCoreApplication::sendEvent(&driver.getWindow(), &event);
    }

private slots:
    void init() { failOnQmlWarnings(); }

    void redrawsCourtImmediatelyOnSeek()
    {
        const UiDriver driver("zero-player-standard");
        driver.seekToTick(200);
        const Scene laterScene = driver.getCourtItem().getScene();
        driver.seekToTick(100);
        const CourtItem& court = driver.getCourtItem();
        QVERIFY(court.getScene() != laterScene);
        RenderOptions options =
            driver.getContext().getRenderOptionsModel()->makeSizedOptions(court.size(), 1);
        options.courtOptions = pong::shareCourtOptions({.showsHandles = true});
        QVERIFY(
            court.getScene() ==
            composeFrameScene(simulateTimeline(driver.getPongFrame().settings, 100).getLastFrame(), options));
        QCOMPARE(driver.getItemText("tickLabel"), "tick 100");

        driver.clickItem("scrubber", 0.75);
        QVERIFY(isNear(driver.getPlayhead().getTick(),
                       0.75 * driver.getContext().getPlaybackController()->getScrubberLength(), 10));
        driver.seekToTick(5000);
        QCOMPARE(driver.waitForItem("scrubber").property("value"), 5000);
    }

    void seeksIncrementallyToDistantTick()
    {
        constexpr Tick sevenHourTick = 7 * 3600 * ticksPerSecond;
        Preset preset = openPreset("zero-player-standard");
        preset.lesson = {{.startExpression = {.offset = sevenHourTick}}};
        const UiDriver driver(LoadedDocument{createDocument(preset)});
        driver.pressKey(Qt::Key_PageDown);
        QVERIFY(driver.getPlayhead().getTick() < sevenHourTick);
        QTRY_COMPARE_WITH_TIMEOUT(driver.getPlayhead().getTick(), sevenHourTick, 60'000);
        driver.clickItem("scrubber", 0.001);
        QVERIFY(driver.getPongFrame() == simulateTimeline(driver.getPongFrame().settings, 0).getLastFrame());
    }

    void movesPaddleDuringAutoRepeatUntilFocusLoss()
    {
        const UiDriver driver("classic-two-player");
        const auto measurePaddleMovement = [&] {
            const double startY = computeFramePaddleY(driver.getPongTimeline().getLastFrame(), Side::Left);
            driver.advancePlayback(0.05);
            return computeFramePaddleY(driver.getPongTimeline().getLastFrame(), Side::Left) - startY;
        };
        sendKeyEvent(driver, QEvent::KeyPress, Qt::Key_S, false);
        for (int repeatIndex = 0; repeatIndex < 3; ++repeatIndex) {
            QCOMPARE(measurePaddleMovement(), 6);
            sendKeyEvent(driver, QEvent::KeyRelease, Qt::Key_S, true);
            QCOMPARE(measurePaddleMovement(), 6);
            sendKeyEvent(driver, QEvent::KeyPress, Qt::Key_S, true);
        }
        driver.pressKey(Qt::Key_P);
        QWindow otherWindow;
        otherWindow.show();
        otherWindow.requestActivate();
        QTRY_VERIFY(!driver.getWindow().isActive());
        driver.startPlayback();
        QCOMPARE(measurePaddleMovement(), 0);
    }

    void routesSpaceKeyToButtonOnlyWithKeyboardFocus()
    {
        const UiDriver driver("classic-solo");
        driver.clickItem("restartButton");
        driver.pressKey(Qt::Key_Space);
        driver.advancePlayback(0.2);
        QCOMPARE(findEventTicks(driver.getPongTimeline(), Event::Serve).size(), 1);
        driver.pressKey(Qt::Key_Space);
        QVERIFY(!driver.isPlaying());

        for (int tabCount = 0; tabCount < 60 && !driver.findItem("restartButton")->hasActiveFocus();
             ++tabCount)
            driver.pressKey(Qt::Key_Tab);
        driver.pressKey(Qt::Key_Space);
        QCOMPARE(driver.getPlayhead().getTick(), 0);
        QVERIFY(!driver.isPlaying());
    }

    void mapsPointerAndKeyInputToPaddlePosition()
    {
        const UiDriver driver("predicts-the-bounce");
        QTest::mouseMove(&driver.getWindow(), driver.mapCourtToWindow({50, 12}));
        driver.advancePlayback(1);
        QVERIFY(isNear(computeFramePaddleY(driver.getPongFrame(), Side::Left), 12, 0.3));

        driver.setSetting("view.y_axis", "up");
        sendKeyEvent(driver, QEvent::KeyPress, Qt::Key_W, false);
        driver.advancePlayback(2);
        QCOMPARE(computeFramePaddleY(driver.getPongFrame(), Side::Left), 55);
    }

    void supportsParameterValidationUndoAndReset()
    {
        QLocale::setDefault(QLocale::German);
        const auto localeGuard = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        const UiDriver driver("unfold-the-court");
        const auto getBias = [&] { return driver.getPongFrame().settings.right.bias; };
        QVERIFY(!driver.waitForItem("right.bias reset").isEnabled());

        driver.submitFieldText("right.bias field", "0,2");
        QVERIFY(getBias() == 0.2);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "aim ");
        driver.submitFieldText("right.bias field", "7");
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "0 to 1");
        QCOMPARE(driver.getItemText("right.bias field"), "0,2");

        driver.dragMouse(driver.mapItemToWindow("right.bias slider"),
                         driver.mapItemToWindow("right.bias slider", 1));
        QVERIFY(getBias() == 0.4);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(getBias() == 0.2);
        driver.clickItem("right.bias reset");
        QVERIFY(getBias() == 0);
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());
    }

    void pausesPlaybackWhenOpeningPresetWithStartPlacement()
    {
        const UiDriver driver("predicts-the-bounce");
        QTRY_VERIFY(driver.getPlayhead().getTick() > 2);
        driver.selectPreset("Speed Cap");
        QTRY_COMPARE(driver.getDocumentController().getTitle(), "Speed Cap");
        QVERIFY(!driver.isPlaying());
        QVERIFY(driver.getPlayhead().getTime() == 0);
    }

    void estimatesWinRateWithEditedPaddleHeight()
    {
        const UiDriver driver("classic-solo");
        driver.setSetting("left.paddle_height", "6");
        // The estimate is for the side whose tab is selected.
        driver.clickItem("tab Right");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.getContext().getWinRateEstimator()->isSimulationRunning(), 60'000);
        QCOMPARE_GT(driver.getContext().getWinRateEstimator()->getWinRate(), 0.95);

        driver.selectPreset("Pong Director");
        driver.clickItem("dialogAlternateButton");
        QTRY_COMPARE(driver.getDocumentController().getTitle(), "Pong Director");
        driver.setSetting("right.player", "keys");
        QVERIFY(!driver.getContext().getWinRateEstimator()->isTunable());
    }

    void generatesExpectedToneFrequencyPerEvent()
    {
        const auto countRisingZeroCrossings = [](Event event) {
            pong::Frame frame;
            frame.match.world.events = {event};
            platform::SampleMixer mixer;
            mixer.open(QIODevice::ReadOnly);
            mixer.mixSamples(synthesizeSamples(getGameRenderer(pong::Game{}).getTones(frame)));
            const QByteArray bytes = mixer.read(4410);
            const std::span samples(reinterpret_cast<const qint16*>(bytes.constData()), bytes.size() / 2);
            int crossingCount = 0;
            for (std::size_t index = 1; index < samples.size(); ++index)
                crossingCount += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
            return crossingCount;
        };
        QVERIFY(isNear(countRisingZeroCrossings(Event::Return), 660 * 0.05, 1));
        QVERIFY(isNear(countRisingZeroCrossings(Event::Point), 220 * 0.05, 1));
        QCOMPARE(countRisingZeroCrossings(Event::Bounce), 0);
    }

    void exposesAccessibleNameForEachTabStop()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        driver.clickItem("overlaysButton");
        QSet<const QQuickItem*> visitedItems;
        for (driver.pressKey(Qt::Key_Tab); !visitedItems.contains(driver.getWindow().activeFocusItem());
             driver.pressKey(Qt::Key_Tab)) {
            const QQuickItem* item = *visitedItems.insert(driver.getWindow().activeFocusItem());
            QVERIFY2(!UiDriver::getAccessibleInterface(*item).text(QAccessible::Name).isEmpty(),
                     item->metaObject()->className());
        }
        for (const char* name : {"courtView", "scrubber", "nextStepButton", "right.shot choice",
                                 "derivationItem", "overlayChip grid", "lessonsButton"})
            QVERIFY2(visitedItems.contains(driver.findItem(name)), name);
        VERIFY_CONTAINS_ALL(
            UiDriver::getAccessibleInterface(driver.getCourtItem()).text(QAccessible::Description),
            "lands at 40|2 bounces");
    }

    void persistsLayoutAndTheme()
    {
        const TemporaryDirectory homeDirectory;
        {
            const UiDriver driver("unfold-the-court", homeDirectory.path());
            driver.pressKey(Qt::Key_D);
            driver.pressKey(Qt::Key_3, Qt::ControlModifier);
            driver.resizeWindow({1400, 800});
            QVERIFY(driver.getWindow().close());
        }
        const UiDriver restartedDriver("unfold-the-court", homeDirectory.path());
        QCOMPARE(restartedDriver.getWindow().color(), getColor(ColorRole::Page, ColorScheme::Dark));
        QCOMPARE(restartedDriver.getWindow().size(), QSize(1400, 800));
        QVERIFY(restartedDriver.findItem("parameterList"));
    }
};

QTEST_MAIN(MainWindowIntegrationTest)

} // namespace main_window_integration_test

#include "main_window_integration_test.moc"
