#include "tests/support.h"

namespace opponent_test {

using pong::MissCause;

class OpponentTest : public QObject {
    Q_OBJECT

    static pong::OpponentDecision getOpponentDecision(const pong::Timeline& timeline, Tick tick)
    {
        return timeline.computeFrame(tick).match.decisions[Side::Right];
    }

private slots:
    void computesExpectedPredictionPerPredictor_data()
    {
        QTest::addColumn<double>("vy");
        QTest::addColumn<QList<double>>("expectedPredictions");

        // The ball moves from (0, 20) to x = 40 with velocity (2, `vy`), between walls at y = 0 and y = 50.
        // `expectedPredictions` is in the order of `pong::predictors`, and -1 denotes no prediction.
        QTest::newRow("no bounce") << 1.0 << QList<double>{20, 40, 40, 40, 40};
        QTest::newRow("one bounce at maximum y") << 2.0 << QList<double>{20, 60, 40, 40, 40};
        QTest::newRow("one bounce at minimum y") << -3.0 << QList<double>{20, -40, 40, 40, 40};
        QTest::newRow("two bounces") << 5.0 << QList<double>{20, 120, -1, 20, 20};
    }

    void computesExpectedPredictionPerPredictor()
    {
        QFETCH(double, vy);
        QFETCH(QList<double>, expectedPredictions);
        for (qsizetype index = 0; index < expectedPredictions.size(); ++index)
            QVERIFY(
                isNear(predictLanding(pong::predictors[index].predictor, {{{0, 20}, {2, vy}}, {0, 50}, 40})
                           .value_or(-1),
                       expectedPredictions[index]));
    }

    void resamplesAimErrorOnlyOnReturn()
    {
        const Timeline timeline =
            simulateTimeline(makeAutoplaySettings("left.bias=0.05; right.bias=0.05"), 5000);
        QList<double> errors;
        for (Tick tick = 31; tick <= 5000; ++tick) {
            const Frame frame = timeline.computeFrame(tick);
            if (frame.match.world.getReceiver() != Side::Right)
                continue;
            if (frame.getTickEvents().hasFlag(Event::Return)) {
                QVERIFY(!errors.contains(getOpponentDecision(timeline, tick).getAimError()));
                errors << getOpponentDecision(timeline, tick).getAimError();
            } else {
                QVERIFY(getOpponentDecision(timeline, tick).getAimError() ==
                        getOpponentDecision(timeline, tick - 1).getAimError());
            }
        }
        QVERIFY(errors.size() > 20);
    }

    void updatesDecisionWithConfiguredProbability()
    {
        const Timeline timeline =
            simulateTimeline(makeAutoplaySettings("right.adjust_chance=0.1; start.velocity=0.001,0"), 50'000);
        QVERIFY(isNear(double(timeline.getLog().decisions.opponentDecisions[Side::Right].size()), 5000, 250));
    }

    void rescalesAimErrorOnBiasEdit()
    {
        Timeline timeline = simulateTimeline(makeAutoplaySettings(), 60);
        const double initialError = getOpponentDecision(timeline, 60).getAimError();
        timeline.applyEdit(60, {makeAutoplaySettings("right.bias=0.2")});
        QVERIFY(initialError != 0);
        QVERIFY(isNear(getOpponentDecision(timeline, 60).getAimError(), 2 * initialError));
    }

    void generatesServesIndependentlyOfOpponentSettings()
    {
        const auto collectServeVelocities = [](const char* changes) {
            const Timeline timeline = simulateTimeline(makeAutoplaySettings(changes), 8000);
            QList<double> velocities;
            for (const Tick tick : findEventTicks(timeline, Event::Serve))
                velocities << computeFrameBall(timeline.computeFrame(tick)).velocity.y;
            return velocities.first(4);
        };
        QVERIFY(collectServeVelocities("right.bias=0.3") ==
                collectServeVelocities("right.bias=0.5; right.adjust_chance=0.1"));
    }

    void appliesReactionDelayAndRecentersPaddle()
    {
        const Timeline timeline =
            simulateTimeline(makeSettings("right.player=computer; right.delay=10; right.waiting=centre; "
                                          "start.ball=200,30; start.velocity=2,0"),
                             100);
        QVERIFY(computeFramePaddleY(timeline.computeFrame(10), Side::Right) == 90);
        QVERIFY(computeFramePaddleY(timeline.computeFrame(11), Side::Right) == 88);
        QVERIFY(computeFramePaddleY(timeline.computeFrame(53), Side::Right) == 30);
        QVERIFY(computeFramePaddleY(timeline.computeFrame(100), Side::Right) == 90);
    }

    void targetsOppositeCornerWithFarCornerShot()
    {
        const Frame frame =
            simulateTimeline(
                makeSettings(
                    "right.player=computer; right.shot=far-corner; start.velocity=2,0; start.paddles=30,90"),
                80)
                .getLastFrame();
        QVERIFY(isNear(pong::computeLanding(computeFrameBall(frame), frame.settings).value_or(Landing{}).y,
                       176, 1e-6));
    }

    void classifiesMissCause_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<MissCause>("expectedCause");
        QTest::addColumn<double>("expectedMissDistance");

        QTest::newRow("insufficient paddle speed")
            << "start.ball=286,170; start.velocity=2,0" << MissCause::TooSlow << 46.0;
        QTest::newRow("reaction delay of 40 ticks")
            << "start.ball=206,170; start.velocity=2,0; right.delay=40" << MissCause::ReactedLate << 46.0;
        QTest::newRow("straight predictor with a bounce")
            << "start.ball=146,40; start.velocity=2,3; right.predictor=straight; right.speed=1"
            << MissCause::PredictionError << 16.0;
        QTest::newRow("human player without input")
            << "start.ball=206,130; start.velocity=2,0; right.player=keys" << MissCause::NoMovement << 26.0;
        QTest::newRow("tunneling with overlap contact")
            << "start.ball=200,90; start.velocity=13,0; rules.contact=overlap" << MissCause::Tunneled
            << -14.0;
    }

    void classifiesMissCause()
    {
        QFETCH(QString, changes);
        QFETCH(MissCause, expectedCause);
        QFETCH(double, expectedMissDistance);
        const Frame frame =
            simulateTimeline(makeSettings(changes.toStdString(), makeSettings("right.player=computer")), 100)
                .getLastFrame();
        const pong::MissAnalysis miss = frame.match.lastMiss.value_or(pong::MissAnalysis{});
        QCOMPARE(miss.cause, expectedCause);
        QCOMPARE(miss.missDistance, expectedMissDistance);
    }

    void computesMissDistanceFromAimError()
    {
        const Frame frame =
            simulateTimeline(makeSettings("right.player=computer; right.bias=0.3; start.velocity=2,0"), 90)
                .getLastFrame();
        const pong::MissAnalysis miss =
            frame.match.lastMiss.value_or(pong::MissAnalysis{.cause = MissCause::TooSlow});
        QCOMPARE(miss.cause, MissCause::AimError);
        QVERIFY(isNear(miss.missDistance,
                       std::abs(miss.decision.value_or(pong::OpponentDecision{}).getAimError()) - 14));
    }
};

QTEST_GUILESS_MAIN(OpponentTest)

} // namespace opponent_test

#include "opponent_test.moc"
