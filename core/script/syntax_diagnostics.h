#pragma once

#include "core/script/execution_trace.h"
#include "core/script/tokenizer.h"

namespace ponglab::script {

/// Returns `message` without Lua's location prefix, such as "script:3:".
[[nodiscard]] std::string_view stripLocationPrefix(std::string_view message);

/// Converts Lua's syntax error `message` to a `Diagnostic`. If `findTokenHint` has a hint for one of the
/// `tokens` on or before the reported line, that hint takes precedence over `message`.
[[nodiscard]] Diagnostic diagnoseSyntaxError(std::string_view message, const std::vector<Token>& tokens);

} // namespace ponglab::script
