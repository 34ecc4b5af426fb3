#pragma once

#include "core/base/flags.h"
#include "core/base/time_series.h"

#include <optional>
#include <string_view>

// Each game maps its events to the game-independent `EventCategory` values with `EventDescriptor`. The
// scrubber and the playback controls depend only on `EventCategory`.

namespace ponglab {

/// `Minor` is a wall bounce in Pong. `Attack` is the launch of a shot or a wave toward a player. `Failure`
/// means that a player missed the ball or was hit.
enum class EventCategory {
    Minor,
    RallyStart,
    Attack,
    Failure,
    RallyEnd,
};

using EventCategories = Flags<EventCategory>;

inline constexpr EventCategories allEventCategories{EventCategory::Minor, EventCategory::RallyStart,
                                                    EventCategory::Attack, EventCategory::Failure,
                                                    EventCategory::RallyEnd};

/// Associates `event` with its `categories`, and with the `name` that identifies it in a `TickExpression`.
template <class Event>
struct EventDescriptor {
    Event event;
    std::string_view name;
    EventCategories categories{};
};

struct TickRange {
    Tick firstTick = 0;
    Tick lastTick = 0;

    bool operator==(const TickRange&) const = default;
};

/// Returns the last tick before `tick` at which `eventSeries` has a category in `categoryFilter`, or
/// `std::nullopt` if there is no such tick.
[[nodiscard]] std::optional<Tick> findPreviousEventTick(const TimeSeries<EventCategories>& eventSeries,
                                                        Tick tick, EventCategories categoryFilter);

/// Returns one range per `EventCategory::RallyEnd` in `eventSeries`, plus a range up to `endTick` for a rally
/// in progress. In the shooter, a rally is one life.
[[nodiscard]] std::vector<TickRange> findRallies(const TimeSeries<EventCategories>& eventSeries,
                                                 Tick endTick);

/// Returns the last rally of `findRallies(eventSeries, endTick)` that starts before `tick`, ignoring a rally
/// that ends at `endTick` and is shorter than half a second. Returns the first rally if none qualifies, or
/// [0, `endTick`] if there are no rallies.
[[nodiscard]] TickRange findRallyAtTick(const TimeSeries<EventCategories>& eventSeries, Tick endTick,
                                        Tick tick);

} // namespace ponglab
