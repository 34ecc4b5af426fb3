#pragma once

#include "core/script/script_error.h"
#include "core/script/trace_recorder.h"

namespace ponglab::script {

[[nodiscard]] Diagnostic diagnoseScriptError(const ScriptError& error, const std::vector<Token>& tokens,
                                             const LineHistory& lineHistory, bool isBallApproaching);

/// Returns a warning if `source` has a probable defect that raises no Lua error, such as an assignment to
/// `Aim` instead of `aim`. Returns `std::nullopt` if no such defect is detected.
[[nodiscard]] std::optional<Diagnostic> findScriptWarning(std::string_view source);

} // namespace ponglab::script
