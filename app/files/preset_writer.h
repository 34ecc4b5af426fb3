#pragma once

#include "core/document/preset.h"

namespace ponglab {

/// A TOML key/value pair. `key` is a dotted key, and `value` is already formatted as TOML.
struct TomlKeyValuePair {
    std::string key;
    std::string value;
    /// `isUnordered` is true if `value` is an array whose element order is insignificant.
    bool isUnordered = false;

    bool operator==(const TomlKeyValuePair&) const = default;
};

using TomlKeyValuePairs = std::vector<TomlKeyValuePair>;

/// Returns the `title`, `source`, `summary`, `game`, `show` and `playback` statements of `preset`, including
/// those with default values.
[[nodiscard]] TomlKeyValuePairs makeHeaderStatements(const Preset& preset);
[[nodiscard]] TomlKeyValuePairs makeSettingStatements(const Assignments& assignments,
                                                      const AnySettings& gameSettings);
/// Returns the statements of `step`, except for `step.changes`, which `serializeLessonStep()` writes as
/// separate tables. `gameSettings` determines the value types and the key names.
[[nodiscard]] TomlKeyValuePairs makeStepStatements(const LessonStep& step, const AnySettings& gameSettings);

/// Serializes `step` as a `[[tableName]]` block, followed by one `[[tableName.change]]` block for each entry
/// of `step.changes`. `gameSettings` determines the value types and the key names.
[[nodiscard]] std::string serializeLessonStep(const LessonStep& step, const AnySettings& gameSettings,
                                              const std::string& tableName);

/// Serializes `preset` without the `makeHeaderStatements()` that have default values, and without any setting
/// that is not in `preset.settings`.
[[nodiscard]] std::string serializeMinimalPreset(const Preset& preset);

/// Returns the statements of the "change" table that applies `change` at `tick`.
[[nodiscard]] TomlKeyValuePairs makeChangeStatements(Tick tick, const Assignments& change,
                                                     const AnySettings& gameSettings);

/// Returns `makeChangeStatements()` as a `[[tableName]]` block, preceded by a blank line.
[[nodiscard]] std::string serializeSettingsChange(Tick tick, const Assignments& change,
                                                  const AnySettings& gameSettings,
                                                  const std::string& tableName);

[[nodiscard]] std::string formatTomlString(std::string_view text);
/// Formats `items` as an array of strings, with `itemSpacing` after each comma.
[[nodiscard]] std::string formatTomlArray(const std::vector<std::string>& items,
                                          std::string_view itemSpacing = " ");

} // namespace ponglab
