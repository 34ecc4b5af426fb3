#include "app/files/script_file.h"
#include "core/document/actions.h"
#include "tests/file_support.h"

#include <QStringEncoder>

namespace script_file_test {

class ScriptFileTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    static Document replaceScript(const Document& document, const std::string& script)
    {
        return reduceDocument(document, action::ChangeSettings{{{"right.script", script}}}, 0);
    }

private slots:
    void preservesEncodingAndLineEndings_data()
    {
        QTest::addColumn<QByteArray>("original");
        QTest::addColumn<QByteArray>("expected");
        const auto encodeUtf16 = [](const QString& text) {
            return QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        };

        QTest::newRow("LF") << QByteArray("-- é\naim = 1\n") << QByteArray("-- é\naim = 2\n");
        QTest::newRow("CRLF") << QByteArray("-- é\r\naim = 1\r\n") << QByteArray("-- é\r\naim = 2\r\n");
        QTest::newRow("CR") << QByteArray("-- é\raim = 1\r") << QByteArray("-- é\raim = 2\r");
        QTest::newRow("BOM") << QByteArray("\ufeff-- é\naim = 1\n") << QByteArray("\ufeff-- é\naim = 2\n");
        QTest::newRow("UTF-16") << encodeUtf16("-- é\r\naim = 1\r\n") << encodeUtf16("-- é\r\naim = 2\r\n");
    }

    void preservesEncodingAndLineEndings()
    {
        QFETCH(QByteArray, original);
        QFETCH(QByteArray, expected);
        const QString path = m_directory.writeFile("a.lua", original);
        const Document document = openDocument(path).document;
        saveDocument(document, path);
        QCOMPARE(readFileBytes(path), original);

        const SavedState savedState = saveDocument(replaceScript(document, "-- é\naim = 2\n"), path);
        QCOMPARE(readFileBytes(path), expected);
        QCOMPARE(savedState.fingerprint, readFileFingerprint(path));
    }

    void opensLatin1ScriptAndRecordsFirstInvalidLine()
    {
        const LoadedDocument loadedDocument =
            openDocument(m_directory.writeFile("a.lua", "aim = 1\n-- caf\xe9\n"));
        QCOMPARE(getDraftOrScriptText(loadedDocument.document.getEffectiveSettings()),
                 "aim = 1\n-- caf\ufffd\n");
        QCOMPARE(loadedDocument.savedState.firstInvalidLine, 2);
    }

    void storesWrittenScriptInSavedState()
    {
        const QString path = m_directory.writeFile("a.lua", "aim = 1\n");
        const Document originalDocument = openDocument(path).document;
        const Document documentWithStepScript = reduceDocument(
            originalDocument, action::AddStep{{.settings = {{"right.script", "aim = 2\n"}}}}, 0);
        const SavedState savedState = saveDocument(documentWithStepScript, path);
        QCOMPARE(readFileBytes(path), "aim = 2\n");
        QCOMPARE(getDraftOrScriptText(resolveSettings(savedState.preset)), readFileBytes(path).toStdString());
        QVERIFY(savedState.hasUnsavedChanges(originalDocument));
    }
};

QTEST_GUILESS_MAIN(ScriptFileTest)

} // namespace script_file_test

#include "script_file_test.moc"
