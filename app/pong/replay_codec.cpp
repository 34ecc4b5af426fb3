#include "app/pong/replay_codec.h"

#include "app/director/decision_serialization.h"

#include <utility>

namespace ponglab::pong {
namespace {

void serializeScriptValue(ReplayWriter& writer, const script::ScriptValue& value)
{
    writer.serializeInteger("memory.type", value.index(), 0, 3);
    if (const auto* text = std::get_if<std::string>(&value))
        writer.serializeString("memory.text", *text);
    else if (const auto* number = std::get_if<double>(&value))
        writer.writeRawNumber(*number);
    else
        writer.writeRawNumber(value.index() == 0 ? qint64{std::get<bool>(value)}
                                                 : qint64{std::get<std::int64_t>(value)});
}

void serializeScriptValue(ReplayReader& reader, script::ScriptValue& value)
{
    int typeIndex = 0;
    reader.serializeInteger("memory.type", typeIndex, 0, 3);
    if (typeIndex == 0) {
        value = reader.readRawNumber<qint64>("memory.integer") != 0;
    } else if (typeIndex == 1) {
        value = std::int64_t{reader.readRawNumber<qint64>("memory.integer")};
    } else if (typeIndex == 2) {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        reader.serializeDouble("memory.number", value.emplace<double>(), {-infinity, infinity});
    } else {
        reader.serializeString("memory.text", value.emplace<std::string>());
        reader.validateRange("memory.text.count", double(std::get<std::string>(value).size()),
                             {0, script::maxStringBytes});
    }
}

void serializeScriptStates(auto& archive, auto& scriptStates)
{
    // To reduce the file size, `scriptState.memory` is stored only if it differs from `previousMemory`.
    script::ScriptMemory previousMemory;
    archive.serializeTimeSeries("script_states", scriptStates, [&]<class State>(State& scriptState) {
        archive.serializeInteger("script_state.scheduled_invocation_tick",
                                 scriptState.scheduledInvocationTick, 0, neverTick);
        archive.serializeInteger("script_state.budget_deficit", scriptState.budgetDeficit, 0,
                                 script::maxInstructionBudget);
        archive.serializeBool("script_state.has_failed", scriptState.hasFailed);

        constexpr bool isWriting = std::is_const_v<State>;
        std::optional<script::MemoryEntries> changedEntries;
        if (isWriting && scriptState.memory != previousMemory)
            changedEntries = *scriptState.memory;
        archive.serializeOptionalValue("memory", changedEntries, [&](auto& entries) {
            archive.serializeList("memory", entries, [&](auto& entry) {
                serializeScriptValue(archive, entry.first);
                serializeScriptValue(archive, entry.second);
            });
            archive.validateRange("memory.count", double(entries.size()), {0, script::maxMemoryEntries});
            previousMemory = entries;
        });
        if constexpr (!isWriting)
            scriptState.memory = previousMemory;
    });
}

void serializeDecisions(auto& archive, auto& decisions)
{
    for (const Side side : bothSides) {
        archive.serializeTimeSeries("decisions", decisions.opponentDecisions[side], [&](auto& decision) {
            archive.serializeInteger("decision.opponent_state", decision.opponentState, 0,
                                     std::to_underlying(OpponentState::Aiming));
            archive.serializeInteger("decision.error_sample_tick", decision.errorSampleTick, -1, maxTick);
            archive.serializeInteger("decision.next_error_sample_tick", decision.nextErrorSampleTick, 0,
                                     neverTick);
            archive.serializeInteger("decision.next_observation_tick", decision.nextObservationTick, 0,
                                     neverTick);
            archive.serializeDouble("decision.prediction", decision.prediction);
            archive.serializeDouble("decision.error_sample", decision.errorSample);
            archive.serializeDouble("decision.max_error", decision.maxError);
            archive.serializeDouble("decision.offset", decision.contactOffset);
            archive.serializeDouble("decision.target", decision.targetY);
        });
    }
    archive.skipVersion1Padding(1);
    archive.serializeTimeSeries(
        "decisions.director", decisions.directorDecisions, [&](auto& directorDecision) {
            director::serializeDecision(archive, directorDecision, directorFamilyNames.size());
            archive.skipVersion1Padding(2);
        });
    for (const Side side : bothSides) {
        if (!archive.isFormatVersion1())
            serializeScriptStates(archive, decisions.scriptStates[side]);
    }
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

} // namespace ponglab::pong
