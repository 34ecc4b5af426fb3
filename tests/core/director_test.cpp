#include "core/director/director.h"
#include "tests/support.h"

namespace director_test {

using namespace director;

class DirectorTest : public QObject {
    Q_OBJECT

    /// Returns a `Director` trained for `waveCount` waves with `settings` and `seed`. Each reward is
    /// `computeReward(wave, previousFamily, family)` plus uniform noise in [0, 0.2).
    static Director trainDirector(const DirectorSettings& settings, Seed seed, int waveCount,
                                  const std::function<double(int, int, int)>& computeReward)
    {
        Director director = createDirector(settings, 1);
        std::vector<WaveOutcome> finishedOutcomes;
        for (int wave = 1; wave <= waveCount; ++wave) {
            const int previousFamily = director.chooser.lastFamilyIndex;
            const DirectorDecision decision =
                computeDecision(director, settings, 4, finishedOutcomes, std::nullopt, seed, wave);
            applyDecision(director, decision, settings);
            finishedOutcomes = {{wave,
                                 computeReward(wave, previousFamily, decision.choice.familyIndex) +
                                     0.2 * getUniformSample(seed, RandomStream::Attack, wave),
                                 1}};
        }
        return director;
    }

    static int findBestFamilyIndex(const Director& director)
    {
        const auto& values = director.chooser.values[0];
        return static_cast<int>(std::ranges::max_element(values) - values.begin());
    }

    static DifficultyGovernor simulateGovernorUpdates(int updateCount,
                                                      const std::function<double(double)>& computePerformance)
    {
        DifficultyGovernor governor{0.55, 1};
        for (int updateIndex = 0; updateIndex < updateCount; ++updateIndex)
            governor = computeDifficultyAdjustment(governor, {computePerformance(governor.difficulty)}, {})
                           .governorAfter;
        return governor;
    }

private slots:
    void findsHottestCellAndColdestColumnInHeatMap()
    {
        HeatMap heatMap(4, 2);
        for (const double x : {0.1, 0.3, 0.9})
            heatMap.recordPosition({x, 0.1}, 0.9);
        for (int observationIndex = 0; observationIndex < 50; ++observationIndex)
            heatMap.recordPosition({1, 1}, 0.9);
        QVERIFY(heatMap.findMaxHeatCellCenter() == (Vec2{0.875, 0.75}));
        QCOMPARE(heatMap.findMinHeatColumnIndex(), 2);

        for (int observationIndex = 0; observationIndex < 10; ++observationIndex)
            heatMap.recordPosition({0.6, 0}, 0.9);
        QVERIFY(heatMap.findMaxHeatCellCenter() == (Vec2{0.625, 0.25}));
        QCOMPARE(heatMap.findMinHeatColumnIndex(), 0);
    }

    void adjustsDifficultyWithinBounds()
    {
        QVERIFY(isNear(computeDifficultyAdjustment({1, 1}, {1}, {}).governorAfter.difficulty, 1.0225));
        QVERIFY(isNear(computeDifficultyAdjustment({0, 1}, {0}, {}).governorAfter.difficulty, 0.9725));
        QVERIFY(simulateGovernorUpdates(500, [](double) { return 1; }).difficulty == 2.2);
        QVERIFY(simulateGovernorUpdates(500, [](double) { return 0; }).difficulty == 0.45);
    }

    void convergesToEquilibriumDifficulty()
    {
        QVERIFY(isNear(
            simulateGovernorUpdates(1000, [](double difficulty) { return 1 - 0.3 * difficulty; }).difficulty,
            1.5, 1e-4));
    }

    void appliesAccuracyWeightToPerformance()
    {
        QVERIFY(isNear(computeDifficultyAdjustment({}, {1, 0.2}, {.accuracyWeight = 0.25}).latestPerformance,
                       0.8));
        QVERIFY(isNear(computeDifficultyAdjustment({}, {1}, {.accuracyWeight = 0.25}).latestPerformance, 1));
    }

    void exploresEachFamilyAndExploitsBestFamily()
    {
        for (const ChooserKind chooserKind : {ChooserKind::EpsilonGreedy, ChooserKind::Ucb1}) {
            for (Seed seed = 0; seed < 100; ++seed) {
                const int bestFamily = static_cast<int>(seed % 4);
                const Director director =
                    trainDirector({.chooserKind = chooserKind}, seed, 400,
                                  [&](int, int, int family) { return family == bestFamily ? 0.6 : 0.2; });
                QCOMPARE(findBestFamilyIndex(director), bestFamily);
                QVERIFY(director.chooser.selectionCounts[bestFamily] > 200);
                QCOMPARE(std::ranges::count(director.chooser.selectionCounts, 0), maxFamilies - 4);
            }
        }
    }

    void decaysEpsilonToMinimum()
    {
        const auto getZeroReward = [](int, int, int) { return 0; };
        QVERIFY(isNear(trainDirector({}, 1, 3, getZeroReward).chooser.epsilon, 0.35 * 0.99 * 0.99));
        QVERIFY(trainDirector({}, 1, 400, getZeroReward).chooser.epsilon == 0.06);
    }

    void tracksNonstationaryRewardWithConstantLearningRate()
    {
        const auto computeNonstationaryReward = [](int wave, int, int family) {
            return family == 1 && wave < 500 ? 0.8 : family == 2 ? 0.3 : 0;
        };
        for (Seed seed = 0; seed < 30; ++seed) {
            QCOMPARE(findBestFamilyIndex(trainDirector({}, seed, 560, computeNonstationaryReward)), 1);
            QCOMPARE(findBestFamilyIndex(
                         trainDirector({.learningRate = 0.3}, seed, 560, computeNonstationaryReward)),
                     2);
        }
    }

    /// `computeSequenceReward` returns 1 only if `family` is 3 and `previousFamily` is 0. It returns 0 for
    /// family 0, so a chooser that maximizes the immediate reward prefers family 1.
    void learnsOrderDependentRewardWithQLearning()
    {
        const auto computeSequenceReward = [](int, int previousFamily, int family) {
            return previousFamily == 0 && family == 3 ? 1 : family == 1 ? 0.15 : 0;
        };
        for (Seed seed = 0; seed < 30; ++seed) {
            const double qLearnerReward =
                trainDirector({.chooserKind = ChooserKind::QLearner, .epsilonFloor = 0.15}, seed, 4000,
                              computeSequenceReward)
                    .totalReward;
            QVERIFY(qLearnerReward >
                    1.25 *
                        trainDirector({.epsilonFloor = 0.15}, seed, 4000, computeSequenceReward).totalReward);
        }
    }
};

QTEST_GUILESS_MAIN(DirectorTest)

} // namespace director_test

#include "director_test.moc"
