#include "tests/support.h"

namespace timeline_test {

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void matchesNewSimulationAfterEdit()
    {
        const SettingsEdit<Settings> edit{
            makeAutoplaySettings("right.bias=0.4; right.speed=1; court.height=200")};
        Timeline editedTimeline = simulateTimeline(makeAutoplaySettings(), 900);
        const Frame preEditFrame = editedTimeline.computeFrame(49);
        editedTimeline.applyEdit(50, {makeAutoplaySettings("ball.size=9")});
        editedTimeline.applyEdit(50, edit);
        editedTimeline.recordFramesToTick(300);

        PongInputs inputs{makeAutoplaySettings()};
        inputs.edits.putValue(50, edit);
        QVERIFY(editedTimeline.getLastFrame() == simulateTimeline(inputs, 300).getLastFrame());
        QVERIFY(editedTimeline.getLastFrame().computeHash() !=
                simulateTimeline(makeAutoplaySettings(), 300).getLastFrame().computeHash());
        QVERIFY(editedTimeline.computeFrame(49) == preEditFrame);
        QCOMPARE(editedTimeline.getLog().inputs.edits.size(), 1);
    }

    void preservesBallStateOnEdit()
    {
        Timeline timeline = simulateTimeline(makeAutoplaySettings(), 77);
        const Ball initialBall = computeFrameBall(timeline.getLastFrame());
        timeline.applyEdit(77, {makeAutoplaySettings("ball.size=6; right.predictor=follow; left.speed=5")});
        QVERIFY(computeFrameBall(timeline.getLastFrame()) == initialBall);
    }

    void discardsControlsOnTruncationButNotOnEdit()
    {
        const PongInputs inputs{.settings = makeSettings("right.player=computer"),
                                .controls = generateRandomControls(3, 500)};
        Timeline timeline = simulateTimeline(inputs, 500);
        const double leftPaddleY = computeFramePaddleY(timeline.getLastFrame(), Side::Left);

        timeline.applyEdit(100, {makeSettings("right.bias=0.5", inputs.settings)});
        timeline.setControls({.direction = {1, 1}});
        timeline.recordFramesToTick(500);
        QVERIFY(computeFramePaddleY(timeline.getLastFrame(), Side::Left) == leftPaddleY);

        timeline.truncateFramesAndInputs(100);
        timeline.setControls({.direction = {-1, 0}});
        timeline.recordFramesToTick(500);
        QVERIFY(computeFramePaddleY(timeline.getLastFrame(), Side::Left) == 14);
    }

    /// Changing `log.inputs.settings` simulates a later release with different opponent code.
    void replaysRecordedDecisionsAfterOpponentChange()
    {
        const auto verifyReplay = []<class GameSettings>(const GameSettings& settings, const char* changes) {
            const Timeline original = simulateTimeline(settings, 3000);
            auto log = original.getLog();
            log.inputs.settings = makeSettings(changes, settings);
            QVERIFY(simulateTimeline(log.inputs, 3000).getLastFrame().computeHash() !=
                    original.getLastFrame().computeHash());
            QVERIFY(Timeline<typename GameSettings::Game>(log).getLastFrame().computeHash() ==
                    original.getLastFrame().computeHash());
        };
        verifyReplay(makeAutoplaySettings(), "right.predictor=straight; right.bias=0.5");
        verifyReplay(makeShooterSettings("ship.pilot=dodger"),
                     "ship.pilot=camper; director.chooser=scripted; director.step=1");
    }

    void rejectsReplayWithHashMismatch()
    {
        auto log = simulateTimeline(makeAutoplaySettings(), 1000).getLog();
        log.inputs.settings.ball.serveSpeed += 1e-9;
        VERIFY_CONTAINS_ALL(captureInputError([&] { pong::Timeline{log}; }),
                            "hash mismatch at tick 240|expected|got");
    }

    void interpolatesBallBetweenTicks()
    {
        const Timeline timeline = simulateTimeline(makeSettings("start.ball=302,90; start.velocity=8,0"), 1);
        QVERIFY(computeFrameBall(timeline.computeFrame(0.25)).position.x == 304);
        QVERIFY(computeFrameBall(timeline.computeFrame(0.75)).position.x == 304.75);
    }

    void findsEventsAndRallies()
    {
        const Timeline timeline = simulateTimeline(makeAutoplaySettings("right.bias=0.5"), 2000);
        const std::vector<Tick> serveTicks = findEventTicks(timeline, Event::Serve);
        const std::vector<Tick> pointTicks = findEventTicks(timeline, Event::Point);
        QVERIFY(findRallies(timeline.getEventSeries(), 2000)[1] == (TickRange{serveTicks[1], pointTicks[1]}));
        QVERIFY(findRallyAtTick(timeline.getEventSeries(), 2000, pointTicks[1] + 5) ==
                findRallies(timeline.getEventSeries(), 2000)[1]);
        QVERIFY(findPreviousEventTick(timeline.getEventSeries(), pointTicks[1], {EventCategory::RallyEnd}) ==
                pointTicks[0]);

        const pong::Timeline unsimulatedTimeline(timeline.getLog().inputs);
        QVERIFY(unsimulatedTimeline.findNextEventTick(0, {EventCategory::RallyEnd}) == pointTicks[0]);
        QVERIFY(unsimulatedTimeline.resolveTickExpression(
                    parseTickExpression("Point 2 - 3", getEventNames())) == pointTicks[1] - 3);
        QVERIFY(!unsimulatedTimeline.resolveTickExpression(parseTickExpression("wave", getEventNames())));
    }
};

QTEST_GUILESS_MAIN(TimelineTest)

} // namespace timeline_test

#include "timeline_test.moc"
