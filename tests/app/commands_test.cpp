#include "tests/app/process_runner.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace commands_test {

class CliCommandsTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    ProcessResult runCommand(const QString& arguments) { return runProgram(m_directory, arguments); }
    QJsonObject runPredictCommand(const QString& arguments)
    {
        return QJsonDocument::fromJson(runCommand("predict --json " + arguments).standardOutput).object();
    }

private slots:
    void initTestCase() { QVERIFY(isRequestedLocaleActive()); }

    void reproducesReferenceTraces()
    {
        for (const QString name :
             {"classic-two-player.seed1", "classic-two-player.seed12", "classic-solo.seed4"}) {
            const QString pathPrefix = getProjectPath("tests/data/reference/" + name);
            const auto expectedRows =
                ProcessResult{0, readFileBytes(pathPrefix + ".expected.csv"), {}}.parseCsvRows();
            const auto actualRows = runCommand(QString("trace %1 --seed %2 --ticks %3 --keys \"%4.keys.csv\"")
                                                   .arg(name.section('.', 0, 0), name.section("seed", 1),
                                                        expectedRows.back().front(), pathPrefix))
                                        .parseCsvRows();
            QCOMPARE(actualRows.front().first(10), expectedRows.front());
            for (const QByteArrayList& row : expectedRows.mid(1)) {
                const QByteArrayList& actualRow = actualRows.at(row[0].toInt() + 1);
                QCOMPARE(actualRow.first(2), row.first(2));
                for (int columnIndex = 2; columnIndex < 10; ++columnIndex)
                    QVERIFY2(isNear(actualRow[columnIndex].toDouble(), row[columnIndex].toDouble(), 1e-5),
                             actualRow.join(','));
            }
        }
    }

    void listsBuiltInPresetsAsJson()
    {
        const QJsonArray presets =
            QJsonDocument::fromJson(runCommand("presets --json").standardOutput).array();
        QCOMPARE(presets.size(), 18);
        QCOMPARE(presets[11]["id"].toString() + '/' + presets[11]["title"].toString() + '/' +
                     presets[11]["source"].toString(),
                 "classic-solo/Classic Solo/Pong");
    }

    void roundTripsPresetThroughShowCommand()
    {
        const QByteArray serializedPreset =
            runCommand("show \"ZERO PLAYER standard\" --seed 9 --set right.bias=0.125 --set left.shot=ends")
                .standardOutput;
        QVERIFY(loadPresetSettings(m_directory.writeFile("é a.toml", serializedPreset)) ==
                loadPresetSettings("zero-player-standard", "seed=9; right.bias=0.125; left.shot=ends"));
        QCOMPARE(runCommand("show \"é a.toml\"").standardOutput, serializedPreset);
    }

    void rejectsOutputPathEqualToInputPath()
    {
        const QString presetPath = m_directory.writeFile("in.toml", "seed = 3");
        const QString keysPath = m_directory.writeFile("in.csv", "tick,left");
        for (const char* command :
             {"export in.toml --format png -o in.toml", "export in.toml --format png -o ./in.toml",
              "export in.toml --format png --keys in.csv -o in.csv"})
            VERIFY_CONTAINS_ALL(runCommand(command).standardError, "in.|another name");
        QCOMPARE(readFileBytes(presetPath) + readFileBytes(keysPath), "seed = 3tick,left");
    }

    void printsPredictionAndLanding()
    {
        const QJsonObject twoBounceResult =
            runPredictCommand("unfold-the-court --ball=20,20,2,3 --method one-bounce");
        QVERIFY(twoBounceResult["prediction"].isNull());
        QVERIFY(twoBounceResult["landing"] == 40);
        QVERIFY(twoBounceResult["bounces"] == 2);
        QVERIFY(runPredictCommand("classic-two-player --ball=114,20.1,-2.5,0")["prediction"] == 20.1);
        QVERIFY(runPredictCommand("classic-two-player --ball=100,50,0,3")["landing"].isNull());
        VERIFY_CONTAINS_ALL(runCommand("predict classic-solo --ball 100,50,0,3").standardOutput,
                            "never arrives");
    }

    void producesSameOutputFromReplayAndPreset()
    {
        for (const QString source : {"zero-player-standard", "smarter-than-1981 --set ship.pilot=roamer"}) {
            QCOMPARE(runCommand("record " + source + " --ticks 700 -o a.ponglab").exitCode, 0);
            QCOMPARE(runCommand("trace a.ponglab").standardOutput,
                     runCommand("trace " + source + " --ticks 700").standardOutput);
            QCOMPARE(runCommand("show a.ponglab").standardOutput,
                     runCommand("show " + source).standardOutput);
            QCOMPARE(runCommand("sweep a.ponglab --matches 3").standardOutput,
                     runCommand("sweep " + source + " --matches 3").standardOutput);
            QCOMPARE(runCommand("export a.ponglab --from 650 --format png -o -").standardOutput,
                     runCommand("export " + source + " --from 650 --format png -o -").standardOutput);
        }
        VERIFY_CONTAINS_ALL(runCommand("trace a.ponglab").parseCsvRows().front().join(','),
                            "wave,family,difficulty");
    }

    void tracesDirectorEpsilonRewardsAndValues()
    {
        const auto rows =
            runCommand(
                "trace smarter-than-1981 --set ship.pilot=dodger --set director.families=1 --ticks 3000")
                .parseCsvRows();
        QCOMPARE(rows.front().last(3).join(','), "epsilon,reward,arc_value");
        QCOMPARE(rows[1].last(3).join(','), "0.35,,0");

        // Each reward multiplies the `epsilon` column by 0.99, and `arc_value` is the running mean of the
        // rewards.
        double rewardSum = 0;
        int rewardCount = 0;
        for (qsizetype rowIndex = 2; rowIndex < rows.size(); ++rowIndex) {
            const QByteArrayList cells = rows[rowIndex].last(3);
            if (cells[0] == rows[rowIndex - 1].last(3)[0])
                continue;
            rewardSum += cells[1].toDouble();
            ++rewardCount;
            QVERIFY(isNear(cells[0].toDouble(), 0.35 * std::pow(0.99, rewardCount)));
            QVERIFY(isNear(cells[2].toDouble(), rewardSum / rewardCount));
        }
        QVERIFY(rewardCount > 20);
        QVERIFY(rewardSum > 0);
        QVERIFY(runCommand("trace pong-director --ticks 1")
                    .parseCsvRows()
                    .front()
                    .join(',')
                    .endsWith("centre_value,ends_value,cold_spot_value"));
    }

    void exportsRawVideoFrameIdenticalToPng()
    {
        const QByteArray video =
            runCommand("export unfold-the-court --to 60 --size 161x90 --format rgb -o -").standardOutput;
        QCOMPARE(video.size(), 50 * 161 * 90 * 3);
        const QImage expectedImage = QImage::fromData(
            runCommand("export unfold-the-court --from 6 --size 161x90 --format png -o -").standardOutput);
        const QImage videoFrame(reinterpret_cast<const uchar*>(video.constData()) +
                                    qsizetype{5} * 161 * 90 * 3,
                                161, 90, qsizetype{161} * 3, QImage::Format_RGB888);
        QCOMPARE(videoFrame, expectedImage.convertToFormat(QImage::Format_RGB888));
    }

    void appliesWorksheetOptionsAndLocalePaperSize()
    {
        const auto extractWorksheetText = [&](const QString& options) {
            runCommand("worksheet unfold-the-court -o a.pdf " + options);
            return QString(runProgram(m_directory, "-layout a.pdf -", "pdftotext").standardOutput)
                .simplified();
        };
        const QString problemsText = extractWorksheetText("--key without --ball=33,7,2,3 --lesson-shots");
        VERIFY_CONTAINS_ALL(
            problemsText, "Example|mirror image|How many times|pupil's working|y velocity|(40, 10)|(33, 7)");
        QVERIFY(!problemsText.contains("Answer key"));
        const QString answerKeyText = extractWorksheetText("--key alone --ball=33,7,2,3");
        VERIFY_CONTAINS_ALL(answerKeyText, "Answer key|7 y = 7.5, after 2 bounces");
        QVERIFY(!answerKeyText.contains("Name"));

        const QByteArray originalLocale = qgetenv("LC_ALL");
        const auto localeGuard = qScopeGuard([&] { qputenv("LC_ALL", originalLocale); });
        for (const auto& [locale, paper] :
             {std::pair{"en_US.UTF-8", "(letter)"}, {"en_GB.UTF-8", "(A4)"}, {"es_MX.UTF-8", "(letter)"}}) {
            qputenv("LC_ALL", locale);
            runCommand("worksheet unfold-the-court --key without -o a.pdf");
            VERIFY_CONTAINS_ALL(
                QString(runProgram(m_directory, "a.pdf", "pdfinfo").standardOutput).simplified(),
                paper + QString("|Pages: 2"));
        }
    }

    void appendsSlideNotesOnlyWithNotesOption()
    {
        QCOMPARE(runCommand("export wrong-on-purpose -o a.pdf").exitCode, 0);
        QVERIFY(!runProgram(m_directory, "a.pdf -", "pdftotext").standardOutput.contains("Minutes"));
        QCOMPARE(runCommand("export wrong-on-purpose --notes -o a.pdf").exitCode, 0);
        const QStringList slides =
            QString(runProgram(m_directory, "a.pdf -", "pdftotext").standardOutput).split('\f');
        VERIFY_CONTAINS_ALL(slides[0], "Wrong on Purpose");
        VERIFY_CONTAINS_ALL(slides[3].simplified(), "To pick its error|How many ticks");
        QVERIFY(!slides[3].contains("38.36"));
        QVERIFY(slides[8].contains("38.36"));
        VERIFY_CONTAINS_ALL(slides[17].simplified(), "Sketch how many|Right: bias");

        const auto notesSlide =
            std::ranges::find_if(slides, [](const QString& slide) { return slide.contains("Minutes"); });
        VERIFY_CONTAINS_ALL(notesSlide->simplified(), "Notes for the teacher|Step 3, from slide 4");
        QVERIFY(notesSlide - slides.begin() > 15);
    }

    void printsAnswerKeyConsistentWithPredictCommand()
    {
        QCOMPARE(
            runCommand("worksheet unfold-the-court --problems 4 --bounces 1:4 --scaffolding full -o a.pdf")
                .exitCode,
            0);
        const QString text = QString(runProgram(m_directory, "-layout a.pdf -", "pdftotext").standardOutput)
                                 .simplified()
                                 .replace("−", "-");
        auto questions =
            QRegularExpression(R"(is at \((\S+), (\S+)\), and each tick it moves by \((\S+), (\S+)\))")
                .globalMatch(text);
        questions.next(); // The first match in `questions` is the example problem.
        for (int bounceCount = 1; bounceCount <= 4; ++bounceCount) {
            QVERIFY(questions.hasNext());
            const QJsonObject predictionResult = runPredictCommand(
                "unfold-the-court --ball=" + questions.next().capturedTexts().mid(1).join(','));
            QCOMPARE(predictionResult["bounces"], bounceCount);
            VERIFY_CONTAINS_ALL(text, QString("y = %1, after %2 bounce")
                                          .arg(predictionResult["landing"].toDouble())
                                          .arg(bounceCount));
        }
    }

    void producesSameSweepOutputForAnyThreadCount()
    {
        const QString sweepCommand = "sweep zero-player-standard --vary right.bias=0.2:0.3:0.025 --vary "
                                     "left.predictor=fold,follow --matches 70 --threads ";
        const ProcessResult singleThreadResult = runCommand(sweepCommand + "1");
        QCOMPARE(runCommand(sweepCommand + "5").standardOutput, singleThreadResult.standardOutput);
        QCOMPARE(singleThreadResult.parseCsvRows().size(), 11);
        QVERIFY(singleThreadResult.standardOutput.startsWith(
            "right.bias,left.predictor,matches,left_wins,right_wins,unfinished,ticks,right_win_rate,"));
        QVERIFY(singleThreadResult.standardOutput.contains("\n0.275,follow,70,"));
    }

    void tunesBiasToTargetWinRate()
    {
        // A large `maxBias` widens the scan steps of `tuneParameter`, so the biases with a nonzero win rate
        // can lie between two scan points.
        for (const QString maxBias : {"0.2", "0.4", "1"}) {
            const ProcessResult result =
                runCommand("tune zero-player-standard --win-rate 0.6 --vary right.bias=0:" + maxBias);
            QVERIFY((Interval{0.045, 0.05}.containsValue(result.standardOutput.toDouble())));
            VERIFY_CONTAINS_ALL(result.standardError, "fresh seeds");
        }
    }

    void reportsFailureWithMessageAndExitCode_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("expectedExitCode");
        QTest::addColumn<QString>("expectedSubstrings");

        QTest::newRow("no display") << "" << 1 << "no display";
        QTest::newRow("unknown command") << "trcae classic-solo" << 2 << "\"trace\"";
        QTest::newRow("unknown preset") << "show clasic-solo" << 2 << "\"classic-solo\"";
        QTest::newRow("unknown preset without command") << "tunneling" << 2 << "\"tunnelling\"";
        QTest::newRow("unknown option") << "trace classic-solo --tiks 5" << 2 << "--ticks";
        QTest::newRow("option before command")
            << "--set right.bias=0 show classic-solo" << 2 << "must come first";
        QTest::newRow("unknown setting key") << "show classic-solo --set right.bais=0" << 2 << "right.bias";
        QTest::newRow("negative tick count")
            << "trace classic-solo --ticks -1" << 2 << "--ticks|0 to 5184000";
        QTest::newRow("missing file") << "show nothing.toml" << 2 << "nothing.toml|no such file";
        QTest::newRow("unsupported output suffix") << "export classic-solo -o x.jpg" << 2 << ".gif";
        QTest::newRow("image size above limit")
            << "export classic-solo --size 99999x100 -o x.gif" << 2 << "--size|3840";
        QTest::newRow("end tick before start tick") << "export classic-solo --from 9 --to 3 -o x.gif" << 2
                                                    << "the last tick, 3, is before the first tick, 9";
        QTest::newRow("GIF duration above limit")
            << "export classic-solo --to 5000000 -o x.gif" << 2 << "600";
        QTest::newRow("missing output directory")
            << "export classic-solo -o nowhere/x.gif" << 1 << "nowhere/x.gif|directory does not exist";
        QTest::newRow("step number out of range")
            << "export classic-solo --step 9 -o x.gif" << 2 << "--step|1 to 5";
        QTest::newRow("conflicting --step and --to")
            << "export classic-solo --step 1 --to 9 -o x.gif" << 2 << "--to|--step";
        QTest::newRow("frame rate above limit") << "export classic-solo --fps 60 -o x.gif" << 2 << "--fps|50";
        QTest::newRow("slide export without lesson steps")
            << "export new-lesson -o x.pdf" << 2 << "no lesson";
        QTest::newRow("custom shot with zero vx")
            << "worksheet classic-solo --ball=100,50,0,1 -o x.pdf" << 2 << "--ball|never";
        QTest::newRow("worksheet for shooter preset")
            << "worksheet smarter-than-1981 -o x.pdf" << 2 << "Pong";
        QTest::newRow("unreachable target win rate")
            << "tune zero-player-standard --vary right.bias=0.3:0.4 --win-rate 60%" << 1 << "cannot reach";
    }

    void reportsFailureWithMessageAndExitCode()
    {
        QFETCH(QString, arguments);
        QFETCH(int, expectedExitCode);
        QFETCH(QString, expectedSubstrings);
        const ProcessResult result = runCommand(arguments);
        VERIFY_CONTAINS_ALL(result.standardError, expectedSubstrings);
        QCOMPARE(result.exitCode, expectedExitCode);
        QCOMPARE(result.standardError.count('\n'), 1);
        QVERIFY(result.standardOutput.isEmpty());
        QVERIFY(m_directory.listFileNames().filter(QRegularExpression("^x")).isEmpty());
    }

    void preservesExistingFileOnTermination()
    {
        TemporaryDirectory directory;
        const QString path = directory.writeFile("a.gif", "old");
        QProcess process;
        startProcessWithoutDisplay(process, directory.path(), PROGRAM_PATH,
                                   {"export", "smarter-than-1981", "--set=ship.pilot=roamer", "--to=36000",
                                    "--size=3840x2160", "-o", "a.gif"});
        QVERIFY(!process.waitForFinished(500));
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(readFileBytes(path), "old");
        QCOMPARE(directory.listFileNames(), {"a.gif"});
    }
};

QTEST_GUILESS_MAIN(CliCommandsTest)

} // namespace commands_test

#include "commands_test.moc"
