#include "tests/app/process_runner.h"
#include "tests/gif_decoder.h"

#include <QXmlStreamReader>

#include <csignal>
#include <fstream>

namespace cli_edge_case_test {

class CliEdgeCaseTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    ProcessResult runCommand(const QString& arguments) { return runProgram(m_directory, arguments); }

    ProcessResult runShellScript(const QString& script)
    {
        m_directory.writeFile("script.sh", script.toUtf8());
        return runProgram(m_directory, "script.sh \"" PROGRAM_PATH "\"", "bash");
    }

private slots:
    void exportsSameImageForFromAndToOptions()
    {
        const QString command = "export zero-player-standard --format svg -o - ";
        QCOMPARE(runCommand(command + "--to 150").standardOutput,
                 runCommand(command + "--from 150").standardOutput);
        QVERIFY(runCommand(command + "--to 150").standardOutput != runCommand(command).standardOutput);
    }

    void exportsTwoFramesForShortClip()
    {
        for (const char* range : {"--to 39 --fps 2", "--to 1 --fps 1", "--to 1"}) {
            const QString command =
                QString("export unfold-the-court --size 320x180 -o - %1 --format ").arg(range);
            int frameCount = 0;
            decodeGif(runCommand(command + "gif").standardOutput,
                      [&](const QImage&, int, int) { ++frameCount; });
            QCOMPARE(frameCount, 2);
            QCOMPARE(runCommand(command + "rgb").standardOutput.size(), 2 * 320 * 180 * 3);
        }
    }

    void rejectsSlideExportWithFailingScript()
    {
        m_directory.writeFile("undefined-name.lua", "aim = ball.y + speeed");
        const ProcessResult result =
            runCommand("export write-an-opponent --right undefined-name.lua -o s.pdf");
        VERIFY_CONTAINS_ALL(result.standardError, "step 1|line 1|speeed");
        QCOMPARE(result.exitCode, 2);
        QVERIFY(!m_directory.listFileNames().contains("s.pdf"));
    }

    void exportsWellFormedSvgWhenInputHasControlCharacters()
    {
        m_directory.writeFile("name.toml", R"(right.name = "Ana\u0007\uFFFF<&")");
        m_directory.writeFile("escape.lua", "print('\\27[31mmiss\\255')\naim = ball.y");
        for (const char* source : {"name.toml", "write-an-opponent --right escape.lua --from 40 --code",
                                   "classic-solo --caption \x01"}) {
            const ProcessResult result = runCommand(QString("export %1 --format svg -o -").arg(source));
            QCOMPARE(result.exitCode, 0);
            QXmlStreamReader xml(result.standardOutput);
            while (!xml.atEnd())
                xml.readNext();
            QCOMPARE(xml.errorString(), QString());
        }
    }

    void acceptsLatin1EncodedScript()
    {
        m_directory.writeFile("latin1.lua", "-- caf\xe9\naim = ball.y\nlook_again = 1\n");
        for (const char* arguments :
             {"trace latin1.lua", "export latin1.lua -o a.png", "trace classic-solo --right latin1.lua",
              "check latin1.lua --challenge follow"})
            QCOMPARE(runCommand(arguments).exitCode, 0);
    }

    void reportsEachSkippedTournamentFile()
    {
        QVERIFY(QDir(m_directory.path()).mkpath("class/nested.lua"));
        QStringList otherNames = {"nested.lua"};
        for (int fileNumber = 1; fileNumber <= 9; ++fileNumber)
            otherNames
                << QFileInfo(m_directory.writeFile(QString("class/%1.txt").arg(fileNumber), "")).fileName();
        m_directory.writeFile("class/Ana.lua", "aim = 20");
        m_directory.writeFile("class/Ben.lua", "aim = 40");
        std::ofstream(m_directory.filePath("class/Jos").toStdString() + "\xe9.lua") << "aim = 60";

        const ProcessResult directoryResult = runCommand("tournament class --matches 2");
        VERIFY_CONTAINS_ALL(directoryResult.standardError, otherNames.join('|'));
        VERIFY_CONTAINS_ALL(directoryResult.standardOutput, "Jos\ufffd,0,0,0,0,|not valid UTF-8");
        QCOMPARE(runShellScript("rmdir class/nested.lua; \"$1\" tournament class/*.lua --matches 2")
                     .standardOutput,
                 directoryResult.standardOutput);
        VERIFY_CONTAINS_ALL(runShellScript("\"$1\" check class/Jos*.lua; rm class/Jos*.lua").standardError,
                            "Jos|not valid UTF-8");
    }

    void reportsSkippedFilesWhenTournamentHasTooFewEntries()
    {
        QVERIFY(QDir(m_directory.path()).mkpath("[7A]"));
        m_directory.writeFile("[7A]/Ana.lua", "aim = 20");
        m_directory.writeFile("[7A]/Tom.lua.txt", "aim = 40");
        VERIFY_CONTAINS_ALL(runCommand("tournament [7A]").standardError, "found is 1|Tom.lua.txt");
    }

    void warnsWhenKeyScriptControlsComputerPlayer()
    {
        m_directory.writeFile("both.csv", "tick,left,right\n1,1,1\n");
        const ProcessResult result = runCommand("trace classic-solo --keys both.csv --ticks 5");
        QCOMPARE(result.exitCode, 0);
        VERIFY_CONTAINS_ALL(result.standardError, "\"right\"|computer");
    }

    void translatesSyntaxErrorWithLineAndColumn()
    {
        m_directory.writeFile("syntax.toml", "seed = 1\nright.bias 0.1\n");
        for (const char* command : {"show", "record -o a.ponglab", "trace"}) {
            const QString error =
                runCommand(QString("%1 syntax.toml --language es").arg(command)).standardError;
            VERIFY_CONTAINS_ALL(error, "syntax.toml, línea 2, columna 12|pone \"0.1\"");
            QVERIFY2(!error.contains("expected"), qPrintable(error));
        }
    }

    void reportsWriteFailureWithPathAndReason()
    {
        for (const QString arguments :
             {"export classic-solo -o full.gif", "record zero-player-standard --ticks 9000 -o full.ponglab",
              "worksheet classic-solo -o full.pdf"}) {
            const ProcessResult result = runShellScript("ulimit -f 1; \"$1\" " + arguments);
            VERIFY_CONTAINS_ALL(result.standardError,
                                arguments.section(' ', -1) + '|' + qt_error_string(EFBIG));
            QCOMPARE(result.exitCode, 1);
        }
        QCOMPARE(m_directory.listFileNames().filter(QRegularExpression(R"(^full|\.tmp)")), QStringList());
        VERIFY_CONTAINS_ALL(runShellScript("\"$1\" presets >/dev/full").standardError,
                            "standard output|" + qt_error_string(ENOSPC));
    }

    void terminatesWithReceivedSignal_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("signalNumber");

        QTest::newRow("SIGINT during sweep") << "sweep classic-solo --matches 1000000000" << SIGINT;
        QTest::newRow("SIGTERM during blocked pipe write")
            << "trace zero-player-standard --ticks 5000000" << SIGTERM;
    }

    void terminatesWithReceivedSignal()
    {
        QFETCH(QString, arguments);
        QFETCH(int, signalNumber);
        // The command in `arguments` prints only after it has installed its signal handlers, so `read` delays
        // `kill` until the handlers are installed.
        const ProcessResult result =
            runShellScript(QString("rm -f pipe; mkfifo pipe; \"$1\" %1 >pipe 2>&1 & exec 3<pipe; "
                                   "read -r -u 3; kill -%2 $!; wait $!; echo $?")
                               .arg(arguments)
                               .arg(signalNumber));
        QCOMPARE(result.standardOutput.trimmed().toInt(), 128 + signalNumber);
    }

    void reportsAdjacentIntegersForUnreachableWinRate()
    {
        const ProcessResult result =
            runCommand("tune predicts-the-bounce --vary rules.winning_score=1:21 --win-rate 0.7");
        VERIFY_CONTAINS_ALL(result.standardError,
                            "70.0% lies between two whole numbers|winning_score = 1,|winning_score = 2.");
        QCOMPARE(result.exitCode, 1);
    }

    void reportsLogicErrorAsInternalError()
    {
        VERIFY_CONTAINS_ALL(QString::fromStdString(describeException(std::out_of_range("vector::at"))),
                            "internal error|vector::at");
    }
};

QTEST_GUILESS_MAIN(CliEdgeCaseTest)

} // namespace cli_edge_case_test

#include "cli_edge_case_test.moc"
