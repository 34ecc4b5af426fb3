#include "app/games/frame_composer.h"
#include "app/pong/charts.h"
#include "core/shooter/attack_families.h"
#include "tests/app/process_runner.h"

namespace cli_simulation_and_rendering_test {

class CliSimulationAndRenderingTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    [[nodiscard]] ProcessResult runCommand(const QString& arguments) const
    {
        return runProgram(m_directory, arguments);
    }

    [[nodiscard]] QByteArrayList computeSweepColumn(const QString& sweepArguments,
                                                    const QByteArray& header) const
    {
        const QList<QByteArrayList> rows = runCommand("sweep " + sweepArguments).parseCsvRows();
        QByteArrayList cells;
        for (const QByteArrayList& row : rows.mid(1))
            cells << row.at(rows.front().indexOf(header));
        return cells;
    }

    static QString getSceneText(const Scene& scene)
    {
        QStringList texts;
        for (const Shape& shape : scene.shapes) {
            if (const auto* text = std::get_if<TextShape>(&shape))
                texts << text->text;
        }
        return texts.join(' ');
    }

    static std::size_t measureShipHitCount(const char* pilot, const TimeSeries<Controls>& controls)
    {
        std::size_t hitCount = 0;
        for (const char* seed : {"1", "2", "3"}) {
            const AnySettings settings = loadPresetSettings(
                "smarter-than-1981", std::string("ship.lives=99; ship.pilot=") + pilot + "; seed=" + seed);
            hitCount += findEventTicks(castTimeline<shooter::Game>(simulateTimeline(
                                           AnyInputs{.settings = settings, .controls = controls}, 12'000)),
                                       shooter::Event::Hit)
                            .size();
        }
        return hitCount;
    }

private slots:
    void reducesOpponentWinRateWithTallerSubstitutePaddle()
    {
        const QByteArrayList rates =
            computeSweepColumn("classic-solo --vary left.paddle_height=6,12,24,48", "right_win_rate");
        QVERIFY(rates[0].toDouble() > 0.99);
        QVERIFY(rates[1].toDouble() > 0.98);
        QVERIFY(isNear(rates[2].toDouble(), 0.052, 0.02));
        QVERIFY(rates[3].toDouble() == 0);
    }

    void derivesDistinctMatchSeedsFromAdjacentSeeds()
    {
        std::set<Seed> seeds;
        for (int matchIndex = 0; matchIndex < 3000; ++matchIndex)
            seeds.insert(deriveMatchSeed(1 + matchIndex % 3, matchIndex / 3));
        QCOMPARE(seeds.size(), 3000);
        QByteArrayList winCounts = computeSweepColumn("predicts-the-bounce --vary seed=1,2,3", "right_wins");
        QCOMPARE(winCounts.size(), 3);
        QCOMPARE_GT(QSet<QByteArray>(winCounts.begin(), winCounts.end()).size(), 1);
    }

    void omitsZeroWidthConfidenceInterval()
    {
        const QString singleMatchArguments = "zero-player-standard --vary seed=1 --matches 1";
        QVERIFY(computeSweepColumn(singleMatchArguments, "rally_length")[0].toDouble() > 0);
        QCOMPARE(computeSweepColumn(singleMatchArguments, "rally_length_low") +
                     computeSweepColumn(singleMatchArguments, "left_miss_rate_high"),
                 (QByteArrayList{"", ""}));
        QVERIFY(computeSweepColumn("classic-solo --vary left.paddle_height=48 --matches 50",
                                   "left_miss_rate_high")[0]
                    .toDouble() > 0);
    }

    void rejectsTuningWithDirectorEnabled()
    {
        VERIFY_CONTAINS_ALL(
            runCommand("tune pong-director --set right.player=keys --vary right.speed=1:5 --win-rate 0.5")
                .standardError,
            "a director sets");
    }

    void reachesTargetPointFractionAtEachPlayerBias()
    {
        VERIFY_CONTAINS_ALL(convertToQString(openPreset("pong-director").summary), "who sometimes misses");
        const QByteArrayList pointFractions =
            computeSweepColumn("pong-director --vary left.bias=0.09,0.3", "left_point_share");
        QVERIFY(isNear(pointFractions[0].toDouble(), 0.5, 0.1));
        QVERIFY(isNear(pointFractions[1].toDouble(), 0.5, 0.1));
    }

    void labelsValueBarsFromSelectedQTableRow()
    {
        const AnyTimeline timeline = simulateTimeline(
            loadPresetSettings("smarter-than-1981", "director.chooser=q-learner; ship.pilot=roamer"), 7000);
        for (Tick tick = 5000; tick <= 7000; tick += 250) {
            const AnyFrame frame = timeline.computeFrame(tick);
            const director::FamilyChoice choice =
                frame.getGameFrame<shooter::Game>()->match.director.lastDecision.choice;
            const QString rowLabel =
                "After " + convertToQString(shooter::getFamilyNames()[choice.rowIndex - 1]);
            const QString barLabel = convertToQString(shooter::getFamilyNames()[choice.familyIndex]) + ' ' +
                                     QString::number(choice.value, 'f', 2);
            VERIFY_CONTAINS_ALL(
                getSceneText(composeFrameScene(frame, {.size = {960, 540}, .overlays = {"values"}})),
                rowLabel + '|' + barLabel);
            VERIFY_CONTAINS_ALL(formatDerivationAsText(buildFrameDerivation(frame, {})), rowLabel);
        }
    }

    void printsSameValueForFoldPredictionAndLanding()
    {
        const QString text = runCommand("predict classic-two-player --ball=100,50,3,−7").standardOutput;
        QVERIFY2(text.count("94.67") >= 2, qPrintable(text));
        QVERIFY2(!text.contains("94.69"), qPrintable(text));
    }

    void printsConstantLineInterceptDuringShot()
    {
        const AnyTimeline timeline = simulateTimeline(
            loadPresetSettings("unfold-the-court", "court.height=150; start.ball=10,30; start.velocity=3,4"),
            20);
        for (const Tick tick : {0, 5, 20})
            VERIFY_CONTAINS_ALL(formatDerivationAsText(buildFrameDerivation(timeline.computeFrame(tick), {})),
                                "4/3 x + 50/3");
    }

    void parsesTickExpressionOrdinalAndOffset_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("expectedText");
        QTest::newRow("negative offset") << "miss - 20"
                                         << "miss 1 - 20";
        QTest::newRow("positive offset") << "bounce+5"
                                         << "bounce 1 + 5";
        QTest::newRow("ordinal and offset") << "Return 3 − 1"
                                            << "return 3 - 1";
        QTest::newRow("hyphenated event name with ordinal") << "near-miss 2"
                                                            << "near-miss 2";
        QTest::newRow("hyphenated event name with offset") << "near-miss-2"
                                                           << "near-miss 1 - 2";
    }

    void parsesTickExpressionOrdinalAndOffset()
    {
        QFETCH(QString, input);
        QFETCH(QString, expectedText);
        QCOMPARE(convertToQString(
                     serializeTickExpression(parseTickExpression(input.toStdString(), getEventNames()))),
                 expectedText);
    }

    void rejectsNonLatinLettersInAssignment()
    {
        VERIFY_CONTAINS_ALL(captureInputError([] { return makeSettings("right日本bias=0.1"); }),
                            "right.bias");
        VERIFY_CONTAINS_ALL(captureInputError([] { return makeSettings("right.predictor=foldж"); }),
                            "\"fold\"");
        QVERIFY(makeSettings("right.predictor=one\u00a0bounce\u00a0") ==
                makeSettings("right.predictor=one-bounce"));
    }

    void hitsStationaryShipMoreOftenThanMovingShip()
    {
        const std::size_t roamerHitCount = measureShipHitCount("roamer", {});
        // The ship moves in `direction` for `moveTickCount` ticks. The final positions include a `HeatMap`
        // cell boundary, a cell interior and a corner.
        for (const auto& [direction, moveTickCount] : std::vector<std::pair<std::array<int, 2>, Tick>>{
                 {{0, 0}, 1}, {{1, 0}, 12}, {{-1, -1}, 20}, {{1, 0}, 50}, {{-1, 1}, 300}, {{1, -1}, 300}}) {
            TimeSeries<Controls> controls;
            controls.putValue(1, {.direction = direction});
            controls.putValue(1 + moveTickCount, {});
            const std::size_t stationaryHitCount = measureShipHitCount("keys", controls);
            QVERIFY2(stationaryHitCount > roamerHitCount,
                     qPrintable(QString("stationaryHitCount is %1, expected more than %2")
                                    .arg(stationaryHitCount)
                                    .arg(roamerHitCount)));
        }
    }

    void hidesLandingUnlessOverlayIsEnabled()
    {
        const pong::Timeline timeline = castTimeline<pong::Game>(simulateTimeline(
            loadPresetSettings("classic-solo", "start.ball=200,50; start.velocity=-2,3"), 5));
        const pong::Frame& frame = timeline.getLastFrame();
        const auto detectLandingOutputs = [&](const NameSet& overlays) {
            const RenderOptions options{.overlays = overlays};
            return std::array{formatDerivationAsText(buildFrameDerivation(frame, options)).contains("Fold"),
                              buildAccessibleDescription(frame, options).contains("lands"),
                              !pong::makeChart("prediction", {timeline, frame, options, true, "Right"})
                                   .buildData()
                                   .curves.empty()};
        };
        QVERIFY(
            (detectLandingOutputs(openPreset("classic-solo").overlays) == std::array{false, false, false}));
        QVERIFY((detectLandingOutputs({"landing"}) == std::array{true, true, true}));
    }
};

QTEST_MAIN(CliSimulationAndRenderingTest)

} // namespace cli_simulation_and_rendering_test

#include "cli_simulation_and_rendering_test.moc"
