#include "core/experiment/challenges.h"

#include "core/script/runtime_diagnostics.h"

namespace ponglab::pong {

namespace {

constexpr Side studentSide = Side::Right;

/// In `simulateShotAttempt()`, a shot is successful if `aim` is within `aimTolerance` court units of
/// `expectedY`.
constexpr double aimTolerance = 1;

std::optional<double> getScriptAim(const Match& match)
{
    const OpponentDecision& decision = match.decisions[studentSide];
    return decision.opponentState == OpponentState::Aiming ? std::optional(decision.prediction)
                                                           : std::nullopt;
}

/// If the `studentSide` script of `settings` has failed in `match`, sets `diagnostic`, `summary` and
/// `simplestFailure` in `result` and returns true. Returns false if it has not failed.
bool recordScriptError(ChallengeResult& result, const Match& match, const Settings& settings)
{
    result.diagnostic = findScriptDiagnostic(match.scriptRuntimes[studentSide], settings[studentSide].script);
    if (result.diagnostic) {
        result.summary =
            translateText("The script stops at {diagnostic}",
                          {{"diagnostic", formatDiagnostic(*result.diagnostic).formatTranslatedText()}});
        result.simplestFailure = {
            settings, match.scriptRuntimes[studentSide].lastInput.value_or(script::ScriptInput{}).tick};
    }
    return result.diagnostic.has_value();
}

/// Returns `shotCount` deterministic shots for `challenge` on the court of `settings`, sorted by bounce count
/// and then with integer velocities first. Each shot arrives at an integer tick, so a script that simulates
/// the ball tick by tick computes the exact landing.
std::vector<Ball> generateShots(Challenge challenge, const Settings& settings)
{
    constexpr std::size_t shotCount = 400;
    const int maxBounces = challenge == Challenge::Straight ? 0 : challenge == Challenge::AnyBounce ? 5 : 1;
    PcgGenerator generator(static_cast<Seed>(challenge) + 1);
    const auto generateInteger = [&](int min, int max) {
        return min + std::floor(generator.generateUniformSample() * (max - min + 1));
    };
    const auto countBounces = [&](const Ball& ball) {
        return computeLanding(ball, settings).value_or(Landing{}).bounceCount;
    };

    std::vector<Ball> shots;
    while (shots.size() < shotCount) {
        const bool hasIntegerVelocity = shots.size() % 3 == 0;
        const Vec2 velocity = hasIntegerVelocity
                                  ? Vec2{generateInteger(1, 4), generateInteger(-6, 6)}
                                  : Vec2{generateInteger(4, 20) / 4, generateInteger(-48, 48) / 8};
        const double x =
            getContactX(settings, studentSide) -
            velocity.x * (hasIntegerVelocity ? 10 * generateInteger(2, 20) : generateInteger(20, 200));
        const Ball ball{{x, hasIntegerVelocity ? 10 * generateInteger(1, 17) : generateInteger(5, 175)},
                        velocity};
        if (x > getContactX(settings, Side::Left) &&
            countBounces(ball) == std::ssize(shots) / 3 % (maxBounces + 1))
            shots.push_back(ball);
    }
    std::ranges::stable_sort(shots, {}, [&](const Ball& ball) {
        const Vec2 velocity = ball.velocity;
        const bool hasIntegerVelocity = velocity == Vec2{std::floor(velocity.x), std::floor(velocity.y)};
        return std::tuple(countBounces(ball), !hasIntegerVelocity,
                          std::abs(velocity.x - 2) + std::abs(velocity.y));
    });
    return shots;
}

/// Runs `match` with `settings` and returns the attempt at tick 0. If `challenge` is `Challenge::Follow`,
/// returns the attempt with the largest aim error before the landing instead. Stores the tick of the returned
/// attempt in `tick`.
ShotAttempt simulateShotAttempt(Challenge challenge, Match& match, const Settings& settings, Tick& tick)
{
    const Landing landing = computeLanding(match.world.flight.initialState, settings).value_or(Landing{});
    const bool isFollowChallenge = challenge == Challenge::Follow;
    const auto computeAimError = [](const ShotAttempt& attempt) {
        return attempt.aim ? std::abs(*attempt.aim - attempt.expectedY) : HUGE_VAL;
    };

    ShotAttempt worstAttempt;
    for (;; advanceMatch(match, settings, match.world.tick + 1)) {
        computeDecisions(match, settings, nullptr);
        const ShotAttempt currentAttempt{
            isFollowChallenge ? computeBallState(match.world, settings, match.world.tick).position.y
                              : landing.y,
            getScriptAim(match)};
        if (match.world.tick == 0 || computeAimError(currentAttempt) > computeAimError(worstAttempt))
            std::tie(worstAttempt, tick) = std::pair(currentAttempt, match.world.tick);
        if (!isFollowChallenge || match.world.tick + 1 >= landing.ticks)
            return {worstAttempt.expectedY, worstAttempt.aim, computeAimError(worstAttempt) <= aimTolerance};
    }
}

std::string formatFailureHint(Challenge challenge, const ShotAttempt& attempt, Tick tick)
{
    if (!attempt.aim)
        return translateText("On a simple one, it sets no aim.");
    const FormatArguments arguments = {
        {"aim", roundToStep(*attempt.aim, 0.1)}, {"y", roundToStep(attempt.expectedY, 0.1)}, {"tick", tick}};
    return challenge == Challenge::Follow
               ? translateText(
                     "On a simple one, it aims at {aim} on tick {tick}, but the ball is at {y}. When does it "
                     "look_again?",
                     arguments)
               : translateText("On a simple one, it aims at {aim}, but the ball lands at {y}.", arguments);
}

ChallengeResult evaluateShotChallenge(Challenge challenge, Settings settings,
                                      const CancellationCallback& checkCancellation)
{
    ChallengeResult result;
    std::string hint;
    const double centerY = getCourtCenter(settings).y;
    for (const Ball& ball : generateShots(challenge, settings)) {
        checkCancellation();
        settings.seed = ++result.totalCount;
        settings.startPlacement = {ball, {{centerY, centerY}}};
        Match match = createMatch(settings);
        Tick tick = 0;
        const ShotAttempt& attempt =
            result.attempts.emplace_back(simulateShotAttempt(challenge, match, settings, tick));
        if (recordScriptError(result, match, settings))
            return result;

        result.successCount += attempt.isSuccessful ? 1 : 0;
        if (!attempt.isSuccessful && !result.simplestFailure) {
            result.simplestFailure = {settings, tick};
            hint = ' ' + formatFailureHint(challenge, attempt, tick);
        }
    }
    result.hasPassed = result.successCount == result.totalCount;
    result.summary = translateText("Right on {successCount} of {count} shots.",
                                   {{"successCount", result.successCount}, {"count", result.totalCount}}) +
                     hint;
    return result;
}

/// `ShotObserver` appends a `ShotAttempt` to `m_attempts` when a shot toward `studentSide` is returned or
/// missed.
class ShotObserver {
public:
    ShotObserver(const Settings& settings, std::vector<ShotAttempt>& attempts)
        : m_settings(settings), m_attempts(attempts)
    {
    }

    void observeMatch(const Match& match)
    {
        const World& world = match.world;
        if (m_shot && world.events.hasAnyFlag({Event::Return, Event::Miss}))
            recordShotAttempt(world.events.hasFlag(Event::Return));
        if (world.phase != MatchPhase::Play || world.getReceiver() != studentSide ||
            world.approach.phase != ApproachPhase::Incoming)
            return;

        if (!m_shot)
            m_shot = {world.tick,
                      computeLanding(world.flight.initialState, m_settings).value_or(Landing{}).y};
        m_shot->aim = getScriptAim(match);

        const double targetOffset =
            world.paddles[studentSide].targetY - computePaddleY(world, m_settings, studentSide, world.tick);
        if (std::abs(targetOffset) > aimTolerance &&
            std::exchange(m_shot->lastTargetOffset, targetOffset) * targetOffset < 0)
            ++m_shot->reversalCount;
    }

    int shotCount = 0;
    int missCount = 0;
    int jitterCount = 0;
    Tick firstMissTick = neverTick;
    Tick firstJitterTick = neverTick;

private:
    void recordShotAttempt(bool isReturned)
    {
        // A script that updates its aim at bounces also reverses the paddle, so only a `reversalCount` above
        // `maxReversals` counts as jitter.
        constexpr int maxReversals = 3;
        const ObservedShot shot = std::exchange(m_shot, std::nullopt).value_or(ObservedShot{});
        const bool hasJitter = shot.reversalCount > maxReversals;
        m_attempts.push_back({shot.landingY, shot.aim, isReturned && !hasJitter});
        ++shotCount;
        if (!isReturned && missCount++ == 0)
            firstMissTick = shot.launchTick;
        if (hasJitter && jitterCount++ == 0)
            firstJitterTick = shot.launchTick;
    }

    struct ObservedShot {
        Tick launchTick = 0;
        double landingY = 0;
        std::optional<double> aim{};
        double lastTargetOffset = 0;
        int reversalCount = 0;
    };

    const Settings& m_settings;
    std::vector<ShotAttempt>& m_attempts;
    std::optional<ObservedShot> m_shot;
};

ChallengeResult evaluateBeatableChallenge(Settings settings, const CancellationCallback& checkCancellation)
{
    constexpr int matchCount = 20;
    constexpr int shotsPerMatch = 50;
    constexpr Interval expectedMissRate{0.05, 0.15};
    constexpr double maxJitterRate = 0.05;

    ChallengeResult result;
    int jitterCount = 0;
    std::optional<FailureExample> missExample;
    std::optional<FailureExample> jitterExample;
    for (int matchIndex = 0; matchIndex < matchCount; ++matchIndex) {
        settings.seed = deriveMatchSeed(1, matchIndex);
        ShotObserver observer(settings, result.attempts);
        const Match match = simulateScriptedMatch(settings, maxMatchTicks, [&](const Match& currentMatch) {
            checkCancellation();
            observer.observeMatch(currentMatch);
            return observer.shotCount < shotsPerMatch;
        });
        if (recordScriptError(result, match, settings))
            return result;

        result.totalCount += observer.shotCount;
        result.successCount += observer.shotCount - observer.missCount;
        jitterCount += observer.jitterCount;
        if (!missExample && observer.firstMissTick != neverTick)
            missExample = {settings, observer.firstMissTick};
        if (!jitterExample && observer.firstJitterTick != neverTick)
            jitterExample = {settings, observer.firstJitterTick};
    }

    const double missRate = 1 - double(result.successCount) / result.totalCount;
    result.summary =
        translateText("It misses {misses} of {count} balls.",
                      {{"misses", result.totalCount - result.successCount}, {"count", result.totalCount}}) +
        ' ';
    if (jitterCount > maxJitterRate * result.totalCount) {
        result.summary +=
            translateText("It shivers: choose the error once for each shot, and keep it in memory.");
        result.simplestFailure = jitterExample;
    } else if (missRate < expectedMissRate.min) {
        result.summary += translateText("That is too good: it should miss from 5 to 15 in 100.");
    } else if (missRate > expectedMissRate.max) {
        result.summary += translateText("That is too many: it should miss from 5 to 15 in 100.");
        result.simplestFailure = missExample;
    } else {
        result.summary += translateText("It does not shiver.");
        result.hasPassed = true;
    }
    return result;
}

ChallengeResult evaluateBossChallenge(Settings settings, const CancellationCallback& checkCancellation)
{
    constexpr int matchCount = 200;
    constexpr int minWinCount = 140;

    ChallengeResult result;
    std::optional<FailureExample> lossExample;
    for (; result.totalCount < matchCount; ++result.totalCount) {
        settings.seed = deriveMatchSeed(1, result.totalCount);
        ShotObserver observer(settings, result.attempts);
        const Match match = simulateScriptedMatch(settings, maxMatchTicks, [&](const Match& currentMatch) {
            checkCancellation();
            observer.observeMatch(currentMatch);
            return true;
        });
        if (recordScriptError(result, match, settings))
            return result;

        if (match.world.isWinner(studentSide))
            ++result.successCount;
        else if (!lossExample)
            lossExample = {settings, observer.firstMissTick == neverTick ? 0 : observer.firstMissTick};
    }

    const FormatArguments arguments = {
        {"successCount", result.successCount}, {"count", result.totalCount}, {"required", minWinCount}};
    result.hasPassed = result.successCount >= minWinCount;
    result.summary =
        result.hasPassed
            ? translateText("It wins {successCount} of {count} matches.", arguments)
            : translateText("It wins {successCount} of {count} matches, and needs {required}.", arguments);
    result.simplestFailure = result.hasPassed ? std::nullopt : lossExample;
    return result;
}

} // namespace

Settings makeChallengeSettings(Challenge challenge)
{
    if (challenge == Challenge::Boss)
        return makeTournamentSettings();

    // `speed` lets both paddles reach every ball. `left.bias` varies the returns without causing misses.
    Settings settings;
    settings.left = {.player = PlayerKind::Computer, .bias = 0.06, .speed = 4};
    settings.right = {.player = PlayerKind::Computer, .speed = 4};
    settings.rules.winningScore = 100;
    return settings;
}

ChallengeResult evaluateChallenge(Challenge challenge, const script::Script& script,
                                  const CancellationCallback& checkCancellation)
{
    const Settings settings = copySettingsWithScript(makeChallengeSettings(challenge), studentSide, script);
    ChallengeResult result = challenge == Challenge::Boss ? evaluateBossChallenge(settings, checkCancellation)
                             : challenge == Challenge::Beatable
                                 ? evaluateBeatableChallenge(settings, checkCancellation)
                                 : evaluateShotChallenge(challenge, settings, checkCancellation);
    if (const auto warning =
            result.hasPassed || result.diagnostic ? std::nullopt : script::findScriptWarning(*script))
        result.summary +=
            ' ' + translateText("Warning at {diagnostic}",
                                {{"diagnostic", formatDiagnostic(*warning).formatTranslatedText()}});
    if (const auto smokeTestDiagnostic = result.hasPassed ? runScriptSmokeTest(script) : std::nullopt) {
        result.hasWarning = true;
        result.summary +=
            ' ' +
            translateText("But in a full match the script stops at {diagnostic}",
                          {{"diagnostic", formatDiagnostic(*smokeTestDiagnostic).formatTranslatedText()}});
    }
    return result;
}

} // namespace ponglab::pong
