#pragma once

#include "core/pong/rules/world.h"
#include "core/script/execution_trace.h"

namespace ponglab::pong {

/// `ScriptState` persists between script invocations. `Decisions::scriptStates` records it for replays.
struct ScriptState {
    script::ScriptMemory memory{};
    Tick scheduledInvocationTick = neverTick;

    /// `budgetDeficit` is the number of instructions of `maxInstructionBudget` that were spent and not
    /// replenished, as of the last invocation.
    int budgetDeficit = 0;

    /// While `hasFailed` is true, `updateScriptDecision()` does not invoke the script.
    /// `applySettingsChange()` clears the flag.
    bool hasFailed = false;

    bool operator==(const ScriptState&) const = default;
};

struct ScriptRuntime {
    ScriptState scriptState{};

    /// `findScriptDiagnostic()` and the debugger reproduce the last invocation from `lastInput`.
    std::optional<script::ScriptInput> lastInput{};

    bool operator==(const ScriptRuntime&) const = default;
};

[[nodiscard]] script::ScriptInput makeScriptInput(const ScriptRuntime& runtime, const World& world,
                                                  const Settings& settings, Side side);

/// Executes `settings[side].script` with input from `world`, and updates `runtime`. Returns the script's
/// `aim`, or `std::nullopt` if the script fails or does not set it.
[[nodiscard]] std::optional<double> invokeScript(ScriptRuntime& runtime, const World& world,
                                                 const Settings& settings, Side side);

/// Returns `position` mirrored horizontally within `settings.court` if `side` is `Side::Left`, and unchanged
/// for `Side::Right`. This converts between court and script coordinates in both directions.
[[nodiscard]] inline Vec2 mirrorPositionIfLeftSide(Vec2 position, const Settings& settings, Side side)
{
    return side == Side::Left ? Vec2{settings.court.width - position.x, position.y} : position;
}

/// Executes `script` again with `runtime.lastInput` and returns its diagnostic. Returns `std::nullopt` if
/// `runtime.scriptState.hasFailed` is false or `runtime.lastInput` is not set.
[[nodiscard]] std::optional<script::Diagnostic> findScriptDiagnostic(const ScriptRuntime& runtime,
                                                                     const script::Script& script);

} // namespace ponglab::pong
