#pragma once

#include "core/base/time_series.h"
#include "core/director/director.h"
#include "core/shooter/attack_families.h"

// `IsGame` in engine/game.h specifies the functions that both games implement.

namespace ponglab::shooter {

struct HitRecord {
    Tick tick = 0;
    director::Director::PendingWave sourceWave;

    bool operator==(const HitRecord&) const = default;
};

struct LaunchSummary {
    PerformanceCounters counters;
    WaveParameters waveParameters;
    int bulletCount = 0;
    Tick intervalTicks = 0;
    bool wasRigged = false;

    bool operator==(const LaunchSummary&) const = default;
};

struct Match {
    World world;
    director::Director director;
    /// `userControls` is stored for every `PilotKind`, so that `applySettingsChange` can apply it when the
    /// pilot changes to `PilotKind::Keys`.
    Controls userControls{};
    std::optional<HitRecord> lastHit{};
    LaunchSummary lastLaunch{};

    bool operator==(const Match&) const = default;
};

struct LaunchDecision {
    director::DirectorDecision directorDecision;
    std::vector<Projectile> bullets{};
    Tick nextWaveTick = neverTick;

    bool operator==(const LaunchDecision&) const = default;
};

struct Decisions {
    TimeSeries<Controls> pilotControls;
    TimeSeries<LaunchDecision> launches;

    bool operator==(const Decisions&) const = default;

    void eraseEntriesFromTick(Tick tick)
    {
        pilotControls.eraseEntriesFromTick(tick);
        launches.eraseEntriesFromTick(tick);
    }
};

inline constexpr double nearMissPenalty = 0.2;

[[nodiscard]] constexpr double computeSuccessScore(const PerformanceCounters& counters)
{
    return 1 - counters.hitCount - nearMissPenalty * counters.nearMissCount;
}

[[nodiscard]] director::PlayerFeedback computePlayerFeedback(const PerformanceCounters& counters);

[[nodiscard]] Match createMatch(const Settings& settings);
void applyControls(Match& match, const Settings& settings, const Controls& controls);
void advanceMatch(Match& match, const Settings& settings, Tick endTick);
void applySettingsChange(Match& match, const Settings& oldSettings, const Settings& newSettings,
                         bool shouldApplyPlacement);
void computeDecisions(Match& match, const Settings& settings, Decisions* decisionLog);
void replayDecisions(Match& match, const Settings& settings, const Decisions& decisionLog);
[[nodiscard]] Events getEvents(const Match& match, const Settings& settings);
[[nodiscard]] std::uint64_t computeStateHash(const Match& match, const Settings& settings);
[[nodiscard]] Match interpolateMatch(const Match& from, const Match& to, const Settings& settings,
                                     double time);

} // namespace ponglab::shooter
