#pragma once

#include "core/base/memory_check.h"
#include "core/engine/timeline.h"

// Each game includes this header in one source file, to explicitly instantiate its `Timeline`.

namespace ponglab {

inline constexpr Tick checkpointInterval = 240;
inline constexpr Tick memoryCheckInterval = 60;

template <class G>
Timeline<G>::Timeline(GameInputs<Settings> inputs) : m_log{.inputs = std::move(inputs), .tickCount = -1}
{
    initializeFirstFrame(&m_log.decisions);
    m_log.tickCount = 0;
    m_log.stateHashes.putValue(0, m_lastFrame.computeHash());
}

template <class G>
Timeline<G>::Timeline(ReplayLog<G> log) : m_log(std::move(log))
{
    initializeFirstFrame(nullptr);
    while (true) {
        const std::uint64_t* expectedHash = m_log.stateHashes.findValue(m_lastFrame.getTick());
        if (expectedHash && *expectedHash != m_lastFrame.computeHash())
            throw InputError(
                makeMessage("replay state hash mismatch at tick {tick}: expected {expected}, got {actual}",
                            {{"tick", m_lastFrame.getTick()},
                             {"expected", *expectedHash},
                             {"actual", m_lastFrame.computeHash()}}));
        if (m_lastFrame.getTick() == getEndTick())
            return;
        advanceLastFrame(nullptr);
    }
}

template <class G>
void Timeline<G>::initializeFirstFrame(typename G::Decisions* decisionLog)
{
    m_lastFrame = {m_log.inputs.settings, createMatch(m_log.inputs.settings), 0};
    replayOrComputeDecisions(m_lastFrame, decisionLog);
    updateEventsAndCheckpoints();
}

template <class G>
void Timeline<G>::advanceFrame(Frame<G>& frame, typename G::Decisions* decisionLog) const
{
    applyInputs(frame, m_log.inputs.edits.findValue(frame.getTick() + 1));
    replayOrComputeDecisions(frame, decisionLog);
}

template <class G>
void Timeline<G>::advanceLastFrame(typename G::Decisions* decisionLog)
{
    if ((m_lastFrame.getTick() + 1) % memoryCheckInterval == 0)
        throwIfMemoryIsLow();
    advanceFrame(m_lastFrame, decisionLog);
    updateEventsAndCheckpoints();
}

template <class G>
void Timeline<G>::applyInputs(Frame<G>& frame, const SettingsEdit<Settings>* edit) const
{
    const Tick tick = frame.getTick() + 1;
    if (const Controls* controls = m_log.inputs.controls.findValue(tick))
        applyControls(frame.match, frame.settings, *controls);
    advanceMatch(frame.match, frame.settings, tick);
    if (edit) {
        applySettingsChange(frame.match, frame.settings, edit->settings, edit->appliesPlacement);
        frame.settings = edit->settings;
    }
    frame.time = tick;
}

template <class G>
void Timeline<G>::replayOrComputeDecisions(Frame<G>& frame, typename G::Decisions* decisionLog) const
{
    if (frame.getTick() <= getEndTick())
        replayDecisions(frame.match, frame.settings, m_log.decisions);
    else
        computeDecisions(frame.match, frame.settings, decisionLog);
}

template <class G>
void Timeline<G>::updateEventsAndCheckpoints()
{
    if (const EventCategories categories = m_lastFrame.getEventCategories(); !categories.isEmpty())
        m_eventSeries.putValue(m_lastFrame.getTick(), categories);
    if (m_lastFrame.getTick() % checkpointInterval == 0)
        m_checkpoints.putValue(m_lastFrame.getTick(), m_lastFrame);
}

template <class G>
Frame<G> Timeline<G>::computeFrame(double time) const
{
    assert(0 <= time && time <= getEndTick());
    const auto tick = static_cast<Tick>(time);
    Frame<G> frame = tick == getEndTick() ? m_lastFrame : m_checkpoints.findLatestEntry(tick)->value;
    while (frame.getTick() < tick)
        advanceFrame(frame, nullptr);
    if (time == tick)
        return frame;

    Frame<G> nextFrame = frame;
    advanceFrame(nextFrame, nullptr);
    // An edit at `tick` + 1 can change the court dimensions, so `frame` is returned without interpolation.
    if (m_log.inputs.edits.findValue(tick + 1))
        return frame;
    frame.match = interpolateMatch(frame.match, nextFrame.match, frame.settings, time);
    frame.time = time;
    return frame;
}

template <class G>
void Timeline<G>::visitFrames(Tick firstTick, Tick lastTick,
                              const std::function<bool(const Frame<G>&)>& visitor) const
{
    for (Frame<G> frame = computeFrame(std::min(firstTick, getEndTick())); frame.getTick() <= lastTick;
         advanceFrame(frame, nullptr)) {
        if (frame.getTick() >= firstTick && !visitor(frame))
            return;
    }
}

template <class G>
std::optional<Tick> Timeline<G>::findNextEventTick(Tick tick, EventCategories categoryFilter) const
{
    for (const auto& entry : m_eventSeries.getSubrange(tick + 1, getEndTick())) {
        if (entry.value.hasAnyFlag(categoryFilter))
            return entry.tick;
    }
    std::optional<Tick> foundTick;
    const Tick searchStartTick = std::max(tick, getEndTick());
    visitFrames(searchStartTick + 1, std::min(searchStartTick + maxSearchTicks, maxTick),
                [&](const Frame<G>& frame) {
                    if (frame.getEventCategories().hasAnyFlag(categoryFilter))
                        foundTick = frame.getTick();
                    return !foundTick;
                });
    return foundTick;
}

template <class G>
std::optional<Tick> Timeline<G>::resolveTickExpression(const TickExpression& expression) const
{
    if (expression.eventName.empty())
        return expression.offset;
    const auto descriptor = std::ranges::find(G::events, expression.eventName,
                                              [](const auto& candidate) { return candidate.name; });
    if (descriptor == G::events.end())
        return std::nullopt;
    int remainingCount = expression.occurrence;
    std::optional<Tick> foundTick;
    visitFrames(0, maxSearchTicks, [&](const Frame<G>& frame) {
        if (frame.getTickEvents().hasFlag(descriptor->event) && --remainingCount == 0)
            foundTick = std::max(0, frame.getTick() + expression.offset);
        return !foundTick;
    });
    return foundTick;
}

template <class G>
Timeline<G> Timeline<G>::makeBranch(Tick tick, const SettingsTransform& transform) const
{
    Timeline branch = *this;
    branch.applyEdit(tick, {transform(computeFrame(tick).settings)});
    for (const auto& [editTick, edit] : m_log.inputs.edits.getSubrange(tick + 1, maxTick))
        branch.m_log.inputs.edits.putValue(editTick, {transform(edit.settings), edit.appliesPlacement});
    return branch;
}

template <class G>
void Timeline<G>::visitBranchFrames(Frame<G> frame, const SettingsTransform& transform,
                                    const std::function<bool(const Frame<G>&)>& visitor) const
{
    const Tick branchTick = frame.getTick() + 1;
    do {
        const Tick tick = frame.getTick() + 1;
        if (const SettingsEdit<Settings>* edit = m_log.inputs.edits.findValue(tick);
            edit || tick == branchTick) {
            const SettingsEdit<Settings> branchEdit{transform(edit ? edit->settings : frame.settings),
                                                    edit && edit->appliesPlacement};
            applyInputs(frame, &branchEdit);
        } else {
            applyInputs(frame, nullptr);
        }
        computeDecisions(frame.match, frame.settings, nullptr);
    } while (visitor(frame));
}

template <class G>
void Timeline<G>::recordFramesToTick(Tick tick)
{
    if (tick <= getEndTick())
        return;
    // The hash at the previous end tick is retained only if that tick is a multiple of `checkpointInterval`.
    m_log.stateHashes.eraseEntriesFromTick(getEndTick() / checkpointInterval * checkpointInterval + 1);
    for (tick = std::min(tick, maxTick); getEndTick() < tick; ++m_log.tickCount) {
        advanceLastFrame(&m_log.decisions);
        if (m_lastFrame.getTick() % checkpointInterval == 0)
            m_log.stateHashes.putValue(m_lastFrame.getTick(), m_lastFrame.computeHash());
    }
    m_log.stateHashes.putValue(getEndTick(), m_lastFrame.computeHash());
}

template <class G>
void Timeline<G>::setControls(const Controls& controls)
{
    if (getEndTick() < m_lastInputTick)
        return;
    TimeSeries<Controls>& controlSeries = m_log.inputs.controls;
    controlSeries.eraseEntriesFromTick(getEndTick() + 1);
    if (controls != (controlSeries.empty() ? Controls{} : controlSeries.getLastEntry().value))
        controlSeries.putValue(getEndTick() + 1, controls);
}

template <class G>
void Timeline<G>::applyEdit(Tick tick, SettingsEdit<Settings> edit)
{
    assert(0 <= tick && tick <= getEndTick());
    const Tick lastInputTick = getLastInputTick();
    TimeSeries<SettingsEdit<Settings>>& edits = m_log.inputs.edits;

    if (tick == 0) {
        *this = Timeline(
            GameInputs<Settings>{.settings = edit.settings, .controls = std::move(m_log.inputs.controls)});
    } else {
        const SettingsEdit<Settings>* existingEdit = edits.findValue(tick);
        edit.appliesPlacement = edit.appliesPlacement || (existingEdit && existingEdit->appliesPlacement);
        discardFramesAfterTick(tick - 1);
        edits.putValue(tick, edit);
        recordFramesToTick(tick);
    }
    m_lastInputTick = lastInputTick;
}

template <class G>
void Timeline<G>::truncateFramesAndInputs(Tick tick)
{
    assert(0 <= tick && tick <= getEndTick());
    discardFramesAfterTick(tick);
    m_log.inputs.controls.eraseEntriesFromTick(tick + 1);
    m_lastInputTick = tick;
}

template <class G>
void Timeline<G>::discardFramesAfterTick(Tick tick)
{
    m_lastFrame = computeFrame(tick);
    m_log.tickCount = tick;
    m_log.inputs.edits.eraseEntriesFromTick(tick + 1);
    m_log.decisions.eraseEntriesFromTick(tick + 1);
    m_log.stateHashes.eraseEntriesFromTick(tick + 1);
    m_log.stateHashes.putValue(tick, m_lastFrame.computeHash());
    m_checkpoints.eraseEntriesFromTick(tick + 1);
    m_eventSeries.eraseEntriesFromTick(tick + 1);
}

} // namespace ponglab
