#include "core/pong/match/shot_outcome.h"

namespace ponglab::pong {

bool ShotTracker::addFrame(const Frame& frame)
{
    const World& world = frame.match.world;
    const bool isFirstFrame = !m_returnCount;
    if (isFirstFrame) {
        m_outcome = {.side = world.getReceiver(), .launchTick = world.tick};
        m_returnCount = world.returnCounts[m_outcome.side];
    }

    const Side side = m_outcome.side;
    const bool isReturned = world.returnCounts[side] > *m_returnCount;
    if (!isFirstFrame && (isReturned || world.events.hasFlag(Event::Miss))) {
        m_outcome.endTick = world.tick;
        m_outcome.miss = isReturned ? std::nullopt : frame.match.lastMiss;
        return false;
    }
    if (!world.isReceiving(side) || world.approach.launchTick != m_outcome.launchTick ||
        world.tick - m_outcome.launchTick >= maxSearchTicks)
        return false;

    if (isFirstFrame || world.events.hasFlag(Event::Edit)) {
        const std::optional<Landing> landing = computeLanding(world.flight.initialState, frame.settings);
        if (!landing)
            return false;
        m_outcome.landingY = landing->y;
    }
    const OpponentDecision& decision = frame.match.decisions[side];
    m_outcome.aim = frame.settings.isComputer(side) && decision.opponentState == OpponentState::Aiming
                        ? std::optional(decision.getAim())
                        : std::nullopt;
    return true;
}

std::optional<ShotOutcome> findShotOutcome(const Timeline& timeline, Tick launchTick)
{
    ShotTracker tracker;
    timeline.visitFrames(launchTick, maxTick, [&](const Frame& frame) { return tracker.addFrame(frame); });
    return tracker.getOutcome();
}

std::optional<Frame> findLaunchFrame(const Timeline& timeline, Tick tick)
{
    Frame frame = timeline.computeFrame(tick);
    if (frame.match.world.approach.launchTick != tick)
        frame = timeline.computeFrame(frame.match.world.approach.launchTick);
    return isLaunchFrame(frame) ? std::optional(std::move(frame)) : std::nullopt;
}

} // namespace ponglab::pong
