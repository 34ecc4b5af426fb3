#include "core/document/undo_history.h"
#include "core/document/variant.h"
#include "core/experiment/paired_experiment.h"
#include "core/experiment/shot_comparison.h"
#include "core/experiment/sweep_grid.h"
#include "tests/support.h"

namespace comparison_test {

class ComparisonTest : public QObject {
    Q_OBJECT

    /// Returns a match of a person against the computer, with an edit and a placement.
    static pong::Timeline simulateRandomMatch(Seed seed, Tick tickCount)
    {
        const std::array opponents = {"right.predictor=straight", "right.predictor=follow; right.speed=1",
                                      "right.bias=0.15; right.adjust_chance=0.05",
                                      "right.bias=0.1; rules.contact=overlap",
                                      "right.delay=30; director.enabled=on"};
        Settings settings =
            makeSettings(opponents[seed % opponents.size()],
                         makeSettings("right.player=computer; left.paddle_height=120; ball.serve_speed=4"));
        settings.seed = seed;
        if (seed % 2 == 0)
            settings = makeSettings("start.ball=40,40; start.velocity=4,5", settings);

        PongInputs inputs{.settings = settings, .controls = generateRandomControls(seed, tickCount)};
        inputs.edits.putValue(tickCount / 3, {makeSettings("right.paddle_height=30", settings)});
        inputs.edits.putValue(tickCount / 2,
                              {makeSettings("start.ball=60,60; start.velocity=5,-6", settings), true});
        return simulateTimeline(inputs, tickCount);
    }

    static pong::ShotOutcome replayOnBranch(const pong::Timeline& baseline, Tick launchTick,
                                            const Assignments& overrides)
    {
        return findShotOutcome(
                   castTimeline<pong::Game>(AnyTimeline(baseline).makeBranch(launchTick, overrides)),
                   launchTick)
            .value();
    }

    static UndoHistory makePlayedHistory()
    {
        Preset preset;
        setPresetSettings(preset, makeAutoplaySettings("right.predictor=straight"));
        UndoHistory history(createDocument(preset));
        history.extendToTick(2000);
        return history;
    }

private slots:
    void replaysEachShotAsItsBranchDoes()
    {
        const Assignments overrides = parseTestAssignments("right.predictor=one-bounce; right.speed=1.5");
        int differingCount = 0;
        for (Seed seed = 0; seed < 15; ++seed) {
            const pong::Timeline baseline = simulateRandomMatch(seed, 2400);
            std::vector<Tick> expectedEndTicks = findEventTicks(baseline, Event::Return);
            expectedEndTicks.append_range(findEventTicks(baseline, Event::Miss));
            std::ranges::sort(expectedEndTicks);

            std::vector<Tick> endTicks;
            for (const ShotComparison& shot : compareShots(baseline, overrides, baseline.getEndTick())) {
                endTicks.push_back(shot.baseline.endTick);
                QCOMPARE(shot.baseline.miss.has_value(),
                         baseline.computeFrame(shot.baseline.endTick).getTickEvents().hasFlag(Event::Miss));
                QVERIFY(shot.variant == replayOnBranch(baseline, shot.baseline.launchTick, overrides));
                QCOMPARE(shot.variant.landingY, shot.baseline.landingY);
                differingCount += shot.hasDifferentResults() ? 1 : 0;
            }
            QCOMPARE(endTicks, expectedEndTicks);
        }
        QVERIFY(differingCount > 10);
    }

    void reproducesBaselineWithoutOverrides()
    {
        for (Seed seed = 0; seed < 15; ++seed) {
            const std::vector<ShotComparison> shots = compareShots(simulateRandomMatch(seed, 2400), {}, 2400);
            QVERIFY(shots.size() > 5);
            for (const ShotComparison& shot : shots)
                QVERIFY(shot.variant == shot.baseline);
        }
    }

    void scalesSameErrorSampleWithVariantBias()
    {
        const pong::Timeline baseline = simulateTimeline(makeAutoplaySettings(), 2000);
        for (const auto& [original, variant] :
             compareShots(baseline, parseTestAssignments("left.bias=0.05; right.bias=0.05"), 2000))
            QVERIFY(isNear(2 * (*variant.aim - variant.landingY), *original.aim - original.landingY, 1e-6));
    }

    void findsNearestBiasThatReversesResult()
    {
        const pong::Timeline baseline = simulateTimeline(makeAutoplaySettings("right.bias=0.15"), 4000);
        const double step = AnySettings().getParameter("right.bias").step;
        int missCount = 0;
        for (const ShotComparison& shot : compareShots(baseline, {}, 4000)) {
            const pong::ShotOutcome& outcome = shot.baseline;
            if (outcome.side != Side::Right || !outcome.miss ||
                outcome.miss->cause != pong::MissCause::AimError)
                continue;
            const Assignments reversals = findResultReversals(baseline, outcome.launchTick, {"right.bias"});
            QCOMPARE(reversals.size(), 1U);
            QVERIFY(!replayOnBranch(baseline, outcome.launchTick, reversals).miss);
            const double nearerBias = parseNumber(reversals.front().value, {0, 0.15}) + step;
            QVERIFY(replayOnBranch(baseline, outcome.launchTick,
                                   parseTestAssignments("right.bias=" + serializeNumber(nearerBias)))
                        .miss);
            ++missCount;
        }
        QVERIFY(missCount >= 3);
    }

    void playsWholeMatchVariantWithGrowingBaseline()
    {
        const Settings settings = makeSettings("right.player=computer; right.predictor=straight");
        const Assignments overrides = parseTestAssignments("right.predictor=fold");
        const TimeSeries<Controls> controls = generateRandomControls(3, 1500);
        AnyTimeline baseline(AnyInputs{settings});
        Variant variant({overrides});
        for (Tick tick = 1; tick <= 1500; ++tick) {
            baseline.setControls(controls.findLatestEntry(tick)->value);
            baseline.extendToTick(tick);
            variant.simulateToTime(baseline, tick);
        }

        const pong::Timeline expected = simulateTimeline(
            PongInputs{.settings = applyAssignments(settings, overrides), .controls = controls}, 1500);
        for (const Tick tick : {0, 700, 1500}) {
            QCOMPARE(castToPong(variant.computeFrame(baseline, tick).variant.frame).computeHash(),
                     expected.computeFrame(tick).computeHash());
            QVERIFY(variant.computeFrame(baseline, tick).variant.frame ==
                    Variant({overrides}).computeFrame(baseline, tick).variant.frame);
        }
    }

    void retriesShotThatEndsAtTick()
    {
        const pong::Timeline baseline = simulateTimeline(makeAutoplaySettings("right.bias=0.2"), 3000);
        for (const ShotComparison& shot : compareShots(baseline, {}, 3000)) {
            const Comparison retry = makeRetryComparison(baseline, {}, shot.baseline.endTick).value();
            QCOMPARE(retry.startTick, shot.baseline.launchTick);
            QCOMPARE(retry.replayedSide, shot.baseline.side);
            QVERIFY(makeRetryComparison(baseline, retry, retry.startTick) == retry);
            QVERIFY(Variant(retry).computeFrame(baseline, shot.baseline.endTick - 1).variant.outcome ==
                    shot.baseline);
        }
        QVERIFY(!makeRetryComparison(baseline, {}, 0));
    }

    void keepsRecordingWholeUntilVariantIsAdopted()
    {
        UndoHistory history = makePlayedHistory();
        const Document original = history.getDocument();
        const Comparison comparison{parseTestAssignments("right.predictor=fold"), 30};
        history.applyAction(action::SetComparison{comparison}, 500);
        QVERIFY(history.getDocument().mainRecording.timeline == original.mainRecording.timeline);
        QVERIFY(history.getDocument().preset == original.preset);

        const AnyFrame variantFrame =
            Variant(comparison).computeFrame(original.mainRecording.timeline, 500).variant.frame;
        history.applyAction(action::AdoptVariant{}, 500);
        QVERIFY(history.getDocument().mainRecording.timeline.computeFrame(500) == variantFrame);
        QVERIFY(!history.getDocument().mainRecording.comparison);
        QVERIFY(*history.getDocument().archivedRecordings.back() == original.mainRecording);
        QCOMPARE(castToPong(resolveSettings(history.getDocument().preset)).right.predictor, Predictor::Fold);

        history.undoAction(500);
        QVERIFY(history.getDocument().mainRecording.comparison == comparison);
        history.undoAction(500);
        QVERIFY(history.getDocument().mainRecording == original.mainRecording);
    }

    void endsComparisonWhenBaselineChanges()
    {
        UndoHistory history = makePlayedHistory();
        history.applyAction(
            action::SetComparison{Comparison{parseTestAssignments("right.paddle_height=170")}}, 2000);
        history.applyAction(action::ChangeSettings{parseTestAssignments("court.height=100")}, 2000);
        QVERIFY(!history.getDocument().mainRecording.comparison);
    }

    void rejectsInvalidVariants()
    {
        for (const auto& [change, expectedSubstrings] : {std::pair{"seed=4", "cannot change seed"},
                                                         {"court.width=200", "cannot change court.width"},
                                                         {"right.bais=0.1", "right.bias"},
                                                         {"right.bias=7", "right.bias|7"},
                                                         {"right.paddle_height=900", "paddle_height"}}) {
            UndoHistory history = makePlayedHistory();
            VERIFY_CONTAINS_ALL(captureInputError([&] {
                                    history.applyAction(
                                        action::SetComparison{Comparison{parseTestAssignments(change)}}, 0);
                                }),
                                expectedSubstrings);
            QVERIFY(!history.canUndo());
        }
    }

    void computesAgrestiMinInterval()
    {
        PairedEstimator estimator;
        for (int index = 0; index < 100; ++index)
            estimator.addSample(index < 10 || index >= 60 ? 1 : 0, index >= 40 ? 1 : 0);

        // 10 pairs favor the first value and 20 the second, so the interval is 10/102 ± 1.96 × √(31 −
        // 100/102) / 102.
        const Estimate difference = estimator.estimateDifference(true);
        QVERIFY(isNear(difference.value, 0.1));
        QVERIFY(isNear(difference.interval.min, -0.00724, 1e-5));
        QVERIFY(isNear(difference.interval.max, 0.20332, 1e-5));
    }

    void pairsSameSeedsAsSweep()
    {
        const AnySettings settings =
            makeSettings("right.player=computer; right.bias=0.1; rules.winning_score=3");
        const Comparison comparison{parseTestAssignments("right.bias=0.085")};
        PairedExperiment experiment(settings, comparison);
        for (int index = 0; index < 60; ++index)
            experiment.simulateNextPair();

        const auto computeWinRate = [&](const Assignments& overrides) {
            return estimateWinRate(runMatchBatch(applySubstitutePlayers(settings, overrides), 0, 60, false),
                                   Side::Right)
                ->value;
        };
        QVERIFY(isNear(experiment.getEstimator().getFirstMean(), computeWinRate({})));
        QVERIFY(isNear(experiment.getEstimator().getSecondMean(), computeWinRate(comparison.overrides)));
        QVERIFY(computeWinRate({}) < computeWinRate(comparison.overrides));
    }
};

QTEST_APPLESS_MAIN(ComparisonTest)

} // namespace comparison_test

#include "comparison_test.moc"
