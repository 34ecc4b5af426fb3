#pragma once

#include "core/director/director_settings.h"

#include <array>

// Each attack family is an arm of a multi-armed bandit. `ChooserKind::QLearner` selects the row of
// `ChooserState::values` by the previous family; every other `ChooserKind` uses only row 0.

namespace ponglab::director {

inline constexpr int maxFamilies = 8;

enum class ChoiceReason { Explored, Exploited, Untried, HighestUpperBound, RoundRobin };

struct FamilyChoice {
    /// `rowIndex` is the row of `ChooserState::values` that `chooseFamily()` used.
    int rowIndex = 0;
    int familyIndex = 0;
    ChoiceReason reason = ChoiceReason::RoundRobin;
    /// `explorationSample` and `epsilon` are set only if `reason` is `Explored` or `Exploited`.
    /// `explorationBonus` is set only if `reason` is `HighestUpperBound`.
    double explorationSample = 0;
    double epsilon = 0;
    double explorationBonus = 0;
    double value = 0;

    bool operator==(const FamilyChoice&) const = default;
};

/// One update of an entry of `ChooserState::values`:
/// `newValue` = `oldValue` + `learningRate` × (`reward` + `futureValue` − `oldValue`).
struct ValueUpdate {
    int rowIndex = 0;
    int familyIndex = 0;
    double reward = 0;
    /// For `ChooserKind::QLearner`, `futureValue` is `DirectorSettings::discount` × the maximum of row
    /// `familyIndex` + 1 of `ChooserState::values`. For every other `ChooserKind`, it is 0.
    double futureValue = 0;
    double learningRate = 0;
    double oldValue = 0;
    double newValue = 0;
    double epsilon = 0;

    bool operator==(const ValueUpdate&) const = default;

    [[nodiscard]] double getTargetValue() const { return reward + futureValue; }
};

struct ChooserState {
    template <class T>
    using StateActionTable = std::array<std::array<T, maxFamilies>, maxFamilies + 1>;

    StateActionTable<double> values{};
    StateActionTable<int> rewardCounts{};
    std::array<int, maxFamilies> selectionCounts{};
    int lastFamilyIndex = -1;
    double epsilon = 0;

    bool operator==(const ChooserState&) const = default;

    /// Returns the row of `values` for the next `chooseFamily()` call: `lastFamilyIndex` + 1 if `kind` is
    /// `ChooserKind::QLearner`, and otherwise 0.
    [[nodiscard]] int getRowIndex(ChooserKind kind) const
    {
        return kind == ChooserKind::QLearner ? lastFamilyIndex + 1 : 0;
    }
};

/// Uniform samples in [0, 1). `explorationSample` decides whether to explore, and `familySample` selects the
/// family to explore.
struct ExplorationSamples {
    double explorationSample = 0;
    double familySample = 0;
};

[[nodiscard]] FamilyChoice chooseFamily(const ChooserState& chooser, const DirectorSettings& settings,
                                        int familyCount, ExplorationSamples samples);
[[nodiscard]] ValueUpdate computeValueUpdate(const ChooserState& chooser, const DirectorSettings& settings,
                                             int familyCount, const FamilyChoice& choice, double reward);

// `updateChooser()` applies `choice` or `update` to `chooser`. It is separate from `chooseFamily()` and
// `computeValueUpdate()`, so that a replay can apply recorded decisions.
void updateChooser(ChooserState& chooser, const FamilyChoice& choice);
void updateChooser(ChooserState& chooser, const ValueUpdate& update);

} // namespace ponglab::director
