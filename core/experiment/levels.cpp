#include "core/experiment/levels.h"

#include "core/base/text.h"

namespace ponglab {

TuningRequest makeLevelTuneRequest(DifficultyLevel level, const PlayerSkill& skill,
                                   const AnySettings& settings)
{
    // `substituteAssignments` overrides the predictor and the error parameters of the left player, so that
    // its aim error is determined by `skill`.
    const pong::Settings& pongSettings = *settings.getGameSettings<pong::Game>();
    const Assignments substituteAssignments = {
        {"left.player", "computer"},
        {"left.predictor", "fold"},
        {"left.bias", serializeNumber(pong::computeBiasFromErrorRatio(skill.relativeError, pongSettings,
                                                                      pong::Side::Left))},
        {"left.steepness", "0"},
        {"left.adjust_chance", "0"},
        {"left.delay", "0"},
        {"left.shot", "centre"}};
    TuningRequest request = parseTuneRequest(settings.copyWithAssignments(substituteAssignments),
                                             "right.bias=0:0.8", getLevelDescriptor(level).winRate);
    request.matchCount = 500;
    return request;
}

} // namespace ponglab
