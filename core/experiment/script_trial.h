#pragma once

#include "core/pong/match/game.h"

namespace ponglab::pong {

/// Returns settings with identical paddles that are too slow to reach every ball, which rewards shot
/// placement. A nonzero `bias` and an increasing ball speed end the rallies between exact predictors.
[[nodiscard]] Settings makeTournamentSettings();

[[nodiscard]] Settings copySettingsWithScript(Settings settings, Side side, const script::Script& script);

/// Returns the assignments that make `source` the script of a computer player on `side`. If `source` fails
/// the smoke test, they set `draftScript` to `source` and retain the player, predictor and script of
/// `settings`.
[[nodiscard]] Assignments makeScriptAssignments(const Settings& settings, Side side,
                                                const script::Script& source);

/// Simulates a match with `settings` event by event, and returns its final state. Calls `observer` with the
/// match after each successful `computeDecisions()`. Stops when the match ends, `tickLimit` is reached, a
/// script fails, or `observer` returns false.
template <class Observer>
Match simulateScriptedMatch(const Settings& settings, Tick tickLimit, Observer observer)
{
    Match match = createMatch(settings);
    while (match.world.phase != MatchPhase::Over && match.world.tick < tickLimit) {
        computeDecisions(match, settings, nullptr);
        if (match.scriptRuntimes[Side::Left].scriptState.hasFailed ||
            match.scriptRuntimes[Side::Right].scriptState.hasFailed || !observer(match))
            break;
        advanceMatch(match, settings, std::min(getNextDecisionTick(match, settings), tickLimit));
    }
    return match;
}

/// Runs `script` for five seconds of game time, with shots in both directions and bounces off both walls.
/// Returns the diagnostic of the first script error, or `std::nullopt` if no error occurs.
[[nodiscard]] std::optional<script::Diagnostic> runScriptSmokeTest(const script::Script& script);

} // namespace ponglab::pong
