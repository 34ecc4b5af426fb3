#include "core/director/director.h"

namespace ponglab::director {

Director createDirector(const DirectorSettings& settings, int rowCount)
{
    Director director;
    director.heatMap = HeatMap(settings.columnCount, rowCount);
    director.governor = {settings.targetPerformance,
                         getDifficultyRange(settings).clampValue(settings.startDifficulty)};
    director.chooser.epsilon = settings.epsilon;
    return director;
}

DirectorDecision computeDecision(const Director& director, const DirectorSettings& settings, int familyCount,
                                 std::span<const WaveOutcome> finishedWaves,
                                 const std::optional<PlayerFeedback>& feedback, Seed seed, Tick tick)
{
    DirectorDecision decision{.waveNumber = director.lastDecision.waveNumber + 1,
                              .feedback = feedback,
                              .governorBefore = director.governor};

    ChooserState chooser = director.chooser;
    for (const WaveOutcome& outcome : finishedWaves) {
        const auto pendingWave =
            std::ranges::find(director.pendingWaves, outcome.waveNumber, &Director::PendingWave::waveNumber);
        if (pendingWave == director.pendingWaves.end())
            continue;
        const ValueUpdate update = computeValueUpdate(chooser, settings, familyCount, pendingWave->choice,
                                                      outcome.score / outcome.maxScore);
        updateChooser(chooser, update);
        decision.rewardUpdates.push_back({outcome, update});
    }

    decision.governorAfter =
        feedback ? computeDifficultyAdjustment(decision.governorBefore, *feedback, settings).governorAfter
                 : decision.governorBefore;
    const ExplorationSamples samples{getUniformSample(seed, RandomStream::Exploration, tick),
                                     getUniformSample(seed, RandomStream::Family, tick)};
    decision.choice = chooseFamily(chooser, settings, familyCount, samples);
    return decision;
}

void applyDecision(Director& director, const DirectorDecision& decision, const DirectorSettings& settings)
{
    for (const RewardUpdate& rewardUpdate : decision.rewardUpdates) {
        updateChooser(director.chooser, rewardUpdate.update);
        director.lastReward = rewardUpdate.update.reward;
        director.totalReward += rewardUpdate.update.reward;
        ++director.rewardCount;
        std::erase_if(director.pendingWaves, [&](const auto& pendingWave) {
            return pendingWave.waveNumber == rewardUpdate.outcome.waveNumber;
        });
    }
    director.governor = decision.governorAfter;
    director.lastAdjustment = decision.feedback ? std::optional(computeDifficultyAdjustment(
                                                      decision.governorBefore, *decision.feedback, settings))
                                                : std::nullopt;
    updateChooser(director.chooser, decision.choice);
    director.pendingWaves.push_back({decision.waveNumber, decision.choice});
    // Assigning a temporary copy of `decision` avoids a false `-Warray-bounds` warning that GCC 16 reports
    // for the copy assignment of `DirectorDecision::rewardUpdates`.
    director.lastDecision = DirectorDecision(decision);
}

void applySettingsChange(Director& director, const DirectorSettings& oldSettings,
                         const DirectorSettings& newSettings, int rowCount)
{
    if (director.heatMap.getColumnCount() != newSettings.columnCount ||
        director.heatMap.getRowCount() != rowCount)
        director.heatMap = HeatMap(newSettings.columnCount, rowCount);
    if (oldSettings.epsilon != newSettings.epsilon)
        director.chooser.epsilon = newSettings.epsilon;
    if (oldSettings.startDifficulty != newSettings.startDifficulty)
        director.governor.difficulty = newSettings.startDifficulty;
    director.governor.difficulty = getDifficultyRange(newSettings).clampValue(director.governor.difficulty);
}

} // namespace ponglab::director
