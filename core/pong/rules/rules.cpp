#include "core/pong/rules/rules.h"

#include "core/pong/rules/deflection.h"

#include <cassert>
#include <utility>

namespace ponglab::pong {
namespace {

// `serveDelayTicks` and `restartDelayTicks` apply only if `settings.isAutoplay()`. They give the user time to
// read the score.
constexpr Tick serveDelayTicks = 30;
constexpr Tick restartDelayTicks = 150;

/// Returns the absolute time in ticks at which `flight` reaches `x`, or infinity if it never does.
double computeTimeAtX(const BallFlight& flight, double x)
{
    return flight.startTime +
           flight.initialState.computeTicksToX(x).value_or(std::numeric_limits<double>::infinity());
}

Tick computeFirstTickBeyondX(const BallFlight& flight, double x)
{
    // `computeTimeAtX()` can be within a rounding error of an integer tick, so `overshoot` tests the ball's
    // position at `previousTick` directly.
    const Tick previousTick = getTickAfterTime(computeTimeAtX(flight, x)) - 1;
    const double overshoot =
        flight.initialState.computeUnfoldedPosition(previousTick - flight.startTime).x - x;
    return previousTick > flight.startTime && overshoot * flight.initialState.velocity.x > 0
               ? previousTick
               : previousTick + 1;
}

Tick computeNextCheckTick(const World& world, const Settings& settings)
{
    if (world.phase != MatchPhase::Play) {
        const bool isServing = world.phase == MatchPhase::Serve;
        if (settings.isAutoplay())
            return world.tick + (isServing ? serveDelayTicks : restartDelayTicks);
        return (isServing ? world.controls.isActionPressed : world.controls.isRestartPressed) ? world.tick + 1
                                                                                              : neverTick;
    }
    if (world.approach.phase == ApproachPhase::BesidePaddle)
        return world.tick + 1;
    if (world.approach.phase == ApproachPhase::PastPaddle)
        return computeFirstTickBeyondX(world.flight, getExitX(settings, world.getReceiver()));

    // `ContactMode::Swept` detects contact when the ball reaches `contactX`. `ContactMode::Overlap` requires
    // the ball to be past `contactX`.
    const double contactX = getContactX(settings, world.getReceiver());
    return settings.rules.contactMode == ContactMode::Swept
               ? roundTimeUpToTick(computeTimeAtX(world.flight, contactX))
               : computeFirstTickBeyondX(world.flight, contactX);
}

void launchBall(World& world, const Settings& settings, const BallFlight& flight)
{
    world.phase = MatchPhase::Play;
    world.flight = flight;
    world.approach.phase = ApproachPhase::Incoming;
    world.approach.launchTick = world.tick;
    world.approach.paddleYAtLaunch = computePaddleY(world, settings, world.getReceiver(), world.tick);
}

void resetBall(World& world, const Settings& settings)
{
    world.flight = {.startTime = double(world.tick), .initialState = {getCourtCenter(settings), {}}};
}

void setPaddlePosition(World& world, Side side, double y)
{
    world.paddles[side] = {world.tick, y, y};
}

void serveBall(World& world, const Settings& settings)
{
    const Vec2 direction =
        computeUnitVector((world.serveGenerator.generateUniformSample() * 2 - 1) * settings.rules.serveAngle);
    const double speed = settings.ball.serveSpeed;
    const Vec2 velocity{getDirectionSign(world.serveReceiver) * speed * direction.x, speed * direction.y};
    launchBall(world, settings, {double(world.tick), {getCourtCenter(settings), velocity}, speed});
    world.lastServeTick = world.tick;
    world.rallyReturnCount = 0;
    world.events.addFlags(Event::Serve);
}

/// If the ball in `world` overlaps the receiver's paddle vertically at `time` (in ticks), launches the return
/// according to `settings`, adds `Event::Return` and returns true. Returns false if there is no overlap.
bool tryReturnBall(World& world, const Settings& settings, double time)
{
    const Side side = world.getReceiver();
    const double y = computeBallState(world, settings, time).position.y;
    const double offset = y - computePaddleY(world, settings, side, time);
    if (std::abs(offset) >= getContactDistance(settings, side).y)
        return false;

    // The new flight starts at `getContactX`, so the ball cannot remain inside the paddle.
    const double speed = computeReturnSpeed(settings.ball, world.flight.speed);
    const Ball ball{{getContactX(settings, side), y}, computeReturnVelocity(settings, side, offset, speed)};
    launchBall(world, settings, {time, ball, speed});
    ++world.rallyReturnCount;
    ++world.returnCounts[side];
    world.events.addFlags(Event::Return);
    return true;
}

void resolvePaddleContact(World& world, const Settings& settings)
{
    const Side side = world.getReceiver();
    const auto computeArrivalTime = [&] { return computeTimeAtX(world.flight, getContactX(settings, side)); };
    const bool isSwept = settings.rules.contactMode == ContactMode::Swept;

    // `Overlap` tests only integer ticks, so a fast ball can tunnel through the paddle between two ticks.
    const double x = computeBallState(world, settings, world.tick).position.x;
    const bool isBesidePaddle = !isSwept && (x - getPaddleX(settings, side)) * getDirectionSign(side) <
                                                getContactDistance(settings, side).x;
    if ((isSwept || isBesidePaddle) &&
        tryReturnBall(world, settings, isSwept ? computeArrivalTime() : world.tick))
        return;

    BallApproach& approach = world.approach;
    if (approach.phase == ApproachPhase::Incoming) {
        approach.arrivalTime = isBesidePaddle ? world.tick : computeArrivalTime();
        approach.ballYAtArrival = computeBallState(world, settings, approach.arrivalTime).position.y;
        approach.paddleYAtArrival = computePaddleY(world, settings, side, approach.arrivalTime);
    }
    approach.phase = isBesidePaddle ? ApproachPhase::BesidePaddle : ApproachPhase::PastPaddle;
    if (!isBesidePaddle)
        world.events.addFlags(Event::Miss);
}

void scorePoint(World& world, const Settings& settings)
{
    world.serveReceiver = world.getReceiver();
    const bool isMatchWon =
        ++world.score[getOppositeSide(world.getReceiver())] >= settings.rules.winningScore;
    world.phase = isMatchWon ? MatchPhase::Over : MatchPhase::Serve;
    world.events.addFlags(isMatchWon ? Events{Event::Point, Event::GameOver} : Events{Event::Point});
    resetBall(world, settings);
}

/// Resets the score, the ball and the paddles in `world` for `settings`. Does not reseed
/// `world.serveGenerator`, so the next match does not repeat the random sequence of serve angles.
void restartMatch(World& world, const Settings& settings)
{
    world.phase = MatchPhase::Serve;
    world.score = {};
    world.serveReceiver = Side::Right;
    resetBall(world, settings);
    for (const Side side : bothSides)
        setPaddlePosition(world, side, getCourtCenter(settings).y);
    applyControls(world, settings, world.controls);
    world.events.addFlags(Event::Restart);
}

/// Restarts `world.flight` from `ball` at the current tick. Recomputes `world.approach.phase` for `settings`,
/// because `ball` may be behind the receiver's paddle.
void restartFlight(World& world, const Settings& settings, Ball ball)
{
    ball.position.x =
        Interval{getExitX(settings, Side::Left), getExitX(settings, Side::Right)}.clampValue(ball.position.x);
    world.flight.startTime = world.tick;
    world.flight.initialState = ball;

    const Side side = ball.getReceiver();
    const bool isBehindPaddle = (ball.position.x - getContactX(settings, side)) * getDirectionSign(side) > 0;
    if (!isBehindPaddle) {
        world.approach.phase = ApproachPhase::Incoming;
    } else if (world.approach.phase != ApproachPhase::PastPaddle) {
        world.approach.phase = settings.rules.contactMode == ContactMode::Overlap
                                   ? ApproachPhase::BesidePaddle
                                   : ApproachPhase::PastPaddle;
        world.approach.arrivalTime = world.tick;
        world.approach.ballYAtArrival = ball.position.y;
        world.approach.paddleYAtArrival = computePaddleY(world, settings, side, world.tick);
    }
    world.nextCheckTick = computeNextCheckTick(world, settings);
}

} // namespace

World createWorld(const Settings& settings)
{
    World world;
    world.serveGenerator = PcgGenerator(settings.seed);
    restartMatch(world, settings);
    world.nextCheckTick = computeNextCheckTick(world, settings);
    world.events = {Event::Edit};
    if (settings.startPlacement)
        applyPlacement(world, settings, *settings.startPlacement);
    return world;
}

void advanceWorld(World& world, const Settings& settings, Tick endTick)
{
    assert(endTick > world.tick);
    world.tick = std::min(endTick, std::max(world.nextCheckTick, world.tick + 1));
    world.events = {};

    // A fast ball can reach both paddles within one tick, so `nextCheckTick` can be due more than once.
    while (world.nextCheckTick <= world.tick) {
        if (world.phase == MatchPhase::Serve)
            serveBall(world, settings);
        else if (world.phase == MatchPhase::Over)
            restartMatch(world, settings);
        else if (world.approach.phase == ApproachPhase::PastPaddle)
            scorePoint(world, settings);
        else
            resolvePaddleContact(world, settings);
        world.nextCheckTick = computeNextCheckTick(world, settings);
    }
}

void setPaddleTarget(World& world, const Settings& settings, Side side, double targetY)
{
    setPaddleTarget(world.paddles[side], settings, side, targetY, world.tick);
}

void applyControls(World& world, const Settings& settings, const Controls& controls)
{
    world.controls = controls;
    if (settings.isAutoplay())
        return;
    for (const Side side : bothSides) {
        // A nonzero `direction` puts `keyboardTargetY` beyond a wall. A `direction` of 0 puts it at the
        // paddle's current y.
        const int direction = controls.direction[std::to_underlying(side)];
        const double keyboardTargetY =
            computePaddleY(world, settings, side, world.tick) + direction * settings.court.height;
        if (settings[side].player == PlayerKind::Keys)
            setPaddleTarget(world, settings, side, keyboardTargetY);
        else if (settings[side].player == PlayerKind::Pointer)
            setPaddleTarget(world, settings, side, controls.pointerY.value_or(keyboardTargetY));
    }
    if (world.phase != MatchPhase::Play)
        world.nextCheckTick = computeNextCheckTick(world, settings);
}

void applyPlacement(World& world, const Settings& settings, const Placement& placement)
{
    if (world.phase == MatchPhase::Over)
        world.score = {};
    if (world.phase != MatchPhase::Play) {
        world.lastServeTick = world.tick;
        world.rallyReturnCount = 0;
    }
    for (const Side side : bothSides)
        setPaddlePosition(world, side, placement.paddleYs[side]);

    const bool isHorizontalSpeed = settings.ball.speedMode == SpeedMode::Horizontal;
    const double speed =
        isHorizontalSpeed ? std::abs(placement.ball.velocity.x) : computeLength(placement.ball.velocity);
    launchBall(world, settings, {double(world.tick), placement.ball, speed});
    restartFlight(world, settings, placement.ball);
    applyControls(world, settings, world.controls);
}

void applySettingsChange(World& world, const Settings& oldSettings, const Settings& newSettings)
{
    const Placement currentPlacement =
        rescalePlacement(computePlacement(world, oldSettings, world.tick), oldSettings, newSettings);
    const bool isGeometryChanged =
        oldSettings.court != newSettings.court || oldSettings.ball.size != newSettings.ball.size;

    for (const Side side : bothSides) {
        const SideSettings& oldSide = oldSettings[side];
        const SideSettings& newSide = newSettings[side];
        if (isGeometryChanged || oldSide.speed != newSide.speed ||
            oldSide.paddleHeight != newSide.paddleHeight || oldSide.player != newSide.player)
            setPaddlePosition(world, side, currentPlacement.paddleYs[side]);
    }
    if (world.phase != MatchPhase::Play) {
        resetBall(world, newSettings);
        if (oldSettings.isAutoplay() != newSettings.isAutoplay())
            world.nextCheckTick = computeNextCheckTick(world, newSettings);
    } else if (isGeometryChanged || oldSettings.rules.contactMode != newSettings.rules.contactMode) {
        restartFlight(world, newSettings, currentPlacement.ball);
    }
    applyControls(world, newSettings, world.controls);
    world.events.addFlags(Event::Edit);
}

Placement rescalePlacement(Placement placement, const Settings& oldSettings, const Settings& newSettings)
{
    const Vec2 scale{newSettings.court.width / oldSettings.court.width,
                     newSettings.court.height / oldSettings.court.height};
    Vec2& center = placement.ball.position;
    center = {Interval{0, newSettings.court.width}.clampValue(center.x * scale.x),
              getBallYRange(newSettings).clampValue(center.y * scale.y)};
    for (const Side side : bothSides)
        placement.paddleYs[side] =
            getPaddleYRange(newSettings, side).clampValue(placement.paddleYs[side] * scale.y);
    return placement;
}

} // namespace ponglab::pong
