#pragma once

#include "core/base/translation.h"

#include <array>
#include <utility>

namespace ponglab {

enum class DifficultyLevel { Easy, Medium, Hard };

struct LevelDescriptor {
    std::string_view name;
    std::string_view label;
    /// `winRate` is the target fraction of matches that the opponent wins against the volunteer, in [0, 1].
    double winRate = 0;
};

/// The order of `levelDescriptors` must match the enumerators of `DifficultyLevel`.
inline constexpr std::array levelDescriptors = {
    LevelDescriptor{"easy", markForTranslation("Easy"), 0.2},
    LevelDescriptor{"medium", markForTranslation("Medium"), 0.5},
    LevelDescriptor{"hard", markForTranslation("Hard"), 0.8},
};

[[nodiscard]] constexpr const LevelDescriptor& getLevelDescriptor(DifficultyLevel level)
{
    return levelDescriptors[std::to_underlying(level)];
}

} // namespace ponglab
