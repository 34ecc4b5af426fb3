#pragma once

#include "core/base/random.h"
#include "core/director/chooser.h"
#include "core/director/governor.h"
#include "core/director/heat_map.h"

#include <span>

// `Director` is game-independent: a game supplies `WaveOutcome`, `PlayerFeedback` and the positions for
// `heatMap`, and reads back the `FamilyChoice`, the difficulty and `heatMap`.

namespace ponglab::director {

/// The chooser's reward for the wave is `score` / `maxScore`.
struct WaveOutcome {
    int waveNumber = 0;
    double score = 0;
    double maxScore = 1;

    bool operator==(const WaveOutcome&) const = default;
};

struct RewardUpdate {
    WaveOutcome outcome;
    ValueUpdate update;

    bool operator==(const RewardUpdate&) const = default;
};

/// The result of `computeDecision()` for one wave launch. `applyDecision()` applies it to a `Director`.
struct DirectorDecision {
    int waveNumber = 0;
    std::vector<RewardUpdate> rewardUpdates{};
    /// If `feedback` is `std::nullopt`, `computeDecision()` sets `governorAfter` to `governorBefore`.
    std::optional<PlayerFeedback> feedback{};
    DifficultyGovernor governorBefore{};
    DifficultyGovernor governorAfter{};
    FamilyChoice choice{};

    bool operator==(const DirectorDecision&) const = default;
};

struct Director {
    struct PendingWave {
        int waveNumber = 0;
        FamilyChoice choice;

        bool operator==(const PendingWave&) const = default;
    };

    HeatMap heatMap;
    DifficultyGovernor governor;
    ChooserState chooser;
    std::vector<PendingWave> pendingWaves;
    /// `lastDecision.waveNumber` is 0 before the first `applyDecision()` call.
    DirectorDecision lastDecision;
    /// `lastAdjustment` has a value if and only if `lastDecision.feedback` has a value.
    std::optional<DifficultyAdjustment> lastAdjustment;
    std::optional<double> lastReward;
    double totalReward = 0;
    int rewardCount = 0;

    bool operator==(const Director&) const = default;
};

[[nodiscard]] Director createDirector(const DirectorSettings& settings, int rowCount);

/// Computes the rewards for `finishedWaves`, adjusts the difficulty according to `settings` if `feedback` has
/// a value, and then selects one of `familyCount` families. `seed` and `tick` determine the random samples.
/// Ignores a wave that is not in `director.pendingWaves`.
[[nodiscard]] DirectorDecision computeDecision(const Director& director, const DirectorSettings& settings,
                                               int familyCount, std::span<const WaveOutcome> finishedWaves,
                                               const std::optional<PlayerFeedback>& feedback, Seed seed,
                                               Tick tick);
void applyDecision(Director& director, const DirectorDecision& decision, const DirectorSettings& settings);

/// Updates `director` after a change from `oldSettings` to `newSettings`. A changed `columnCount` or
/// `rowCount` resets `heatMap`, a changed `epsilon` resets `chooser.epsilon`, and a changed `startDifficulty`
/// resets `governor.difficulty`. Always clamps `governor.difficulty` to `getDifficultyRange(newSettings)`.
void applySettingsChange(Director& director, const DirectorSettings& oldSettings,
                         const DirectorSettings& newSettings, int rowCount);

} // namespace ponglab::director
