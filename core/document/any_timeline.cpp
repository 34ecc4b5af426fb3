#include "core/document/any_timeline.h"

namespace ponglab {

AnySettings AnyFrame::getSettings() const
{
    return visitFrame([](const auto& frame) -> AnySettings { return frame.settings; });
}

Tick AnyFrame::getTick() const
{
    return visitFrame([](const auto& frame) { return frame.getTick(); });
}

AnyTimeline::AnyTimeline(const AnyInputs& inputs)
    : m_timeline(inputs.settings.visitSettings([&]<class Settings>(const Settings&) -> GameVariant<Timeline> {
          return Timeline<typename Settings::Game>(convertToGameInputs<typename Settings::Game>(inputs));
      }))
{
}

Tick AnyTimeline::getEndTick() const
{
    return visitTimeline([](const auto& timeline) { return timeline.getEndTick(); });
}

Tick AnyTimeline::getLastInputTick() const
{
    return visitTimeline([](const auto& timeline) { return timeline.getLastInputTick(); });
}

AnyInputs AnyTimeline::getInputs() const
{
    return visitTimeline([](const auto& timeline) {
        const auto& gameInputs = timeline.getLog().inputs;
        AnyInputs inputs{.settings = gameInputs.settings, .controls = gameInputs.controls};
        for (const auto& entry : gameInputs.edits)
            inputs.edits.putValue(entry.tick, {entry.value.settings, entry.value.appliesPlacement});
        return inputs;
    });
}

const TimeSeries<Controls>& AnyTimeline::getControls() const
{
    return visitTimeline(
        [](const auto& timeline) -> const auto& { return timeline.getLog().inputs.controls; });
}

const TimeSeries<EventCategories>& AnyTimeline::getEventSeries() const
{
    return visitTimeline([](const auto& timeline) -> const auto& { return timeline.getEventSeries(); });
}

AnyFrame AnyTimeline::computeFrame(double time) const
{
    return visitTimeline([&](const auto& timeline) -> AnyFrame { return timeline.computeFrame(time); });
}

std::optional<Tick> AnyTimeline::findNextEventTick(Tick tick, EventCategories categoryFilter) const
{
    return visitTimeline(
        [&](const auto& timeline) { return timeline.findNextEventTick(tick, categoryFilter); });
}

std::optional<Tick> AnyTimeline::resolveTickExpression(const TickExpression& expression) const
{
    return visitTimeline([&](const auto& timeline) { return timeline.resolveTickExpression(expression); });
}

AnyTimeline AnyTimeline::makeBranch(Tick tick, const Assignments& overrides) const
{
    return visitTimeline([&](const auto& timeline) -> AnyTimeline {
        return timeline.makeBranch(
            tick, [&](const auto& settings) { return applyAssignments(settings, overrides); });
    });
}

void AnyTimeline::replaceControlSeries(const TimeSeries<Controls>& controls)
{
    std::visit([&](auto& timeline) { timeline.replaceControlSeries(controls); }, m_timeline);
}

void AnyTimeline::extendToTick(Tick tick)
{
    std::visit([&](auto& timeline) { timeline.recordFramesToTick(tick); }, m_timeline);
}

void AnyTimeline::setControls(const Controls& controls)
{
    std::visit([&](auto& timeline) { timeline.setControls(controls); }, m_timeline);
}

void AnyTimeline::applyEdit(Tick tick, const AnySettingsEdit& edit)
{
    std::visit(
        [&]<class G>(Timeline<G>& timeline) {
            timeline.applyEdit(tick, {*edit.settings.getGameSettings<G>(), edit.appliesPlacement});
        },
        m_timeline);
}

void AnyTimeline::truncateInputs(Tick tick)
{
    std::visit([&](auto& timeline) { timeline.truncateFramesAndInputs(tick); }, m_timeline);
}

std::vector<TickRange> findRalliesEndingOnFailure(const AnyTimeline& timeline)
{
    const TimeSeries<EventCategories>& events = timeline.getEventSeries();
    std::vector<TickRange> rallies = findRallies(events, timeline.getEndTick());
    for (TickRange& rally : rallies) {
        const EventCategories* lastEvents = events.findValue(rally.lastTick);
        if (!lastEvents || !lastEvents->hasFlag(EventCategory::RallyEnd))
            continue;
        if (const std::optional<Tick> failureTick =
                findPreviousEventTick(events, rally.lastTick + 1, {EventCategory::Failure});
            failureTick > rally.firstTick)
            rally.lastTick = *failureTick;
    }
    return rallies;
}

TickRange findShotTickRange(const AnyTimeline& timeline, Tick tick)
{
    const EventCategories startCategories{EventCategory::Attack};
    const AnyInputs inputs = timeline.getInputs();
    const AnySettings& initialSettings = inputs.settings;
    std::optional<Tick> startTick =
        findPreviousEventTick(timeline.getEventSeries(), tick + 1, startCategories);
    if (!startTick && !initialSettings.hasPlacementAssignment(diffSettings(
                          AnySettings::makeDefaultSettings(initialSettings.getGameName()), initialSettings)))
        startTick = timeline.findNextEventTick(tick, startCategories);

    for (const auto& [editTick, edit] : inputs.edits.getSubrange(startTick.value_or(0), tick)) {
        if (edit.appliesPlacement)
            startTick = editTick;
    }

    const std::optional<Tick> endTick =
        timeline.findNextEventTick(startTick.value_or(0), {EventCategory::Attack, EventCategory::Failure});
    if (!endTick)
        return {startTick.value_or(0),
                std::max(timeline.getEndTick(), startTick.value_or(0) + 3 * ticksPerSecond)};
    const bool isMissed = timeline.findNextEventTick(*endTick - 1, startCategories) != endTick;
    return {startTick.value_or(0), isMissed ? *endTick : *endTick - 1};
}

} // namespace ponglab
