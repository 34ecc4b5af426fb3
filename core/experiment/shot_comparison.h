#pragma once

#include "core/document/any_settings.h"
#include "core/pong/match/shot_outcome.h"

// A shot is replayed from the baseline's state at its launch, so both runs have the same ball and the same
// error sample. An exception from `checkCancellation` propagates.
namespace ponglab {

struct ShotComparison {
    pong::ShotOutcome baseline;
    pong::ShotOutcome variant;

    [[nodiscard]] bool hasDifferentResults() const
    {
        return baseline.miss.has_value() != variant.miss.has_value();
    }
};

/// Replays each shot that `baseline` returns or misses by `lastTick` with `overrides` applied. Throws
/// `InputError` if `overrides` is invalid.
[[nodiscard]] std::vector<ShotComparison> compareShots(
    const pong::Timeline& baseline, const Assignments& overrides, Tick lastTick,
    const CancellationCallback& checkCancellation = [] {});

/// Returns the single assignments to `parameterKeys` that reverse the result of the shot that starts at
/// `launchTick` of `baseline`: each such choice, and the nearest such value on each slider. `launchTick` must
/// not exceed the end of `baseline`.
[[nodiscard]] Assignments findResultReversals(
    const pong::Timeline& baseline, Tick launchTick, const std::vector<std::string>& parameterKeys,
    const CancellationCallback& checkCancellation = [] {});

} // namespace ponglab
