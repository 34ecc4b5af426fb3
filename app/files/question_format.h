#pragma once

#include "app/files/preset_writer.h"
#include "app/files/toml_table_reader.h"

namespace ponglab {

/// Reads a step's "question" table, and throws `InputError` if it is invalid.
[[nodiscard]] Question readQuestion(TomlTableReader& table);

/// Returns the "question." statements of `question`. The type is always first.
[[nodiscard]] TomlKeyValuePairs makeQuestionStatements(const Question& question);

} // namespace ponglab
