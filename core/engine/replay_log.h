#pragma once

#include "core/base/time_series.h"
#include "core/engine/controls.h"

#include <cstdint>

namespace ponglab {

template <class Settings>
struct SettingsEdit {
    Settings settings;
    /// If `appliesPlacement` is true, a Pong edit also moves the ball and the paddles to
    /// `settings.startPlacement`, if that is set. The shooter ignores it.
    bool appliesPlacement = false;

    bool operator==(const SettingsEdit&) const = default;
};

/// The initial `settings` and the later `edits` and `controls`, from which `Timeline` computes the computer
/// players' decisions deterministically.
template <class Settings>
struct GameInputs {
    Settings settings;
    TimeSeries<SettingsEdit<Settings>> edits{};
    /// Each entry of `controls` applies from its tick until the tick of the next entry.
    TimeSeries<Controls> controls{};

    bool operator==(const GameInputs&) const = default;

    [[nodiscard]] const Settings& getLastSettings() const
    {
        return edits.empty() ? settings : edits.getLastEntry().value.settings;
    }
};

/// Stores `decisions` in addition to `inputs`, so that a replay remains valid when the decision algorithms
/// change.
template <class G>
struct ReplayLog {
    GameInputs<typename G::Settings> inputs;
    typename G::Decisions decisions{};
    Tick tickCount = 0;
    /// `stateHashes` holds the `computeStateHash()` results at the checkpoints and at `tickCount`. `Timeline`
    /// uses them to detect replay divergence.
    TimeSeries<std::uint64_t> stateHashes{};

    bool operator==(const ReplayLog&) const = default;
};

} // namespace ponglab
