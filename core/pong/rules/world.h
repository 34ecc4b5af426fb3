#pragma once

#include "core/base/flags.h"
#include "core/engine/controls.h"
#include "core/pong/rules/court.h"

// Motion is not integrated per tick. `World` stores each object's start time and initial state, and a
// closed-form expression gives the position at any later time, including fractional ticks.

namespace ponglab::pong {

/// `Event::Edit` marks the initial state or a settings change. `Event::Wave` marks a director decision.
enum class Event { Edit, Restart, GameOver, Serve, Bounce, Return, Miss, Point, Wave };

using Events = Flags<Event>;

/// `BallFlight` describes the ball's trajectory from `startTime` (in ticks), including all wall bounces.
struct BallFlight {
    double startTime = 0;
    Ball initialState;
    /// `speed` is in court units per tick. The next return adds `BallSettings::speedGain` to it, up to
    /// `BallSettings::maxSpeed`.
    double speed = 0;

    bool operator==(const BallFlight&) const = default;
};

struct PaddleMotion {
    Tick startTick = 0;
    double startY = 0;
    double targetY = 0;

    bool operator==(const PaddleMotion&) const = default;

    [[nodiscard]] double computePosition(double time, double speed) const
    {
        const double maxDistance = speed * (time - startTick);
        return Interval{startY - maxDistance, startY + maxDistance}.clampValue(targetY);
    }

    void setTarget(double newTargetY, Tick tick, double speed)
    {
        const double currentY = computePosition(tick, speed);
        if (newTargetY != targetY)
            *this = {tick, currentY, newTargetY};
    }
};

enum class MatchPhase { Serve, Play, Over };

/// `ApproachPhase` is the ball's horizontal position relative to the receiver's paddle.
enum class ApproachPhase { Incoming, BesidePaddle, PastPaddle };

/// `BallApproach` holds the launch and arrival data of the current shot, from which a miss is analyzed.
struct BallApproach {
    ApproachPhase phase = ApproachPhase::Incoming;
    Tick launchTick = 0;
    double paddleYAtLaunch = 0;
    /// `arrivalTime`, `ballYAtArrival` and `paddleYAtArrival` are valid only if `phase` is not `Incoming`.
    double arrivalTime = 0;
    double ballYAtArrival = 0;
    double paddleYAtArrival = 0;

    bool operator==(const BallApproach&) const = default;
};

struct World {
    Tick tick = 0;
    /// `nextCheckTick` is the next tick on which `advanceWorld()` evaluates the rules. No serve, paddle
    /// contact or point occurs before it.
    Tick nextCheckTick = neverTick;
    Events events;
    MatchPhase phase = MatchPhase::Serve;
    BallFlight flight;
    BallApproach approach;
    PerSide<PaddleMotion> paddles;
    PerSide<int> score;
    Side serveReceiver = Side::Right;
    std::optional<Tick> lastServeTick;
    int rallyReturnCount = 0;
    /// `returnCounts` accumulates from tick 0; `restartMatch()` does not reset it.
    PerSide<int> returnCounts;
    Controls controls;
    PcgGenerator serveGenerator;

    bool operator==(const World&) const = default;

    [[nodiscard]] Side getReceiver() const { return flight.initialState.getReceiver(); }
    [[nodiscard]] bool isReceiving(Side side) const
    {
        return phase == MatchPhase::Play && getReceiver() == side;
    }
    /// Returns true if `side` has won the match. Relies on `serveReceiver` being the loser of the last point.
    [[nodiscard]] bool isWinner(Side side) const
    {
        return phase == MatchPhase::Over && serveReceiver != side;
    }
};

[[nodiscard]] inline Ball computeBallState(const World& world, const Settings& settings, double time)
{
    return world.flight.initialState.extrapolateState(time - world.flight.startTime, getBallYRange(settings));
}

[[nodiscard]] inline double computePaddleY(const World& world, const Settings& settings, Side side,
                                           double time)
{
    return world.paddles[side].computePosition(time, settings[side].speed);
}

/// Starts `motion`, which belongs to the paddle on `side`, toward `targetY` at `tick`. `targetY` is clamped
/// to `getPaddleYRange(settings, side)`.
inline void setPaddleTarget(PaddleMotion& motion, const Settings& settings, Side side, double targetY,
                            Tick tick)
{
    motion.setTarget(getPaddleYRange(settings, side).clampValue(targetY), tick, settings[side].speed);
}

[[nodiscard]] inline Placement computePlacement(const World& world, const Settings& settings, double time)
{
    return {computeBallState(world, settings, time),
            {{computePaddleY(world, settings, Side::Left, time),
              computePaddleY(world, settings, Side::Right, time)}}};
}

} // namespace ponglab::pong
