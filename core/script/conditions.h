#pragma once

#include "core/script/execution_trace.h"
#include "core/script/tokenizer.h"

namespace ponglab::script {

/// A `ConditionResult` is the outcome of the `if`, `elseif` or loop header at `stepIndex`. `isTrue` means
/// that execution entered the block.
struct ConditionResult {
    std::size_t stepIndex = 0;
    bool isTrue = false;
    bool isLoop = false;
};

/// Returns the outcomes in `trace` of the block headers that `findControlFlowBlocks()` finds in `tokens`,
/// which excludes single-line blocks such as `if x then y = 1 end`. Each outcome is inferred from the next
/// executed line, because Lua's debug hook does not report it. Returns an empty vector if `trace` reached
/// `maxTraceSteps` or exceeded `maxStepsPerLine`.
[[nodiscard]] std::vector<ConditionResult> inferConditionResults(const ExecutionTrace& trace,
                                                                 const std::vector<Token>& tokens);

} // namespace ponglab::script
