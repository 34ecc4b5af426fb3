#include "app/files/replay.h"
#include "tests/sample_presets.h"
#include "tests/ui/ui_driver.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace persistence_test {

class PersistenceTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    static double getOpponentBias(const UiDriver& driver)
    {
        return driver.getPongFrame().settings.right.bias;
    }
    static void pressUndoShortcut(const UiDriver& driver) { driver.pressKey(Qt::Key_Z, Qt::ControlModifier); }

private slots:
    void init() { failOnQmlWarnings(); }

    void preservesRecordingOnStepTextEdit()
    {
        const Preset preset = openPreset("zero-player-standard");
        const QString path = m_directory.filePath("long.ponglab");
        saveFile(path, FileFormat::Replay, [&](QIODevice& file) {
            writeAllBytes(file,
                          serializeReplay({preset, {{simulateTimeline(resolveSettings(preset), 5000)}}}));
        });

        const UiDriver driver(path);
        driver.pressKey(Qt::Key_PageDown);
        driver.clickItem("editLessonButton");
        driver.submitPastedText("stepText", convertToQString(preset.lesson[0].text + " More."));
        QVERIFY(!driver.getWindow().close());
        driver.clickItem("dialogAcceptButton");
        QTRY_VERIFY(!driver.getWindow().isVisible());
        QCOMPARE(openRecording(path).timeline.getEndTick(), 5000);
        QCOMPARE(openPreset(path).lesson[0].text, preset.lesson[0].text + " More.");

        const UiDriver reopenedDriver(path);
        reopenedDriver.pressKey(Qt::Key_R, Qt::ControlModifier);
        reopenedDriver.addBookmark("new start");
        reopenedDriver.pressSaveShortcut();
        QCOMPARE(openRecording(path).timeline.getEndTick(), 5000);
    }

    void excludesStepOverridesFromSavedPreset()
    {
        const QString path = m_directory.writeFile("sleepy.toml", delayedOpponentPreset);
        const UiDriver driver(path);
        driver.submitFieldText("right.bias field", "0.2");
        QVERIFY(driver.getWindow().title().startsWith('*'));
        driver.pressKey(Qt::Key_PageDown);
        driver.playPastStepEnd();
        driver.submitFieldText("right.speed field", "3");
        QCOMPARE(driver.getItemText("commitOverridesButton"), "Keep in this step");
        driver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), QByteArray(delayedOpponentPreset).replace("0.05", "0.2"));
        QVERIFY(!driver.getWindow().title().startsWith('*'));

        driver.clickItem("commitOverridesButton");
        driver.pressSaveShortcut();
        QVERIFY(openPreset(path).lesson[0].settings == parseTestAssignments("right.speed=3"));
    }

    void preservesSavedStateAfterUndoingOverride()
    {
        const QString path = m_directory.writeFile("sleepy.toml", delayedOpponentPreset);
        const UiDriver driver(path);
        driver.goToStep(2);
        driver.dragMouse(driver.mapItemToWindow("right.bias slider", 0.17),
                         driver.mapItemToWindow("right.bias slider", 0.75));
        const double draggedBias = getOpponentBias(driver);
        pressUndoShortcut(driver);
        QCOMPARE(getOpponentBias(driver), 0.05);
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());
        QVERIFY(!driver.findItem("overridesBar"));
        driver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), delayedOpponentPreset);
        driver.pressKey(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(getOpponentBias(driver) == draggedBias);
        QVERIFY(draggedBias > 0.25);
    }

    void restoresMatchAfterLessonNavigation()
    {
        const UiDriver driver("predicts-the-bounce");
        driver.pressKey(Qt::Key_Space);
        driver.advancePlayback(1);
        driver.pressKey(Qt::Key_P);
        driver.submitFieldText("right.bias field", "0.3");
        const pong::Frame pausedFrame = driver.getPongFrame();
        driver.goToStep(2);
        driver.submitFieldText("right.speed field", "0.5");
        driver.clickItem("previousStepButton");
        driver.clickItem("previousStepButton");
        QVERIFY(driver.getPongFrame() == pausedFrame);
        QVERIFY(getOpponentBias(driver) == 0.3);
        QVERIFY(driver.getDocumentController().canUndo());
    }

    void preservesHumanPlayerWhenCommittingSweepPoint()
    {
        const UiDriver driver(m_directory.writeFile("sleepy.toml", delayedOpponentPreset));
        driver.clickItem("exploreButton");
        driver.clickItem("tab Experiment");
        driver.submitFieldText("sweepValuesField", "0.4,0.5,0.6");
        driver.clickItem("runSweepButton");
        QTRY_VERIFY(driver.getContext().getChartModel()->getChartData().curves.size() == 3);
        QTRY_VERIFY(driver.waitForItem("plotArea").height() > 0);
        const ChartData& chart = driver.getContext().getChartModel()->getChartData();
        const double yFraction =
            (chart.yRange.max - chart.curves.back().points.at(1).y()) / chart.yRange.getLength();
        driver.clickPoint(driver.mapItemToWindow("plotArea", 0.5, std::clamp(yFraction, 0.02, 0.98)));
        driver.clickItem("commitOverridesButton");
        driver.clickItem("fileMenuButton");
        driver.clickItem("saveAsMenuItem");
        QCOMPARE(readFileBytes(driver.acceptFileDialog("copy.toml")),
                 QByteArray(delayedOpponentPreset).replace("0.05", "0.5"));
        QVERIFY(!driver.getPlayhead().isAutoplay());
    }

    void restoresRemovedStepsOnUndo()
    {
        const UiDriver driver("unfold-the-court");
        const Preset initialPreset = driver.getDocumentController().getState().preset;
        driver.pressKey(Qt::Key_PageDown);
        driver.clickItem("editLessonButton");
        for (const char* button : {"removeStepButton", "removeAllStepsButton"}) {
            driver.clickItem(button);
            QVERIFY(driver.getDocumentController().getState().preset.lesson.size() <
                    initialPreset.lesson.size());
            pressUndoShortcut(driver);
            QVERIFY(driver.getDocumentController().getState().preset == initialPreset);
        }
    }

    void retainsOversizedTextAndShowsCharacterCount()
    {
        const UiDriver driver("unfold-the-court");
        driver.pressKey(Qt::Key_L, Qt::ControlModifier);
        const QString oversizedText = QString("🏓").repeated(2100);
        driver.submitPastedText("stepText", oversizedText);
        VERIFY_CONTAINS_ALL(driver.getItemText("characterCountLabel"), "2100|100 more");
        driver.clickStepTile(12);
        driver.clickStepTile(13);
        QCOMPARE(driver.getItemText("stepTextArea"), oversizedText);

        const QString maxLengthText = QString("🏓").repeated(2000);
        driver.submitPastedText("stepText", maxLengthText);
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(openPreset(driver.acceptFileDialog("a.toml")).lesson.back().text,
                 maxLengthText.toStdString());
    }

    void retainsOversizedStepTextAndBlocksSave()
    {
        const QString path = m_directory.writeFile("blank.toml", "[[lesson]]\n[[lesson]]\n");
        const UiDriver driver(path);
        driver.clickItem("editLessonButton");
        driver.clickItem("stepTile 1");
        const QString oversizedText(2100, 'w');
        const auto getEditorTexts = [&] {
            return driver.getItemText("stepTextArea") + '|' + driver.getItemText("stepNotesArea");
        };
        driver.submitPastedText("stepText", oversizedText);
        driver.submitPastedText("stepNotes", oversizedText + "n");
        driver.pressKey(Qt::Key_D, Qt::ControlModifier);
        driver.submitPastedText("stepText", oversizedText + "2");
        driver.clickItem("stepTile 3");
        QCOMPARE(getEditorTexts(), "|");
        driver.clickItem("stepTile 1");
        QCOMPARE(getEditorTexts(), oversizedText + '|' + oversizedText + "n");

        driver.pressSaveShortcut();
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "of step 1 exceed the limit");
        VERIFY_CONTAINS_ALL(driver.getContext().getLessonController()->getDisplayText(), "too long to show");
        QVERIFY(driver.getDocumentController().hasUnsavedChanges());
        QVERIFY(readFileBytes(path) == "[[lesson]]\n[[lesson]]\n");

        const QString recoveryPath = m_directory.filePath("recovery");
        saveFile(recoveryPath, FileFormat::Recovery, [&](QIODevice& file) {
            writeRecoveryFile(file, {driver.getDocumentController().getState(),
                                     driver.getDocumentController().getSavedState()});
        });
        QVERIFY(readRecoveryFile(recoveryPath).document.preset ==
                driver.getDocumentController().getState().preset);
    }

    void savesBookmarksAcrossMatchRestart()
    {
        const UiDriver driver("zero-player-standard");
        driver.seekToTick(200);
        driver.addBookmark("first");
        driver.pressKey(Qt::Key_R, Qt::ControlModifier);
        driver.addBookmark("second");
        QVERIFY(!driver.getWindow().close());
        driver.clickItem("dialogAcceptButton");

        const UiDriver reopenedDriver(driver.acceptFileDialog("a.ponglab"));
        VERIFY_CONTAINS_ALL(
            reopenedDriver.getContext().getBookmarkAndRecordingModel()->getBookmarkLabels().join(' '),
            "first|second");
    }

    void roundTripsWorksheetProblemOnLargeCourt()
    {
        const UiDriver driver(m_directory.writeFile("huge.toml", "[court]\nwidth = 5000\nheight = 3000\n"));
        driver.clickItem("worksheetButton");
        driver.clickItem("openProblemButton");
        const AnySettings problemSettings = driver.getPlayhead().getSettings();
        driver.clickItem("commitOverridesButton");
        driver.pressSaveShortcut();
        QVERIFY(loadPresetSettings(m_directory.filePath("huge.toml")) == problemSettings);
    }

    /// Release 87ef8da wrote preferences-87ef8da.ini, with a non-default value for every `Preferences` key.
    void loadsEveryPreferenceFromReleasedFile()
    {
        TemporaryDirectory homeDirectory;
        QVERIFY(QDir(homeDirectory.path()).mkdir("ponglab"));
        homeDirectory.writeFile("ponglab/ponglab.ini",
                                readFileBytes(getProjectPath("tests/data/preferences-87ef8da.ini")));
        setHomeDirectory(homeDirectory.path());

        const Preferences preferences;
        QCOMPARE(preferences.isDarkTheme, true);
        QCOMPARE(preferences.isMuted, true);
        QCOMPARE(preferences.showsDerivation, false);
        QCOMPARE(preferences.showsNotes, true);
        QCOMPARE(preferences.showsSettings, true);
        QCOMPARE(preferences.showsCharts, true);
        QCOMPARE(preferences.isMaximized, true);
        QCOMPARE(preferences.windowSize, QSize(1500, 844));
        QCOMPARE(preferences.lessonWidth, 401.5);
        QCOMPARE(preferences.codeWidth, 602.0);
        QCOMPARE(preferences.settingsWidth, 303.25);
        QCOMPARE(preferences.chartsHeight, 254.0);
        QCOMPARE(preferences.textScaleLevel, -2);
        QCOMPARE(preferences.volunteerSkill, 2);
        QCOMPARE(preferences.language, "es");
        QCOMPARE(preferences.recentFiles,
                 (QStringList{"/lessons/ángulos.toml", "/lessons/rally, final.ponglab"}));
        QCOMPARE(preferences.passedChallenges, (QStringList{"follow", "one-bounce"}));
        QCOMPARE(readLastDirectory(), "/lessons");

        const auto userLessons = Preferences::readUserLessons();
        QCOMPARE(userLessons.size(), 2);
        QVERIFY(userLessons.contains(std::pair<QString, QString>("/lessons/ángulos.toml", "Ángulos, 2")));
        QVERIFY(userLessons.contains(std::pair<QString, QString>("/lessons/bounces.toml", "Bounces")));
    }

    void keepsTitleAndSummaryOfLinkedLessonOnSave()
    {
        const LoadedDocument linkedDocument = openDocument("https://example.org/#lesson=unfold-the-court");
        const UiDriver driver(linkedDocument);
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        const Preset savedPreset = openDocument(driver.acceptFileDialog("homework.toml")).savedState.preset;
        QCOMPARE(savedPreset.title, "Unfold the Court");
        QCOMPARE(savedPreset.summary, linkedDocument.document.preset.summary);
    }

    void removesLessonFromListsAndKeepsItsFile()
    {
        TemporaryDirectory directory;
        const QString path = directory.writeFile("mine.toml", "title = 'Mine'\n[[lesson]]\ntext = 'One'");
        const UiDriver driver(path);
        QCOMPARE(Preferences::readUserLessons().size(), 1);
        driver.clickItem("lessonsButton");
        driver.clickItem("removeFileButton 0");
        driver.clickItem("dialogAcceptButton");
        driver.waitForFileJobs();
        QVERIFY(Preferences::readUserLessons().isEmpty());
        QVERIFY(Preferences().recentFiles.isEmpty());
        QVERIFY(QFile::exists(path));
    }

    void mergesPreferencesFromTwoInstances()
    {
        const TemporaryDirectory homeDirectory;
        setHomeDirectory(homeDirectory.path());
        Preferences firstPreferences;
        Preferences secondPreferences;
        firstPreferences.setProperty("isDarkTheme", true);
        firstPreferences.addRecentFile("/a.toml");
        secondPreferences.addRecentFile("/b.toml");
        const Preferences reloadedPreferences;
        QVERIFY(reloadedPreferences.isDarkTheme);
        QCOMPARE(reloadedPreferences.recentFiles, (QStringList{"/b.toml", "/a.toml"}));
    }

    void appendsFilterSuffixAndConfirmsOverwrite()
    {
        UiDriver driver("unfold-the-court");
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        driver.acceptFileDialog("mine");
        QCOMPARE(driver.directory.listFileNames(), {"mine.toml"});

        const QString path = driver.directory.writeFile("pic.svg", "old");
        driver.pressKey(Qt::Key_I, Qt::ControlModifier);
        QFileDialog& dialog = UiDriver::waitForFileDialog();
        dialog.selectNameFilter(dialog.nameFilters().filter("svg").first());
        driver.acceptFileDialog("pic");
        auto* messageBox = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(messageBox);
        QVERIFY(readFileBytes(path) == "old");
        messageBox->button(QMessageBox::Yes)->click();
        driver.waitForFileJobs();
        QVERIFY(readFileBytes(path).contains("<svg"));
    }

    void preservesPresetAfterRevertingShotSetup()
    {
        const UiDriver driver("classic-solo");
        driver.pressKey(Qt::Key_E);
        driver.pressKey(Qt::Key_E);
        QVERIFY(driver.getDocumentController().getState().preset == openPreset("classic-solo"));

        driver.startPlayback();
        driver.pressKey(Qt::Key_Space);
        driver.advancePlayback(0.3);
        driver.pressKey(Qt::Key_P);
        const Ball initialBall = computeFrameBall(driver.getPongFrame());
        driver.dragMouse(driver.mapCourtToWindow(initialBall.position),
                         driver.mapCourtToWindow(initialBall.position + Vec2{30, 30}));
        QVERIFY(computeFrameBall(driver.getPongFrame()) != initialBall);
        pressUndoShortcut(driver);
        QVERIFY(computeFrameBall(driver.getPongFrame()) == initialBall);
        QVERIFY(driver.getDocumentController().getState().preset == openPreset("classic-solo"));
    }
};

QTEST_MAIN(PersistenceTest)

} // namespace persistence_test

#include "persistence_test.moc"
