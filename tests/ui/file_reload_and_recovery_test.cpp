#include "tests/sample_presets.h"
#include "tests/ui/ui_driver.h"

namespace file_reload_and_recovery_test {

class FileReloadAndRecoveryTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

private slots:
    void init() { failOnQmlWarnings(); }

    void reloadsChangedFileOrReportsConflict()
    {
        const QByteArray extendedPreset = delayedOpponentPreset + "\n[[lesson]]\ntext = 'Third'\n";
        const UiDriver driver(m_directory.writeFile("sleepy.toml", delayedOpponentPreset));
        driver.goToStep(2);
        const QString path =
            m_directory.writeFile("sleepy.toml", QByteArray(extendedPreset).replace("= 25", "= 20"));
        QTRY_COMPARE(driver.getContext().getLessonController()->getStepCount(), 3);
        QCOMPARE(driver.getContext().getLessonController()->getStepNumber(), 2);
        QCOMPARE(driver.getPongFrame().settings.right.reactionDelayTicks, 20);

        driver.setTitle("Mine");
        m_directory.writeFile("sleepy.toml", extendedPreset);
        VERIFY_CONTAINS_ALL(driver.getItemText("confirmationLabel"), "Another program");
        driver.clickItem("dialogCancelButton");
        driver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), extendedPreset);
        driver.clickItem("dialogAcceptButton");
        QCOMPARE(driver.getDocumentController().getTitle(), "Sleepy Opponent");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getDocumentController().getTitle(), "Mine");
    }

    void preservesExternalCommentAndOverridesOnReload()
    {
        const QString path = m_directory.writeFile("sleepy.toml", delayedOpponentPreset);
        const UiDriver driver(path);
        driver.goToStep(1);
        driver.playPastStepEnd();
        driver.submitFieldText("right.speed field", "3");
        m_directory.writeFile("sleepy.toml", "# new\n" + delayedOpponentPreset);
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "loaded again");
        QCOMPARE(driver.getPongFrame().settings.right.speed, 3);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        driver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), "# new\n" + delayedOpponentPreset);
    }

    void discardsTextEditOfExternallyDeletedStep()
    {
        const UiDriver driver(m_directory.writeFile("sleepy.toml", delayedOpponentPreset));
        driver.goToStep(2);
        driver.clickItem("editLessonButton");
        driver.submitPastedText("stepText", "Mine");
        m_directory.writeFile("sleepy.toml",
                              delayedOpponentPreset.left(delayedOpponentPreset.indexOf("# Ask")));
        driver.clickItem("dialogAcceptButton");
        QTRY_VERIFY(!driver.findItem("dialogAcceptButton"));
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());
        QVERIFY(driver.getItemText("stepTextArea") != "Mine");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getItemText("stepTextArea"), "Mine");
    }

    void marksDocumentUnsavedAfterFileDeletion()
    {
        const QString path = m_directory.writeFile("sleepy.toml", delayedOpponentPreset);
        const UiDriver driver(path);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(driver.getDocumentController().hasUnsavedChanges());
        driver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), delayedOpponentPreset);
    }

    void recoversMatchAfterPresetSwitchOrQuit()
    {
        const TemporaryDirectory homeDirectory;
        TimeSeries<Controls> recordedControls;
        {
            const UiDriver driver("classic-solo", homeDirectory.path());
            driver.pressKey(Qt::Key_Space);
            driver.advancePlayback(3);
            recordedControls = driver.getPlayhead().getTimeline().getControls();
            driver.selectPreset("Speed Cap");
            QTRY_COMPARE(driver.getDocumentController().getTitle(), "Speed Cap");
            driver.clickItem("recoverButton 0");
            QTRY_COMPARE(driver.getDocumentController().getTitle(), "Classic Solo");
            driver.getWindow().close();
            QTRY_VERIFY(!driver.getWindow().isVisible());
        }
        const UiDriver restartedDriver("unfold-the-court", homeDirectory.path());
        VERIFY_CONTAINS_ALL(restartedDriver.getItemText("recoverButton 0"), "Your match|Classic Solo");
        restartedDriver.clickItem("recoverButton 0");
        QTRY_VERIFY(restartedDriver.getPlayhead().getTimeline().getControls() == recordedControls);
        QVERIFY(!recordedControls.empty());
        QVERIFY(restartedDriver.getPlayhead().getTimeline().getEndTick() >= 180);
    }

    void restoresDocumentAfterCrash()
    {
        const TemporaryDirectory homeDirectory;
        const QString path = m_directory.writeFile("sleepy.toml", delayedOpponentPreset);
        {
            // Simulates a crash: `driver` destroys the window without `close()`, so the recovery file
            // remains.
            const UiDriver driver(path, homeDirectory.path());
            driver.expandPanels();
            driver.submitFieldText("right.bias field", "0.2");
            driver.pressKey(Qt::Key_PageDown);
            driver.playPastStepEnd();
            driver.submitFieldText("right.speed field", "3");
            QTRY_VERIFY(driver.getContext().getFileController()->getRecoveryController()->isUpToDate());
        }
        const UiDriver restartedDriver("unfold-the-court", homeDirectory.path());
        restartedDriver.clickItem("recoverButton 0");
        QTRY_COMPARE(restartedDriver.getContext().getLessonController()->getStepNumber(), 1);
        QCOMPARE(restartedDriver.getPongFrame().settings.right.speed, 3);
        restartedDriver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), QByteArray(delayedOpponentPreset).replace("0.05", "0.2"));
    }

    void reportsConflictIfFileChangedBeforeRecovery()
    {
        const TemporaryDirectory homeDirectory;
        const QString path = m_directory.writeFile("sleepy.toml", delayedOpponentPreset);
        {
            const UiDriver driver(path, homeDirectory.path());
            driver.setTitle("Mine");
            QTRY_VERIFY(driver.getContext().getFileController()->getRecoveryController()->isUpToDate());
        }
        const QByteArray newerPreset = delayedOpponentPreset + "\n[[lesson]]\ntext = 'Third'\n";
        m_directory.writeFile("sleepy.toml", newerPreset);
        const UiDriver restartedDriver("speed-cap", homeDirectory.path());
        restartedDriver.clickItem("recoverButton 0");
        VERIFY_CONTAINS_ALL(restartedDriver.getItemText("confirmationLabel"), "Another program");
        restartedDriver.clickItem("dialogCancelButton");
        restartedDriver.pressSaveShortcut();
        QCOMPARE(readFileBytes(path), newerPreset);
        QCOMPARE(restartedDriver.getDocumentController().getTitle(), "Mine");
    }

    void recoversVolunteerStepAndRetainsEditsOnLanguageChange()
    {
        const TemporaryDirectory homeDirectory;
        {
            const UiDriver driver("wrong-on-purpose", homeDirectory.path());
            driver.setTitle("Mine");
            driver.goToStep(4);
            QTRY_VERIFY_WITH_TIMEOUT(!driver.getContext().getVolunteerController()->isTuningOpponent(),
                                     60'000);
            QTRY_VERIFY(driver.getContext().getFileController()->getRecoveryController()->isUpToDate());
        }
        const UiDriver restartedDriver("unfold-the-court", homeDirectory.path());
        restartedDriver.clickItem("recoverButton 0");
        QTRY_COMPARE(restartedDriver.getContext().getLessonController()->getStepNumber(), 4);
        QVERIFY(!restartedDriver.getDocumentController().hasUncommittedSessionChanges());
        restartedDriver.clickItem("viewMenuButton");
        restartedDriver.clickItem("languageMenuItem en");
        QCoreApplication::processEvents();
        QCOMPARE(restartedDriver.getDocumentController().getTitle(), "Mine");
    }
};

QTEST_MAIN(FileReloadAndRecoveryTest)

} // namespace file_reload_and_recovery_test

#include "file_reload_and_recovery_test.moc"
