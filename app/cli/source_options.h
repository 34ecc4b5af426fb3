#pragma once

#include "app/cli/option.h"
#include "app/cli/overrides.h"
#include "app/files/document_io.h"

namespace ponglab::cli {

/// The document loaded from the `SOURCE` argument, with `overrides` already applied.
struct LoadedSource {
    LoadedDocument loadedDocument;
    SettingsOverrides overrides;

    [[nodiscard]] const Preset& getPreset() const { return loadedDocument.document.preset; }
};

/// The options `SOURCE`, `--seed`, `--set`, `--left` and `--right`. Loading throws `InputError` if the value
/// of one of these options is invalid.
class SourceOptions {
public:
    struct FeatureFlags {
        bool isSourceRequired = true;
        bool hasScriptOptions = true;
    };

    SourceOptions(OptionSet& options, FeatureFlags features);

    /// Loads `SOURCE`, applies `getOverrideOptions()` to its settings at tick 0, and resets the timeline of
    /// `mainRecording`, even if `SOURCE` is a replay. Throws `InputError` if `SOURCE` or an override is
    /// invalid.
    [[nodiscard]] LoadedSource loadSourceAsPreset() const;

    /// Equivalent to `loadSourceAsPreset()` unless `SOURCE` is a replay. For a replay, preserves the
    /// timeline, and throws `InputError` if one of `getOverrideOptions()` is set.
    [[nodiscard]] LoadedSource loadSourcePreservingReplay() const;

    /// Loads `SOURCE` as `loadSourcePreservingReplay()` does, except that a failing `SOURCE` script is loaded
    /// as a draft and does not throw `InputError`. The overrides count as unsaved changes only if `SOURCE` is
    /// a preset file.
    [[nodiscard]] LoadedDocument loadStartupDocument() const;

    /// Returns true if `SOURCE` is an existing file and none of `getOverrideOptions()` is set, as when a file
    /// manager starts the application.
    [[nodiscard]] bool isFileWithoutOverrides() const;

    [[nodiscard]] QStringList getInputPaths() const;

private:
    [[nodiscard]] QString getSourceName() const;
    [[nodiscard]] std::vector<const Option*> getOverrideOptions() const;
    [[nodiscard]] SettingsOverrides parseOverrides(const LoadedDocument& loadedDocument) const;
    [[nodiscard]] LoadedSource loadSource(bool preserveReplay) const;
    void validateSourceScript() const;

    const Option& m_source;
    const Option& m_seed;
    const Option& m_set;
    /// `m_scripts` contains `--left` and `--right`, indexed by `pong::Side`. It is empty if
    /// `FeatureFlags::hasScriptOptions` is false.
    std::vector<const Option*> m_scripts;
};

/// Returns the script at `path`. Throws `InputError` if `loadScriptFile()` fails or the script has a Lua
/// syntax error.
[[nodiscard]] script::Script loadValidatedScript(const std::string& path);

/// Returns the `pong::Settings` in `settings`. Throws `InputError` if `settings` belongs to another game.
[[nodiscard]] pong::Settings requirePongSettings(const AnySettings& settings);

} // namespace ponglab::cli
