#pragma once

#include "core/document/level.h"
#include "core/experiment/tuner.h"

namespace ponglab {

struct PlayerSkill {
    std::string_view label;
    /// `relativeError` is the player's maximum aim error divided by `getContactDistance().y`. At 1.5, the aim
    /// error exceeds that distance on about one shot in three.
    double relativeError = 1;
};

inline constexpr std::array playerSkills = {
    PlayerSkill{markForTranslation("for a beginner"), 1.5},
    PlayerSkill{markForTranslation("for a steady player"), pong::steadyErrorRatio},
    PlayerSkill{markForTranslation("for an expert"), 1.03},
};

/// Returns a request to tune `right.bias` to the win rate of `level` against a substitute player of `skill`.
/// `settings` must be Pong settings. Throws `InputError` if `parseTuneRequest()` rejects them, for example
/// because they have a director.
[[nodiscard]] TuningRequest makeLevelTuneRequest(DifficultyLevel level, const PlayerSkill& skill,
                                                 const AnySettings& settings);

} // namespace ponglab
