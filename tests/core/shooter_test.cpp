#include "core/engine/match_statistics.h"
#include "core/shooter/attack_families.h"
#include "core/shooter/rules.h"
#include "tests/support.h"

namespace shooter_test {

using shooter::Bullet, shooter::AttackFamily, shooter::Projectile, shooter::WaveState, shooter::World;
using shooter::computeWaveParameters, shooter::getAttackFamilies, shooter::shipStartPosition,
    shooter::computeWaveInterval;

class ShooterTest : public QObject {
    Q_OBJECT

    static MatchStatistics simulatePilotMatches(const std::string& pilot)
    {
        return runMatchBatch(makeShooterSettings("ship.pilot=" + pilot), 0, 12, true);
    }

    static std::string_view findMostFrequentFamily(const MatchStatistics& statistics)
    {
        const auto familyFractions = std::span(statistics.estimators)
                                         .subspan(director::FirstFamilyFraction, getAttackFamilies().size());
        return getAttackFamilies()[std::ranges::max_element(familyFractions, {},
                                                            &RatioEstimator::getNumeratorSum) -
                                   familyFractions.begin()]
            .name;
    }

private slots:
    void attributesHitsAndNearMissesToSourceWave()
    {
        const shooter::Settings settings = makeShooterSettings("");
        World world = createWorld(settings);
        const auto makeProjectile = [](double gap, double speed) {
            return Projectile{0, {shipStartPosition.x + gap, 200}, {0, speed}};
        };
        launchWave(world, 1, 0,
                   std::array{makeProjectile(20, 1), makeProjectile(0, 4), makeProjectile(100, 4)},
                   neverTick);
        launchWave(world, 2, 1, std::array{makeProjectile(0, 4)}, neverTick);
        while (world.tick < 100)
            advanceWorld(world, settings);
        QVERIFY(world.waves == (std::vector<WaveState>{{1, 3, 1, 0}, {2, 1, 0, 0}}));
        QCOMPARE(world.lifeCount, 2);

        while (world.tick < 300)
            advanceWorld(world, settings);
        QVERIFY(world.waves == (std::vector<WaveState>{{1, 3, 0, 1}, {2, 1, 0, 0}}));
    }

    void defersRewardUntilLastBulletIsRemoved()
    {
        const Timeline timeline = simulateTimeline(makeShooterSettings("ship.pilot=dodger"), 6000);
        int delayedRewardCount = 0;
        for (const auto& [tick, launch] : timeline.getLog().decisions.launches) {
            const Frame frame = timeline.computeFrame(tick);
            for (const director::RewardUpdate& rewardUpdate : launch.directorDecision.rewardUpdates) {
                QCOMPARE(std::ranges::count(frame.match.world.bullets, rewardUpdate.outcome.waveNumber,
                                            &Bullet::waveNumber),
                         0);
                delayedRewardCount +=
                    rewardUpdate.outcome.waveNumber < launch.directorDecision.waveNumber - 1 ? 1 : 0;
            }
        }
        QVERIFY(delayedRewardCount > 10);
    }

    void computesExpectedPincerBulletsAndWaveInterval()
    {
        const std::vector<Projectile> projectiles =
            getAttackFamilies()[3].buildBullets({.density = 4, .speed = 2, .hotSpot = {}, .coldColumnX = 40});
        QVERIFY(projectiles == (std::vector<Projectile>{{0, {20, -10}, {0.8, 2}},
                                                        {0, {115, -10}, {-0.8, 2}},
                                                        {0, {20, -54}, {0.8, 2}},
                                                        {0, {115, -54}, {-0.8, 2}}}));
        QCOMPARE(computeWaveInterval(1), 120);
        QCOMPARE(computeWaveInterval(5), 55);
    }

    void variesBulletsWithDifficultyAndHeatMap()
    {
        director::HeatMap leftHeatMap(8, 5);
        director::HeatMap rightHeatMap(8, 5);
        leftHeatMap.recordPosition({0, 1}, 1);
        rightHeatMap.recordPosition({1, 1}, 1);
        for (const AttackFamily& family : getAttackFamilies()) {
            QVERIFY(family.buildBullets(computeWaveParameters(2, leftHeatMap, 1, 0)).size() >
                    family.buildBullets(computeWaveParameters(0.5, leftHeatMap, 1, 0)).size());
            QVERIFY(family.buildBullets(computeWaveParameters(2, leftHeatMap, 1, 0)) !=
                    family.buildBullets(computeWaveParameters(2, rightHeatMap, 1, 0)));
        }
    }

    void trainsDirectorAndRetainsChooserAcrossRestarts()
    {
        for (const std::string pilot : {"camper", "roamer", "dodger"}) {
            const Timeline timeline =
                simulateTimeline(makeShooterSettings("director.families=5; ship.pilot=" + pilot), 12'000);
            const director::Director directorState = timeline.getLastFrame().match.director;
            QVERIFY(directorState.rewardCount > 60);
            QVERIFY(directorState.governor.difficulty != 1);
            QVERIFY(std::ranges::max(directorState.chooser.values[0]) > 0.05);
            QVERIFY(directorState.chooser.selectionCounts[4] > 0);
            for (const Tick restartTick : findEventTicks(timeline, shooter::Event::Restart)) {
                QVERIFY(timeline.computeFrame(restartTick).match.director.chooser ==
                        timeline.computeFrame(restartTick - 1).match.director.chooser);
                QCOMPARE(timeline.computeFrame(restartTick).match.world.lifeCount, 3);
            }
            if (pilot != "dodger")
                QVERIFY(!findEventTicks(timeline, shooter::Event::Restart).empty());
        }
    }

    void reachesHigherDifficultyForDodgerThanCamper()
    {
        QVERIFY(simulatePilotMatches("dodger").estimators[director::FinalDifficulty].getNumeratorSum() >
                2 * simulatePilotMatches("camper").estimators[director::FinalDifficulty].getNumeratorSum());
    }

    void selectsExpectedAttackFamilyPerPilot()
    {
        QVERIFY(findMostFrequentFamily(simulatePilotMatches("camper")) == "aimed");
        QVERIFY(findMostFrequentFamily(simulatePilotMatches("roamer")) == "arc");
    }

    void appliesHumanInputToShipAndUpdatesScore()
    {
        ShooterInputs inputs{makeShooterSettings("")};
        inputs.controls.putValue(1, {.direction = {-1, 0}, .isActionPressed = true});
        inputs.controls.putValue(11, {.isActionPressed = true});
        const Timeline timeline = simulateTimeline(inputs, 200);
        QVERIFY(timeline.getLastFrame().match.world.shipPosition == shipStartPosition - (Vec2{30, 0}));
        QVERIFY(!findEventTicks(timeline, shooter::Event::EnemyDestroyed).empty());
        QCOMPARE(timeline.getLastFrame().match.world.score,
                 10 * std::ssize(findEventTicks(timeline, shooter::Event::EnemyDestroyed)));
    }
};

QTEST_GUILESS_MAIN(ShooterTest)

} // namespace shooter_test

#include "shooter_test.moc"
