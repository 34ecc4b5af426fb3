#include "app/cli/command_line.h"
#include "app/files/link.h"
#include "tests/sample_presets.h"
#include "tests/ui/ui_driver.h"

#include <QProcess>
#include <QSignalSpy>

namespace safe_defaults_test {

class DataIntegrityAndPrivacyTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    static QFileInfoList listRecoveryFiles(const TemporaryDirectory& homeDirectory)
    {
        return QDir(homeDirectory.filePath("ponglab/recovery")).entryInfoList({"*.new", "*.seen"});
    }

    static void waitForRecoveryFileUpdate(const UiDriver& driver)
    {
        QTRY_VERIFY(driver.getContext().getFileController()->getRecoveryController()->isUpToDate());
    }

    /// Sets the document title to `title`, then destroys the window without `close()`, so that the recovery
    /// file remains in `homeDirectory`.
    static void simulateCrashWithUnsavedTitle(const TemporaryDirectory& homeDirectory, const QString& title)
    {
        const UiDriver driver("classic-solo", homeDirectory.path());
        driver.setTitle(title);
        waitForRecoveryFileUpdate(driver);
    }

    static void typeUncommittedText(const UiDriver& driver, const QString& name, const QString& text)
    {
        driver.clickItem(name);
        driver.typeText(text);
    }

    /// Returns the concatenated `text` properties of the outermost `QQuickText` items in the subtree of
    /// `item`. Omits items whose `textFormat` is not `Qt::PlainText`, because they can interpret markup.
    static QString collectPlainText(const QQuickItem& item)
    {
        if (item.inherits("QQuickText"))
            return item.property("textFormat").toInt() == Qt::PlainText ? item.property("text").toString()
                                                                        : QString();
        QString text;
        for (const QQuickItem* child : item.childItems())
            text += collectPlainText(*child);
        return text;
    }

    static QString getSpinBoxText(const QQuickItem& spinBox)
    {
        return spinBox.property("contentItem").value<QQuickItem*>()->property("text").toString();
    }

    static QString readPdfText(const QString& path)
    {
        QProcess process;
        process.start("pdftotext", {path, "-"});
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

private slots:
    void init() { failOnQmlWarnings(); }
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void marksOnlyUserFileUnsavedAfterCommandLineOverrides()
    {
        const auto loadWithOverrides = [](const QString& source) {
            return cli::parseCommandLine(
                       {"ponglab", source.toStdString(), "--seed", "7", "--set", "right.delay=10"})
                .windowOptions->source.loadStartupDocument();
        };
        QVERIFY(!UiDriver(loadWithOverrides("classic-solo")).getDocumentController().hasUnsavedChanges());
        const UiDriver driver(loadWithOverrides(m_directory.writeFile("sleepy.toml", delayedOpponentPreset)));
        QVERIFY(driver.getWindow().title().startsWith('*'));
        waitForRecoveryFileUpdate(driver);
        QCOMPARE(driver.getContext().getFileController()->getRecoveryController()->getEntryLabels(),
                 QStringList());
    }

    void marksDocumentUnsavedWhileFileIsInvalid()
    {
        const UiDriver driver(m_directory.writeFile("sleepy.toml", delayedOpponentPreset));
        m_directory.writeFile("sleepy.toml", "[right");
        QTRY_VERIFY(driver.getDocumentController().hasUnsavedChanges());
        m_directory.writeFile("sleepy.toml", "title = 'Fixed'");
        QTRY_COMPARE(driver.getDocumentController().getTitle(), "Fixed");
        QVERIFY(!driver.getDocumentController().hasUnsavedChanges());
    }

    void mergesExternalCommentDuringTextEdit()
    {
        const QString path = m_directory.writeFile("sleepy.toml", delayedOpponentPreset);
        const UiDriver driver(path);
        driver.goToStep(2);
        driver.clickItem("editLessonButton");
        driver.submitPastedText("stepText", "Mine");
        m_directory.writeFile("sleepy.toml", "# theirs\n" + delayedOpponentPreset);
        QTRY_COMPARE(driver.getDocumentController().getSavedState().fingerprint, readFileFingerprint(path));
        QVERIFY(!driver.findItem("confirmationLabel"));
        driver.pressSaveShortcut();
        QCOMPARE(
            readFileBytes(path),
            "# theirs\n" +
                QByteArray(delayedOpponentPreset).replace("With half the delay, it gets there.", "Mine"));
    }

    void ignoresReturnAndSpaceKeysInConflictDialog()
    {
        const UiDriver driver(m_directory.writeFile("sleepy.toml", delayedOpponentPreset));
        driver.setTitle("Mine");
        driver.pressKey(Qt::Key_B, Qt::ControlModifier);
        typeUncommittedText(driver, "dialogTextArea", "half a name");
        m_directory.writeFile("sleepy.toml", "title = 'Theirs'");
        VERIFY_CONTAINS_ALL(driver.getItemText("confirmationLabel"), "Another program");
        driver.pressKey(Qt::Key_Return);
        driver.pressKey(Qt::Key_Space);
        QVERIFY(driver.findItem("confirmationLabel"));
        QCOMPARE(driver.getDocumentController().getTitle(), "Mine");
        QCOMPARE(driver.getItemText("dialogTextArea"), "half a name");
    }

    void promptsForNewPathWhenSavingLatin1Script()
    {
        const QByteArray bytes = "-- caf\xe9\naim = ball.y\n";
        const QString path = m_directory.writeFile("latin1.lua", bytes);
        const UiDriver driver(path);
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "latin1.lua|UTF-8|line 1");
        driver.replaceItemText("codeTextArea", "aim = 3");
        driver.pressKey(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS_ALL(UiDriver::waitForFileDialog().selectedFiles().join(' '), "latin1-utf8");
        QCOMPARE(readFileBytes(driver.acceptFileDialog("copy.lua")), "aim = 3");
        QCOMPARE(readFileBytes(path), bytes);
    }

    void reportsUnwritablePreferencesOnce()
    {
        TemporaryDirectory homeDirectory;
        homeDirectory.writeFile("file", "");
        const UiDriver driver("classic-solo", homeDirectory.filePath("file"));
        const QSignalSpy notificationSpy(driver.getContext().getNotifier(), &Notifier::notificationPosted);
        driver.pressKey(Qt::Key_D);
        driver.pressKey(Qt::Key_3, Qt::ControlModifier);
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"),
                            "ponglab.ini|" + qt_error_string(ENOTDIR));
        QCOMPARE(notificationSpy.count(), 1);
    }

    void preservesRecoveryFilesWhenDiscardingOverrides()
    {
        const TemporaryDirectory homeDirectory;
        simulateCrashWithUnsavedTitle(homeDirectory, "Crashed");
        const QFileInfo recoveryFile = listRecoveryFiles(homeDirectory).at(0);
        for (int fileIndex = 0; fileIndex < 11; ++fileIndex)
            QVERIFY(QFile::copy(recoveryFile.filePath(),
                                recoveryFile.dir().filePath(QString::number(fileIndex) + ".seen")));

        const UiDriver driver("unfold-the-court", homeDirectory.path());
        driver.goToStep(1);
        driver.setSetting("right.speed", "3");
        driver.selectPreset("Speed Cap");
        QTRY_COMPARE(driver.getDocumentController().getTitle(), "Speed Cap");
        waitForRecoveryFileUpdate(driver);
        QCOMPARE(listRecoveryFiles(homeDirectory).size(), 12);
        QCOMPARE(driver.getContext()
                     .getFileController()
                     ->getRecoveryController()
                     ->getEntryLabels()
                     .filter("Crashed")
                     .size(),
                 12);
    }

    void ignoresPointerOnlyInputForMatchRecovery()
    {
        const AnySettings settings = loadPresetSettings("predicts-the-bounce", "start.velocity=1,1");
        const auto hasMatch = [&](const Controls& controls) {
            LoadedDocument loadedDocument = openDocument("predicts-the-bounce");
            AnyInputs inputs{settings};
            inputs.controls.putValue(1, controls);
            loadedDocument.document.mainRecording.timeline = simulateTimeline(inputs, 300);
            return computeRecoveryMetadata(loadedDocument).hasUnsavedMatch;
        };
        QVERIFY(!hasMatch({.pointerY = 20}));
        QVERIFY(hasMatch({.pointerY = 20, .isActionPressed = true}));
    }

    void createsOwnerOnlyRecoveryFileAndDeletesItOnDiscard()
    {
        for (const bool shouldQuit : {true, false}) {
            const TemporaryDirectory homeDirectory;
            const UiDriver driver("classic-solo", homeDirectory.path());
            driver.setTitle("Mine");
            waitForRecoveryFileUpdate(driver);
            constexpr QFile::Permissions nonOwnerPermissions =
                QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther;
            QCOMPARE(listRecoveryFiles(homeDirectory).at(0).permissions() & nonOwnerPermissions,
                     QFile::Permissions());

            if (shouldQuit)
                QVERIFY(!driver.getWindow().close());
            else
                driver.selectPreset("Speed Cap");
            driver.clickItem("dialogAlternateButton");
            waitForRecoveryFileUpdate(driver);
            QCOMPARE(listRecoveryFiles(homeDirectory), QFileInfoList());
        }
    }

    void listsRecoveryFileUnlessLockedByRunningInstance()
    {
        TemporaryDirectory homeDirectory;
        simulateCrashWithUnsavedTitle(homeDirectory, "Crashed");
        homeDirectory.writeFile("ponglab/recovery/" + listRecoveryFiles(homeDirectory).at(0).fileName() +
                                    ".lock",
                                "1234\nponglab\nanother-computer\nmachine-id\nboot-id\n");
        const UiDriver runningDriver("classic-solo", homeDirectory.path());
        runningDriver.setTitle("Live");
        waitForRecoveryFileUpdate(runningDriver);

        const UiDriver driver("unfold-the-court", homeDirectory.path());
        VERIFY_CONTAINS_ALL(driver.getItemText("recoverButton 0"), "Crashed");
        QCOMPARE(driver.getContext().getFileController()->getRecoveryController()->getEntryLabels().size(),
                 1);
    }

    void reportsCorruptRecoveryFile()
    {
        TemporaryDirectory homeDirectory;
        QVERIFY(QDir(homeDirectory.path()).mkpath("ponglab/recovery"));
        homeDirectory.writeFile("ponglab/recovery/damaged.new", "");
        VERIFY_CONTAINS_ALL(UiDriver("classic-solo", homeDirectory.path()).getItemText("notificationLabel"),
                            "could not be read|damaged.seen");
    }

    void showsRecoveryTitleVerbatimInFileMenu()
    {
        const TemporaryDirectory homeDirectory;
        const QString title = "Q&A: 7A/7B & R&D <i>x</i>";
        simulateCrashWithUnsavedTitle(homeDirectory, title);
        for (int fileIndex = 0; fileIndex < 6; ++fileIndex)
            Preferences().addRecentFile(m_directory.writeFile(QString::number(fileIndex) + ".toml", ""));
        const UiDriver driver("unfold-the-court", homeDirectory.path());
        QCOMPARE(driver.getContext().getPreferences()->recentFiles.size(), 6);
        VERIFY_CONTAINS_ALL(collectPlainText(driver.waitForItem("recoverButton 0")), title);

        driver.clickItem("fileMenuButton");
        VERIFY_CONTAINS_ALL(collectPlainText(driver.waitForItem("recoveryMenuItem 0")), title);
        driver.clickItem("recoveryMenuItem 0");
        QTRY_COMPARE(driver.getDocumentController().getTitle(), title);
    }

    void parsesGroupSeparatorAndRejectsInvalidSpinBoxInput()
    {
        QLocale::setDefault(QLocale("es_ES"));
        const UiDriver driver("zero-player-standard");
        driver.seekToTick(3000);
        driver.seekToTick(30);
        driver.pressKey(Qt::Key_G, Qt::ControlModifier);
        const auto getLastTick = [&] {
            return driver.getContext().getGifExportController()->buildClip().range.lastTick;
        };
        typeUncommittedText(driver, "gifLastTickField", "1.200");
        driver.clickItem("gifSummaryLabel");
        QCOMPARE(getLastTick(), 1200);

        for (const QString text : {"3001", "100,5", "many"}) {
            typeUncommittedText(driver, "gifLastTickField", text);
            text == "many" ? driver.pressKey(Qt::Key_Return) : driver.clickItem("dialogAcceptButton");
            VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "Last tick|to 3000");
            QCOMPARE(QApplication::activeModalWidget(), nullptr);
            QCOMPARE(getLastTick(), 1200);
            QCOMPARE(getSpinBoxText(driver.waitForItem("gifLastTickField")), "1200");
        }
    }

    void showsFullPrecisionAndRejectsAmbiguousNumber()
    {
        QLocale::setDefault(QLocale("es_ES"));
        const UiDriver driver("zero-player-standard");
        driver.submitFieldText("right.bias field", "0,1234567");
        QCOMPARE(driver.getItemText("right.bias field"), "0,1234567");
        driver.submitFieldText("right.speed field", "1.250");
        QCOMPARE(driver.getPongFrame().settings.right.speed, 1.25);
        driver.submitFieldText("right.paddle_height field", "1.250");
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "two ways|1250|1,25");

        driver.clickItem("tab Experiment");
        driver.submitFieldText("sweepValuesField", "0,1");
        driver.clickItem("runSweepButton");
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "\"0,1\"|semicolons");
    }

    void rejectsOversizedCaption()
    {
        const UiDriver driver("zero-player-standard");
        driver.pressKey(Qt::Key_G, Qt::ControlModifier);
        typeUncommittedText(driver, "gifCaptionField", QString(maxCaptionLength + 1, 'a'));
        driver.clickItem("dialogAcceptButton");
        VERIFY_CONTAINS_ALL(driver.getItemText("notificationLabel"), "301 characters|300");
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
    }

    void includesSlideNotesOnlyWhenRequested()
    {
        const UiDriver driver(
            m_directory.writeFile("notes.toml", "[[lesson]]\ntext = 'Question'\nnotes = 'Answer key'"));
        for (int fileIndex = 0; const bool includesNotes : {false, true, false}) {
            driver.clickItem("fileMenuButton");
            driver.clickItem("saveSlidesMenuItem");
            if (includesNotes)
                driver.clickItem("includeNotesCheckBox");
            driver.clickItem("dialogAcceptButton");
            const QString text = readPdfText(driver.acceptFileDialog(QString::number(fileIndex++) + ".pdf"));
            VERIFY_CONTAINS_ALL(text, "Question");
            QCOMPARE(text.contains("Answer key"), includesNotes);
        }
    }

    void hidesNotesOfSubsequentLessonsInStudentView()
    {
        const UiDriver driver(buildLink(openDocument("unfold-the-court"), "https://school.example/"));
        driver.pressKey(Qt::Key_PageDown);
        QVERIFY(!driver.findItem("notesChip"));
        driver.selectPreset("Wrong on Purpose");
        QTRY_COMPARE(driver.getDocumentController().getTitle(), "Wrong on Purpose");
        QVERIFY(!driver.getDocumentController().hasNotes());

        driver.openFile(m_directory.writeFile("notes.toml", "[[lesson]]\nnotes = 'Mine'"));
        QTRY_VERIFY(driver.getDocumentController().hasNotes());
    }
};

QTEST_MAIN(DataIntegrityAndPrivacyTest)

} // namespace safe_defaults_test

#include "safe_defaults_test.moc"
