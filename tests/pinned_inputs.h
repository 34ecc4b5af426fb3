#pragma once

#include "tests/support.h"

// Changing `pinnedTickCount`, `makePinnedPongInputs` or `makePinnedShooterInputs` invalidates the pinned
// hashes in determinism_test.cpp.

inline constexpr Tick pinnedTickCount = 6000;

inline PongInputs makePinnedPongInputs()
{
    const Settings initialSettings = makeSettings(
        "seed=5; left.paddle_height=90; right.player=computer; right.predictor=one-bounce; right.bias=0.06;"
        "right.steepness=1; right.adjust_chance=0.05; right.delay=4; director.enabled=on");
    PongInputs inputs{.settings = initialSettings, .controls = generateRandomControls(1, pinnedTickCount)};
    const Settings editedSettings =
        makeSettings("rules.contact=overlap; rules.angle_steps=8; court.height=200", initialSettings);
    inputs.edits.putValue(2000, {editedSettings});
    inputs.edits.putValue(
        4000,
        {makeSettings("left.player=computer; left.shot=far-corner; start.ball=50,50; start.velocity=3,7",
                      editedSettings),
         true});
    return inputs;
}

inline ShooterInputs makePinnedShooterInputs()
{
    const shooter::Settings initialSettings =
        makeShooterSettings("seed=5; director.families=5; director.chooser=ucb1");
    ShooterInputs inputs{.settings = initialSettings, .controls = generateRandomControls(2, pinnedTickCount)};
    inputs.edits.putValue(3000,
                          {makeSettings("ship.pilot=dodger; director.chooser=q-learner", initialSettings)});
    return inputs;
}

/// Returns the combined `computeHash()` values of the frames of `timeline`, from tick 0 through
/// `getEndTick()`. The result depends on the frame order.
inline std::uint64_t computeTimelineHash(const AnyTimeline& timeline)
{
    std::uint64_t hash = 0;
    const auto accumulateHash = [&](const auto& frame) {
        hash = mixBits(hash ^ frame.computeHash());
        return true;
    };
    timeline.visitTimeline([&](const auto& typedTimeline) {
        typedTimeline.visitFrames(0, typedTimeline.getEndTick(), accumulateHash);
    });
    return hash;
}
