#include "app/ui/base/localized_number.h"
#include "tests/ui/ui_driver.h"

namespace keyboard_test {

class KeyboardTest : public QObject {
    Q_OBJECT

    // X11 key codes for `QKeyEvent::nativeScanCode()`, which identify physical keys independently of the
    // layout.
    enum ScanCode { Digit1 = 10, W = 25, R = 27, P = 33, S = 39, Period = 60 };

    static void sendKeyPress(const UiDriver& driver, int key, quint32 scanCode = 0,
                             Qt::KeyboardModifiers modifiers = {}, bool isRepeat = false)
    {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, scanCode, 0, 0, {}, isRepeat);
        QCoreApplication::sendEvent(&driver.getWindow(), &event);
    }

private slots:
    void init() { failOnQmlWarnings(); }

    void commitsTypedValueOnFocusLoss_data()
    {
        QTest::addColumn<QString>("trigger");
        for (const char* trigger : {"playButton", "tab Rules", "lessonsButton", "quit", "save", "next step"})
            QTest::newRow(trigger) << trigger;
    }

    void commitsTypedValueOnFocusLoss()
    {
        QFETCH(QString, trigger);
        TemporaryDirectory directory;
        const UiDriver driver(
            directory.writeFile("a.toml", readFileBytes(getProjectPath("presets/unfold-the-court.toml"))));
        driver.clickItem("right.bias field");
        driver.typeText("0.3");
        if (trigger == "quit")
            QVERIFY(!driver.getWindow().close());
        else if (trigger == "save")
            driver.pressSaveShortcut();
        else if (trigger == "next step")
            driver.pressKey(Qt::Key_PageDown);
        else
            driver.clickItem(trigger);
        QCOMPARE(castToPong(resolveSettings(driver.getDocumentController().getState().preset)).right.bias,
                 0.3);
        QCOMPARE(driver.getDocumentController().hasUnsavedChanges(), trigger != "save");
        QVERIFY(!driver.getWindow().activeFocusItem()->inherits("QQuickTextInput"));
    }

    void parsesFractionsAndUnicodeDigits()
    {
        const UiDriver driver("unfold-the-court");
        driver.submitFieldText("right.bias field", "1/5");
        QVERIFY(driver.getPongFrame().settings.right.bias == 0.2);
        QLocale::setDefault(QLocale("fa_IR"));
        const auto localeGuard = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        QCOMPARE(normalizeNumberText("۰٫۲۵"), "0.25");
        QCOMPARE(normalizeNumberText(QLocale().toString(-4)), "-4");
    }

    void incrementsSpinBoxFromTypedValue()
    {
        const UiDriver driver("unfold-the-court");
        const auto getProblemCount = [&] {
            return driver.getContext().getWorksheetController()->property("problemCount").toInt();
        };
        driver.clickItem("worksheetButton");
        driver.clickItem("problemCountField");
        driver.typeText("15");
        driver.clickItem("problemCountField", 0.95);
        QCOMPARE(getProblemCount(), 16);
        driver.submitFieldText("problemCountField", "3");
        QCOMPARE(getProblemCount(), 3);
        QVERIFY(readFileBytes(driver.acceptFileDialog("a.pdf")).startsWith("%PDF"));
    }

    void retainsFocusInGuessField()
    {
        const UiDriver driver("unfold-the-court");
        driver.pressKey(Qt::Key_G);
        driver.submitFieldText("answerField", "38");
        driver.typeText("Ben 12");
        QCOMPARE(driver.getItemText("answerField"), "Ben 12");
        QVERIFY(driver.getContext().getQuestionController()->isAnswerHidden());
        QCOMPARE(driver.getCourtGuesses().size(), 1);
    }

    void ignoresAutoRepeatExceptForTickStepping()
    {
        const UiDriver driver("unfold-the-court");
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_D, Qt::Key_F5, Qt::Key_PageDown}) {
            for (int pressIndex = 0; pressIndex < 4; ++pressIndex)
                sendKeyPress(driver, key, 0, {}, pressIndex > 0);
            if (key == Qt::Key_Period)
                QCOMPARE(driver.getPlayhead().getTick(), 4);
        }
        QVERIFY(driver.getContext().getPreferences()->isDarkTheme);
        QCOMPARE(driver.getWindow().visibility(), QWindow::FullScreen);
        QCOMPARE(driver.getContext().getLessonController()->getStepNumber(), 1);
    }

    void mapsScanCodesOnEachKeyboardLayout_data()
    {
        QTest::addColumn<QString>("labels");
        // `labels` holds the layout's characters for the scan codes `W`, `S`, `P`, `Period` and `Digit1`.
        QTest::newRow("Russian") << "ЦЫЗЮ1";
        QTest::newRow("Greek") << "ΣΣΠ.1";
        QTest::newRow("AZERTY") << "ZSP:&";
    }

    void mapsScanCodesOnEachKeyboardLayout()
    {
        QFETCH(QString, labels);
        const UiDriver driver("classic-two-player");
        const auto movePaddle = [&](int labelIndex, ScanCode scanCode) {
            sendKeyPress(driver, labels[labelIndex].unicode(), scanCode);
            driver.advancePlayback(0.2);
            QKeyEvent releaseEvent(QEvent::KeyRelease, labels[labelIndex].unicode(), {}, scanCode, 0, 0);
            QCoreApplication::sendEvent(&driver.getWindow(), &releaseEvent);
            return computeFramePaddleY(driver.getPongFrame(), Side::Left);
        };
        QVERIFY(movePaddle(0, W) < 80);
        movePaddle(1, S);
        QVERIFY(movePaddle(1, S) > 100);
        sendKeyPress(driver, labels[2].unicode(), P);
        QVERIFY(!driver.isPlaying());
        const Tick tick = driver.getPlayhead().getTick();
        sendKeyPress(driver, labels[3].unicode(), Period);
        QCOMPARE(driver.getPlayhead().getTick(), tick + 1);
        sendKeyPress(driver, labels[4].unicode(), Digit1, Qt::ControlModifier);
        QVERIFY(driver.findItem("presetList"));
    }

    /// A browser acts on every key event that is not accepted.
    void acceptsExactlyTheKeysThatItUses()
    {
        const UiDriver driver("unfold-the-court");
        const auto isAccepted = [&](int key, Qt::KeyboardModifiers modifiers = {}, bool isRepeat = false,
                                    const QString& text = {}) {
            QKeyEvent event(QEvent::KeyPress, key, modifiers, text, isRepeat);
            QCoreApplication::sendEvent(&driver.getWindow(), &event);
            return event.isAccepted();
        };
        QVERIFY(isAccepted(Qt::Key_R, Qt::ControlModifier));
        QVERIFY(isAccepted(Qt::Key_D, Qt::ControlModifier));
        QVERIFY(isAccepted(Qt::Key_F5, {}, true));
        QVERIFY(!driver.getWindow().property("isProjectorMode").toBool());
        QVERIFY(!isAccepted(Qt::Key_F12));
        driver.goToStep(1);
        QVERIFY(isAccepted(Qt::Key_6, {}, false, "6"));
        QCOMPARE(driver.getItemText("answerField"), "6");
    }

    void treatsReleaseAndPressWithOneTimestampAsRepeat()
    {
        const UiDriver driver("classic-two-player");
        const auto sendKey = [&](QEvent::Type type, int key, quint32 scanCode, quint64 timestamp) {
            QKeyEvent event(type, key, {}, scanCode, 0, 0);
            event.setTimestamp(timestamp);
            QCoreApplication::sendEvent(&driver.getWindow(), &event);
        };
        const auto holdKey = [&](int key, quint32 scanCode, quint64 timestamp) {
            sendKey(QEvent::KeyPress, key, scanCode, timestamp);
            sendKey(QEvent::KeyRelease, key, scanCode, timestamp + 500);
            sendKey(QEvent::KeyPress, key, scanCode, timestamp + 500);
        };
        const bool wasPlaying = driver.isPlaying();
        holdKey(Qt::Key_P, P, 1000);
        QCOMPARE(driver.isPlaying(), !wasPlaying);
        sendKey(QEvent::KeyRelease, Qt::Key_P, P, 2000);
        sendKey(QEvent::KeyPress, Qt::Key_P, P, 2050);
        QCOMPARE(driver.isPlaying(), wasPlaying);

        driver.startPlayback();
        holdKey(Qt::Key_S, S, 3000);
        driver.advancePlayback(0.05);
        const double previousY = computeFramePaddleY(driver.getPongFrame(), Side::Left);
        driver.advancePlayback(0.05);
        QVERIFY(computeFramePaddleY(driver.getPongFrame(), Side::Left) > previousY);
    }

    void editsCodeWithContextMenu()
    {
        const UiDriver driver("write-an-opponent");
        driver.goToStep(1);
        const auto chooseMenuItem = [&](const QString& name) {
            QTest::mouseClick(&driver.getWindow(), Qt::RightButton, {},
                              driver.mapItemToWindow("codeTextArea"));
            driver.clickItem(name);
            UiDriver::waitUntil([&] { return !driver.findItem(name); }, "the menu to close");
        };
        driver.replaceItemText("codeTextArea", "aim = 3");
        chooseMenuItem("selectAllMenuItem");
        chooseMenuItem("cutMenuItem");
        QCOMPARE(driver.getItemText("codeTextArea"), "");
        QCOMPARE(QGuiApplication::clipboard()->text(), "aim = 3");
        chooseMenuItem("pasteMenuItem");
        driver.typeText("5");
        QCOMPARE(driver.getItemText("codeTextArea"), "aim = 35");
    }

    void triggersDefaultButtonOnReturnOrEnterKey()
    {
        for (const Qt::Key enterKey : {Qt::Key_Return, Qt::Key_Enter}) {
            const UiDriver driver("unfold-the-court");
            const auto modifiers = enterKey == Qt::Key_Enter ? Qt::KeypadModifier : Qt::NoModifier;
            const auto pressEnter = [&] {
                std::ignore = driver.waitForItem("dialogAcceptButton");
                driver.pressKey(enterKey, modifiers);
            };
            driver.pressKey(Qt::Key_L, Qt::ControlModifier);
            driver.pressKey(enterKey, modifiers);
            QVERIFY(driver.getContext().getLessonController()->getStepCount() == 13);
            QVERIFY(driver.getContext().getStepEditor()->getText().isEmpty());
            driver.pressKey(Qt::Key_G, Qt::ControlModifier);
            pressEnter();
            QVERIFY(readFileBytes(driver.acceptFileDialog("a.gif")).startsWith("GIF"));
            QTRY_VERIFY(!driver.findItem("dialogAcceptButton"));
            QVERIFY(!driver.getWindow().close());
            pressEnter();
            QCOMPARE(openPreset(driver.acceptFileDialog("a.toml")).lesson.size(), 13);
        }
    }

    void handlesPresenterKeysUnlessHumanControlsPaddle()
    {
        const UiDriver driver("classic-solo");
        driver.pressKey(Qt::Key_F5, Qt::ShiftModifier);
        driver.pressKey(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(driver.getWindow().visibility(), QWindow::FullScreen);
        driver.pressKey(Qt::Key_Down);
        driver.advancePlayback(0.1);
        QVERIFY(driver.getContext().getLessonController()->getStepNumber() == 0);
        QVERIFY(computeFramePaddleY(driver.getPongFrame(), Side::Left) > 90);

        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Left}) {
            driver.pressKey(key);
            driver.advancePlayback(600);
        }
        QCOMPARE(driver.getContext().getLessonController()->getStepNumber(), 2);
        const Tick tick = driver.getPlayhead().getTick();
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_B}) {
            driver.pressKey(key);
            QVERIFY(driver.findItem("blankScreen"));
            driver.pressKey(key);
            QVERIFY(!driver.findItem("blankScreen"));
        }
        driver.pressKey(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(driver.getPlayhead().getTick(), tick + 1);
    }

    void restartsPausedGameOnRestartKey()
    {
        const UiDriver driver("smarter-than-1981");
        driver.setSetting("ship.lives", "1");
        driver.pressKey(Qt::Key_Space);
        const auto isGameOver = [&] {
            return driver.getPlayhead().getFrame().getGameFrame<shooter::Game>()->match.world.isGameOver();
        };
        for (int seconds = 0; seconds < 120 && !isGameOver(); ++seconds)
            driver.advancePlayback(1);
        driver.pressKey(Qt::Key_Space);
        QVERIFY(isGameOver());
        QVERIFY(!driver.isPlaying());
        sendKeyPress(driver, u'К', R);
        driver.advancePlayback(0.1);
        QVERIFY(!isGameOver());
        QVERIFY(driver.isPlaying());
    }

    void pausesMinimizedGameUnlessAutoplay()
    {
        for (const char* preset : {"classic-solo", "zero-player-standard"}) {
            const UiDriver driver(preset);
            QVERIFY(driver.isPlaying());
            driver.getWindow().showMinimized();
            QCOMPARE(driver.isPlaying(), driver.getPlayhead().isAutoplay());
        }
    }

    void exposesAccessibleCheckedAndSelectedStates()
    {
        const UiDriver driver("unfold-the-court");
        const auto getAccessibleState = [&](const char* name) {
            return UiDriver::getAccessibleInterface(driver.waitForItem(name)).state();
        };
        driver.clickItem("overlaysButton");
        QVERIFY(getAccessibleState("overlayChip grid").checked);
        QVERIFY(!getAccessibleState("overlayChip trail").checked);
        QVERIFY(getAccessibleState("tab Right").selected);
        QVERIFY(!getAccessibleState("tab Left").selected);
        driver.clickItem("guessButton");
        QVERIFY(getAccessibleState("guessButton").checked);
        QVERIFY(!getAccessibleState("shotSetupButton").checked);
        driver.clickItem("lessonsButton");
        QVERIFY(getAccessibleState("Unfold the Court").selected);
        QVERIFY(!getAccessibleState("Jittery Opponent").selected);
    }
};

QTEST_MAIN(KeyboardTest)

} // namespace keyboard_test

#include "keyboard_test.moc"
