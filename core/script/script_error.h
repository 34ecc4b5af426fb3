#pragma once

#include <cstdint>
#include <string>

namespace ponglab::script {

/// The raw error that `LuaSandbox` records. `diagnoseScriptError` converts it to a user-facing `Diagnostic`.
struct ScriptError {
    enum class Kind {
        Syntax,             ///< `text` is Lua's error message.
        Runtime,            ///< `text` is Lua's error message.
        OutOfBounds,        ///< From `table.insert` or `table.remove`. Sets `text`, `index` and `length`.
        UnknownName,        ///< `text` is the undefined name, such as "bal" or "ball.z".
        ReadOnly,           ///< `text` is the name of the assigned field.
        NotANumber,         ///< `text` is "aim" or "look_again", and `actualValue` is its value.
        InvalidMemoryValue, ///< `text` is "memory" or an entry's name. `actualValue` is its key or value.
        TooManyMemoryEntries,
        InstructionLimitExceeded,
        InstructionBudgetDepleted,
        AllocationLimitExceeded,
        StringTooLong,
    };

    Kind kind = Kind::Runtime;
    std::string text{};
    std::string actualValue{};
    std::int64_t index = 0;
    std::int64_t length = 0;
};

} // namespace ponglab::script
