#pragma once

#include "app/files/preset_writer.h"
#include "app/files/toml_table_reader.h"

namespace ponglab {

/// Consumes the keys of every step kind from `table`, and sets `step.kind` and `step.secondaryKinds`.
/// `settings` are the step's last settings. Throws `InputError` if a value is invalid, or if the kinds
/// conflict.
void readStepKinds(TomlTableReader& table, const AnySettings& settings, LessonStep& step);

/// Returns the statements from which `readStepKinds()` restores the kinds of `step`.
[[nodiscard]] TomlKeyValuePairs makeStepKindStatements(const LessonStep& step);

} // namespace ponglab
