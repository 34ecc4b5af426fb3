#include "app/shooter/replay_codec.h"

#include "app/director/decision_serialization.h"

#include <utility>

namespace ponglab::shooter {
namespace {

void serializeDecisions(auto& archive, auto& decisions)
{
    archive.skipVersion1Padding(2);
    archive.serializeTimeSeries("decisions.pilot", decisions.pilotControls,
                                [&](auto& controls) { serializeControls(archive, controls); });
    int lastWaveNumber = 0;
    archive.serializeTimeSeries("decisions.launches", decisions.launches, [&](auto& launch) {
        director::serializeDecision(archive, launch.directorDecision, getFamilyNames().size());
        archive.validateRange(
            "director.wave", launch.directorDecision.waveNumber,
            {std::exchange(lastWaveNumber, launch.directorDecision.waveNumber) + 1.0, maxTick + 1});
        archive.serializeList("launch.bullets", launch.bullets, [&](auto& bullet) {
            archive.serializeInteger("bullet.start_tick", bullet.startTick, 0, 2 * maxTick);
            archive.serializeDouble("bullet.start.x", bullet.startPosition.x);
            archive.serializeDouble("bullet.start.y", bullet.startPosition.y);
            archive.serializeDouble("bullet.velocity.x", bullet.velocity.x);
            archive.serializeDouble("bullet.velocity.y", bullet.velocity.y);
            // Limit the lengths of `startPosition` and `velocity`, since a very distant or nearly stationary
            // bullet could stay in the simulation for an arbitrarily long time.
            archive.validateRange("bullet.distance", computeLength(bullet.startPosition), {0, 1e4});
            archive.validateRange("bullet.speed", computeLength(bullet.velocity), {0.1, 100});
        });
        archive.serializeInteger("launch.next_wave", launch.nextWaveTick, 0, neverTick);
    });
}

} // namespace

const ReplayCodec<Game>& getReplayCodec(Game /*game*/)
{
    static const ReplayCodec<Game> codec{
        .writeDecisions = serializeDecisions,
        .readDecisions = serializeDecisions,
    };
    return codec;
}

} // namespace ponglab::shooter
