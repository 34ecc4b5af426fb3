#include "app/pong/derivation.h"
#include "app/pong/miss_derivation.h"
#include "tests/file_support.h"

#include <QRegularExpression>

namespace miss_explanation_test {

using pong::MissCause;

/// The measurements of one missed shot, computed from the paddle's position in each frame.
struct ShotTrace {
    ShotTrace(const pong::Timeline& timeline, Tick missTick)
    {
        const pong::Frame frame = timeline.computeFrame(missTick);
        const pong::World& world = frame.match.world;
        const Side side = frame.match.lastMiss->side;
        const Landing landing = computeLanding(world.flight.initialState, frame.settings).value();
        const double arrivalTime = world.flight.startTime + landing.ticks;
        landingY = landing.y;
        flightTicks = arrivalTime - world.approach.launchTick;
        speed = frame.settings[side].speed;
        reach = (frame.settings[side].paddleHeight + frame.settings.ball.size) / 2;

        std::vector<double> ys;
        timeline.visitFrames(world.approach.launchTick, missTick, [&](const pong::Frame& shotFrame) {
            ys.push_back(computeFramePaddleY(shotFrame, side));
            return true;
        });
        // Within the last tick, the paddle moves at its speed until it reaches that tick's position.
        const double previousY = ys[ys.size() - 2];
        const double maxDistance = speed * (arrivalTime - (missTick - 1));
        ys.back() = std::clamp(ys.back(), previousY - maxDistance, previousY + maxDistance);
        startY = ys.front();
        endY = ys.back();
        stillTickCount =
            static_cast<int>(std::ranges::find_if(ys, [&](double y) { return y != startY; }) - ys.begin()) -
            1;
        for (std::size_t index = 1; index < ys.size(); ++index) {
            const double movement = ys[index] - ys[index - 1];
            ((movement > 0) == (landingY > endY) ? towardDistance : awayDistance) += std::abs(movement);
        }
    }

    [[nodiscard]] double getRequiredDistance() const
    {
        return std::max(0.0, std::abs(landingY - startY) - reach);
    }
    [[nodiscard]] double getReachableDistance(int delayTicks = 0) const
    {
        return speed * std::max(0.0, flightTicks - delayTicks);
    }

    double landingY = 0;
    double startY = 0;
    double endY = 0;
    double flightTicks = 0;
    double speed = 0;
    double reach = 0;
    double towardDistance = 0;
    double awayDistance = 0;
    int stillTickCount = 0;
};

class MissExplanationTest : public QObject {
    Q_OBJECT

    static QList<double> extractNumbers(QString text)
    {
        static const QRegularExpression numberPattern(R"(-?\d+(\.\d+)?)");
        QList<double> numbers;
        for (const auto& match : numberPattern.globalMatch(text.replace(QChar(0x2212), '-')))
            numbers << match.captured().toDouble();
        return numbers;
    }

    /// Returns the numbers that the sentence for the cause of the miss at `frame` must state, and whether
    /// `trace` supports that cause.
    static std::pair<QList<double>, bool> computeExpectedSentence(const pong::Frame& frame,
                                                                  const ShotTrace& trace,
                                                                  const pong::OpponentDecision& decision)
    {
        const pong::MissAnalysis& miss = *frame.match.lastMiss;
        const double required = trace.getRequiredDistance();
        const double reachable = trace.getReachableDistance();
        const int delay = frame.settings[miss.side].reactionDelayTicks;
        switch (miss.cause) {
        case MissCause::OutOfRange:
            return {{required, reachable}, required >= reachable};
        case MissCause::NoMovement:
            return {{required}, trace.towardDistance + trace.awayDistance == 0};
        case MissCause::LateStart:
            return {
                {double(trace.stillTickCount), required, trace.getReachableDistance(trace.stillTickCount)},
                required >= trace.getReachableDistance(trace.stillTickCount) && required < reachable};
        case MissCause::WrongDirection:
            return {{trace.awayDistance, trace.towardDistance}, trace.awayDistance > 0};
        case MissCause::Overshoot:
            return {{trace.startY, trace.landingY, trace.endY},
                    (trace.startY < trace.landingY) == (trace.landingY < trace.endY)};
        case MissCause::StoppedShort:
            return {{required, reachable, trace.towardDistance - trace.awayDistance},
                    trace.towardDistance > trace.awayDistance && required < reachable};
        case MissCause::TooSlow:
            return {required >= reachable ? QList{required, reachable}
                                          : QList{trace.startY, trace.endY, trace.landingY},
                    true};
        case MissCause::ReactedLate:
            return {{double(delay), required, trace.getReachableDistance(delay)},
                    required >= trace.getReachableDistance(delay)};
        case MissCause::AimError:
            return {{decision.getAimError(), decision.getAim()}, decision.getAimError() != 0};
        case MissCause::PredictionError:
            if (decision.opponentState == pong::OpponentState::Aiming &&
                std::abs(decision.prediction - trace.landingY) > pong::labelYTolerance)
                return {{decision.prediction, trace.landingY}, true};
            return {{double(miss.delayTicks), trace.getReachableDistance(miss.delayTicks)},
                    miss.delayTicks > 0};
        case MissCause::Tunneled:
            break;
        }
        return {{}, false};
    }

    static QString describeMiss(const AnyTimeline& timeline, Tick tick)
    {
        return formatDerivationAsText(pong::buildDerivation(castToPong(timeline.computeFrame(tick)), {}));
    }

private slots:
    void statesOnlyWhatTraceShows()
    {
        const std::array players = {
            "left.player=keys; right.player=pointer", "left.speed=0.6; right.speed=1",
            "left.player=pointer; right.player=computer; right.predictor=straight; right.speed=1",
            "right.player=computer; right.bias=0.2; right.delay=25; right.speed=1"};
        std::set<MissCause> causes;
        for (Seed seed = 0; seed < 24; ++seed) {
            Settings settings = makeSettings(players[seed % players.size()],
                                             makeSettings("ball.serve_speed=3.1; rules.serve_angle=55"));
            settings.seed = seed;
            const pong::Timeline timeline = simulateTimeline(
                PongInputs{.settings = settings, .controls = generateRandomControls(seed, 5000)}, 5000);
            for (const Tick tick : findEventTicks(timeline, Event::Miss)) {
                const pong::Frame frame = timeline.computeFrame(tick);
                const pong::MissAnalysis& miss = *frame.match.lastMiss;
                const ShotTrace trace(timeline, tick);
                const std::vector<DerivationLine> lines = buildMissLines(miss, settings.ball.size);
                const QByteArray context =
                    QString("seed %1, tick %2: %3").arg(seed).arg(tick).arg(lines.back().text).toUtf8();
                const auto isDisplayed = [](double displayed, double expected) {
                    return isNear(displayed, expected, 0.011);
                };

                const double distance = std::abs(trace.landingY - trace.endY);
                QVERIFY2(isDisplayed(extractNumbers(lines[0].text).back(), distance), context);
                QVERIFY2(isDisplayed(extractNumbers(lines[1].text).back(), trace.reach), context);
                const QList<double> subtraction = extractNumbers(lines[2].text);
                QVERIFY2(isNear(subtraction[0] - subtraction[1], subtraction[2]), context);

                auto [expectedNumbers, isCauseSupported] = computeExpectedSentence(
                    frame, trace, timeline.computeFrame(tick - 1).match.decisions[miss.side]);
                expectedNumbers.prepend(distance - trace.reach);
                QVERIFY2(isCauseSupported, context);
                QVERIFY2(std::ranges::equal(extractNumbers(lines.back().text), expectedNumbers, isDisplayed),
                         context);
                causes.insert(miss.cause);
            }
        }
        // Every cause occurs but tunneling, which swept contact excludes.
        QCOMPARE(causes.size(), pong::missCauseNames.size() - 1);
    }

    void reportsMovementOfPlayerWhoAlternates()
    {
        AnyInputs inputs{loadPresetSettings("classic-two-player")};
        inputs.controls.putValue(1, {.isActionPressed = true});
        for (const Tick tick : {2, 29, 56}) {
            inputs.controls.putValue(tick, {.direction = {0, 1}});
            inputs.controls.putValue(tick + 15, {.direction = {0, -1}});
        }
        const AnyTimeline timeline = simulateTimeline(inputs, 200);
        VERIFY_CONTAINS_ALL(
            describeMiss(timeline, timeline.findNextEventTick(0, {EventCategory::Failure}).value()),
            "Right missed by|wrong direction|It moved");
    }

    void reportsOvershootOfPointer()
    {
        VERIFY_CONTAINS_ALL(
            describeMiss(openRecording(getProjectPath("tests/data/pointer-miss.ponglab")).timeline, 3481),
            "overshoot|passed the landing");
    }

    void derivesErrorBandFromBiasAndHeight()
    {
        const AnyTimeline timeline = simulateTimeline(
            makeAutoplaySettings("right.bias=0.15; start.ball=20,20; start.velocity=2,1"), 0);
        VERIFY_CONTAINS_ALL(describeMiss(timeline, 0), "bias × height = 0.15 × 180 = 27");
    }

    void showsEquationsOfBrowPongInItsPresets()
    {
        const auto describeShot = [](const char* velocity) {
            return describeMiss(
                simulateTimeline(
                    loadPresetSettings("one-player-computer-no-mistakes",
                                       std::string("start.ball=100,50; start.velocity=") + velocity),
                    0),
                0);
        };
        VERIFY_CONTAINS_ALL(describeShot("10,2"), "y2 = y1 + (x2 − x1)|179.32");
        VERIFY_CONTAINS_ALL(describeShot("10,10"), "x2 =|643|y3 =|489.4");
    }
};

QTEST_MAIN(MissExplanationTest)

} // namespace miss_explanation_test

#include "miss_explanation_test.moc"
