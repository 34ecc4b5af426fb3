#include "app/files/script_file.h"
#include "app/ui/code/standings_item.h"
#include "tests/sample_scripts.h"
#include "tests/ui/ui_driver.h"

namespace script_editor_test {

class ScriptEditorTest : public QObject {
    Q_OBJECT

    static void replaceScriptText(const UiDriver& driver, const QByteArray& text)
    {
        driver.replaceItemText("codeTextArea", text);
    }

    static QString waitForChallengeResult(const UiDriver& driver)
    {
        std::ignore = QTest::qWaitFor(
            [&] { return !driver.getContext().getChallengeController()->isEvaluating(); }, 100'000);
        return driver.getItemText("feedbackLabel");
    }

    static double getOpponentPrediction(const UiDriver& driver)
    {
        return driver.getPongFrame().match.decisions[Side::Right].prediction;
    }

private slots:
    void init() { failOnQmlWarnings(); }

    void retainsLastValidScriptOnSyntaxError()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        driver.clickItem("codePanelButton");
        QCOMPARE(driver.getItemText("codeTextArea").toStdString(), *loadExampleScript("fold"));
        VERIFY_CONTAINS_ALL(driver.getSceneText("editorMargins"), "true|t = 40|u = 140|aim = 40");
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());

        replaceScriptText(driver, "aim = ball.y");
        QVERIFY(getOpponentPrediction(driver) == 20);
        QVERIFY(!driver.findItem("codeMessageLabel"));
        // A pause in typing ends the undo step.
        QTest::qWait(880);
        driver.typeText(" != 3");
        VERIFY_CONTAINS_ALL(driver.getItemText("codeMessageLabel"), "Line 1|~=");
        driver.pressKey(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(getOpponentPrediction(driver), 20);

        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getItemText("codeTextArea"), "aim = ball.y");
        driver.dragMouse(driver.mapCourtToWindow({20, 20}), driver.mapCourtToWindow({30, 10}));
        VERIFY_CONTAINS_ALL(driver.getSceneText("editorMargins"), "aim = 10");
    }

    void showsLoopIterationCountInMargin()
    {
        const auto formatLineAnnotations = [](const std::string& text) {
            QStringList notes;
            for (const auto& [line, note] :
                 script::buildLineAnnotations(traceSampleScript(text), text, std::nullopt))
                notes << note.text;
            return notes.join('|');
        };
        QCOMPARE(formatLineAnnotations("for i = 1, 10 do\n aim = i\nend"), "10 times|aim = 10|");
        QCOMPARE(formatLineAnnotations("x = 0\nwhile x < 3 do\n x = x + 1\nend"), "x = 0|3 times|x = 3|");
        QCOMPARE(formatLineAnnotations("for i = 1, 100 do\n aim = i\nend"), "|100 times|");
    }

    void acceptsDebuggerClicksInProjectorMode()
    {
        const UiDriver driver("write-an-opponent");
        driver.pressKey(Qt::Key_PageDown);
        driver.pressKey(Qt::Key_F5);
        QTest::mouseMove(&driver.getWindow(), driver.mapItemToWindow("courtView"));
        QTest::mouseMove(&driver.getWindow(), driver.mapItemToWindow("nextLineButton"));
        QVERIFY(driver.mapItemToWindow("nextLineButton", 0, 1).y() <
                driver.mapItemToWindow("presenterToolBar", 0, 0).y());
        driver.clickItem("nextLineButton");
        VERIFY_CONTAINS_ALL(driver.getItemText("invocationTitleLabel"), "Lines run: 1");
    }

    void preservesScriptAcrossLessonSteps()
    {
        const UiDriver driver("unfold-the-court");
        driver.goToStep(3);
        driver.clickItem("codePanelButton");
        replaceScriptText(driver, "aim = 18");
        QCOMPARE(getOpponentPrediction(driver), 18);
        // The first click completes the step's playback.
        driver.clickItem("nextStepButton");
        driver.clickItem("nextStepButton");
        QVERIFY(driver.getItemText("codeTextArea") == "aim = 18");
        QVERIFY(driver.getDocumentController().hasUnsavedChanges());
        QVERIFY(getOpponentPrediction(driver) == 20);
    }

    void completesNamesAndIndentsLines()
    {
        const UiDriver driver(challengesPresetId);
        replaceScriptText(driver, "if comi");
        driver.pressKey(Qt::Key_Tab);
        driver.typeText(" then\naim = wal");
        driver.clickItem("completionRow walls.high");
        driver.typeText("\nend\n");
        QCOMPARE(driver.getItemText("codeTextArea"), "if coming then\n  aim = walls.high\nend\n");
    }

    void updatesVariableDisplayOnDebuggerStep()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        driver.clickItem("codePanelButton");
        for (int lineIndex = 0; lineIndex < 3; ++lineIndex)
            driver.pressKey(Qt::Key_F10);
        QVERIFY(driver.getContext().getScriptDebugger()->getCurrentLine() == 5);
        QVERIFY(driver.waitForItem("changedVariableLabel u = 140").isVisible());
        QVERIFY(driver.findItem("variableLabel t = 40"));
        QVERIFY(driver.getSceneText("courtView").contains("u = 140"));
        QVERIFY(!driver.getSceneText("courtView").contains("t = 40"));
        QVERIFY(!driver.getSceneText("editorMargins").contains("aim = 40"));

        driver.dragMouse(driver.mapCourtToWindow({20, 20}), driver.mapCourtToWindow({20, 10}));
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "u = 130");
        driver.clickItem("previousLineButton");
        QVERIFY(driver.waitForItem("changedVariableLabel t = 40").isVisible());
        QVERIFY(!driver.getSceneText("courtView").contains("u = "));
    }

    void persistsScriptAndChallengeProgress()
    {
        const TemporaryDirectory homeDirectory;
        const UiDriver driver(challengesPresetId, homeDirectory.path());
        driver.clickItem("nextStepButton");
        replaceScriptText(driver, "aim = ball.y");
        VERIFY_CONTAINS_ALL(waitForChallengeResult(driver), "Not yet|of 400");
        driver.clickItem("challengeChart");
        QVERIFY(std::abs(getOpponentPrediction(driver) - computeFrameBall(driver.getPongFrame()).position.y) >
                1);

        driver.clickItem("codeTextArea");
        driver.typeText("\nlook_again = 1");
        VERIFY_CONTAINS_ALL(waitForChallengeResult(driver), "Passed");
        QCOMPARE(getOpponentPrediction(driver), computeFrameBall(driver.getPongFrame()).position.y);
        driver.clickItem("nextStepButton");
        QCOMPARE(driver.getItemText("codeTextArea"), "aim = ball.y\nlook_again = 1");

        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        const QString path = driver.acceptFileDialog("Ana") + ".lua";
        QVERIFY(readFileBytes(path) == "aim = ball.y\nlook_again = 1");
        QVERIFY(!driver.getDocumentController().getSavedState().hasUnsavedWork(
            driver.getDocumentController().getState()));
        replaceScriptText(driver, "aim = (");
        QVERIFY(driver.getDocumentController().hasUnsavedChanges());
        driver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), "aim = (");
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());

        const UiDriver restartedDriver(path, homeDirectory.path());
        QCOMPARE(restartedDriver.getItemText("codeTextArea"), "aim = (");
        restartedDriver.clickItem("nextStepButton");
        QVERIFY(restartedDriver.getItemText("challengeChip follow").contains("✓"));
        QVERIFY(!restartedDriver.getItemText("challengeChip boss").contains("✓"));
    }

    void reportsInfiniteLoopAndReloadsCorrectedScript()
    {
        TemporaryDirectory directory;
        const UiDriver driver(directory.writeFile("a.lua", "aim = 1\nwhile true do end"));
        VERIFY_CONTAINS_ALL(driver.getItemText("codeMessageLabel"), "Line 2|too long");
        QVERIFY(driver.isPlaying());
        directory.writeFile("a.lua", "aim = 33 mark(100, 50, '<b>here</b>') print('hello')");
        QTRY_VERIFY(!driver.findItem("codeMessageLabel"));
        driver.seekToTick(40);
        QVERIFY(getOpponentPrediction(driver) == 33);
        QVERIFY(driver.getSceneText("courtView").contains("<b>here</b>"));
        QVERIFY(driver.getItemText("printedOutputLabel") == "hello");
    }

    void preservesScriptTextOnThemeAndModeChange()
    {
        TemporaryDirectory homeDirectory;
        const QString text = "-- a\u00a0b\u2028\naim = 1";
        const QString path = homeDirectory.writeFile("a.lua", text.toUtf8());
        UiDriver(path, homeDirectory.path()).pressKey(Qt::Key_D);

        const UiDriver driver(path, homeDirectory.path());
        driver.clickItem("codeTextArea");
        driver.clickItem("viewMenuButton");
        driver.clickItem("themeMenuItem");
        QVERIFY(!driver.getContext().getPreferences()->isDarkTheme);
        driver.clickItem("codeTextArea");
        driver.pressKey(Qt::Key_F5);
        QVERIFY(driver.getItemText("codeTextArea").endsWith("aim = 1"));
        QVERIFY(driver.getContext().getScriptEditorModel()->getText() == text);
        QVERIFY(!driver.getDocumentController().canUndo());
    }

    void promptsForUnsavedSettingsAfterScriptSave()
    {
        TemporaryDirectory directory;
        const UiDriver driver(directory.writeFile("a.lua", "aim = 1"));
        driver.setSetting("right.speed", "1");
        driver.pressSaveShortcut();
        driver.selectPreset("Classic Solo");
        driver.clickItem("dialogAcceptButton");
        const Preset savedPreset = openPreset(driver.acceptFileDialog("all.toml"));
        QVERIFY(castToPong(resolveSettings(savedPreset)).right.speed == 1);
        QVERIFY(getDraftOrScriptText(resolveSettings(savedPreset)) == "aim = 1");
    }

    void retainsFocusAndReportsSyntaxErrorOnSave()
    {
        TemporaryDirectory directory;
        const UiDriver driver(directory.writeFile("a .lua", "aim = 1"));
        replaceScriptText(driver, "aim = 2 +");
        driver.pressSaveShortcut();
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "The script has an error");
        driver.typeText(" 3");
        QCOMPARE(driver.getItemText("codeTextArea"), "aim = 2 + 3");
    }

    void reloadsScriptAndResetsSettingsIndependently()
    {
        TemporaryDirectory directory;
        const UiDriver driver(directory.writeFile("a.lua", "aim = 1"));
        driver.setSetting("right.speed", "1");
        directory.writeFile("a.lua", "aim = 2");
        QTRY_COMPARE(driver.getItemText("codeTextArea"), "aim = 2");
        QCOMPARE(castToPong(driver.getDocumentController().getState().getEffectiveSettings()).right.speed, 1);

        replaceScriptText(driver, "aim = 3");
        driver.clickItem("resetAllButton");
        QVERIFY(castToPong(driver.getDocumentController().getState().getEffectiveSettings()).right.speed !=
                1);
        QVERIFY(driver.getItemText("codeTextArea") == "aim = 3");
    }

    void preservesScriptEditWhenDraggingBall()
    {
        const UiDriver driver("unfold-the-court");
        driver.clickItem("exploreButton");
        driver.clickItem("codePanelButton");
        replaceScriptText(driver, "aim = ball.y");
        driver.dragMouse(driver.mapCourtToWindow({20, 20}), driver.mapCourtToWindow({30, 10}));
        QCOMPARE(getDraftOrScriptText(resolveSettings(driver.getDocumentController().getState().preset)),
                 "aim = ball.y");
    }

    void replacesTournamentEntryWithDroppedScriptOfSameName()
    {
        TemporaryDirectory entryDirectory;
        entryDirectory.writeFile("Ana.lua", "aim = 1");
        entryDirectory.writeFile("Dee.lua", "aim = 2");
        UiDriver driver("smarter-than-1981");
        driver.dropFile(entryDirectory.path());
        const TournamentController& controller = *driver.getContext().getTournamentController();
        QTRY_VERIFY_WITH_TIMEOUT(controller.isFinished(), 100'000);
        driver.dropFile(driver.directory.writeFile("Dee.lua", "aim = 3"));
        QTRY_COMPARE(*controller.getTournament().getEntries().back().script, "aim = 3");
        QCOMPARE(controller.getTournament().getEntries().size(), 2);
    }

    void populatesTournamentStandingsAndPlaysMatches()
    {
        TemporaryDirectory entryDirectory;
        entryDirectory.writeFile("Ana.lua", placementScript.c_str());
        entryDirectory.writeFile("Ben.lua", foldScript.c_str());
        entryDirectory.writeFile("Cem.lua", "aim = 90 if tick > 320 then aim = oops end");
        entryDirectory.writeFile("Eve.lua.txt", "");
        entryDirectory.writeFile("Dee.lua", "\naim = bal.y");
        const UiDriver driver("smarter-than-1981");
        driver.dropFile(entryDirectory.path());
        const TournamentController& tournamentController = *driver.getContext().getTournamentController();
        QTRY_VERIFY_WITH_TIMEOUT(tournamentController.isFinished(), 100'000);
        VERIFY_CONTAINS_ALL(driver.getSceneText("standingsTable"), "Ana\n1\n40|Ben\n2\n20|Dee\nline 2");

        VERIFY_CONTAINS_ALL(tournamentController.property("summary").toString(), "Eve.lua.txt");

        driver.clickItem("dialogAlternateButton");
        VERIFY_CONTAINS_ALL(readFileBytes(driver.acceptFileDialog("table.csv")), "\n1,Ana,40,40,0,");
        // The notification must be stacked above the dialog, so that `clickItem` reaches
        // "closeNotificationButton".
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "Saved table.csv");
        driver.clickItem("closeNotificationButton");
        QVERIFY(!driver.findItem("notificationLabel"));

        const auto& standingsItem = static_cast<const StandingsItem&>(driver.waitForItem("standingsTable"));
        driver.clickPoint(
            standingsItem.mapToScene(standingsItem.createRenderer().getCellRect({1, 2}).center()).toPoint());
        QTRY_VERIFY(driver.isPlaying());
        QTRY_VERIFY(driver.getDocumentController().getTitle().contains("Cem"));
        driver.pressKey(Qt::Key_P);
        driver.pressKey(Qt::Key_P);
        driver.advancePlayback(600);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "Cem|Ben wins by forfeit");

        driver.pressKey(Qt::Key_F7);
        driver.clickItem("dialogAcceptButton");
        QTRY_VERIFY(driver.getWindow().property("isProjectorMode").toBool());
        driver.advancePlayback(600);
        VERIFY_CONTAINS_ALL(driver.getSceneText("courtView"), "Ben|Ana wins");
    }
};

QTEST_MAIN(ScriptEditorTest)

} // namespace script_editor_test

#include "script_editor_test.moc"
