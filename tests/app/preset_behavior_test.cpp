#include "core/engine/match_statistics.h"
#include "core/experiment/sweep_grid.h"
#include "tests/file_support.h"

namespace preset_behavior_test {

/// Verifies that the presets in `getBuiltInPresets()` reproduce the behavior that the three Pong blog posts
/// describe.
class PresetBehaviorTest : public QObject {
    Q_OBJECT

    /// Measurements of one shot toward `Side::Right`, from `Event::Serve` or `Event::Return` until the next
    /// `Event::Return` or `Event::Miss`.
    struct ShotSample {
        double travelDistance = 0;
        double verticalSpeed = 0;
        double aimError = 0;
        int reversalCount = 0;
        bool isMissed = false;
    };

    static std::vector<ShotSample> collectShotSamples(const AnySettings& settings, Tick tickCount = 400'000)
    {
        std::vector<ShotSample> samples;
        std::optional<ShotSample> currentSample;
        double previousPaddleY = 0;
        double previousPaddleDelta = 0;
        pong::Timeline(PongInputs{castToPong(applySubstitutePlayers(settings))})
            .visitFrames(0, tickCount, [&](const pong::Frame& frame) {
                const pong::World& world = frame.match.world;
                const double y = computeFramePaddleY(frame, Side::Right);
                if (currentSample && world.events.hasAnyFlag({Event::Return, Event::Miss})) {
                    currentSample->isMissed = world.events.hasFlag(Event::Miss);
                    samples.push_back(*currentSample);
                    currentSample.reset();
                }
                const Landing landing =
                    pong::computeLanding(computeFrameBall(frame), frame.settings).value_or(Landing{});
                if (world.events.hasAnyFlag({Event::Serve, Event::Return}) &&
                    world.getReceiver() == Side::Right)
                    currentSample = {std::abs(landing.y - y), std::abs(world.flight.initialState.velocity.y)};
                if (currentSample) {
                    currentSample->reversalCount += (y - previousPaddleY) * previousPaddleDelta < 0 ? 1 : 0;
                    currentSample->aimError =
                        std::abs(frame.match.decisions[Side::Right].getAim() - landing.y);
                }
                previousPaddleDelta = y != previousPaddleY ? y - previousPaddleY : previousPaddleDelta;
                previousPaddleY = y;
                return true;
            });
        return samples;
    }

    template <class Projection, class Predicate = bool (*)(const ShotSample&)>
    static double computeMean(
        const std::vector<ShotSample>& samples, Projection projection,
        Predicate isIncluded = [](const ShotSample&) { return true; })
    {
        RatioEstimator estimator;
        for (const ShotSample& sample : samples) {
            if (isIncluded(sample))
                estimator.addSample(std::invoke(projection, sample));
        }
        return estimator.computeEstimate().value_or(Estimate{qQNaN(), {}}).value;
    }

    static double measureMissRate(const AnySettings& settings)
    {
        return computeMean(collectShotSamples(settings), &ShotSample::isMissed);
    }

private slots:
    void increasesReversalsAndReducesMissesWithJitter()
    {
        const auto baselineSamples = collectShotSamples(loadPresetSettings("predicts-the-bounce"));
        const auto jitterSamples = collectShotSamples(loadPresetSettings("jittery-opponent"));
        QVERIFY(computeMean(jitterSamples, &ShotSample::reversalCount) >
                10 * computeMean(baselineSamples, &ShotSample::reversalCount));
        QVERIFY(computeMean(jitterSamples, &ShotSample::isMissed) <
                computeMean(baselineSamples, &ShotSample::isMissed) / 3);
    }

    void producesExpectedMissRatePerBias()
    {
        QVERIFY(measureMissRate(loadPresetSettings("predicts-the-bounce", "right.bias=0.01")) < 0.01);
        QVERIFY((Interval{1.0 / 30, 1.0 / 10}.containsValue(
            measureMissRate(loadPresetSettings("predicts-the-bounce")))));
        QVERIFY(measureMissRate(loadPresetSettings("predicts-the-bounce", "right.bias=0.333")) > 0.5);
    }

    void increasesMissRateWithPaddleTravelDistance()
    {
        const Settings settings = castToPong(loadPresetSettings("predicts-the-bounce"));
        QVERIFY(settings.left.speed > settings.right.speed);
        const auto samples = collectShotSamples(settings, 1'000'000);
        QVERIFY(computeMean(samples, &ShotSample::isMissed, [](const ShotSample& sample) {
                    return sample.travelDistance > 45;
                }) > 2 * computeMean(samples, &ShotSample::isMissed, [](const ShotSample& sample) {
                         return sample.travelDistance < 20;
                     }));
    }

    void predictsExactLandingOnlyAfterLastBounce()
    {
        int inexactCount = 0;
        pong::Timeline(PongInputs{castToPong(
                           applySubstitutePlayers(loadPresetSettings("one-player-computer-no-bounce")))})
            .visitFrames(0, 20'000, [&](const pong::Frame& frame) {
                const pong::OpponentDecision& decision = frame.match.decisions[Side::Right];
                const std::optional<Landing> landing =
                    pong::computeLanding(computeFrameBall(frame), frame.settings);
                if (decision.opponentState == pong::OpponentState::Aiming && landing) {
                    inexactCount += landing->bounceCount > 0 ? 1 : 0;
                    [&] {
                        QCOMPARE(isNear(decision.prediction, landing->y, 1e-6), landing->bounceCount == 0);
                    }();
                }
                return !QTest::currentTestFailed();
            });
        QVERIFY(inexactCount > 100);
    }

    void producesNonzeroMissRateWithZeroAimError()
    {
        const auto samples = collectShotSamples(loadPresetSettings("one-player-computer-no-mistakes"));
        QVERIFY(std::ranges::max(samples, {}, &ShotSample::aimError).aimError < 1e-6);
        QVERIFY(computeMean(samples, &ShotSample::isMissed) > 0);
    }

    void increasesVerticalSpeedWithNonzeroBias()
    {
        const auto samples = collectShotSamples(loadPresetSettings("computer-offset-no-mistakes"));
        QVERIFY(std::ranges::max(samples, {}, &ShotSample::aimError).aimError < 37);
        const auto unbiasedSamples = collectShotSamples(
            loadPresetSettings("computer-offset-no-mistakes", "left.bias=0; right.bias=0"));
        QVERIFY(computeMean(samples, &ShotSample::verticalSpeed) >
                3 + computeMean(unbiasedSamples, &ShotSample::verticalSpeed));
    }

    void appliesAimErrorIndependentlyOfVerticalSpeed()
    {
        const auto samples =
            collectShotSamples(loadPresetSettings("computer-offset-no-mistakes", "right.bias=0.12"));
        const auto isAimOutsidePaddle = [](const ShotSample& sample) { return sample.aimError > 37; };
        QVERIFY(isNear(computeMean(samples, isAimOutsidePaddle,
                                   [](const ShotSample& sample) { return sample.verticalSpeed < 2; }),
                       computeMean(samples, isAimOutsidePaddle,
                                   [](const ShotSample& sample) { return sample.verticalSpeed > 4; }),
                       0.06));
    }

    void increasesMissRateWithVerticalSpeed()
    {
        const auto samples = collectShotSamples(loadPresetSettings("zero-player-standard"));
        QVERIFY(computeMean(samples, &ShotSample::isMissed, [](const ShotSample& sample) {
                    return sample.verticalSpeed > 7;
                }) > 10 * computeMean(samples, &ShotSample::isMissed, [](const ShotSample& sample) {
                         return sample.verticalSpeed < 3;
                     }));
        const auto unadjustedSamples =
            collectShotSamples(loadPresetSettings("zero-player-standard", "right.adjust_chance=0"));
        QVERIFY(computeMean(samples, &ShotSample::reversalCount) >
                1.5 * computeMean(unadjustedSamples, &ShotSample::reversalCount));
        QCOMPARE(runMatchBatch(loadPresetSettings("zero-player-standard"), 0, 200, false).unfinishedCount, 0);
    }

    void scoresAgainstFollowPredictorOnlyWithEndShots()
    {
        const MatchStatistics endShotStatistics = runMatchBatch(
            loadPresetSettings("classic-solo", "left.player=computer; left.shot=ends"), 0, 10, false);
        QCOMPARE(pong::getWinCount(endShotStatistics, Side::Left), 10);
        QCOMPARE(runMatchBatch(loadPresetSettings("classic-solo", "left.player=computer"), 0, 3, false)
                     .estimators[pong::RightMissRate]
                     .getNumeratorSum(),
                 0);
    }

    void reachesTargetPointFractionWithAdaptiveDifficulty()
    {
        int offTargetCount = 0;
        for (const std::string bias : {"0.09", "0.1", "0.15", "0.2", "0.3"}) {
            const auto measurePointFraction = [&](const char* opponentChanges) {
                const AnySettings settings = makeSettings(
                    opponentChanges,
                    loadPresetSettings("pong-director", "left.player=computer; left.bias=" + bias));
                return runMatchBatch(settings, 0, 100, true)
                    .estimators[pong::LeftPointFraction]
                    .computeEstimate()
                    .value_or(Estimate{})
                    .value;
            };
            QVERIFY(isNear(measurePointFraction(""), 0.5, 0.1));
            offTargetCount += isNear(measurePointFraction("director.step=0"), 0.5, 0.1) ? 0 : 1;
        }
        QVERIFY(offTargetCount >= 3);
    }
};

QTEST_GUILESS_MAIN(PresetBehaviorTest)

} // namespace preset_behavior_test

#include "preset_behavior_test.moc"
