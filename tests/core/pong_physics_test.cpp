#include "core/pong/match/problem_shots.h"
#include "core/pong/rules/deflection.h"
#include "tests/support.h"

#include <numbers>

namespace pong_physics_test {

class PongPhysicsTest : public QObject {
    Q_OBJECT

    static pong::Timeline simulateShot(const std::string& ball, const std::string& velocity, int rightPaddleY,
                                       Tick tickCount, const std::string& extraChanges = "")
    {
        return simulateTimeline(makeSettings("start.ball=" + ball + "; start.velocity=" + velocity +
                                             "; start.paddles=90," + std::to_string(rightPaddleY) + ';' +
                                             extraChanges),
                                tickCount);
    }

private slots:
    void detectsCollisionBehindPaddleFaceOnlyInOverlapMode()
    {
        // `simulateShot` places the ball at x = 311, behind the right paddle's face at x = 306.
        const Timeline swept = simulateShot("311,77", "2,2", 90, 10);
        QCOMPARE(findEventTicks(swept, Event::Return), std::vector<Tick>{});
        QCOMPARE(findEventTicks(swept, Event::Point), std::vector{6});
        const Timeline overlap = simulateShot("311,77", "2,2", 90, 10, "rules.contact=overlap");
        QCOMPARE(findEventTicks(overlap, Event::Return), std::vector{1});
        QVERIFY(computeFrameBall(overlap.computeFrame(1)).position == (Vec2{306, 79}));
        QVERIFY(computeFrameBall(overlap.getLastFrame()).position.x < 300);
    }

    void detectsPaddleCollisionAtHighSpeed()
    {
        QVERIFY(findEventTicks(simulateShot("305,90", "10,0", 90, 1), Event::Return) == std::vector{1});
    }

    void resolvesWallAndPaddleCollisionsInOneTick()
    {
        const pong::BallFlight flight =
            simulateShot("302,5", "8,-8", 14, 1).getLastFrame().match.world.flight;
        QVERIFY(flight.initialState.position == (Vec2{306, 7}));
        QVERIFY(flight.startTime == 0.5);
    }

    void awardsPointWhenBallMissesPaddle()
    {
        const Timeline timeline = simulateShot("305,62", "20,30", 98, 2);
        QVERIFY(findEventTicks(timeline, Event::Return).empty());
        QCOMPARE(timeline.getLastFrame().match.world.score[Side::Left], 1);
    }

    void preservesOvershootOnWallBounce()
    {
        QVERIFY(computeFrameBall(simulateShot("100,175", "1,4", 90, 1).getLastFrame()) ==
                (Ball{{101, 173}, {1, -4}}));
    }

    void computesNoLandingForVerticalVelocity()
    {
        const Frame frame = simulateShot("100,50", "0,3", 90, 1000, "right.player=computer").getLastFrame();
        QVERIFY(!pong::computeLanding(computeFrameBall(frame), frame.settings));
        QVERIFY(computeFrameBall(frame).position == (Vec2{100, 54}));
        QVERIFY(computeFramePaddleY(frame, Side::Right) == 90);
    }

    void stopsPaddleAtTarget()
    {
        const Timeline timeline = simulateShot("100,91", "1,0", 90, 20, "right.player=computer");
        for (Tick tick = 1; tick <= 20; ++tick)
            QVERIFY(computeFramePaddleY(timeline.computeFrame(tick), Side::Right) == 91);
    }

    void returnsBallAtExpectedTickAfterKeyInput()
    {
        PongInputs inputs{makeSettings("rules.contact=overlap; start.velocity=2,1")};
        inputs.controls.putValue(1, {.direction = {0, 1}});
        inputs.controls.putValue(36, {});
        QVERIFY(findEventTicks(simulateTimeline(inputs, 100), Event::Return) == std::vector{74});
    }

    void emitsBounceEventAtExpectedTick()
    {
        QCOMPARE(findEventTicks(simulateShot("100,90", "2,1", 90, 100), Event::Bounce), std::vector{87});
    }

    void clampsBallSpeedToMaximum()
    {
        const Timeline timeline = simulateShot("160,90", "2,0", 90, 6000, "rules.contact=overlap");
        const std::vector<Tick> returnTicks = findEventTicks(timeline, Event::Return);
        QCOMPARE(returnTicks.size(), 95);
        QCOMPARE(returnTicks[11], 1048);
        QVERIFY(computeLength(computeFrameBall(timeline.computeFrame(1047)).velocity) == 4.75);
        QVERIFY(computeLength(computeFrameBall(timeline.computeFrame(1048)).velocity) == 5);
        QVERIFY(computeLength(computeFrameBall(timeline.getLastFrame()).velocity) == 5);
    }

    void allowsTunnelingOnlyInOverlapMode()
    {
        const Frame overlap =
            simulateShot("160,90", "2,0", 90, 6000, "ball.max_speed=100; rules.contact=overlap")
                .getLastFrame();
        QCOMPARE(overlap.match.lastMiss.value_or(pong::MissAnalysis{}).cause, pong::MissCause::Tunneled);
        const Frame swept = simulateShot("160,90", "2,0", 90, 20'000, "ball.max_speed=100").getLastFrame();
        QVERIFY(!swept.match.lastMiss);
        QVERIFY(computeLength(computeFrameBall(swept).velocity) == 100);
    }

    void reportsPositiveMissDistanceForNearMiss()
    {
        const Frame frame = simulateShot("305,103", "2,1.5", 90, 8, "rules.contact=overlap").getLastFrame();
        QCOMPARE(frame.match.lastMiss.value_or(pong::MissAnalysis{}).missDistance, 0.5);
    }

    void quantizesOffsetForSteppedReturnAngles()
    {
        const pong::RuleSettings rules{.returnAngle = 45, .angleStepCount = 8};
        QVERIFY(pong::computeReturnAngleDegrees(rules, -1e-12, 60) == 0);
        QVERIFY(pong::computeReturnAngleDegrees(rules, 7.4, 60) == 0);
        QVERIFY(pong::computeReturnAngleDegrees(rules, 7.6, 60) == 11.25);
        QVERIFY(pong::computeReturnAngleDegrees(rules, -1, 60) == -11.25);
    }

    void matchesReferenceSimulation_data()
    {
        QTest::addColumn<bool>("isSwept");
        QTest::newRow("overlap") << false;
        QTest::newRow("swept") << true;
    }

    /// `advanceBall` and the tick loop are a reference implementation that shares no physics code with
    /// `pong::Timeline`.
    void matchesReferenceSimulation()
    {
        QFETCH(bool, isSwept);
        int returnCount = 0;
        int pointCount = 0;
        for (Seed seed = 0; seed < 300; ++seed) {
            PcgGenerator random(seed);
            Settings settings = makeSettings(isSwept ? "" : "rules.contact=overlap",
                                             makeSettings("left.paddle_height=120; right.paddle_height=120"));
            Ball ball{{160, 10 + 160 * random.generateUniformSample()},
                      {seed % 2 == 0 ? 3.1 : -2.3, 6 * random.generateUniformSample() - 3}};
            settings.startPlacement = {ball, {{90, 90}}};
            const Timeline timeline = simulateTimeline(settings, 400);
            const Vec2& position = ball.position;
            double speed = computeLength(ball.velocity);
            const auto advanceBall = [&](double tickCount) {
                ball.position = position + ball.velocity * tickCount;
                if (position.y < 4 || position.y > 176)
                    ball = {{position.x, (position.y < 4 ? 8 : 352) - position.y},
                            {ball.velocity.x, -ball.velocity.y}};
            };
            for (Tick tick = 1; tick <= 400; ++tick) {
                const bool isMovingRight = ball.velocity.x > 0;
                const double faceX = isMovingRight ? 306 : 14;
                const double ticksToFace = (faceX - position.x) / ball.velocity.x;
                const bool touchesFace = isSwept && 0 < ticksToFace && ticksToFace <= 1;
                advanceBall(touchesFace ? ticksToFace : 1);
                const bool overlaps = !isSwept && std::abs(position.x - (isMovingRight ? 310 : 10)) < 4;
                if ((touchesFace || overlaps) && std::abs(position.y - 90) < 62) {
                    const double angle = std::clamp((position.y - 90) / 60, -1.0, 1.0) * std::numbers::pi / 3;
                    speed = std::min(speed + 0.25, 5.0);
                    ball = {{faceX, position.y},
                            Vec2{(isMovingRight ? -1 : 1) * std::cos(angle), std::sin(angle)} * speed};
                    ++returnCount;
                }
                advanceBall(touchesFace ? 1 - ticksToFace : 0);
                if (position.x < -2 || position.x > 322) {
                    QCOMPARE(findEventTicks(timeline, Event::Point), std::vector{tick});
                    ++pointCount;
                    break;
                }
                QVERIFY(computeLength(computeFrameBall(timeline.computeFrame(tick)).position - position) <
                        1e-6);
            }
        }
        QVERIFY(returnCount > 300);
        QVERIFY(pointCount > 50);
    }

    void generatesProblemsWithRequestedBounceCount()
    {
        for (const char* courtChanges :
             {"", "court.width=800; court.height=600", "court.width=110; court.height=50"}) {
            const Settings settings = makeSettings(courtChanges);
            for (int problemIndex = 0; problemIndex < 260; ++problemIndex) {
                const Ball ball = pong::generateProblemShot(settings, problemIndex, problemIndex % 13).ball;
                const Landing landing =
                    pong::computeLanding(ball, settings).value_or(Landing{.bounceCount = -1});
                QCOMPARE(landing.bounceCount, problemIndex % 13);
                for (const double value : {ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y,
                                           landing.ticks, landing.y})
                    QVERIFY(isNear(20 * value, std::round(20 * value), 1e-6));
            }
        }
    }
};

QTEST_GUILESS_MAIN(PongPhysicsTest)

} // namespace pong_physics_test

#include "pong_physics_test.moc"
