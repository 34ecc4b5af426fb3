#include "core/script/trace_recorder.h"

#include "core/base/text.h"
#include "core/script/line_events.h"
#include "core/script/lua_values.h"

#include <cmath>

namespace ponglab::script {

namespace {

constexpr const char* globalsKey = "globals";
constexpr std::size_t maxVariableCount = 150;
constexpr int maxStackLevels = 6;

// Fills the source and line fields of `frame` from `lua`, and returns true if `frame.source` is
// `scriptChunkName`.
bool isScriptFrame(lua_State* lua, lua_Debug& frame)
{
    lua_getinfo(lua, "Sl", &frame);
    return std::string_view(frame.source) == scriptChunkName;
}

int getCallDepth(lua_State* lua)
{
    int depth = 0;
    for (lua_Debug frame{}; lua_getstack(lua, depth, &frame) != 0;)
        ++depth;
    return depth;
}

/// Formats up to `maxItemCount` leading elements of the table on top of the stack of `lua`, as in "{3, 5, 8,
/// 13, …}".
std::string formatTablePreview(lua_State* lua)
{
    constexpr int maxItemCount = 4;
    std::string items;
    for (int index = 1; index <= maxItemCount + 1; ++index) {
        const int type = lua_rawgeti(lua, -1, index);
        if (type != LUA_TNIL)
            items +=
                (index > 1 ? ", " : "") +
                (index > maxItemCount  ? "…"
                 : type == LUA_TNUMBER ? serializeNumber(roundToSignificantDigits(lua_tonumber(lua, -1), 4))
                                       : formatQuotedStackValue(lua, -1));
        lua_pop(lua, 1);
    }
    lua_pushnil(lua);
    const bool isEmpty = lua_next(lua, -2) == 0;
    lua_pop(lua, isEmpty ? 0 : 2);
    return '{' + (items.empty() && !isEmpty ? "…" : items) + '}';
}

/// Appends `name` and the value on top of the stack of `lua` to `variables`. Does nothing if the value is a
/// function, or if `name` is internal to Lua or is already in `variables`.
void appendVariableSnapshot(VariableSnapshots& variables, std::string name, lua_State* lua)
{
    const int type = lua_type(lua, -1);
    if (type == LUA_TFUNCTION || name.starts_with('(') || findVariable(variables, name))
        return;
    if (type == LUA_TNUMBER && std::isfinite(lua_tonumber(lua, -1)))
        variables.push_back({std::move(name), lua_tonumber(lua, -1)});
    else
        variables.push_back({std::move(name),
                             type == LUA_TTABLE ? formatTablePreview(lua) : formatQuotedStackValue(lua, -1)});
}

/// Appends the entries of the table on top of the stack of `lua` to `variables`, up to a total of
/// `maxVariableCount`, and sorts the new entries by name. A non-null `tableName` qualifies each name.
void appendTableEntries(VariableSnapshots& variables, const char* tableName, lua_State* lua)
{
    const std::size_t firstIndex = variables.size();
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (variables.size() >= maxVariableCount) {
            lua_pop(lua, 2);
            break;
        }
        appendVariableSnapshot(
            variables, tableName ? formatFieldName(tableName, lua, -2) : formatStackValue(lua, -2), lua);
    }
    std::ranges::sort(std::span(variables).subspan(firstIndex), {}, &VariableSnapshot::name);
}

} // namespace

TraceRecorder::TraceRecorder(const std::vector<Token>& tokens)
    : m_functionFirstLines(mapFunctionEndLines(tokens))
{
}

void TraceRecorder::beginTrace(lua_State* lua, int globalsIndex)
{
    m_lua = lua;
    lua_pushvalue(lua, globalsIndex);
    lua_setfield(lua, LUA_REGISTRYINDEX, globalsKey);
}

void TraceRecorder::handleHookEvent(lua_Debug* event)
{
    if (!isScriptFrame(m_lua, *event))
        return;
    if (event->event == LUA_HOOKLINE) {
        // A statement that defines a multi-line function can have events on both its first and its last line.
        // `isSameVisit` merges them into one visit.
        const int line = getStatementLine(*event);
        const bool isSameVisit = line == m_lastStatementLine && event->currentline != m_lastEventLine;
        m_lastEventLine = event->currentline;
        m_lastStatementLine = line;
        if (!isSameVisit)
            recordLineVisit(line, 0);
        return;
    }
    m_lastEventLine = m_lastStatementLine = 0;

    // Execution resumes on the line of `caller`, but Lua emits no second line event for that line.
    lua_Debug caller{};
    recordLineVisit(
        lua_getstack(m_lua, 1, &caller) != 0 && isScriptFrame(m_lua, caller) ? getStatementLine(caller) : 0,
        1);
}

int TraceRecorder::getStatementLine(const lua_Debug& frame) const
{
    // If `frame` belongs to the function that ends on `currentline`, that line is its implicit return and is
    // not remapped.
    const auto found = m_functionFirstLines.find(frame.currentline);
    const bool isEnclosingFrame = frame.linedefined == 0 || frame.lastlinedefined > frame.currentline;
    return found != m_functionFirstLines.end() && isEnclosingFrame ? found->second : frame.currentline;
}

void TraceRecorder::recordLineVisit(int line, int stackLevel)
{
    const bool isNewVisit = line > 0 && stackLevel == 0;
    if (isNewVisit) {
        ++m_trace.visitCountByLine[line];
        m_lineHistory.lastVisitByLine[line] = ++m_lineHistory.visitCount;
    }
    const bool shouldRecordStep =
        line > 0 && m_trace.visitCountByLine[line] <= maxStepsPerLine && m_trace.steps.size() < maxTraceSteps;

    if (m_isInStep) {
        TraceStep& step = m_trace.steps.back();
        step.variables = captureVariables(0);
        for (const VariableSnapshot& variable : step.variables) {
            if (const VariableSnapshot* previousVariable = findVariable(m_variablesBeforeStep, variable.name);
                !previousVariable || *previousVariable != variable) {
                step.changedNames.push_back(variable.name);
                m_lineHistory.lastChangeLineByName[variable.name] = step.line;
            }
        }
        step.printedLineCount = m_trace.printedLines.size();
        step.markerCount = m_trace.markers.size();
    }
    if (shouldRecordStep) {
        m_variablesBeforeStep =
            m_isInStep && stackLevel == 0 ? m_trace.steps.back().variables : captureVariables(stackLevel);
        m_trace.steps.push_back({line,
                                 m_variablesBeforeStep,
                                 {},
                                 m_trace.printedLines.size(),
                                 m_trace.markers.size(),
                                 getCallDepth(m_lua) - stackLevel});
    }
    m_isInStep = shouldRecordStep;
    if (line > 0)
        m_lineHistory.currentLine = line;
}

VariableSnapshots TraceRecorder::captureVariables(int stackLevel) const
{
    VariableSnapshots variables;
    lua_Debug frame{};
    for (; stackLevel < maxStackLevels && lua_getstack(m_lua, stackLevel, &frame) != 0; ++stackLevel) {
        if (!isScriptFrame(m_lua, frame))
            continue;
        // `lua_getlocal` lists locals in declaration order, so a later local replaces `shadowedLocal`.
        const std::size_t firstLocalIndex = variables.size();
        for (int index = 1; const char* name = lua_getlocal(m_lua, &frame, index); ++index) {
            const auto shadowedLocal = std::ranges::find(variables.begin() + firstLocalIndex, variables.end(),
                                                         name, &VariableSnapshot::name);
            if (shadowedLocal != variables.end())
                variables.erase(shadowedLocal);
            appendVariableSnapshot(variables, name, m_lua);
            lua_pop(m_lua, 1);
        }
    }
    lua_getfield(m_lua, LUA_REGISTRYINDEX, globalsKey);
    appendTableEntries(variables, nullptr, m_lua);
    for (const char* tableName : {"ball", "memory"}) {
        if (lua_getfield(m_lua, -1, tableName) == LUA_TTABLE)
            appendTableEntries(variables, tableName, m_lua);
        lua_pop(m_lua, 1);
    }
    lua_pop(m_lua, 1);
    return variables;
}

void TraceRecorder::recordPrintCall()
{
    constexpr int maxArgumentCount = 20;
    if (m_trace.printedLines.size() == maxOutputCount)
        return;
    std::string& line = m_trace.printedLines.emplace_back();
    for (int index = 1; index <= std::min(lua_gettop(m_lua), maxArgumentCount); ++index)
        line += (index > 1 ? "  " : "") + formatStackValue(m_lua, index);
}

void TraceRecorder::recordMarker(Vec2 position)
{
    if (m_trace.markers.size() < maxOutputCount)
        m_trace.markers.push_back({position, lua_isnoneornil(m_lua, 3) ? "" : formatStackValue(m_lua, 3)});
}

} // namespace ponglab::script
