#include "core/script/interpreter.h"

#include "core/base/translation.h"
#include "core/script/lua_sandbox.h"
#include "core/script/runtime_diagnostics.h"

#include <array>

namespace ponglab::script {

namespace {

/// Returns the sandbox for `script` from a per-thread cache keyed by the address of `*script`. A cache miss
/// creates a sandbox and, if the cache is full, evicts the oldest one, which invalidates references to it.
LuaSandbox& getOrCreateSandbox(const Script& script)
{
    thread_local std::array<std::unique_ptr<LuaSandbox>, 4> sandboxes;
    const auto matchesScript = [&](const auto& sandbox) {
        return sandbox && &*sandbox->getScript() == &*script;
    };
    if (const auto found = std::ranges::find_if(sandboxes, matchesScript); found != sandboxes.end())
        return **found;

    std::shift_right(sandboxes.begin(), sandboxes.end(), 1);
    return *(sandboxes.front() = std::make_unique<LuaSandbox>(script));
}

} // namespace

Message formatDiagnostic(const Diagnostic& diagnostic)
{
    return makeMessage("line {line}: {message}",
                       {{"line", diagnostic.line}, {"message", diagnostic.message}});
}

const VariableSnapshot* findVariable(const VariableSnapshots& variables, std::string_view name)
{
    const auto found = std::ranges::find(variables, name, &VariableSnapshot::name);
    return found == variables.end() ? nullptr : &*found;
}

ScriptOutput executeScript(const Script& script, const ScriptInput& input)
{
    LuaSandbox& sandbox = getOrCreateSandbox(script);
    const ScriptOutput output = sandbox.executeScript(input);

    // A reused sandbox allocates slightly less memory than a new one. If `isNearMemoryLimit()` is true,
    // `script` is executed again in a new sandbox, so that its output does not depend on the cache.
    return sandbox.isNearMemoryLimit() ? LuaSandbox(script).executeScript(input) : output;
}

ExecutionTrace traceScript(const Script& script, const ScriptInput& input)
{
    const std::vector<Token> tokens = tokenizeSource(*script);
    LuaSandbox sandbox(script, &tokens);
    TraceRecorder recorder(tokens);
    const ScriptOutput output = sandbox.executeScript(input, &recorder);

    ExecutionTrace trace = recorder.takeTrace();
    trace.output = output;
    if (output.hasFailed)
        trace.diagnostic = diagnoseScriptError(sandbox.getLastError(), tokens, recorder.getLineHistory(),
                                               input.isBallApproaching);
    return trace;
}

std::optional<Diagnostic> findSyntaxError(const Script& script)
{
    return LuaSandbox(script).isCompiled() ? std::nullopt : traceScript(script, {}).diagnostic;
}

std::set<std::string> findYCoordinateVariables(const ExecutionTrace& trace, const Script& script,
                                               ScriptInput input)
{
    // `yOffset` is small so that the shifted invocation is likely to take the same branches.
    constexpr double yOffset = 1.0 / 4096;
    for (double* y : {&input.ballPosition.y, &input.ownPaddle.y, &input.rivalPaddle.y, &input.ballYRange.min,
                      &input.ballYRange.max})
        *y += yOffset;
    const ExecutionTrace shiftedTrace = traceScript(script, input);

    std::set<std::string> yVariableNames{"aim"};
    for (std::size_t index = 0; index < std::min(trace.steps.size(), shiftedTrace.steps.size()); ++index) {
        for (const std::string& name : trace.steps[index].changedNames) {
            const auto findNumericValue = [&](const ExecutionTrace& sourceTrace) {
                const VariableSnapshot* variable = findVariable(sourceTrace.steps[index].variables, name);
                return variable ? std::get_if<double>(&variable->value) : nullptr;
            };
            const double* originalValue = findNumericValue(trace);
            const double* shiftedValue = findNumericValue(shiftedTrace);
            if (originalValue && shiftedValue &&
                std::abs(*shiftedValue - *originalValue - yOffset) < yOffset / 1000)
                yVariableNames.insert(name);
        }
    }
    return yVariableNames;
}

} // namespace ponglab::script
