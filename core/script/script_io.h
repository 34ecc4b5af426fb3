#pragma once

#include "core/base/interval.h"
#include "core/base/shared_value.h"
#include "core/base/tick.h"
#include "core/base/vec2.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A script exchanges data with the simulation through `ScriptInput` and `ScriptOutput`.

namespace ponglab::script {

/// A `Script` holds Lua source code.
using Script = SharedValue<std::string>;

inline constexpr std::size_t maxScriptBytes = std::size_t{64} * 1024;
inline constexpr std::size_t maxStringBytes = 1000;
inline constexpr std::size_t maxMemoryEntries = 100;

/// `maxInstructionBudget` is the upper limit of one invocation's budget, in Lua instructions. The budget is
/// replenished by `instructionBudgetPerTick` instructions per tick.
inline constexpr int maxInstructionBudget = 200'000;
inline constexpr int instructionBudgetPerTick = 10'000;

using ScriptValue = std::variant<bool, std::int64_t, double, std::string>;
/// The key-value pairs of the script's `memory` table. `LuaSandbox::readScriptMemory()` sorts them by key.
using MemoryEntries = std::vector<std::pair<ScriptValue, ScriptValue>>;
using ScriptMemory = SharedValue<MemoryEntries>;

struct PaddleSnapshot {
    double x = 0;
    double y = 0;
    double height = 0;
    double speed = 0;

    bool operator==(const PaddleSnapshot&) const = default;
};

/// The x coordinates of a `ScriptInput` are mirrored if necessary, so that `ownPaddle` is always on the
/// right.
struct ScriptInput {
    Vec2 ballPosition;
    Vec2 ballVelocity;
    PaddleSnapshot ownPaddle;
    PaddleSnapshot rivalPaddle;
    Interval ballYRange;
    bool isBallApproaching = false;
    bool isNewShot = false;
    Tick tick = 0;

    /// `randomSeed` seeds the script's `random` and `math.random` for one invocation.
    std::uint64_t randomSeed = 0;
    ScriptMemory memory{};
    int instructionBudget = maxInstructionBudget;

    bool operator==(const ScriptInput&) const = default;
};

struct ScriptOutput {
    std::optional<double> aim{};
    std::optional<Tick> nextInvocationDelayTicks{};
    ScriptMemory memory{};

    /// The number of instructions charged against `ScriptInput::instructionBudget`.
    int instructionCount = 0;
    bool hasFailed = false;

    bool operator==(const ScriptOutput&) const = default;
};

} // namespace ponglab::script
