#include "core/experiment/sweep_grid.h"
#include "core/experiment/tuner.h"
#include "tests/support.h"

namespace experiment_test {

class ExperimentTest : public QObject {
    Q_OBJECT

    static TuningResult runTuner(const char* range, double winRate)
    {
        TuningRequest request = parseTuneRequest(makeAutoplaySettings(), range, winRate);
        request.matchCount = 500;
        return tuneParameter(
            request, [](const AnySettings& settings, std::int64_t firstMatchIndex, std::int64_t matchCount) {
                return runMatchBatch(settings, firstMatchIndex, matchCount, false);
            });
    }

private slots:
    void computesReferenceWilsonInterval()
    {
        const Estimate estimate = estimateProportion(8, 10).value_or(Estimate{});
        QVERIFY(isNear(estimate.interval.min, 0.4902, 1e-4));
        QVERIFY(isNear(estimate.interval.max, 0.9433, 1e-4));
        QVERIFY(estimateProportion(0, 10).value_or(estimate).interval.min == 0);
        QVERIFY(!estimateProportion(0, 0));
    }

    void achievesNominalConfidenceIntervalCoverage()
    {
        PcgGenerator random(1);
        for (const double trueValue : {0.03, 0.2, 0.5, 0.9}) {
            int wilsonCoverageCount = 0;
            int ratioCoverageCount = 0;
            for (int trialIndex = 0; trialIndex < 3000; ++trialIndex) {
                int winCount = 0;
                RatioEstimator ratio;
                for (int matchIndex = 0; matchIndex < 200; ++matchIndex) {
                    winCount += random.generateUniformSample() < trueValue ? 1 : 0;
                    const double size = 1 + matchIndex % 9;
                    ratio.addSample(size * 2 * trueValue * random.generateUniformSample(), size);
                }
                wilsonCoverageCount +=
                    estimateProportion(winCount, 200).value_or(Estimate{}).interval.containsValue(trueValue)
                        ? 1
                        : 0;
                ratioCoverageCount +=
                    ratio.computeEstimate().value_or(Estimate{}).interval.containsValue(trueValue) ? 1 : 0;
            }
            QVERIFY(isNear(wilsonCoverageCount / 3000.0, 0.95, 0.02));
            QVERIFY(isNear(ratioCoverageCount / 3000.0, 0.95, 0.02));
        }
    }

    void reproducesBatchMatchFromDerivedSeed()
    {
        for (int matchIndex = 0; matchIndex < 10; ++matchIndex) {
            const MatchStatistics statistics =
                runMatchBatch(makeAutoplaySettings("seed=5"), matchIndex, 1, false);
            const Timeline timeline = simulateTimeline(
                makeAutoplaySettings("seed=" + std::to_string(deriveMatchSeed(5, matchIndex))),
                static_cast<Tick>(statistics.tickCount));
            QCOMPARE(findEventTicks(timeline, Event::GameOver), std::vector{timeline.getEndTick()});
            QCOMPARE(pong::getWinCount(statistics, Side::Right) == 1,
                     timeline.getLastFrame().match.world.score[Side::Right] == 7);
            QCOMPARE(statistics.estimators[pong::LeftMissRate].getNumeratorSum(),
                     timeline.getLastFrame().match.world.score[Side::Right]);
        }
    }

    void countsMatchesAtTickLimitAsUnfinished()
    {
        const MatchStatistics statistics =
            runMatchBatch(makeAutoplaySettings("left.bias=0; right.bias=0"), 0, 3, false);
        QCOMPARE(statistics.unfinishedCount, 3);
        QCOMPARE(statistics.tickCount, 3 * maxMatchTicks);
        QCOMPARE(pong::getWinCount(statistics, Side::Left) + pong::getWinCount(statistics, Side::Right), 0);
    }

    void parsesSweepAxisFromRangeOrList()
    {
        QVERIFY(parseSweepAxis("right.bias=0.2:0.3:0.025", Settings{}).values ==
                (std::vector<std::string>{"0.2", "0.225", "0.25", "0.275", "0.3"}));
        QVERIFY(parseSweepAxis("right.predictor=Fold, follow", Settings{}).values ==
                (std::vector<std::string>{"fold", "follow"}));
    }

    void rejectsInvalidSweepGrid_data()
    {
        QTest::addColumn<QString>("axes");
        QTest::addColumn<QString>("expectedSubstrings");

        QTest::newRow("zero step") << "right.bias=0:1:0"
                                   << "more than 0";
        QTest::newRow("negative step") << "right.bias=0:1:-0.1"
                                       << "more than 0";
        QTest::newRow("end below start") << "right.bias=1:0:0.1"
                                         << "backward";
        QTest::newRow("value count above limit") << "right.bias=0:1:1e-12"
                                                 << "10000";
        QTest::newRow("combination count above limit") << "right.bias=0:1:0.001 left.bias=0:1:0.001"
                                                       << "1002001 combinations|limit is 10000";
        QTest::newRow("duplicate axis") << "right.bias=0,1 right.bias=0"
                                        << "twice";
        QTest::newRow("paddle height above court height") << "right.paddle_height=10,500"
                                                          << "taller";
    }

    void rejectsInvalidSweepGrid()
    {
        QFETCH(QString, axes);
        QFETCH(QString, expectedSubstrings);
        const auto buildGrid = [&] {
            std::vector<SweepAxis> parsedAxes;
            for (const QString& axis : axes.split(' '))
                parsedAxes.push_back(parseSweepAxis(axis.toStdString(), Settings{}));
            std::ignore = makeSweepGrid({}, parsedAxes, 10);
        };
        VERIFY_CONTAINS_ALL(captureInputError(buildGrid), expectedSubstrings);
    }

    void substitutesOnlyHumanPlayers()
    {
        const Settings settings = makeSettings("right.player=computer");
        QVERIFY(applySubstitutePlayers(settings) ==
                makeSettings("left.player=computer; left.bias=0.086", settings));
        VERIFY_CONTAINS_ALL(QString::fromStdString(getSubstitutePlayers(settings).description),
                            "Steady|left");
    }

    void derivesSweepSubstituteFromBaseSettings()
    {
        const SweepGrid grid = makeSweepGrid(
            {},
            {parseSweepAxis("left.paddle_height=40", Settings{}), parseSweepAxis("right.bias=0", Settings{})},
            1);
        QVERIFY(grid.points[0].settings ==
                makeSettings("left.paddle_height=40; right.bias=0", applySubstitutePlayers(Settings{})));
    }

    void reachesTargetWinRateOrReportsFailure()
    {
        const TuningResult result = runTuner("right.bias=0:0.3", 0.6);
        QVERIFY(result.isTargetReached);
        const MatchStatistics validationStatistics = runMatchBatch(
            makeAutoplaySettings("right.bias=" + serializeNumber(result.value)), 100'000, 2000, false);
        QVERIFY(isNear(double(pong::getWinCount(validationStatistics, Side::Right)) / 2000, 0.6, 0.06));
        QVERIFY(!runTuner("right.bias=0.2:0.3", 0.6).isTargetReached);
    }
};

QTEST_GUILESS_MAIN(ExperimentTest)

} // namespace experiment_test

#include "experiment_test.moc"
