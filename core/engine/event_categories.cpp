#include "core/engine/event_categories.h"

namespace ponglab {

std::optional<Tick> findPreviousEventTick(const TimeSeries<EventCategories>& eventSeries, Tick tick,
                                          EventCategories categoryFilter)
{
    for (const auto* entry = eventSeries.findLatestEntry(tick - 1); entry;
         entry = eventSeries.findLatestEntry(entry->tick - 1)) {
        if (entry->value.hasAnyFlag(categoryFilter))
            return entry->tick;
    }
    return std::nullopt;
}

std::vector<TickRange> findRallies(const TimeSeries<EventCategories>& eventSeries, Tick endTick)
{
    std::vector<TickRange> rallies;
    Tick startTick = 0;
    bool isBetweenRallies = false;
    for (const auto& [tick, categories] : eventSeries) {
        if (categories.hasFlag(EventCategory::RallyStart))
            startTick = tick;
        if (categories.hasAnyFlag({EventCategory::Minor, EventCategory::Attack}))
            isBetweenRallies = false;
        if (categories.hasFlag(EventCategory::RallyEnd)) {
            rallies.push_back({startTick, tick});
            startTick = tick;
            isBetweenRallies = true;
        }
    }
    if (!isBetweenRallies && startTick < endTick)
        rallies.push_back({startTick, endTick});
    return rallies;
}

TickRange findRallyAtTick(const TimeSeries<EventCategories>& eventSeries, Tick endTick, Tick tick)
{
    std::optional<TickRange> result;
    for (const TickRange& rally : findRallies(eventSeries, endTick)) {
        const bool hasJustStarted =
            rally.lastTick == endTick && rally.lastTick - rally.firstTick < ticksPerSecond / 2;
        if (!result || (rally.firstTick < tick && !hasJustStarted))
            result = rally;
    }
    return result.value_or(TickRange{0, endTick});
}

} // namespace ponglab
