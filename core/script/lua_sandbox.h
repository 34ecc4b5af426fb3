#pragma once

#include "core/script/library_host.h"
#include "core/script/script_error.h"
#include "core/script/trace_recorder.h"

#include <bitset>
#include <memory>

namespace ponglab::script {

/// An isolated Lua state for one script. It enforces `ScriptInput::instructionBudget`, `maxInvocationBytes`
/// and `maxStringBytes`, and clears the script's globals after each invocation.
///
/// `lua_error` uses `longjmp`, which skips destructors. A function that Lua calls must therefore hold no
/// object with a nontrivial destructor during a call that can raise a Lua error.
class LuaSandbox final : private LibraryHost {
public:
    /// Compiles `script`. If `tokens` is not null, it must point to the result of `tokenizeSource(*script)`.
    /// Otherwise `script` is tokenized only if it may need `padJumpStatements()`.
    explicit LuaSandbox(Script script, const std::vector<Token>* tokens = nullptr);
    LuaSandbox(const LuaSandbox&) = delete;
    LuaSandbox& operator=(const LuaSandbox&) = delete;
    ~LuaSandbox();

    [[nodiscard]] const Script& getScript() const { return m_script; }

    [[nodiscard]] bool isCompiled() const { return m_isCompiled; }

    ScriptOutput executeScript(const ScriptInput& input, TraceRecorder* recorder = nullptr);

    /// Returns the sorted names of the predefined global and library functions, such as `pairs` and
    /// `math.sin`.
    [[nodiscard]] std::vector<std::string> listFunctionNames() const;

    // `getLastError` is valid only after compilation or the last call to `executeScript` has failed.
    // `isNearMemoryLimit` is true if `m_invocationBytes` exceeds half of `maxInvocationBytes`.
    [[nodiscard]] const ScriptError& getLastError() const { return m_lastError; }
    [[nodiscard]] bool isNearMemoryLimit() const;

private:
    [[nodiscard]] static LuaSandbox& getOwningSandbox(lua_State* lua);

    void chargeInstructions(std::uint64_t count) override;
    [[nodiscard]] std::uint64_t generateRandomBits() override;
    void recordBoundsError(std::int64_t index, std::int64_t length) override;

    static void* allocateMemory(void* userData, void* block, std::size_t oldSize, std::size_t newSize);
    static void handleDebugHook(lua_State* lua, lua_Debug* event);
    static int resolveMissingGlobal(lua_State* lua);
    static int assignNewGlobal(lua_State* lua);
    static int rejectFieldAccess(lua_State* lua);
    static int pushUniformSample(lua_State* lua);
    static int printValues(lua_State* lua);
    static int addMarker(lua_State* lua);

    void buildEnvironment();
    void setInputVariable(std::size_t inputIndex, int tableIndex);
    [[nodiscard]] bool readScriptOutput(ScriptOutput& output);
    [[nodiscard]] bool readGlobalNumber(const char* name, std::optional<double>& number);
    [[nodiscard]] bool readScriptMemory(ScriptMemory& memory);
    void cleanUpInvocationState();
    /// Stores `kind`, `text` and `actualValue` in `m_lastError`. Always returns false, so that a caller can
    /// record and report a failure in one `return` statement.
    bool recordError(ScriptError::Kind kind, std::string_view text = {}, std::string_view actualValue = {});

    Script m_script;
    lua_State* m_lua = nullptr;
    bool m_isCompiled = false;

    /// Bit i of `m_usedInputMask` is set once the script has read `inputVariables[i]` in an invocation
    /// without a `TraceRecorder`. Such invocations initialize the remaining inputs lazily.
    std::bitset<8> m_usedInputMask;

    const ScriptInput* m_input = nullptr;
    TraceRecorder* m_recorder = nullptr;
    int m_instructionCount = 0;
    std::uint64_t m_randomSampleCount = 0;
    std::vector<std::string> m_namesSetToNil;
    MemoryEntries m_memoryEntries;
    ScriptError m_lastError;

    // While `m_isMemoryLimitEnabled` is true, `allocateMemory` enforces `maxInvocationBytes` and
    // `maxStringBytes`.
    bool m_isMemoryLimitEnabled = false;
    std::size_t m_invocationBytes = 0;
    std::size_t m_bytesSinceCollection = 0;
};

} // namespace ponglab::script
