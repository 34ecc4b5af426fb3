#include "core/director/chooser.h"

#include "core/base/deterministic_math.h"

#include <algorithm>
#include <functional>

namespace ponglab::director {
namespace {

int findMaxValueIndex(const std::array<double, maxFamilies>& values, int familyCount)
{
    return static_cast<int>(std::max_element(values.begin(), values.begin() + familyCount) - values.begin());
}

FamilyChoice chooseFamilyByEpsilonGreedy(const ChooserState& chooser, int rowIndex, int familyCount,
                                         ExplorationSamples samples)
{
    const bool shouldExplore = samples.explorationSample < chooser.epsilon;
    return {.rowIndex = rowIndex,
            .familyIndex = shouldExplore ? static_cast<int>(samples.familySample * familyCount)
                                         : findMaxValueIndex(chooser.values[rowIndex], familyCount),
            .reason = shouldExplore ? ChoiceReason::Explored : ChoiceReason::Exploited,
            .explorationSample = samples.explorationSample,
            .epsilon = chooser.epsilon};
}

/// Selects the first of the `familyCount` families whose `chooser.selectionCounts` entry is 0. If there is
/// none, selects the family with the highest sum of value and UCB1 exploration bonus.
FamilyChoice chooseFamilyByUcb1(const ChooserState& chooser, int familyCount)
{
    const int totalSelectionCount = std::ranges::fold_left(chooser.selectionCounts, 0, std::plus());
    std::array<double, maxFamilies> scores{};
    for (int familyIndex = 0; familyIndex < familyCount; ++familyIndex) {
        if (chooser.selectionCounts[familyIndex] == 0)
            return {.familyIndex = familyIndex, .reason = ChoiceReason::Untried};
        scores[familyIndex] =
            chooser.values[0][familyIndex] +
            std::sqrt(2 * computeNaturalLog(totalSelectionCount) / chooser.selectionCounts[familyIndex]);
    }
    const int familyIndex = findMaxValueIndex(scores, familyCount);
    return {.familyIndex = familyIndex,
            .reason = ChoiceReason::HighestUpperBound,
            .explorationBonus = scores[familyIndex] - chooser.values[0][familyIndex]};
}

} // namespace

FamilyChoice chooseFamily(const ChooserState& chooser, const DirectorSettings& settings, int familyCount,
                          ExplorationSamples samples)
{
    FamilyChoice choice{.familyIndex = (chooser.lastFamilyIndex + 1) % familyCount,
                        .reason = ChoiceReason::RoundRobin};
    if (settings.chooserKind == ChooserKind::Ucb1)
        choice = chooseFamilyByUcb1(chooser, familyCount);
    else if (settings.chooserKind != ChooserKind::Scripted)
        choice = chooseFamilyByEpsilonGreedy(chooser, chooser.getRowIndex(settings.chooserKind), familyCount,
                                             samples);
    choice.value = chooser.values[choice.rowIndex][choice.familyIndex];
    return choice;
}

ValueUpdate computeValueUpdate(const ChooserState& chooser, const DirectorSettings& settings, int familyCount,
                               const FamilyChoice& choice, double reward)
{
    ValueUpdate update{.rowIndex = choice.rowIndex, .familyIndex = choice.familyIndex, .reward = reward};
    update.oldValue = chooser.values[choice.rowIndex][choice.familyIndex];
    const int rewardCount = chooser.rewardCounts[choice.rowIndex][choice.familyIndex] + 1;
    update.learningRate = settings.learningRate > 0 ? settings.learningRate : 1.0 / rewardCount;

    if (settings.chooserKind == ChooserKind::Scripted)
        update.learningRate = 0;
    if (settings.chooserKind == ChooserKind::QLearner) {
        const auto& nextRowValues = chooser.values[choice.familyIndex + 1];
        update.futureValue = settings.discount * nextRowValues[findMaxValueIndex(nextRowValues, familyCount)];
        // Early Q-learning targets depend on inaccurate estimates, so the default `update.learningRate` is
        // 1/√`rewardCount` instead of 1/`rewardCount`.
        if (settings.learningRate == 0)
            update.learningRate = std::sqrt(update.learningRate);
    }
    update.newValue = update.oldValue + update.learningRate * (update.getTargetValue() - update.oldValue);
    update.epsilon =
        std::max(std::min(settings.epsilonFloor, chooser.epsilon), chooser.epsilon * settings.epsilonDecay);
    return update;
}

void updateChooser(ChooserState& chooser, const FamilyChoice& choice)
{
    ++chooser.selectionCounts[choice.familyIndex];
    chooser.lastFamilyIndex = choice.familyIndex;
}

void updateChooser(ChooserState& chooser, const ValueUpdate& update)
{
    chooser.values[update.rowIndex][update.familyIndex] = update.newValue;
    ++chooser.rewardCounts[update.rowIndex][update.familyIndex];
    chooser.epsilon = update.epsilon;
}

} // namespace ponglab::director
