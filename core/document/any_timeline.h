#pragma once

#include "core/document/any_settings.h"

namespace ponglab {

using AnySettingsEdit = SettingsEdit<AnySettings>;
using AnyInputs = GameInputs<AnySettings>;

class AnyFrame {
public:
    AnyFrame() = default;

    template <class G>
    AnyFrame(Frame<G> frame) : m_frame(std::move(frame))
    {
    }

    bool operator==(const AnyFrame&) const = default;

    template <class Visitor>
    decltype(auto) visitFrame(Visitor&& visitor) const
    {
        return std::visit(std::forward<Visitor>(visitor), m_frame);
    }

    /// Returns a pointer to the frame in `m_frame`, or null if it belongs to a game other than `G`.
    template <class G>
    [[nodiscard]] const Frame<G>* getGameFrame() const
    {
        return std::get_if<Frame<G>>(&m_frame);
    }

    [[nodiscard]] AnySettings getSettings() const;
    [[nodiscard]] Tick getTick() const;

private:
    GameVariant<Frame> m_frame;
};

/// A type-erased `Timeline`. Each method forwards to `m_timeline`; core/engine/timeline.h documents the
/// contracts.
class AnyTimeline {
public:
    AnyTimeline() : AnyTimeline(AnyInputs{}) {}
    explicit AnyTimeline(const AnyInputs& inputs);

    template <class G>
    AnyTimeline(Timeline<G> timeline) : m_timeline(std::move(timeline))
    {
    }

    bool operator==(const AnyTimeline&) const = default;

    template <class Visitor>
    decltype(auto) visitTimeline(Visitor&& visitor) const
    {
        return std::visit(std::forward<Visitor>(visitor), m_timeline);
    }

    /// Returns a pointer to the timeline in `m_timeline`, or null if it belongs to a game other than `G`.
    template <class G>
    [[nodiscard]] const Timeline<G>* getGameTimeline() const
    {
        return std::get_if<Timeline<G>>(&m_timeline);
    }

    [[nodiscard]] Tick getEndTick() const;
    [[nodiscard]] Tick getLastInputTick() const;
    [[nodiscard]] AnyInputs getInputs() const;
    [[nodiscard]] const TimeSeries<Controls>& getControls() const;
    [[nodiscard]] const TimeSeries<EventCategories>& getEventSeries() const;
    [[nodiscard]] AnyFrame computeFrame(double time) const;
    [[nodiscard]] std::optional<Tick> findNextEventTick(Tick tick, EventCategories categoryFilter) const;
    [[nodiscard]] std::optional<Tick> resolveTickExpression(const TickExpression& expression) const;

    /// Applies `overrides` to the settings of the branch. Throws `InputError` if they are invalid.
    [[nodiscard]] AnyTimeline makeBranch(Tick tick, const Assignments& overrides) const;
    void replaceControlSeries(const TimeSeries<Controls>& controls);
    void extendToTick(Tick tick);
    void setControls(const Controls& controls);
    void applyEdit(Tick tick, const AnySettingsEdit& edit);
    void truncateInputs(Tick tick);

private:
    GameVariant<Timeline> m_timeline;
};

/// Returns the tick range of the shot or wave at `tick` in `timeline`. The range starts at the last
/// `EventCategory::Attack` at or before `tick`. If there is none, it starts at the next attack, or at tick 0
/// if no attack follows or the initial placement is not the default. The last placement edit between that
/// start and `tick` takes precedence. The range ends at the next `EventCategory::Failure` or one tick before
/// the next attack, possibly after `getEndTick()`. If neither event follows, the range lasts at least three
/// seconds.
[[nodiscard]] TickRange findShotTickRange(const AnyTimeline& timeline, Tick tick);

/// Returns the `findRallies()` ranges of `timeline`. A finished rally ends on its last
/// `EventCategory::Failure`.
[[nodiscard]] std::vector<TickRange> findRalliesEndingOnFailure(const AnyTimeline& timeline);

/// Converts `inputs` to the input type of the game `G`. All settings in `inputs` must belong to `G`.
template <class G>
[[nodiscard]] GameInputs<typename G::Settings> convertToGameInputs(const AnyInputs& inputs)
{
    GameInputs<typename G::Settings> gameInputs{.settings = *inputs.settings.getGameSettings<G>(),
                                                .controls = inputs.controls};
    for (const auto& entry : inputs.edits)
        gameInputs.edits.putValue(
            entry.tick, {*entry.value.settings.template getGameSettings<G>(), entry.value.appliesPlacement});
    return gameInputs;
}

} // namespace ponglab
