#pragma once

#include "core/base/time_series.h"
#include "core/pong/match/director_state.h"
#include "core/pong/opponent/miss_analysis.h"

// `IsGame` in engine/game.h specifies the functions that both games implement.

namespace ponglab::pong {

struct Match {
    World world;
    PerSide<OpponentDecision> decisions;
    PerSide<Tick> lastObservationTick;
    PerSide<Tick> predictionChangeTick;
    /// `travel` describes the receiver's paddle, and is sampled only while a human player receives.
    PaddleTravel travel;
    std::optional<MissAnalysis> lastMiss;
    std::optional<DirectorState> directorState;
    PerSide<ScriptRuntime> scriptRuntimes;

    bool operator==(const Match&) const = default;
};

struct Decisions {
    PerSide<TimeSeries<OpponentDecision>> opponentDecisions;
    TimeSeries<director::DirectorDecision> directorDecisions;

    /// `scriptStates` has one entry per side for each tick on which that side's script was invoked.
    PerSide<TimeSeries<ScriptState>> scriptStates;

    bool operator==(const Decisions&) const = default;

    void eraseEntriesFromTick(Tick tick)
    {
        for (const Side side : bothSides) {
            opponentDecisions[side].eraseEntriesFromTick(tick);
            scriptStates[side].eraseEntriesFromTick(tick);
        }
        directorDecisions.eraseEntriesFromTick(tick);
    }
};

[[nodiscard]] Match createMatch(const Settings& settings);
void applyControls(Match& match, const Settings& settings, const Controls& controls);
void advanceMatch(Match& match, const Settings& settings, Tick endTick);
void applySettingsChange(Match& match, const Settings& oldSettings, const Settings& newSettings,
                         bool shouldApplyPlacement);
/// Returns the director's strategy if it controls `side`, and otherwise the one in `settings`.
[[nodiscard]] ShotStrategy getShotStrategy(const Match& match, const Settings& settings, Side side);

void computeDecisions(Match& match, const Settings& settings, Decisions* decisionLog);
void replayDecisions(Match& match, const Settings& settings, const Decisions& decisionLog);
/// Returns the minimum `getNextUpdateTick()` in `match.decisions` over the sides that `settings` assigns to
/// the computer, or `neverTick` if both players are human.
[[nodiscard]] Tick getNextDecisionTick(const Match& match, const Settings& settings);
/// Throws `InputError` with the side and the line number if a script of `settings` has failed in `match`.
[[gnu::noinline]] void throwIfScriptFailed(const Match& match, const Settings& settings);

/// Returns the ball's state under `settings` at `match.lastObservationTick[side]`, or at
/// `match.world.flight.startTime` if that is later.
[[nodiscard]] Ball computeLastObservedBall(const Match& match, const Settings& settings, Side side);
[[nodiscard]] Events getEvents(const Match& match, const Settings& settings);
[[nodiscard]] std::uint64_t computeStateHash(const Match& match, const Settings& settings);
[[nodiscard]] Match interpolateMatch(const Match& from, const Match& to, const Settings& settings,
                                     double time);

} // namespace ponglab::pong
