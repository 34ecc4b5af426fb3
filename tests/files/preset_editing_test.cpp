#include "app/files/preset_file.h"
#include "app/games/game_renderers.h"
#include "tests/file_support.h"
#include "tests/random_actions.h"
#include "tests/sample_presets.h"

#include <QStringEncoder>

namespace preset_editing_test {

class PresetEditingTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    static QByteArray serializeEditedPreset(const QByteArray& sourceToml, const std::vector<Action>& actions)
    {
        Document document = createDocument(getValueOrThrow(readPreset(sourceToml, "a.toml")));
        for (const Action& action : actions)
            document = reduceDocument(document, action, 0);
        return serializePreset(document.preset, "a.toml");
    }

    static Action makeSettingsAction(std::string_view changes)
    {
        return action::ChangeSettings{parseTestAssignments(changes)};
    }

    static void addSourceFileRows()
    {
        QTest::addColumn<QByteArray>("sourceToml");
        QTest::newRow("lesson steps") << delayedOpponentPreset;
        QTest::newRow("comments") << commentedPreset;
        QTest::newRow("inline tables") << compactPreset;
        QTest::newRow("empty file") << QByteArray();
        QTest::newRow("BOM and CRLF")
            << "\xef\xbb\xbf" + QByteArray(delayedOpponentPreset).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(compactPreset)));
        QTest::newRow("format 1") << readFileBytes(getProjectPath("tests/data/format-1.toml"));
        QTest::newRow("shooter preset") << readFileBytes(getProjectPath("presets/smarter-than-1981.toml"));
    }

private slots:
    void preservesBytesOfUnmodifiedFile_data() { addSourceFileRows(); }

    void preservesBytesOfUnmodifiedFile()
    {
        QFETCH(QByteArray, sourceToml);
        QCOMPARE(serializeEditedPreset(sourceToml, {}), sourceToml);
    }

    void rewritesOnlyModifiedLines()
    {
        const auto replaceInSamplePreset = [](const char* from, const char* to) {
            return QByteArray(delayedOpponentPreset).replace(from, to);
        };
        QCOMPARE(serializeEditedPreset(delayedOpponentPreset, {makeSettingsAction("right.delay=40")}),
                 replaceInSamplePreset("delay = 50", "delay = 40"));
        QCOMPARE(serializeEditedPreset(delayedOpponentPreset, {makeSettingsAction("right.speed=3")}),
                 replaceInSamplePreset("0.05\n", "0.05\nspeed = 3\n"));
        QCOMPARE(serializeEditedPreset(
                     delayedOpponentPreset,
                     {action::GoToStep{2}, makeSettingsAction("right.delay=20"), action::CommitOverrides{}}),
                 replaceInSamplePreset("= 25", "= 20"));
        QCOMPARE(
            serializeEditedPreset(delayedOpponentPreset,
                                  {action::GoToStep{1}, action::SetStepField{&LessonStep::text, "Late."}}),
            replaceInSamplePreset("It wakes up too late.", "Late."));
        QCOMPARE(
            serializeEditedPreset(delayedOpponentPreset, {action::GoToStep{1}, action::RemoveStep{}}),
            replaceInSamplePreset("[[lesson]]\ntext = \"It wakes up too late.\"\nuntil = \"miss\"\n\n", ""));
        QCOMPARE(serializeEditedPreset(compactPreset, {makeSettingsAction("right.bias=0.3")}),
                 QByteArray(compactPreset).replace("'0.25'", "0.3"));
    }

    void preservesUnrelatedCommentsOnStepRemoval()
    {
        const QByteArray commentedOutStep = "# [[lesson]]\n# text = 'Parked'\n";
        const std::vector<Action> removalActions = {action::GoToStep{1}, action::RemoveStep{}};
        QVERIFY(serializeEditedPreset(commentedOutStep + "[[lesson]]\ntext = 'a'\n" + commentedOutStep,
                                      removalActions)
                    .count("Parked") == 2);
        const QByteArray rewrittenToml = serializeEditedPreset(
            "lesson = [{ text = '# a' }, # first\n  { text = 'b' }, # second\n]\n", removalActions);
        QCOMPARE(rewrittenToml, "# second\n[[lesson]]\ntext = \"b\"\n");
    }

    void preservesCommentsOnArrayElements_data()
    {
        QTest::addColumn<QString>("overlays");
        QTest::addColumn<QByteArray>("expectedArray");

        QTest::newRow("element added")
            << "grid,aim,path"
            << QByteArray("[ # all\n  \"grid\",  # why grid\n  # why aim\n  'Aim',\n  \"path\",\n]");
        QTest::newRow("element removed")
            << "aim" << QByteArray("[ # all\n  # why aim\n  'Aim',\n  # \"grid\",  # why grid\n]");
    }

    void preservesCommentsOnArrayElements()
    {
        QFETCH(QString, overlays);
        QFETCH(QByteArray, expectedArray);
        for (const char* lineEnding : {"\n", "\r\n"}) {
            const auto makeStepToml = [&](const QByteArray& array) {
                return ("[[lesson]]\nshow = " + array + " # end\n").toStdString();
            };
            const auto convertLineEndings = [&](const std::string& text) {
                return QByteArray::fromStdString(text).replace("\n", lineEnding);
            };
            const action::SetStepField edit{&LessonStep::overlays, parseOverlays(overlays.toStdString())};
            QCOMPARE(serializeEditedPreset(convertLineEndings(makeStepToml(
                                               "[ # all\n  \"grid\",  # why grid\n  # why aim\n  'Aim'\n]")),
                                           {action::GoToStep{1}, edit}),
                     convertLineEndings(makeStepToml(expectedArray)));
        }
    }

    void preservesCommentsOnCoordinatePair()
    {
        QCOMPARE(serializeEditedPreset("start.ball = [\n  60, # x\n  90, # y\n]\n",
                                       {makeSettingsAction("start.ball=90,60")}),
                 "start.ball = [\n  90, # x\n  60, # y\n]\n");
    }

    void preservesCommentsOnReorderedInlineSteps()
    {
        const QByteArray sourceToml =
            "lesson = [\n  # about one\n  { text = 'One' }, # after one\n  { text = 'Two' } # after two\n]\n";
        QCOMPARE(serializeEditedPreset(sourceToml, {action::MoveStep{1, 2}}),
                 "# after two\n[[lesson]]\ntext = \"Two\"\n\n# about "
                 "one\n# after one\n[[lesson]]\ntext = \"One\"\n");
    }

    void preservesCommentsWhenRemovingNestedTable()
    {
        const QByteArray sourceToml =
            "# about\n[[lesson]]\ntext = 'One' # after\n[[lesson.change]]\ntick = 5 # "
            "why\nset.right.speed = 3\n";
        Preset preset = getValueOrThrow(readPreset(sourceToml, "a.toml"));
        preset.lesson[0].changes = {};
        QCOMPARE(serializePreset(preset, "a.toml"), "# about\n[[lesson]]\ntext = 'One' # after\n# why\n");
    }

    void usesExistingLineEndingForInsertedLine()
    {
        const QByteArray sourceToml = QByteArray(commentedPreset).replace("\n", "\r\n");
        QCOMPARE(serializeEditedPreset(sourceToml, {makeSettingsAction("right.bias=0.3")}),
                 QByteArray(sourceToml).replace("easy\r\n", "easy\r\nbias = 0.3\r\n"));
    }

    void roundTripsPresetAfterRandomActions_data() { addSourceFileRows(); }

    void roundTripsPresetAfterRandomActions()
    {
        QFETCH(QByteArray, sourceToml);
        const QString path = m_directory.filePath("a.toml");
        for (Seed seed = 0; seed < 8; ++seed) {
            UndoHistory history(openDocument(m_directory.writeFile("a.toml", sourceToml)).document);
            RandomActionDriver generator(seed, history);
            for (int actionIndex = 0; actionIndex < 30; ++actionIndex) {
                generator.applyRandomAction(seed % 2 == 0);
                const Preset& preset = history.getDocument().preset;
                const QByteArray bytes = serializePreset(preset, path);
                QVERIFY2(getValueOrThrow(readPreset(bytes, path)) == preset, bytes);
                QCOMPARE(bytes.contains("Parked for next week"), sourceToml.contains("Parked for next week"));
            }

            const Document& document = history.getDocument();
            const SavedState savedState = saveDocument(document, m_directory.filePath("a.ponglab"));
            const LoadedDocument reloadedDocument = openDocument(savedState.path);
            QVERIFY(reloadedDocument.document.preset == document.preset);
            QVERIFY(!reloadedDocument.savedState.hasUnsavedChanges(document));
            QVERIFY(!reloadedDocument.savedState.hasUnsavedMatch(document));
            QVERIFY(!reloadedDocument.savedState.hasUnsavedChanges(reloadedDocument.document));

            while (history.canUndo())
                history.undoAction(generator.getTick());
            saveDocument(history.getDocument(), path);
            QCOMPARE(readFileBytes(path), sourceToml);
        }
    }

    void countsGraphemeClustersForTextLimit()
    {
        const QByteArray familyEmoji = "👨‍👩‍👧";
        const auto makeStepToml = [&](int graphemeCount) {
            return "[[lesson]]\ntext = '" + familyEmoji.repeated(graphemeCount) + "'";
        };
        QCOMPARE(getValueOrThrow(readPreset(makeStepToml(2000), "a.toml")).lesson[0].text.size(),
                 2000 * familyEmoji.size());
        VERIFY_CONTAINS_ALL(
            captureInputError([&] { return getValueOrThrow(readPreset(makeStepToml(2001), "a.toml")); }),
            "2000");
    }
};

QTEST_GUILESS_MAIN(PresetEditingTest)

} // namespace preset_editing_test

#include "preset_editing_test.moc"
