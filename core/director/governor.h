#pragma once

#include "core/base/interval.h"
#include "core/director/director_settings.h"

#include <optional>

namespace ponglab::director {

/// The player's results since the last difficulty adjustment. `successScore` and `accuracy` are in [0, 1].
struct PlayerFeedback {
    double successScore = 0;
    /// If `accuracy` is `std::nullopt`, `computeDifficultyAdjustment()` substitutes `successScore`.
    std::optional<double> accuracy{};

    bool operator==(const PlayerFeedback&) const = default;
};

/// The state of a feedback controller. `computeDifficultyAdjustment()` adds `governorStep` × (`performance` −
/// `targetPerformance`) to `difficulty`, and clamps the sum to `getDifficultyRange()`.
struct DifficultyGovernor {
    double performance = 0;
    double difficulty = 1;

    bool operator==(const DifficultyGovernor&) const = default;
};

struct DifficultyAdjustment {
    DifficultyGovernor governorBefore;
    PlayerFeedback feedback;
    double accuracyWeight = 0;
    double targetPerformance = 0;
    double governorStep = 0;
    /// `latestPerformance` is the weighted mean of `feedback.accuracy` (with weight `accuracyWeight`) and
    /// `feedback.successScore`.
    double latestPerformance = 0;
    double unclampedDifficulty = 0;
    DifficultyGovernor governorAfter{};

    bool operator==(const DifficultyAdjustment&) const = default;
};

/// The weight of `latestPerformance` in the exponential moving average `DifficultyGovernor::performance`.
/// Smoothing limits the effect of outliers.
inline constexpr double feedbackWeight = 0.3;

[[nodiscard]] constexpr Interval getDifficultyRange(const DirectorSettings& settings)
{
    return {settings.minDifficulty, settings.maxDifficulty};
}

[[nodiscard]] constexpr DifficultyAdjustment computeDifficultyAdjustment(DifficultyGovernor governorBefore,
                                                                         const PlayerFeedback& feedback,
                                                                         const DirectorSettings& settings)
{
    DifficultyAdjustment adjustment{governorBefore, feedback, settings.accuracyWeight,
                                    settings.targetPerformance, settings.governorStep};
    const double accuracy = feedback.accuracy.value_or(feedback.successScore);
    adjustment.latestPerformance =
        feedback.successScore + adjustment.accuracyWeight * (accuracy - feedback.successScore);
    adjustment.governorAfter.performance =
        governorBefore.performance +
        feedbackWeight * (adjustment.latestPerformance - governorBefore.performance);
    adjustment.unclampedDifficulty =
        governorBefore.difficulty +
        adjustment.governorStep * (adjustment.governorAfter.performance - adjustment.targetPerformance);
    adjustment.governorAfter.difficulty =
        getDifficultyRange(settings).clampValue(adjustment.unclampedDifficulty);
    return adjustment;
}

} // namespace ponglab::director
