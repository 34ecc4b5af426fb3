#pragma once

#include "core/script/execution_trace.h"
#include "core/script/tokenizer.h"

struct lua_State;
struct lua_Debug;

namespace ponglab::script {

struct LineHistory {
    int currentLine = 1;

    /// `visitCount` is the number of line visits in this invocation. `lastVisitByLine` maps each line to the
    /// value of `visitCount` at that line's last visit.
    int visitCount = 0;
    std::map<int, int> lastVisitByLine{};

    std::map<std::string, int, std::less<>> lastChangeLineByName{};
};

/// Builds an `ExecutionTrace` from Lua debug hook events. The methods that are called while the script runs
/// must not raise a Lua error.
class TraceRecorder {
public:
    explicit TraceRecorder(const std::vector<Token>& tokens);

    /// Attaches the recorder to `lua`. `globalsIndex` is the stack index of the script's globals table.
    void beginTrace(lua_State* lua, int globalsIndex);

    /// Records `event`, which must be a `LUA_HOOKLINE` or `LUA_HOOKRET` event.
    void handleHookEvent(lua_Debug* event);

    // `recordPrintCall` records up to 20 arguments on the Lua stack as one line. `recordMarker` records
    // `position`, with argument 3 as the label. Each method stores at most `maxOutputCount` entries.
    void recordPrintCall();
    void recordMarker(Vec2 position);

    [[nodiscard]] ExecutionTrace takeTrace() { return std::move(m_trace); }
    [[nodiscard]] const LineHistory& getLineHistory() const { return m_lineHistory; }

private:
    [[nodiscard]] int getStatementLine(const lua_Debug& frame) const;

    /// Completes the current step. Starts a step for `line`, unless `line` is 0 or the step would exceed
    /// `maxStepsPerLine` or `maxTraceSteps`. `stackLevel` is 0 for a line event and 1 for a return event.
    void recordLineVisit(int line, int stackLevel);
    [[nodiscard]] VariableSnapshots captureVariables(int stackLevel) const;

    lua_State* m_lua = nullptr;
    ExecutionTrace m_trace;
    LineHistory m_lineHistory;

    /// `m_functionFirstLines` maps the last line of a function to its first line. See `mapFunctionEndLines`.
    std::map<int, int> m_functionFirstLines;

    /// `m_lastEventLine` is the line that Lua reported for the previous event, and `m_lastStatementLine` is
    /// the result of `getStatementLine` for that event. Both are 0 after a return event.
    int m_lastEventLine = 0;
    int m_lastStatementLine = 0;

    /// `m_isInStep` is true while the line of `m_trace.steps.back()` is executing. `m_variablesBeforeStep`
    /// holds the variables at the start of that step.
    bool m_isInStep = false;
    VariableSnapshots m_variablesBeforeStep;
};

} // namespace ponglab::script
