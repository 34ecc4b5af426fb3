#pragma once

#include "core/pong/match/game.h"

namespace ponglab::pong {

/// The result of one shot for the side that received it. Positions are in court units.
struct ShotOutcome {
    Side side = Side::Right;
    Tick launchTick = 0;

    /// The tick of the `Event::Return` or the `Event::Miss`.
    Tick endTick = 0;
    double landingY = 0;

    /// The receiver's last aim. It is unset for a human player, and for a computer without a prediction.
    std::optional<double> aim{};

    /// `miss` is unset if the shot was returned.
    std::optional<MissAnalysis> miss{};

    bool operator==(const ShotOutcome&) const = default;
};

/// Returns true if a serve, a return or a placement starts a shot at `frame`.
[[nodiscard]] inline bool isLaunchFrame(const Frame& frame)
{
    const World& world = frame.match.world;
    return world.phase == MatchPhase::Play && world.approach.launchTick == world.tick;
}

/// Derives the `ShotOutcome` of one shot from its consecutive frames.
class ShotTracker {
public:
    /// Adds the next frame. The first one must be the frame of the launch. Returns false if the shot has
    /// ended, after which no frame may be added.
    bool addFrame(const Frame& frame);

    /// Returns `std::nullopt` until the shot has ended. The result is also unset if a placement replaced the
    /// shot, or if it did not arrive within `maxSearchTicks`.
    [[nodiscard]] std::optional<ShotOutcome> getOutcome() const
    {
        return m_outcome.endTick > 0 ? std::optional(m_outcome) : std::nullopt;
    }

private:
    ShotOutcome m_outcome;

    /// The receiver's `World::returnCounts` at the launch, or `std::nullopt` before the first frame.
    std::optional<int> m_returnCount;
};

/// Returns the outcome of the shot that starts at `launchTick`, simulating beyond the end of `timeline` if
/// necessary.
[[nodiscard]] std::optional<ShotOutcome> findShotOutcome(const Timeline& timeline, Tick launchTick);

/// Returns the frame at which the last shot up to `tick` started, or `std::nullopt` if there is none. `tick`
/// must not exceed the end of `timeline`.
[[nodiscard]] std::optional<Frame> findLaunchFrame(const Timeline& timeline, Tick tick);

} // namespace ponglab::pong
