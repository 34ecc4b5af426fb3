#pragma once

#include "core/engine/game.h"
#include "core/engine/replay_log.h"
#include "core/engine/tick_expression.h"

#include <functional>

namespace ponglab {

/// `Timeline` records a game and provides random access to its frames: `computeFrame()` resimulates from the
/// preceding entry of `m_checkpoints`. Copying is inexpensive, because `TimeSeries` copies share storage.
template <class G>
class Timeline {
public:
    using Settings = typename G::Settings;
    using SettingsTransform = std::function<Settings(const Settings&)>;

    /// Starts a game at tick 0 with `inputs.settings`. `inputs.edits` and `inputs.controls` may contain
    /// entries for later ticks.
    explicit Timeline(GameInputs<Settings> inputs);

    /// Replays `log` up to `log.tickCount`. Throws `InputError` if a computed state hash differs from its
    /// entry in `log.stateHashes`.
    explicit Timeline(ReplayLog<G> log);

    bool operator==(const Timeline& other) const
    {
        return m_log == other.m_log && getLastInputTick() == other.getLastInputTick();
    }

    [[nodiscard]] Tick getEndTick() const { return m_log.tickCount; }

    /// Returns the last tick covered by the recorded controls, which is at least `getEndTick()`. It can
    /// exceed `getEndTick()` after `applyEdit()`, which discards frames but retains the controls.
    [[nodiscard]] Tick getLastInputTick() const { return std::max(m_lastInputTick, getEndTick()); }

    [[nodiscard]] const ReplayLog<G>& getLog() const { return m_log; }
    [[nodiscard]] const TimeSeries<EventCategories>& getEventSeries() const { return m_eventSeries; }
    [[nodiscard]] const Frame<G>& getLastFrame() const { return m_lastFrame; }

    /// Returns the frame at `time`, which is in ticks and must be in [0, `getEndTick()`]. A fractional `time`
    /// is interpolated, unless the next tick has a settings edit.
    [[nodiscard]] Frame<G> computeFrame(double time) const;

    /// Calls `visitor` with each frame in [`firstTick`, `lastTick`] until it returns false. Frames after
    /// `getEndTick()` are simulated from the stored inputs and are not recorded.
    void visitFrames(Tick firstTick, Tick lastTick,
                     const std::function<bool(const Frame<G>&)>& visitor) const;

    /// Returns the first tick after `tick` that has an event in `categoryFilter`. Searches the recorded ticks
    /// and then at most `maxSearchTicks` simulated ticks, and returns `std::nullopt` if it finds no such
    /// event.
    [[nodiscard]] std::optional<Tick> findNextEventTick(Tick tick, EventCategories categoryFilter) const;

    /// Returns the tick that `expression` denotes; an event-relative tick is clamped to at least 0. Returns
    /// `std::nullopt` if `expression.eventName` is unknown, or occurs fewer than `expression.occurrence`
    /// times by tick `maxSearchTicks`.
    [[nodiscard]] std::optional<Tick> resolveTickExpression(const TickExpression& expression) const;

    /// Returns a timeline that has the frames before `tick` and all inputs of this one, and whose settings
    /// from `tick` onward, including later edits, have passed through `transform`. It ends at `tick`, which
    /// must be in [0, `getEndTick()`].
    [[nodiscard]] Timeline makeBranch(Tick tick, const SettingsTransform& transform) const;

    /// Calls `visitor` with each frame of `makeBranch(frame.getTick() + 1, transform)` from that tick onward,
    /// until it returns false. `frame` must be a frame of this timeline. Nothing is copied or recorded.
    void visitBranchFrames(Frame<G> frame, const SettingsTransform& transform,
                           const std::function<bool(const Frame<G>&)>& visitor) const;

    /// Replaces the recorded controls with `controls`, which must equal them up to `getEndTick()`.
    void replaceControlSeries(const TimeSeries<Controls>& controls) { m_log.inputs.controls = controls; }

    /// Simulates and records frames up to the smaller of `tick` and `maxTick`. Does nothing if `tick` ≤
    /// `getEndTick()`. If `throwIfMemoryIsLow()` throws, the timeline ends at an earlier tick.
    void recordFramesToTick(Tick tick);

    /// Replaces the controls from tick `getEndTick()` + 1 onward with `controls`. Does nothing while
    /// `getEndTick()` < `getLastInputTick()`.
    void setControls(const Controls& controls);

    /// Applies `edit` at `tick`, which must be in [0, `getEndTick()`], and discards later frames, edits and
    /// decisions. The recorded controls are retained. At tick 0, `edit.settings` replaces the initial
    /// settings.
    void applyEdit(Tick tick, SettingsEdit<Settings> edit);

    /// Discards all frames and inputs after `tick`, so that the user can resume play from there. `tick` must
    /// be in [0, `getEndTick()`].
    void truncateFramesAndInputs(Tick tick);

private:
    /// Advances `frame` by one tick. Replays the recorded decisions for a tick up to `getEndTick()`. Computes
    /// the decisions for a later tick, and appends them to `decisionLog` if it is not null.
    void advanceFrame(Frame<G>& frame, typename G::Decisions* decisionLog) const;
    /// Advances `frame` by one tick and applies `edit` unless it is null, but makes no decisions.
    void applyInputs(Frame<G>& frame, const SettingsEdit<Settings>* edit) const;
    void replayOrComputeDecisions(Frame<G>& frame, typename G::Decisions* decisionLog) const;
    /// Advances `m_lastFrame`, and records its events and checkpoint.
    void advanceLastFrame(typename G::Decisions* decisionLog);
    void initializeFirstFrame(typename G::Decisions* decisionLog);
    void updateEventsAndCheckpoints();
    void discardFramesAfterTick(Tick tick);

    ReplayLog<G> m_log;
    Tick m_lastInputTick = 0;
    Frame<G> m_lastFrame;
    TimeSeries<Frame<G>> m_checkpoints;
    TimeSeries<EventCategories> m_eventSeries;
};

} // namespace ponglab
