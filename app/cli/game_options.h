#pragma once

#include "app/cli/source_options.h"

namespace ponglab::cli {

/// Combines `SourceOptions` with the `--keys` option, for commands that simulate one game.
class GameOptions {
public:
    explicit GameOptions(OptionSet& options);

    [[nodiscard]] const Option& getKeysOption() const { return m_keys; }
    [[nodiscard]] QStringList getInputPaths() const;

    [[nodiscard]] LoadedSource loadSource() const;

    /// Calls `validateScriptsThroughTick()` for `loadedDocument`, and throws `InputError` if `--keys` is set
    /// but has no effect through `lastPlayedTick`. Warns on stderr if the key script moves a
    /// computer-controlled Pong side. Does nothing if `loadedDocument` is a replay. `job` can cancel the
    /// simulation.
    void validateScriptsAndKeys(const LoadedDocument& loadedDocument, Tick lastPlayedTick,
                                JobContext& job) const;

private:
    SourceOptions m_source;
    const Option& m_keys;
};

[[nodiscard]] const Option& addTicksOption(OptionSet& options);

/// Parses the value of `option` as a tick, and throws `InputError` if it is invalid. If `loadedDocument` is a
/// replay, its end tick is both the default and the maximum. For any other document, the default is
/// `defaultTickCount` and the maximum is `maxTick`.
[[nodiscard]] Tick parseTickOption(const Option& option, const LoadedDocument& loadedDocument);

/// Throws `InputError` if `validateScriptPresence()` rejects the initial settings of `timeline`, or if a
/// script fails at or before `lastPlayedTick`. `job` can cancel the simulation.
void validateScriptsThroughTick(Tick lastPlayedTick, const AnyTimeline& timeline, JobContext& job);

} // namespace ponglab::cli
