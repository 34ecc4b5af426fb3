#pragma once

#include "core/document/challenge.h"
#include "core/experiment/script_trial.h"

namespace ponglab::pong {

struct ShotAttempt {
    /// `expectedY` is the landing y in court units. For `Challenge::Follow`, it is the ball's current y.
    double expectedY = 0;
    std::optional<double> aim{};
    bool isSuccessful = false;
};

/// A game with `settings` reproduces the failure at `tick`.
struct FailureExample {
    Settings settings;
    Tick tick = 0;
};

struct ChallengeResult {
    bool hasPassed = false;
    /// `hasWarning` is true if the script passes the challenge but fails `runScriptSmokeTest()`.
    bool hasWarning = false;

    /// `summary` is the translated result text, including any hint, warning or script error.
    std::string summary{};
    std::optional<script::Diagnostic> diagnostic{};

    /// `successCount` and `totalCount` count matches for `Challenge::Boss`, and shots otherwise.
    int successCount = 0;
    int totalCount = 0;

    std::vector<ShotAttempt> attempts{};
    std::optional<FailureExample> simplestFailure{};
};

[[nodiscard]] Settings makeChallengeSettings(Challenge challenge);

/// Runs `script` as the right player on the fixed shots or matches of `challenge`, so the result is
/// deterministic. Stops at the first script error and stores it in `ChallengeResult::diagnostic`. Propagates
/// any exception from `checkCancellation`.
[[nodiscard]] ChallengeResult evaluateChallenge(
    Challenge challenge, const script::Script& script, const CancellationCallback& checkCancellation = [] {});

} // namespace ponglab::pong
