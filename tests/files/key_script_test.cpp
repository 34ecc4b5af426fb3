#include "app/files/key_script.h"
#include "tests/file_support.h"

namespace key_script_test {

class KeyScriptTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

private slots:
    void initTestCase() { QVERIFY(isRequestedLocaleActive()); }

    void parsesCsvDialects_data()
    {
        QTest::addColumn<QString>("text");

        QTest::newRow("canonical format") << "tick,left,right,serve,restart\n1,0,0,1,0\n15,-1,1,0,1\n";
        QTest::newRow("BOM and CRLF") << "\ufefftick,left,right,serve,restart\r\n1,0,0,1,0\r\n15,-1,1,0,1";
        QTest::newRow("comment column")
            << "tick,left,right,serve,restart,Notes\n1,0,0,1,0,\"go, now\"\n15,-1,1,0,1\n";
        QTest::newRow("comment lines")
            << "# one, two\ntick;left;right;serve;restart\n1;0;0;1;0\n# go\n15;-1;1;0;1";
        QTest::newRow("CR line endings") << "tick,left,right,serve,restart\r1,0,0,1,0\r15,-1,1,0,1";
        QTest::newRow("semicolon delimiter")
            << "sep=;\nTick;Left;Right;Serve;Restart;\n;;;;\n1;0;0;1,0;0\n\n15;-1;1;0;1;\n;;;;\n";
        QTest::newRow("tab delimiter and empty cells")
            << "tick\tleft\tright\tserve\trestart\n1\t\t\t1\n15\t-1.0\t+1\t\t1\n";
        QTest::newRow("quoted cell with comma and newline")
            << "tick,remark,left,right,serve,restart\n1,\"go,\nnow\",0,0,1,0\n15,x,-1,1,0,1\n";
        QTest::newRow("title row before header")
            << "Year 9; script,,,\ntick,left,right,serve,restart\n1,0,0,1,0\n15,-1,1,0,1\n";
        QTest::newRow("boolean literals and Unicode minus")
            << "tick,left,right,serve,restart\n1,0,0,TRUE,false\n15,−1,1,FALSE,True\n";
        QTest::newRow("extra text and time columns")
            << "time,tick,left,right,serve,restart,text\n1,1,0,0,1,0,a\n2,15,-1,1,0,1,b\n";
        QTest::newRow("commented-out row and unmatched quote in comment")
            << "tick,left,right,serve,restart\n#0,1,1,0,0\n# a,\"b\n1,0,0,1,0\n15,-1,1,0,1\n";
        QTest::newRow("quoted first cell starting with #")
            << "remarks,tick,left,right,serve,restart\n\"#1\",1,0,0,1,0\n# one, two\n\"# three, "
               "four\",,,,,\nsep=a,15,-1,1,0,1\n";
        QTest::newRow("quoted, padded and reordered columns")
            << "\"serve\", \"tick\", right, left, restart\n\"1\", 0, 0, 0, 0\n0, 15, 1, -1, 1\n";
    }

    void parsesCsvDialects()
    {
        QFETCH(QString, text);
        TimeSeries<Controls> expected;
        expected.putValue(1, {.isActionPressed = true});
        expected.putValue(15, {.direction = {-1, 1}, .isRestartPressed = true});
        QVERIFY(loadKeyScript(m_directory.writeFile("clés 1.csv", text.toUtf8()), Settings{}) == expected);
    }

    void ignoresInvalidUtf8InCommentColumn()
    {
        const auto controls =
            loadKeyScript(m_directory.writeFile("a.csv", "tick,left,remarks\n3,1,caf\xe9\n"), Settings{});
        QCOMPARE(controls.findValue(3)->direction[0], 1);
    }

    void ignoresCommentColumn_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("cell");

        QTest::newRow("text in comment column") << "remark" << "go";
        QTest::newRow("number in comment column") << "remark" << "1";
        QTest::newRow("header similar to restart") << "result" << "a miss";
        QTest::newRow("header containing serve") << "why serve" << "to begin";
        QTest::newRow("misspelled header with empty cell") << "rigth" << "";
    }

    void ignoresCommentColumn()
    {
        QFETCH(QString, header);
        QFETCH(QString, cell);
        const QString csv = "tick,left," + header + "\n3,1," + cell;
        QCOMPARE(getValueOrThrow(parseKeyScript(csv.toStdString(), Settings{})).findValue(3)->direction[0],
                 1);
    }

    void appliesTickZeroInputOnFirstTick()
    {
        TimeSeries<Controls> expected;
        expected.putValue(1, {.direction = {-1, 0}, .isActionPressed = true});
        expected.putValue(2, {.direction = {-1, 0}});
        QVERIFY(getValueOrThrow(parseKeyScript("tick,left,serve\n0,0,1\n1,-1,0", Settings{})) == expected);
    }

    void reportsLineAndCauseOfParseError_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expectedSubstrings");

        QTest::newRow("empty file") << ""
                                    << "header row|tick, left";
        QTest::newRow("header with extra word")
            << "tick,left paddle,serve\n1,0,1\n2,1,0" << "line 3|\"left paddle\"";
        QTest::newRow("ambiguous unquoted # in first cell")
            << "remarks,tick,left\n#1,1,1" << "line 2|\"#1\"|quotation marks";
        QTest::newRow("ambiguous unquoted # with invalid tick")
            << "remarks,tick,left\n#3,2O,-1" << "line 2|\"#3\"";
        QTest::newRow("misspelled header with symbol value") << "tick,left,srve\n1,0,✓" << "line 2|\"srve\"";
        QTest::newRow("header with extra word and key name value")
            << "tick,left,serve key\n1,0,space" << "line 2|\"serve key\"";
        QTest::newRow("direction values in unknown column") << "tick,serve,links\n1,1,0\n2,0,-1"
                                                            << "line 3|\"links\"";
        QTest::newRow("row length above limit")
            << "tick,left\n" + QString(200'000, ',') << "line 2|longer than";
        QTest::newRow("spreadsheet #REF! error") << "tick,left\n#REF!,1"
                                                 << "line 2|#REF!";
        QTest::newRow("spreadsheet ### overflow marker") << "tick,left\n###,1"
                                                         << "line 2|###";
        QTest::newRow("unterminated quote") << "tick,left,notes\n1,0,\"go\n2,1,x"
                                            << "line 2|never closed";
        QTest::newRow("quoted cell spanning two rows") << "tick,left,notes\n1,0,\"go\n2,1,5\"\n"
                                                       << "line 2|not closed";
        QTest::newRow("missing header") << "1,0,0,1,0"
                                        << "line 1|header row";
        QTest::newRow("shooter columns with data")
            << "tick,x,y,fire,restart\n1,-1,0,0,0" << "line 2|\"x\"|left";
        QTest::newRow("shooter header without data") << "tick,x,y" << "line 1|\"x\"|left";
        QTest::newRow("misspelled header with numeric value")
            << "tick,left,rigth\n1,0,1" << "line 2|\"rigth\"|right";
        QTest::newRow("misspelled header with text value")
            << "tick,left,rigth\n1,0,up" << "line 2|\"rigth\"|right";
        QTest::newRow("direction out of range") << "tick,left\n\n1,2"
                                                << "line 3|left|-1 to 1";
        QTest::newRow("decreasing tick") << "tick,left\n5,1\n4,0"
                                         << "line 3|tick|from 6";
        QTest::newRow("ambiguous comma separator") << "tick;left\n1,000;1"
                                                   << "line 2|comma";
        QTest::newRow("ambiguous period separator") << "tick;left\n2.000;1"
                                                    << "line 2|thousand";
        QTest::newRow("more cells than headers") << "tick,left\n1,0,1"
                                                 << "line 2|more cells";
    }

    void reportsLineAndCauseOfParseError()
    {
        QFETCH(QString, text);
        QFETCH(QString, expectedSubstrings);
        VERIFY_CONTAINS_ALL(captureInputError([&] {
                                return loadKeyScript(m_directory.writeFile("bad.csv", text.toUtf8()),
                                                     Settings{});
                            }),
                            "bad.csv|" + expectedSubstrings);
    }
};

QTEST_GUILESS_MAIN(KeyScriptTest)

} // namespace key_script_test

#include "key_script_test.moc"
