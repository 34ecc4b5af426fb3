#include "core/director/metrics.h"

#include "core/base/translation.h"

namespace ponglab::director {

void accumulateStatistics(MatchStatistics& statistics, const Director& director)
{
    statistics.estimators[Reward].addSample(director.totalReward, director.rewardCount);
    statistics.estimators[FinalDifficulty].addSample(director.governor.difficulty);
    for (std::size_t familyIndex = 0; familyIndex < maxFamilies; ++familyIndex)
        statistics.estimators[FirstFamilyFraction + familyIndex].addSample(
            director.chooser.selectionCounts[familyIndex], director.lastDecision.waveNumber);
}

std::string makeColumnName(std::string_view familyName, std::string_view suffix)
{
    std::string key = std::string(familyName) + '_' + std::string(suffix);
    std::ranges::replace(key, '-', '_');
    return key;
}

std::vector<Metric> makeMetrics(std::span<const std::string_view> familyNames)
{
    std::vector metrics = {
        makeMeanMetric("mean_reward", translateText("Mean reward"), Reward),
        makeMeanMetric("final_difficulty", translateText("Final difficulty"), FinalDifficulty)};
    for (std::size_t statisticIndex = FirstFamilyFraction; const std::string_view familyName : familyNames) {
        metrics.push_back(makeFractionMetric(
            makeColumnName(familyName, "share"),
            translateText("Share of {family} waves", {{"family", translateMarkedText(familyName)}}),
            statisticIndex++));
    }
    return metrics;
}

} // namespace ponglab::director
