#pragma once

#include "core/script/tokenizer.h"

#include <map>
#include <string>
#include <string_view>

// Lua's line hook reports the lines of bytecode instructions rather than of statements. `padJumpStatements`
// and `mapFunctionEndLines` compensate for the difference, for `TraceRecorder`.

namespace ponglab::script {

/// Returns `source`, which must be valid Lua, with an instruction inserted before each `break` and `goto`.
/// Line numbers are preserved. Without the instruction, Lua can merge the statement into an earlier jump and
/// report no event for its line. `sourceTokens` must be the result of `tokenizeSource(source)`.
[[nodiscard]] std::string padJumpStatements(std::string_view source, const std::vector<Token>& sourceTokens);

/// Returns a map from the last line of a multi-line function in `sourceTokens` to that function's first line.
/// Lua attributes the creation of a function to its last line. A line is omitted if code other than `)`, `}`,
/// `,` or `;` follows the function on that line.
[[nodiscard]] std::map<int, int> mapFunctionEndLines(const std::vector<Token>& sourceTokens);

} // namespace ponglab::script
