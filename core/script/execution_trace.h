#pragma once

#include "core/base/message.h"
#include "core/script/script_io.h"

#include <map>

namespace ponglab::script {

struct Diagnostic {
    int line = 1;
    Message message;

    bool isSyntaxError = false;

    bool operator==(const Diagnostic&) const = default;
};

/// Returns `diagnostic.message` prefixed with `diagnostic.line`, as in "line 3: …".
[[nodiscard]] Message formatDiagnostic(const Diagnostic& diagnostic);

struct VariableSnapshot {
    /// `name` is the qualified variable name, such as "t", "ball.y" or "memory.error".
    std::string name;

    /// `value` holds a `double` for a finite number, and the display text for any other Lua value.
    std::variant<double, std::string> value;

    bool operator==(const VariableSnapshot&) const = default;
};

using VariableSnapshots = std::vector<VariableSnapshot>;

[[nodiscard]] const VariableSnapshot* findVariable(const VariableSnapshots& variables, std::string_view name);

struct ScriptMarker {
    Vec2 position;
    std::string label;

    bool operator==(const ScriptMarker&) const = default;
};

/// A `TraceStep` is one execution of `line`. A line that calls a script function can have another step after
/// the call returns.
struct TraceStep {
    int line = 0;

    /// `variables` is captured at the end of the step, or at its start if `line` raises an error.
    /// `changedNames` lists the variables that are new or changed since the start of the step.
    VariableSnapshots variables{};
    std::vector<std::string> changedNames{};

    /// `printedLineCount` and `markerCount` are the sizes of `ExecutionTrace::printedLines` and
    /// `ExecutionTrace::markers` when `variables` is captured.
    std::size_t printedLineCount = 0;
    std::size_t markerCount = 0;

    int callDepth = 0;
};

struct ExecutionTrace {
    ScriptOutput output;
    std::optional<Diagnostic> diagnostic{};

    /// `steps` covers only the first `maxStepsPerLine` visits to each line, up to `maxTraceSteps` in total.
    std::vector<TraceStep> steps{};
    std::map<int, int> visitCountByLine{};

    std::vector<std::string> printedLines{};
    std::vector<ScriptMarker> markers{};
};

inline constexpr int maxStepsPerLine = 60;
inline constexpr std::size_t maxTraceSteps = 1000;
/// `ExecutionTrace::printedLines` and `ExecutionTrace::markers` each hold at most `maxOutputCount` elements.
inline constexpr std::size_t maxOutputCount = 200;

} // namespace ponglab::script
