#include "core/document/variant.h"

namespace ponglab {
namespace {

/// Returns the run of `timeline` at `time`, with the outcome of the shot that starts at `launchTick`. Human
/// input is known up to `lastInputTick`.
ComparedRun makeReplayedRun(const pong::Timeline& timeline, double time, Tick launchTick, Tick lastInputTick)
{
    const pong::Frame frame = timeline.computeFrame(time);
    ComparedRun run{frame, findShotOutcome(timeline, launchTick)};
    if (run.outcome && run.outcome->endTick > lastInputTick && !frame.settings.isComputer(run.outcome->side))
        run.outcome.reset();

    if (run.outcome)
        run.launchFrame = timeline.computeFrame(launchTick);

    // A return occurs between two ticks, so `frame` can have the next shot before `endTick`.
    if (run.outcome && frame.match.world.tick >= run.outcome->endTick)
        run.arrivalFrame = timeline.computeFrame(run.outcome->endTick - 1);
    return run;
}

} // namespace

std::optional<TickRange> ComparisonFrame::findShotRange() const
{
    if (!baseline.outcome || !variant.outcome)
        return std::nullopt;
    return TickRange{baseline.outcome->launchTick,
                     std::max(baseline.outcome->endTick, variant.outcome->endTick)};
}

void Variant::simulateToTime(const AnyTimeline& baseline, double time)
{
    const std::optional<Tick> branchTick = findBranchTick(baseline, m_comparison, static_cast<Tick>(time));
    if (std::exchange(m_branchTick, branchTick) != branchTick)
        m_branch = branchTick.transform(
            [&](Tick tick) { return baseline.makeBranch(tick, m_comparison.overrides); });
    if (m_branch && m_branch->getEndTick() < time) {
        m_branch->replaceControlSeries(baseline.getControls());
        m_branch->extendToTick(roundTimeUpToTick(time));
    }
}

ComparisonFrame Variant::computeFrame(const AnyTimeline& baseline, double time) const
{
    Variant simulated = *this;
    simulated.simulateToTime(baseline, time);
    if (!simulated.m_branch) {
        const AnyFrame frame = baseline.computeFrame(time);
        return {m_comparison, {frame}, {frame}, baseline};
    }

    AnyTimeline& branch = *simulated.m_branch;
    if (!m_comparison.replayedSide)
        return {m_comparison, {baseline.computeFrame(time)}, {branch.computeFrame(time)}, std::move(branch)};

    // A variant that has conceded its point pauses with the ball at the edge, because its next serve would be
    // a shot that the baseline did not receive.
    const Tick launchTick = *simulated.m_branchTick;
    double variantTime = time;
    for (const auto& [tick, categories] : branch.getEventSeries().getSubrange(launchTick + 1, maxTick)) {
        if (categories.hasFlag(EventCategory::RallyEnd))
            variantTime =
                std::min<double>(variantTime, categories.hasFlag(EventCategory::Failure) ? tick : tick - 1);
    }
    const Tick lastInputTick = baseline.getLastInputTick();
    return {m_comparison,
            makeReplayedRun(*baseline.getGameTimeline<pong::Game>(), time, launchTick, lastInputTick),
            makeReplayedRun(*branch.getGameTimeline<pong::Game>(), variantTime, launchTick, lastInputTick),
            std::move(branch)};
}

} // namespace ponglab
