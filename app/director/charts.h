#pragma once

#include "app/director/presentation.h"

namespace ponglab::director {

inline constexpr ChartDescriptor difficultyChartInfo{"difficulty", markForTranslation("Difficulty"), true};
inline constexpr ChartDescriptor valuesChartInfo{"values", markForTranslation("Values"), true};

using DecisionCallback = std::function<void(Tick, const DirectorDecision&)>;

struct DecisionHistory {
    double currentTime = 0;
    Tick lastDecisionTick = 0;
    /// `forEachDecision` invokes a `DecisionCallback` for each recorded `DirectorDecision`, in tick order.
    std::function<void(const DecisionCallback&)> forEachDecision;
};

[[nodiscard]] LazyChart makeDifficultyChart(const DecisionHistory& history, double targetPerformance,
                                            bool isCompared);

/// Returns a chart of `ChooserState::values` for each element of `familyNames`, reconstructed from the reward
/// updates in `history`. Each point uses the row `choice.rowIndex` of its `DirectorDecision`.
[[nodiscard]] LazyChart makeValuesChart(const DecisionHistory& history, FamilyNames familyNames);

} // namespace ponglab::director
