#include "app/pong/shot_analysis.h"

#include "app/render/decimals.h"
#include "core/pong/rules/rules.h"

namespace ponglab::pong {
namespace {

bool hasSmallDenominator(double value)
{
    constexpr int maxDenominator = 100;
    for (int denominator = 1; denominator <= maxDenominator; ++denominator) {
        if (std::round(value * denominator) / denominator == value)
            return true;
    }
    return false;
}

/// Returns `start` with each component set to 0 whose digit count indicates a computed value instead of user
/// input. Resizing the court computes `start.position`, and dragging the ball retains a simulated
/// `start.velocity`.
Ball extractUserEnteredComponents(const Ball& start)
{
    constexpr int maxDigitCount = std::numeric_limits<double>::digits10;
    const auto filterShortValue = [](double value) {
        return hasAtMostDigits(value, maxDigitCount - 1) ? value : 0;
    };
    const bool isVelocityShort =
        hasAtMostDigits(start.velocity.x, maxDigitCount) && hasAtMostDigits(start.velocity.y, maxDigitCount);
    const auto filterVelocityComponent = [&](double value) {
        return isVelocityShort || hasSmallDenominator(value) ? value : filterShortValue(value);
    };
    return {{filterShortValue(start.position.x), filterShortValue(start.position.y)},
            {filterVelocityComponent(start.velocity.x), filterVelocityComponent(start.velocity.y)}};
}

} // namespace

double ShotAnalysis::computeBounceTime(std::int64_t bounceNumber) const
{
    return launchBall.computeTicksToWall(ballYRange) +
           double(bounceNumber - 1) * ballYRange.getLength() / std::abs(launchBall.velocity.y);
}

void ShotAnalysis::unfoldObservedBall()
{
    const Vec2 unfoldedPosition =
        launchBall.computeUnfoldedPosition(launchBall.computeTicksToX(observedBall.position.x).value_or(0));
    isObservedBallUnfolded = !ballYRange.containsValue(unfoldedPosition.y);
    if (isObservedBallUnfolded)
        observedBall = {unfoldedPosition, launchBall.velocity};
}

ShotAnalysis ShotAnalysis::analyzeShotFromCurrentBall() const
{
    ShotAnalysis analysis = analyzeShot(ball, side, ballYRange, targetX);
    analysis.enteredBall = enteredBall;
    return analysis;
}

double ShotAnalysis::computeUnfoldedYErrorBound() const
{
    if (!landing)
        return 0;
    const double slope = std::abs(launchBall.velocity.y / launchBall.velocity.x);
    const double wallMagnitude =
        (ballYRange.max + std::abs(landing->unfoldedY)) * ballYRange.max / ballYRange.getLength();
    return 4 * machineEpsilon * (wallMagnitude + slope * (targetX + std::abs(launchBall.position.x)));
}

ShotAnalysis analyzeShot(const Ball& ball, Side side, Interval ballYRange, double targetX)
{
    ShotAnalysis analysis{.side = side,
                          .ballYRange = ballYRange,
                          .targetX = targetX,
                          .launchBall = ball,
                          .ball = ball,
                          .observedBall = ball,
                          .landing = computeLanding(ball, ballYRange, targetX)};
    // A path that ends exactly on a wall does not increment `bounceCount`, even if floating-point error puts
    // `unfoldedY` beyond the wall.
    if (std::optional<Landing>& landing = analysis.landing; landing && landing->bounceCount > 0)
        landing->bounceCount = countWallCrossings(
            landing->unfoldedY - std::copysign(analysis.computeUnfoldedYErrorBound(),
                                               landing->unfoldedY - ballYRange.getMidpoint()),
            ballYRange);
    return analysis;
}

ShotAnalysis analyzeShot(const Ball& ball, const Settings& settings)
{
    ShotAnalysis analysis = analyzeShot(ball, ball.getReceiver(), getBallYRange(settings),
                                        getContactX(settings, ball.getReceiver()));
    analysis.enteredBall = ball;
    return analysis;
}

ShotAnalysis analyzeSimulatedShot(const Ball& ball, const Settings& settings)
{
    ShotAnalysis analysis = analyzeShot(ball, settings);
    analysis.enteredBall =
        settings.startPlacement ? extractUserEnteredComponents(settings.startPlacement->ball) : Ball{};
    return analysis;
}

std::optional<ShotAnalysis> analyzeShot(const Frame& frame)
{
    const World& world = frame.match.world;
    if (world.phase != MatchPhase::Play)
        return std::nullopt;
    ShotAnalysis analysis = analyzeSimulatedShot(world.flight.initialState, frame.settings);
    analysis.elapsedTicks = frame.time - world.flight.startTime;
    analysis.ball = computeBallState(world, frame.settings, frame.time);
    if (frame.settings.isComputer(analysis.side)) {
        analysis.predictor = frame.settings[analysis.side].predictor;
        analysis.decision = frame.match.decisions[analysis.side];
        analysis.observedBall = computeLastObservedBall(frame.match, frame.settings, analysis.side);
        analysis.observationTick = frame.match.lastObservationTick[analysis.side];
        analysis.script = frame.settings[analysis.side].script;
        analysis.scriptInput = frame.match.scriptRuntimes[analysis.side].lastInput;
        analysis.equationStyle = frame.settings.view.equationStyle;
        if (const ErrorBand band = makeErrorBand(
                frame.settings, analysis.side,
                getShotStrategy(frame.match, frame.settings, analysis.side).bias, analysis.observedBall);
            band.computeMaxError() == frame.match.decisions[analysis.side].maxError)
            analysis.errorBand = band;
    }
    return analysis;
}

std::optional<Placement> computeStartPlacement(const Frame& frame)
{
    if (frame.match.world.phase != MatchPhase::Play)
        return std::nullopt;
    return rescalePlacement(computePlacement(frame.match.world, frame.settings, frame.time), frame.settings,
                            frame.settings);
}

} // namespace ponglab::pong
