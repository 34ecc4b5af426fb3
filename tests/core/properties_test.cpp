#include "core/engine/match_statistics.h"
#include "core/experiment/sweep_grid.h"
#include "tests/support.h"

namespace properties_test {

class PropertyBasedTest : public QObject {
    Q_OBJECT

    static AnyInputs generateRandomInputs(Seed seed)
    {
        const std::string_view game = seed % 5 == 0 ? "shooter" : "pong";
        AnyInputs inputs{.settings = generateRandomSettings(seed, game),
                         .controls = generateRandomControls(seed, 10'000)};
        const std::string seedAssignment =
            "seed=" +
            serializeNumber(inputs.settings.getParameterValue(inputs.settings.getParameter("seed")));
        inputs.edits.putValue(5000,
                              {makeSettings(seedAssignment, generateRandomSettings(seed + 1000, game))});
        return inputs;
    }

    // Returns false if a ball or paddle coordinate in `frame` is out of range or NaN, or if the ball's
    // velocity or an aim is not finite.
    static bool isFrameWithinBounds(const pong::Frame& frame)
    {
        const pong::Match& match = frame.match;
        const Settings& settings = frame.settings;
        const auto [ball, paddleYs] = computePlacement(match.world, settings, frame.time);
        const auto addTolerance = [](Interval interval) {
            return Interval{interval.min - 1e-6, interval.max + 1e-6};
        };
        return pong::getBallYRange(settings).containsValue(ball.position.y) &&
               std::isfinite(computeLength(ball.velocity)) &&
               addTolerance({pong::getExitX(settings, Side::Left), pong::getExitX(settings, Side::Right)})
                   .containsValue(ball.position.x) &&
               std::ranges::all_of(pong::bothSides, [&, capturedPaddleYs = paddleYs](Side side) {
                   return addTolerance(pong::getPaddleYRange(settings, side))
                              .containsValue(capturedPaddleYs[side]) &&
                          std::isfinite(match.decisions[side].getAim());
               });
    }

    static bool isFrameWithinBounds(const shooter::Frame& frame)
    {
        const shooter::Match& match = frame.match;
        return shooter::shipXRange.containsValue(match.world.shipPosition.x) &&
               shooter::shipYRange.containsValue(match.world.shipPosition.y) &&
               director::getDifficultyRange(frame.settings.director)
                   .containsValue(match.director.governor.difficulty) &&
               std::ranges::all_of(match.world.bullets, [&](const auto& bullet) {
                   return computeLength(bullet.trajectory.computePosition(frame.time)) < 1e4;
               });
    }

private slots:
    void maintainsStateBoundsForRandomInputs()
    {
        for (Seed seed = 0; seed < 200; ++seed) {
            Tick lastCheckedTick = 0;
            AnyTimeline(generateRandomInputs(seed)).visitTimeline([&](const auto& timeline) {
                timeline.visitFrames(0, 10'000, [&](const auto& frame) {
                    lastCheckedTick = frame.getTick();
                    return isFrameWithinBounds(frame);
                });
            });
            QVERIFY2(lastCheckedTick == 10'000,
                     qPrintable(QString("seed %1, tick %2").arg(seed).arg(lastCheckedTick)));
        }
    }

    void reproducesSimulatedFramesOnSeek()
    {
        for (Seed seed = 0; seed < 60; ++seed) {
            AnyTimeline timeline(generateRandomInputs(seed));
            std::vector<AnyFrame> capturedFrames;
            for (const Tick tick : {0, 1, 239, 240, 241, 4999, 5000, 5001, 6000 + int(seed)}) {
                timeline.extendToTick(tick);
                capturedFrames.push_back(timeline.computeFrame(tick));
            }
            timeline.extendToTick(7000);
            const AnyTimeline replayed =
                timeline.visitTimeline([]<class G>(const Timeline<G>& typedTimeline) -> AnyTimeline {
                    return Timeline<G>(typedTimeline.getLog());
                });
            for (const AnyFrame& frame : capturedFrames) {
                QVERIFY2(timeline.computeFrame(frame.getTick()) == frame, qPrintable(QString::number(seed)));
                QVERIFY2(replayed.computeFrame(frame.getTick()) == frame, qPrintable(QString::number(seed)));
            }
        }
    }

    /// The derivation displays `PredictionSteps`, so the result of `steps.back()` must equal
    /// `decision.prediction`.
    void derivesRecordedPredictionFromLastObservation()
    {
        int checkedCount = 0;
        for (Seed seed = 1; seed < 200; seed += seed % 5 == 4 ? 2 : 1) {
            castTimeline<pong::Game>(simulateTimeline(generateRandomInputs(seed), 6000))
                .visitFrames(0, 6000, [&](const pong::Frame& frame) {
                    const pong::World& world = frame.match.world;
                    const Side side = world.getReceiver();
                    const pong::OpponentDecision& decision = frame.match.decisions[side];
                    if (world.phase != pong::MatchPhase::Play ||
                        world.approach.phase != pong::ApproachPhase::Incoming ||
                        !frame.settings.isComputer(side) ||
                        decision.opponentState != pong::OpponentState::Aiming || frame.getTick() % 7 != 0)
                        return true;
                    pong::PredictionSteps steps;
                    const pong::PredictorInput predictorInput = makePredictorInput(
                        computeLastObservedBall(frame.match, frame.settings, side), frame.settings, side);
                    std::ignore = predictLanding(frame.settings[side].predictor, predictorInput, &steps);
                    ++checkedCount;
                    return QTest::qVerify(std::visit([](const auto& step) { return step.result; },
                                                     steps.back()) == decision.prediction,
                                          "steps.back().result == decision.prediction",
                                          qPrintable(QString::number(seed)), __FILE__, __LINE__);
                });
        }
        QVERIFY(checkedCount > 10'000);
    }

    void preservesValueSemanticsOfTimeSeries()
    {
        PcgGenerator random(1);
        TimeSeries<double> series;
        std::vector<TimeSeries<double>::Entry> referenceEntries;
        for (int iteration = 0; iteration < 300; ++iteration) {
            const TimeSeries<double> copy = series;
            const auto previousEntries = referenceEntries;
            for (auto remainingCount = random.generateBits() % 700; remainingCount > 0; --remainingCount) {
                referenceEntries.push_back({(referenceEntries.empty() ? 0 : referenceEntries.back().tick) +
                                                1 + int(random.generateBits() % (1 + iteration % 3)),
                                            random.generateUniformSample()});
                series.putValue(referenceEntries.back().tick, referenceEntries.back().value);
            }
            const Tick truncationTick = iteration % 50 == 0
                                            ? 0
                                            : int((0.8 + 0.2 * random.generateUniformSample()) * 1.5 *
                                                  double(referenceEntries.size()));
            series.eraseEntriesFromTick(truncationTick);
            std::erase_if(referenceEntries, [&](const auto& entry) { return entry.tick >= truncationTick; });
            QVERIFY(std::ranges::equal(series, referenceEntries));
            QVERIFY(std::ranges::equal(copy, previousEntries));
            Tick nextTick = 0;
            for (const auto& entry : referenceEntries) {
                for (; nextTick < entry.tick; ++nextTick)
                    QVERIFY(!series.findValue(nextTick));
                QVERIFY(*series.findValue(nextTick++) == entry.value);
            }
        }
    }

    void matchesSingleTickSimulationWhenSkippingTicks()
    {
        for (Seed seed = 0; seed < 200; ++seed) {
            const Settings settings =
                castToPong(applySubstitutePlayers(generateRandomSettings(seed, "pong")));
            pong::Match match = pong::createMatch(settings);
            for (computeDecisions(match, settings, nullptr); match.world.tick < 5000;
                 computeDecisions(match, settings, nullptr))
                advanceMatch(match, settings, std::min(getNextDecisionTick(match, settings), 5000));
            QVERIFY2(match == simulateTimeline(settings, 5000).getLastFrame().match,
                     qPrintable(QString::number(seed)));
        }
    }

    /// `opponentVariants` and the "centre" shot type are chosen so that `simulateMatch` calls
    /// `fastForwardDecisions`.
    void matchesSingleTickSimulationInBatchMatch()
    {
        const std::array opponentVariants = {"predictor=follow", "adjust_chance=1", "adjust_chance=0.05"};
        for (Seed seed = 0; seed < 300; ++seed) {
            const std::string changes = std::string("left.shot=centre; right.shot=centre; left.") +
                                        opponentVariants[seed % 3] + "; right." +
                                        opponentVariants[seed / 3 % 3];
            const Settings settings = castToPong(
                makeSettings(changes, applySubstitutePlayers(generateRandomSettings(seed, "pong"))));
            pong::Match match = pong::createMatch(settings);
            MatchStatistics statistics;
            simulateMatch(match, settings, true, statistics, [] {});
            const pong::Match referenceMatch =
                simulateTimeline(settings, match.world.tick).getLastFrame().match;
            QVERIFY2(computeStateHash(match, settings) == computeStateHash(referenceMatch, settings),
                     qPrintable(QString::number(seed)));
            QVERIFY2(match.world.returnCounts == referenceMatch.world.returnCounts,
                     qPrintable(QString::number(seed)));
            QVERIFY2(match.world.approach == referenceMatch.world.approach,
                     qPrintable(QString::number(seed)));
        }
    }
};

QTEST_GUILESS_MAIN(PropertyBasedTest)

} // namespace properties_test

#include "properties_test.moc"
