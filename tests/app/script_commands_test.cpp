#include "app/files/replay.h"
#include "app/files/script_file.h"
#include "core/experiment/challenges.h"
#include "tests/app/process_runner.h"
#include "tests/sample_scripts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

namespace script_commands_test {

class ScriptCommandsTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    ProcessResult runCommand(const QString& arguments) { return runProgram(m_directory, arguments); }

private slots:
    void initTestCase()
    {
        m_directory.writeFile("fold.lua", foldScript.c_str());
        m_directory.writeFile("beatable.lua", beatableScript.c_str());
        m_directory.writeFile("python.lua", "x = 1\nif coming:\n  aim = 3");
        m_directory.writeFile("early.lua", "\naim = bal.y");
        m_directory.writeFile("late.lua", "aim = 90\nif tick > 400 then aim = bal.y end");
    }

    void reproducesEachPredictorWithExampleScript()
    {
        PcgGenerator random(3);
        for (const pong::PredictorDescriptor& info : pong::builtInPredictors) {
            const script::Script example = loadExampleScript(info.name);
            QVERIFY(!pong::runScriptSmokeTest(example));
            QVERIFY(std::ranges::count(*example, '\n') <= 15);
            for (int shotIndex = 0; shotIndex < 500; ++shotIndex) {
                Settings settings = castToPong(generateRandomSettings(shotIndex / 10, "pong"));
                const Ball ball{
                    {std::lerp(getContactX(settings, Side::Left), getContactX(settings, Side::Right),
                               random.generateUniformSample()),
                     std::lerp(getBallYRange(settings).min, getBallYRange(settings).max,
                               random.generateUniformSample())},
                    {(shotIndex % 2 == 0 ? 1 : -1) * settings.court.width /
                         (10 + 200 * random.generateUniformSample()),
                     shotIndex % 7 == 0
                         ? 0
                         : getBallYRange(settings).getLength() * (random.generateUniformSample() - 0.5) / 9}};
                settings.startPlacement = {ball, {{settings.court.height / 2, settings.court.height / 2}}};
                const auto expected =
                    predictLanding(info.predictor, makePredictorInput(ball, settings, ball.getReceiver()));
                const auto aim = executeScript(example, makeScriptInput({}, pong::createMatch(settings).world,
                                                                        settings, ball.getReceiver()))
                                     .aim;
                QVERIFY2(aim.has_value() == expected.has_value(), std::string(info.name).c_str());
                QVERIFY2(isNear(aim.value_or(0), expected.value_or(0), 1e-6), std::string(info.name).c_str());
            }
        }
    }

    void usesStarterScriptAndChallengeSettingsInLesson()
    {
        const Preset preset = openPreset(challengesPresetId);
        QCOMPARE(getDraftOrScriptText(resolveSettings(preset)), *loadExampleScript("starter"));
        QVERIFY(buildStepInputs(preset.lesson.rbegin()[1], resolveSettings(preset)).settings ==
                pong::copySettingsWithScript(pong::makeChallengeSettings(Challenge::Boss), Side::Right,
                                             loadExampleScript("starter")));
    }

    void restoresScriptStateFromReplayWithoutExecution()
    {
        QCOMPARE(
            runCommand(
                "record zero-player-standard --left beatable.lua --right fold.lua --ticks 900 -o a.ponglab")
                .exitCode,
            0);
        QCOMPARE(runCommand("trace a.ponglab").standardOutput,
                 runCommand("trace zero-player-standard --left beatable.lua --right fold.lua --ticks 900")
                     .standardOutput);

        AnyTimeline timeline = openRecording(m_directory.filePath("a.ponglab")).timeline;
        const AnyTimeline continuousTimeline = simulateTimeline(timeline.getInputs(), 2000);
        timeline.extendToTick(2000);
        QVERIFY(timeline == continuousTimeline);
        QVERIFY(castToPong(timeline.computeFrame(0)).settings.left.script == beatableScript);

        ReplayLog<pong::Game> log = castTimeline<pong::Game>(timeline).getLog();
        log.inputs.settings.left.script = std::string("error('run')");
        QCOMPARE(pong::Timeline(log).getLastFrame().computeHash(),
                 castToPong(timeline.computeFrame(2000)).computeHash());
    }

    void printsScriptPredictionForEachSide()
    {
        for (const char* ball : {"106,40,2,3 --right", "214,40,-2,3 --left"}) {
            const ProcessResult result =
                runCommand(QString("predict classic-solo --json --ball=%1 fold.lua").arg(ball));
            const QJsonObject json = QJsonDocument::fromJson(result.standardOutput).object();
            QVERIFY2(json["prediction"].toDouble() == 12, result.standardOutput);
            QVERIFY2(json["method"] == "script", result.standardOutput);
        }
        VERIFY_CONTAINS_ALL(
            runCommand("predict classic-solo --right fold.lua --ball=106,40,2,3").standardOutput,
            "340|Prediction|12");
    }

    void reportsScriptErrorWithLineNumber()
    {
        for (const char* command : {"trace", "sweep", "record -o b.ponglab", "export -o b.gif"}) {
            for (const char* file : {"python.lua", "late.lua"}) {
                const ProcessResult result =
                    runCommand(QString("%1 zero-player-standard --right %2").arg(command, file));
                QVERIFY2(result.exitCode == 2, qPrintable(result.standardError));
                QVERIFY2(result.standardOutput.isEmpty(), qPrintable(result.standardError));
                QVERIFY2(result.standardError.contains("line 2"), qPrintable(result.standardError));
            }
        }
        for (const char* command : {"sweep python.lua", "trace python.lua",
                                    "export write-an-opponent --right early.lua --step 1 -o b.gif"})
            VERIFY_CONTAINS_ALL(runCommand(command).standardError, "line 2");
        QVERIFY(!m_directory.listFileNames().contains("b.gif"));
    }

    void includesScriptSourceInExportAndShowOutput()
    {
        VERIFY_CONTAINS_ALL(
            runCommand("export unfold-the-court --right fold.lua --code --format svg -o -").standardOutput,
            ">walls.high<|>u = 140<|>aim = 40<");
        m_directory.writeFile("shown.toml",
                              runCommand("show classic-solo --right beatable.lua").standardOutput);
        QCOMPARE(getDraftOrScriptText(resolveSettings(openPreset(m_directory.filePath("shown.toml")))),
                 beatableScript);
    }

    void reportsChallengeResultInExitCode()
    {
        QCOMPARE(runCommand("check fold.lua --challenge any-bounce").exitCode, 0);
        QCOMPARE(runCommand("check late.lua --challenge boss").exitCode, 1);
        QCOMPARE(runCommand("check python.lua").exitCode, 2);
        const ProcessResult result = runCommand("check fold.lua --json");
        QString passedIds;
        for (const QJsonValue challenge :
             QJsonDocument::fromJson(result.standardOutput)["challenges"].toArray())
            passedIds += challenge["passed"].toBool() ? challenge["id"].toString() + ' ' : "";
        QVERIFY(result.exitCode == 1);
        QVERIFY(passedIds == "straight one-bounce any-bounce ");
    }

    void decodesTournamentScriptsAndEnforcesLimits()
    {
        TemporaryDirectory directory;
        const QByteArray foldSource = QByteArray(foldScript.c_str()).prepend("-- d\xc3\xa9j\xc3\xa0");
        directory.writeFile("Zoë.LUA", "\xef\xbb\xbf" + QByteArray(foldSource).replace("\n", "\r\n"));
        directory.writeFile("old.lua", QString(foldSource).toLatin1().replace('\n', '\r'));
        directory.writeFile("wide.lua", QStringEncoder(QStringEncoder::Utf16LE,
                                                       QStringEncoder::Flag::WriteBom)(QString(foldSource)));
        directory.writeFile("=1+1, x.lua", placementScript.c_str());
        directory.writeFile("huge.lua", QByteArray(65'537, ' '));
        directory.writeFile("loop.lua", "\nwhile true do end");
        directory.writeFile("notes.txt", "not an entry");

        const ProcessResult result = runProgram(directory, "tournament . --matches 4 --threads 1");
        const QByteArrayList rows = result.standardOutput.split('\n');
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        QVERIFY2(rows.size() == 8, qPrintable(result.standardError));
        QCOMPARE(rows[0],
                 "rank,name,played,wins,losses,unfinished,win_rate,win_rate_low,win_rate_high,ticks,fault");
        QVERIFY(rows[1].startsWith("1,\"'=1+1, x\",12,12,0,0,1,"));
        QVERIFY(rows[2].startsWith("2,Zoë,12,4,8,0,"));
        QVERIFY(rows[3].startsWith("2,old,12,4,"));
        QVERIFY(rows[4].startsWith("2,wide,12,4,"));
        VERIFY_CONTAINS_ALL(rows[5] + rows[6], "5,huge,0,0,0,0,,,,0,|64 kB|5,loop,|line 2");
        QCOMPARE(runProgram(directory, "tournament old.lua . --matches 4 --threads 5").standardOutput,
                 result.standardOutput);
        QVERIFY(runProgram(directory, "tournament . --matches 4 --seed 2").standardOutput !=
                result.standardOutput);

        for (int fileIndex = 0; fileIndex < 195; ++fileIndex)
            directory.writeFile(QString::number(fileIndex) + ".lua", "");
        VERIFY_CONTAINS_ALL(runProgram(directory, "tournament .").standardError, "201|200");
    }
};

QTEST_GUILESS_MAIN(ScriptCommandsTest)

} // namespace script_commands_test

#include "script_commands_test.moc"
