#include "core/script/lua_sandbox.h"

#include "core/base/random.h"
#include "core/script/base_library.h"
#include "core/script/library.h"
#include "core/script/line_events.h"
#include "core/script/lua_values.h"

#include <array>
#include <cstdlib>
#include <utility>

namespace ponglab::script {

namespace {

using ErrorKind = ScriptError::Kind;

constexpr std::size_t maxInvocationBytes = std::size_t{4} << 20;
constexpr std::size_t collectionThresholdBytes = std::size_t{256} << 10;
constexpr int instructionsPerHookCall = 1000;

/// `coordinateRange` exceeds any court size, but keeps coordinates small enough to render and serialize.
constexpr Interval coordinateRange{-1e9, 1e9};

/// The permanent slots of the Lua stack. `GlobalsIndex` holds the script's globals. A failed lookup falls
/// back to the table at `EnvironmentIndex`, which holds the library and the inputs. The script cannot
/// reference that table directly.
enum StackIndex { EnvironmentIndex = 1, GlobalsIndex, ChunkIndex };

struct NumberField {
    const char* name;
    double value;
};

/// Pushes the registry table `name` onto the stack of `lua` and sets its `fields`. The table is reused, so
/// any values that the previous invocation assigned to `fields` are overwritten.
void pushInputTable(lua_State* lua, const char* name, std::initializer_list<NumberField> fields)
{
    lua_pushstring(lua, name);
    lua_rawget(lua, LUA_REGISTRYINDEX);
    for (const NumberField& field : fields) {
        lua_pushstring(lua, field.name);
        lua_pushnumber(lua, field.value);
        lua_rawset(lua, -3);
    }
}

void pushPaddleTable(lua_State* lua, const char* name, const PaddleSnapshot& paddle)
{
    pushInputTable(lua, name,
                   {{"x", paddle.x}, {"y", paddle.y}, {"height", paddle.height}, {"speed", paddle.speed}});
}

void pushMemoryTable(lua_State* lua, const ScriptInput& input)
{
    lua_createtable(lua, 0, static_cast<int>(input.memory->size()));
    for (const auto& [key, value] : *input.memory) {
        pushValue(lua, key);
        pushValue(lua, value);
        lua_rawset(lua, -3);
    }
}

struct InputVariable {
    const char* name;
    void (*pushCallback)(lua_State*, const ScriptInput&);
};

// clang-format off
constexpr std::array inputVariables = {
    InputVariable{"memory", pushMemoryTable},
    InputVariable{"ball", [](lua_State* lua, const ScriptInput& input) {
        pushInputTable(lua, "ball", {{"x", input.ballPosition.x}, {"y", input.ballPosition.y}, {"vx", input.ballVelocity.x}, {"vy", input.ballVelocity.y}}); }},
    InputVariable{"me", [](lua_State* lua, const ScriptInput& input) { pushPaddleTable(lua, "me", input.ownPaddle); }},
    InputVariable{"rival", [](lua_State* lua, const ScriptInput& input) { pushPaddleTable(lua, "rival", input.rivalPaddle); }},
    InputVariable{"walls", [](lua_State* lua, const ScriptInput& input) {
        pushInputTable(lua, "walls", {{"low", input.ballYRange.min}, {"high", input.ballYRange.max}}); }},
    InputVariable{"coming", [](lua_State* lua, const ScriptInput& input) { lua_pushboolean(lua, input.isBallApproaching); }},
    InputVariable{"new_shot", [](lua_State* lua, const ScriptInput& input) { lua_pushboolean(lua, input.isNewShot); }},
    InputVariable{"tick", [](lua_State* lua, const ScriptInput& input) { lua_pushinteger(lua, input.tick); }},
};
// clang-format on

/// Pops the `__newindex` value and then the `__index` value from the stack of `lua`, and sets a metatable
/// with those two fields on the table that is then on top of the stack.
void setAccessMetatable(lua_State* lua)
{
    lua_createtable(lua, 0, 2);
    lua_insert(lua, -3);
    lua_setfield(lua, -3, "__newindex");
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

/// Appends to `names` the name of each function in the table on top of the stack of `lua`, preceded by
/// `prefix`. Recurses into library proxies, such as `math`.
void appendFunctionNames(lua_State* lua, const std::string& prefix, std::vector<std::string>& names)
{
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        const std::string name = prefix + formatStackValue(lua, -2);
        if (lua_isfunction(lua, -1)) {
            names.push_back(name);
        } else if (luaL_getmetafield(lua, -1, proxyTargetField) != LUA_TNIL) {
            appendFunctionNames(lua, name + '.', names);
            lua_pop(lua, 1);
        }
    }
}

} // namespace

LuaSandbox::LuaSandbox(Script script, const std::vector<Token>* tokens) : m_script(std::move(script))
{
    m_lua = lua_newstate(allocateMemory, this);
    setLibraryHost(m_lua, *this);
    lua_gc(m_lua, LUA_GCSTOP);
    buildEnvironment();

    m_isMemoryLimitEnabled = true;
    m_isCompiled =
        luaL_loadbufferx(m_lua, m_script->data(), m_script->size(), scriptChunkName, "t") == LUA_OK;
    m_isMemoryLimitEnabled = false;
    if (!m_isCompiled && m_lastError.kind == ErrorKind::Runtime)
        recordError(ErrorKind::Syntax, lua_tostring(m_lua, -1));

    // Invocations without a `TraceRecorder` also use `paddedSource`, so that tracing does not change
    // `instructionCount`. If `paddedSource` exceeds a Lua limit, such as 200 locals, the original chunk is
    // retained.
    if (m_isCompiled && (m_script->contains("break") || m_script->contains("goto"))) {
        const std::string paddedSource = tokens ? padJumpStatements(*m_script, *tokens)
                                                : padJumpStatements(*m_script, tokenizeSource(*m_script));
        if (luaL_loadbufferx(m_lua, paddedSource.data(), paddedSource.size(), scriptChunkName, "t") == LUA_OK)
            lua_replace(m_lua, ChunkIndex);
        lua_settop(m_lua, ChunkIndex);
    }
}

LuaSandbox::~LuaSandbox()
{
    lua_close(m_lua);
}

LuaSandbox& LuaSandbox::getOwningSandbox(lua_State* lua)
{
    return static_cast<LuaSandbox&>(getLibraryHost(lua));
}

void LuaSandbox::buildEnvironment()
{
    lua_State* lua = m_lua;
    const auto pushRejectHandler = [lua](const char* tableName, ErrorKind kind) {
        lua_pushstring(lua, tableName);
        lua_pushinteger(lua, std::to_underlying(kind));
        lua_pushcclosure(lua, rejectFieldAccess, 2);
    };

    constexpr auto apiFunctions = std::to_array<luaL_Reg>(
        {{"random", pushUniformSample}, {"print", printValues}, {"mark", addMarker}, {}});
    pushLibrary(lua);
    luaL_setfuncs(lua, apiFunctions.data(), 0);

    // The library `name` is exposed through an empty read-only proxy, so that a script cannot modify the
    // library for later invocations.
    for (const char* name : {"math", "table"}) {
        lua_newtable(lua);
        lua_getfield(lua, EnvironmentIndex, name);
        pushRejectHandler(name, ErrorKind::UnknownName);
        lua_pushnil(lua);
        setAccessMetatable(lua);
        pushRejectHandler(name, ErrorKind::ReadOnly);
        setAccessMetatable(lua);

        lua_getmetatable(lua, -1);
        lua_getfield(lua, EnvironmentIndex, name);
        lua_setfield(lua, -2, proxyTargetField);
        lua_pop(lua, 1);
        lua_setfield(lua, EnvironmentIndex, name);
    }
    for (const char* name : {"ball", "me", "rival", "walls"}) {
        lua_newtable(lua);
        pushRejectHandler(name, ErrorKind::UnknownName);
        lua_pushvalue(lua, -1);
        setAccessMetatable(lua);
        lua_setfield(lua, LUA_REGISTRYINDEX, name);
    }
    lua_pushvalue(lua, EnvironmentIndex);
    lua_pushcclosure(lua, resolveMissingGlobal, 1);
    lua_pushnil(lua);
    setAccessMetatable(lua);

    lua_newtable(lua);
    lua_pushvalue(lua, EnvironmentIndex);
    lua_pushcfunction(lua, assignNewGlobal);
    setAccessMetatable(lua);
}

std::vector<std::string> LuaSandbox::listFunctionNames() const
{
    std::vector<std::string> names;
    lua_pushvalue(m_lua, EnvironmentIndex);
    appendFunctionNames(m_lua, "", names);
    lua_pop(m_lua, 1);
    std::ranges::sort(names);
    return names;
}

ScriptOutput LuaSandbox::executeScript(const ScriptInput& input, TraceRecorder* recorder)
{
    if (!m_isCompiled)
        return {.memory = input.memory, .hasFailed = true};

    m_input = &input;
    m_recorder = recorder;
    m_instructionCount = 0;
    m_randomSampleCount = m_invocationBytes = 0;
    m_lastError.kind = ErrorKind::Runtime;
    // `recorder` reads inputs that the script may never use, so tracing disables lazy initialization.
    for (std::size_t inputIndex = 0; inputIndex < inputVariables.size(); ++inputIndex) {
        if (recorder || m_usedInputMask[inputIndex])
            setInputVariable(inputIndex, EnvironmentIndex);
    }

    // The previous invocation may have reassigned `_ENV`, so restore the globals table.
    lua_pushvalue(m_lua, GlobalsIndex);
    lua_setupvalue(m_lua, ChunkIndex, 1);
    if (recorder)
        recorder->beginTrace(m_lua, GlobalsIndex);
    lua_sethook(m_lua, handleDebugHook, LUA_MASKCOUNT | (recorder ? LUA_MASKLINE | LUA_MASKRET : 0),
                instructionsPerHookCall);

    lua_pushvalue(m_lua, ChunkIndex);
    m_isMemoryLimitEnabled = true;
    const bool hasSucceeded = lua_pcall(m_lua, 0, 0, 0) == LUA_OK;
    m_isMemoryLimitEnabled = false;

    ScriptOutput output{.memory = input.memory, .instructionCount = m_instructionCount};
    if (!hasSucceeded && m_lastError.kind == ErrorKind::Runtime)
        recordError(ErrorKind::Runtime, formatStackValue(m_lua, -1));
    else if (!hasSucceeded && m_lastError.kind == ErrorKind::OutOfBounds)
        m_lastError.text = formatStackValue(m_lua, -1);
    if (!hasSucceeded || !readScriptOutput(output))
        output = {.memory = input.memory, .instructionCount = m_instructionCount, .hasFailed = true};
    cleanUpInvocationState();
    return output;
}

void LuaSandbox::setInputVariable(std::size_t inputIndex, int tableIndex)
{
    lua_pushstring(m_lua, inputVariables[inputIndex].name);
    inputVariables[inputIndex].pushCallback(m_lua, *m_input);
    lua_rawset(m_lua, tableIndex);
}

bool LuaSandbox::readScriptOutput(ScriptOutput& output)
{
    std::optional<double> delayTicks;
    if (!readGlobalNumber("aim", output.aim) || !readGlobalNumber("look_again", delayTicks) ||
        !readScriptMemory(output.memory))
        return false;
    if (delayTicks)
        output.nextInvocationDelayTicks =
            static_cast<Tick>(std::ceil(Interval{1, maxTick}.clampValue(*delayTicks)));
    return true;
}

bool LuaSandbox::readGlobalNumber(const char* name, std::optional<double>& number)
{
    lua_pushstring(m_lua, name);
    const int type = lua_rawget(m_lua, GlobalsIndex);
    if (type == LUA_TNIL)
        return true;
    if (type != LUA_TNUMBER || !std::isfinite(lua_tonumber(m_lua, -1)))
        return recordError(ErrorKind::NotANumber, name, formatQuotedStackValue(m_lua, -1));
    number = coordinateRange.clampValue(lua_tonumber(m_lua, -1));
    return true;
}

bool LuaSandbox::readScriptMemory(ScriptMemory& memory)
{
    // An assignment such as `memory = {}` shadows the table in `EnvironmentIndex`, so `GlobalsIndex` is
    // searched first. Because inputs are initialized lazily, `memory` can be absent from both tables.
    const auto pushMemoryField = [this](int tableIndex) {
        lua_pushstring(m_lua, "memory");
        return lua_rawget(m_lua, tableIndex) != LUA_TNIL;
    };
    if (!pushMemoryField(GlobalsIndex) && !pushMemoryField(EnvironmentIndex))
        return true;
    if (!lua_istable(m_lua, -1))
        return recordError(ErrorKind::InvalidMemoryValue, "memory", formatQuotedStackValue(m_lua, -1));

    m_memoryEntries.clear();
    bool areEntriesValid = true;
    for (lua_pushnil(m_lua); lua_next(m_lua, -2) != 0; lua_pop(m_lua, 1)) {
        std::optional<ScriptValue> key = readStackValue(m_lua, -2);
        std::optional<ScriptValue> value = readStackValue(m_lua, -1);
        if (key && value)
            m_memoryEntries.emplace_back(std::move(*key), std::move(*value));
        else if (const std::string name = formatFieldName("memory", m_lua, -2);
                 areEntriesValid || name < m_lastError.text)
            areEntriesValid = recordError(ErrorKind::InvalidMemoryValue, name,
                                          formatQuotedStackValue(m_lua, key ? -1 : -2));
    }
    if (!areEntriesValid)
        return false;
    if (m_memoryEntries.size() > maxMemoryEntries)
        return recordError(ErrorKind::TooManyMemoryEntries);

    std::ranges::sort(m_memoryEntries);
    if (m_memoryEntries != *memory)
        memory = m_memoryEntries;
    return true;
}

void LuaSandbox::cleanUpInvocationState()
{
    lua_settop(m_lua, ChunkIndex);
    for (lua_pushnil(m_lua); lua_next(m_lua, GlobalsIndex) != 0;) {
        lua_copy(m_lua, -2, -1);
        lua_pushnil(m_lua);
        lua_rawset(m_lua, GlobalsIndex);
    }
    m_namesSetToNil.clear();

    if (m_bytesSinceCollection > collectionThresholdBytes) {
        lua_gc(m_lua, LUA_GCCOLLECT);
        m_bytesSinceCollection = 0;
    }
}

bool LuaSandbox::recordError(ErrorKind kind, std::string_view text, std::string_view actualValue)
{
    m_lastError = {kind, std::string(text), std::string(actualValue)};
    return false;
}

bool LuaSandbox::isNearMemoryLimit() const
{
    return m_invocationBytes > maxInvocationBytes / 2;
}

void LuaSandbox::chargeInstructions(std::uint64_t count)
{
    // The clamp prevents `m_instructionCount` from overflowing. The clamped total, `instructionBudget` + 1,
    // still raises the error.
    m_instructionCount +=
        static_cast<int>(std::min<std::uint64_t>(count, m_input->instructionBudget - m_instructionCount + 1));
    if (m_instructionCount > m_input->instructionBudget) {
        recordError(m_input->instructionBudget < maxInstructionBudget / 2
                        ? ErrorKind::InstructionBudgetDepleted
                        : ErrorKind::InstructionLimitExceeded);
        luaL_error(m_lua, "stopped");
    }
}

std::uint64_t LuaSandbox::generateRandomBits()
{
    return mixBits(m_input->randomSeed + m_randomSampleCount++);
}

void LuaSandbox::recordBoundsError(std::int64_t index, std::int64_t length)
{
    m_lastError = {.kind = ErrorKind::OutOfBounds, .index = index, .length = length};
}

void* LuaSandbox::allocateMemory(void* userData, void* block, std::size_t oldSize, std::size_t newSize)
{
    LuaSandbox& self = *static_cast<LuaSandbox*>(userData);
    if (newSize == 0) {
        std::free(block);
        return nullptr;
    }

    // For a new block, Lua passes the object type in `oldSize`. `maxStringBytes` is needed because the
    // instruction count omits the cost of comparing strings. `stringOverheadBytes` is the size of Lua's
    // string header and null terminator.
    constexpr std::size_t stringOverheadBytes = 2 * sizeof(void*) + 8 + 1;
    const bool isStringTooLong =
        !block && oldSize == LUA_TSTRING && newSize > maxStringBytes + stringOverheadBytes;
    const std::size_t addedBytes = block ? newSize - std::min(oldSize, newSize) : newSize;
    self.m_bytesSinceCollection += addedBytes;
    self.m_invocationBytes += addedBytes;
    if (self.m_isMemoryLimitEnabled && addedBytes > 0 &&
        (isStringTooLong || self.m_invocationBytes > maxInvocationBytes)) {
        self.recordError(isStringTooLong ? ErrorKind::StringTooLong : ErrorKind::AllocationLimitExceeded);
        return nullptr;
    }
    return std::realloc(block, newSize);
}

void LuaSandbox::handleDebugHook(lua_State* lua, lua_Debug* event)
{
    LuaSandbox& self = getOwningSandbox(lua);
    if (event->event != LUA_HOOKCOUNT)
        return self.m_recorder->handleHookEvent(event);
    self.chargeInstructions(instructionsPerHookCall);
}

int LuaSandbox::resolveMissingGlobal(lua_State* lua)
{
    LuaSandbox& self = getOwningSandbox(lua);
    const std::string_view name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?";
    if (name == "aim" || name == "look_again" || std::ranges::contains(self.m_namesSetToNil, name))
        return 0;

    const auto inputVariable = std::ranges::find(inputVariables, name, &InputVariable::name);
    if (inputVariable == inputVariables.end()) {
        self.recordError(ErrorKind::UnknownName, name);
        return lua_error(lua);
    }
    self.m_usedInputMask[inputVariable - inputVariables.begin()] = true;
    self.setInputVariable(inputVariable - inputVariables.begin(), lua_upvalueindex(1));
    lua_rawget(lua, lua_upvalueindex(1));
    return 1;
}

int LuaSandbox::assignNewGlobal(lua_State* lua)
{
    // Lua does not store nil globals. `m_namesSetToNil` records up to `maxNameCount` of their names, so that
    // reading `last` after `last = memory.last` is not an `UnknownName` error.
    constexpr std::size_t maxNameCount = 100;
    std::vector<std::string>& names = getOwningSandbox(lua).m_namesSetToNil;
    if (lua_isnil(lua, 3) && lua_type(lua, 2) == LUA_TSTRING && names.size() < maxNameCount &&
        !std::ranges::contains(names, std::string_view(lua_tostring(lua, 2))))
        names.emplace_back(lua_tostring(lua, 2));
    lua_rawset(lua, 1);
    return 0;
}

int LuaSandbox::rejectFieldAccess(lua_State* lua)
{
    getOwningSandbox(lua).recordError(ErrorKind(lua_tointeger(lua, lua_upvalueindex(2))),
                                      formatFieldName(lua_tostring(lua, lua_upvalueindex(1)), lua, 2));
    return lua_error(lua);
}

int LuaSandbox::pushUniformSample(lua_State* lua)
{
    const double low = luaL_checknumber(lua, 1);
    const double high = luaL_checknumber(lua, 2);
    lua_pushnumber(lua,
                   low + (high - low) * mapBitsToUnitInterval(getOwningSandbox(lua).generateRandomBits()));
    return 1;
}

int LuaSandbox::printValues(lua_State* lua)
{
    if (TraceRecorder* recorder = getOwningSandbox(lua).m_recorder)
        recorder->recordPrintCall();
    return 0;
}

int LuaSandbox::addMarker(lua_State* lua)
{
    const Vec2 position{luaL_checknumber(lua, 1), luaL_checknumber(lua, 2)};
    if (TraceRecorder* recorder = getOwningSandbox(lua).m_recorder;
        recorder && std::isfinite(position.x + position.y))
        recorder->recordMarker(
            {coordinateRange.clampValue(position.x), coordinateRange.clampValue(position.y)});
    return 0;
}

} // namespace ponglab::script
