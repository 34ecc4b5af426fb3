#pragma once

#include "app/files/toml_editor.h"

namespace ponglab {

/// Returns the values and tables in `text`, sorted by `range.begin`. Throws `toml::parse_error` if `text` is
/// not valid TOML.
[[nodiscard]] std::vector<TomlEditor::TomlItem> parseTomlItems(std::string_view text);

} // namespace ponglab
