#pragma once

#include "core/script/execution_trace.h"

#include <set>

// `executeScript()`, `traceScript()`, `findSyntaxError()` and `findYCoordinateVariables()` are thread-safe. A
// script's globals do not persist between calls.

namespace ponglab::script {

[[nodiscard]] ScriptOutput executeScript(const Script& script, const ScriptInput& input);

/// Executes `script` with `input` and returns its trace, which includes a `diagnostic` if the script fails.
/// This is slower than `executeScript()`.
[[nodiscard]] ExecutionTrace traceScript(const Script& script, const ScriptInput& input);

/// Returns the diagnostic for the syntax error in `script`, or `std::nullopt` if `script` compiles.
[[nodiscard]] std::optional<Diagnostic> findSyntaxError(const Script& script);

/// Returns "aim" and the names of the changed variables in `trace` that appear to hold y coordinates. It
/// executes `script` again with the y positions in `input` shifted, and selects the variables that shift by
/// the same amount.
[[nodiscard]] std::set<std::string> findYCoordinateVariables(const ExecutionTrace& trace,
                                                             const Script& script, ScriptInput input);

} // namespace ponglab::script
