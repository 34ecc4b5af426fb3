#include "core/shooter/match.h"

#include "core/base/hash.h"
#include "core/shooter/pilots.h"
#include "core/shooter/rules.h"

namespace ponglab::shooter {
namespace {

constexpr Tick heatMapIntervalTicks = 12;

/// Returns a synthetic outcome for wave `waveNumber` of `match`, to test the bandit independently of the
/// pilot. The reward is 0.7 to 0.9 if the wave's family is `settings.director.riggedFamilyNumber`, and 0.1 to
/// 0.3 otherwise.
director::WaveOutcome makeSyntheticOutcome(const Match& match, const Settings& settings, int waveNumber)
{
    const auto pendingWave = std::ranges::find(match.director.pendingWaves, waveNumber,
                                               &director::Director::PendingWave::waveNumber);
    const bool isRiggedFamily = pendingWave != match.director.pendingWaves.end() &&
                                pendingWave->choice.familyIndex + 1 == settings.director.riggedFamilyNumber;
    return {waveNumber,
            (isRiggedFamily ? 7 : 1) +
                std::floor(3 * getUniformSample(settings.seed, RandomStream::FamilyBias, waveNumber)),
            10};
}

WaveParameters makeWaveParameters(const Match& match, const Settings& settings, double difficulty)
{
    // `ChooserKind::Scripted` must not adapt to the ship's position, so it uses `emptyHeatMap`.
    static const director::HeatMap emptyHeatMap;
    const bool isScripted = settings.director.chooserKind == ChooserKind::Scripted;
    return computeWaveParameters(difficulty, isScripted ? emptyHeatMap : match.director.heatMap,
                                 settings.seed, match.world.tick);
}

LaunchDecision computeLaunchDecision(const Match& match, const Settings& settings)
{
    const World& world = match.world;
    std::vector<director::WaveOutcome> finishedWaves;
    for (const WaveState& wave : world.waves) {
        if (wave.activeBulletCount == 0 && settings.director.riggedFamilyNumber > 0)
            finishedWaves.push_back(makeSyntheticOutcome(match, settings, wave.number));
        else if (wave.activeBulletCount == 0)
            finishedWaves.push_back(
                {wave.number, double(wave.nearMissCount), double(std::max(1, wave.bulletCount))});
    }
    LaunchDecision launch{director::computeDecision(
        match.director, settings.director, settings.director.familyCount, finishedWaves,
        computePlayerFeedback(world.counters), settings.seed, world.tick)};

    const double difficulty = launch.directorDecision.governorAfter.difficulty;
    launch.bullets = getAttackFamilies()[launch.directorDecision.choice.familyIndex].buildBullets(
        makeWaveParameters(match, settings, difficulty));
    launch.nextWaveTick = world.tick + computeWaveInterval(difficulty);
    return launch;
}

void applyLaunchDecision(Match& match, const Settings& settings, const LaunchDecision& launch)
{
    match.lastLaunch = {match.world.counters,
                        makeWaveParameters(match, settings, launch.directorDecision.governorAfter.difficulty),
                        static_cast<int>(launch.bullets.size()), launch.nextWaveTick - match.world.tick,
                        settings.director.riggedFamilyNumber > 0};
    applyDecision(match.director, launch.directorDecision, settings.director);
    launchWave(match.world, launch.directorDecision.waveNumber, launch.directorDecision.choice.familyIndex,
               launch.bullets, launch.nextWaveTick);
}

} // namespace

director::PlayerFeedback computePlayerFeedback(const PerformanceCounters& counters)
{
    director::PlayerFeedback feedback{.successScore = std::max(0.0, computeSuccessScore(counters))};
    if (counters.spentBoltCount > 0)
        feedback.accuracy = double(counters.boltHitCount) / counters.spentBoltCount;
    return feedback;
}

Match createMatch(const Settings& settings)
{
    return {createWorld(settings), director::createDirector(settings.director, settings.director.rowCount)};
}

void applyControls(Match& match, const Settings& settings, const Controls& controls)
{
    match.userControls = controls;
    if (settings.ship.pilot == PilotKind::Keys)
        match.world.controls = controls;
}

void advanceMatch(Match& match, const Settings& settings, Tick /*endTick*/)
{
    World& world = match.world;
    advanceWorld(world, settings);
    if (!world.isGameOver() && world.tick % heatMapIntervalTicks == 0)
        match.director.heatMap.recordPosition(normalizePosition(world.shipPosition),
                                              settings.director.heatDecay);
    if (world.events.hasFlag(Event::Hit)) {
        for (const auto& pendingWave : match.director.pendingWaves) {
            if (pendingWave.waveNumber == world.lastHitWaveNumber)
                match.lastHit = {world.tick, pendingWave};
        }
    }
}

void applySettingsChange(Match& match, const Settings& oldSettings, const Settings& newSettings,
                         bool /*appliesPlacement*/)
{
    applySettingsChange(match.director, oldSettings.director, newSettings.director,
                        newSettings.director.rowCount);
    if (oldSettings.ship.lifeCount != newSettings.ship.lifeCount && !match.world.isGameOver())
        match.world.lifeCount = newSettings.ship.lifeCount;
    applyControls(match, newSettings, match.userControls);
}

void computeDecisions(Match& match, const Settings& settings, Decisions* decisionLog)
{
    World& world = match.world;
    if (world.tick >= world.nextWaveTick) {
        LaunchDecision launch = computeLaunchDecision(match, settings);
        applyLaunchDecision(match, settings, launch);
        if (decisionLog)
            decisionLog->launches.putValue(world.tick, std::move(launch));
    }
    if (settings.ship.pilot != PilotKind::Keys && world.tick % pilotUpdateIntervalTicks == 0) {
        const Controls controls = computePilotControls(world, settings);
        if (decisionLog && controls != world.controls)
            decisionLog->pilotControls.putValue(world.tick, controls);
        world.controls = controls;
    }
}

void replayDecisions(Match& match, const Settings& settings, const Decisions& decisionLog)
{
    if (const LaunchDecision* launch = decisionLog.launches.findValue(match.world.tick))
        applyLaunchDecision(match, settings, *launch);
    if (const Controls* controls = decisionLog.pilotControls.findValue(match.world.tick))
        match.world.controls = *controls;
}

Events getEvents(const Match& match, const Settings& /*settings*/)
{
    return match.world.events;
}

std::uint64_t computeStateHash(const Match& match, const Settings& /*settings*/)
{
    const World& world = match.world;
    std::uint64_t hash = hashNumbers(
        {world.shipPosition.x, world.shipPosition.y, double(world.lifeCount), double(world.score)});
    for (const Bullet& bullet : world.bullets) {
        const Vec2 position = bullet.trajectory.computePosition(world.tick);
        hash = hashNumbers({position.x, position.y}, hash);
    }
    return hash;
}

Match interpolateMatch(const Match& from, const Match& to, const Settings& /*settings*/, double time)
{
    Match match = from;
    if (!to.world.events.hasFlag(Event::Restart))
        match.world.shipPosition =
            from.world.shipPosition +
            (to.world.shipPosition - from.world.shipPosition) * (time - from.world.tick);
    return match;
}

} // namespace ponglab::shooter
