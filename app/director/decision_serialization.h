#pragma once

#include "app/engine/replay_stream.h"
#include "core/director/director.h"

#include <utility>

namespace ponglab::director {

/// Reads or writes `decision` through `archive`. A `ReplayReader` throws `InputError` for truncated or
/// out-of-range data, such as a `familyIndex` that is not less than `familyCount`.
inline void serializeDecision(auto& archive, auto& decision, std::size_t familyCount)
{
    const auto serializeFamilyIndices = [&](auto& value) {
        archive.serializeInteger("director.row", value.rowIndex, 0, static_cast<int>(familyCount));
        archive.serializeInteger("director.family", value.familyIndex, 0, static_cast<int>(familyCount) - 1);
    };
    archive.serializeInteger("director.wave", decision.waveNumber, 1, maxTick + 1);
    archive.serializeList("director.reward_updates", decision.rewardUpdates, [&](auto& rewardUpdate) {
        archive.serializeInteger("outcome.wave", rewardUpdate.outcome.waveNumber, 0, maxTick + 1);
        archive.serializeDouble("outcome.score", rewardUpdate.outcome.score);
        archive.serializeDouble("outcome.max_score", rewardUpdate.outcome.maxScore);
        auto& update = rewardUpdate.update;
        serializeFamilyIndices(update);
        archive.serializeDouble("update.reward", update.reward);
        archive.serializeDouble("update.future", update.futureValue);
        archive.serializeDouble("update.rate", update.learningRate);
        archive.serializeDouble("update.before", update.oldValue);
        archive.serializeDouble("update.after", update.newValue);
        archive.serializeDouble("update.epsilon", update.epsilon);
    });
    archive.serializeOptionalValue("director.feedback", decision.feedback, [&](auto& feedback) {
        archive.serializeDouble("feedback.success_score", feedback.successScore);
        archive.serializeOptionalValue("feedback.accuracy", feedback.accuracy, [&](auto& accuracy) {
            archive.serializeDouble("accuracy", accuracy);
        });
    });
    archive.serializeDouble("director.before.performance", decision.governorBefore.performance);
    archive.serializeDouble("director.before.difficulty", decision.governorBefore.difficulty);
    archive.serializeDouble("director.after.performance", decision.governorAfter.performance);
    archive.serializeDouble("director.after.difficulty", decision.governorAfter.difficulty, {0.01, 10});
    serializeFamilyIndices(decision.choice);
    archive.serializeInteger("director.choice.reason", decision.choice.reason, 0,
                             std::to_underlying(ChoiceReason::RoundRobin));
    archive.serializeDouble("director.choice.exploration_sample", decision.choice.explorationSample);
    archive.serializeDouble("director.choice.epsilon", decision.choice.epsilon);
    archive.serializeDouble("director.choice.bonus", decision.choice.explorationBonus);
    archive.serializeDouble("director.choice.value", decision.choice.value);
}

} // namespace ponglab::director
