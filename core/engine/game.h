#pragma once

#include "core/engine/controls.h"
#include "core/engine/event_categories.h"
#include "core/engine/match_statistics.h"
#include "core/parameters/parameter_table.h"

namespace ponglab {

/// The interface that a game must implement. `G::Match` is the state of the world and the players at one
/// tick, and `G::Decisions` is the log of the computer players' decisions.
// clang-format off
template <class G>
concept IsGame = requires(typename G::Settings settings, typename G::Match match, typename G::Decisions decisions,
                          std::span<const Assignment> assignments, Controls controls, Tick tick, MatchStatistics statistics) {
    { G::name } -> std::convertible_to<std::string_view>;
    { G::events.begin()->categories };

    { G::getParameterTable() } -> std::same_as<const ParameterTable<typename G::Settings>&>;
    { applyAssignments(settings, assignments) } -> std::same_as<typename G::Settings>;
    { serializeSettings(settings) } -> std::same_as<Assignments>;
    { settings.isAutoplay() } -> std::same_as<bool>;
    { settings.hasDirector() } -> std::same_as<bool>;

    // `advanceMatch()` advances `match` to `tick` at most, and stops earlier if the game rules must be
    // evaluated.
    { createMatch(settings) } -> std::same_as<typename G::Match>;
    { match.world.tick } -> std::convertible_to<Tick>;
    { applyControls(match, settings, controls) };
    { advanceMatch(match, settings, tick) };
    { applySettingsChange(match, settings, settings, true) };

    // `computeDecisions()` runs the computer players for a new tick and logs their decisions.
    // `replayDecisions()` applies the logged decisions for a recorded tick.
    { computeDecisions(match, settings, &decisions) };
    { replayDecisions(match, settings, decisions) };
    { decisions.eraseEntriesFromTick(tick) };

    { getEvents(match, settings) };
    { computeStateHash(match, settings) } -> std::same_as<std::uint64_t>;
    { interpolateMatch(match, match, settings, 0.5) } -> std::same_as<typename G::Match>;

    // Experiments call `getSubstitutePlayers()` and `simulateMatch()` to run matches without human input.
    { getSubstitutePlayers(settings) } -> std::same_as<SubstitutePlayers>;
    { simulateMatch(match, settings, true, statistics, CancellationCallback{}) };
    { G::getAllMetrics() } -> std::same_as<std::vector<Metric>>;
    { getActiveMetrics(settings) } -> std::same_as<std::vector<Metric>>;
};
// clang-format on

/// A self-contained snapshot of a `Timeline`: `match` at `time`, with the `settings` in effect at that time.
template <class G>
struct Frame {
    typename G::Settings settings;
    typename G::Match match;
    /// `time` is in ticks, and is fractional for an interpolated frame.
    double time = 0;

    bool operator==(const Frame&) const = default;

    [[nodiscard]] Tick getTick() const { return roundTimeUpToTick(time); }
    [[nodiscard]] auto getTickEvents() const { return getEvents(match, settings); }
    [[nodiscard]] std::uint64_t computeHash() const { return computeStateHash(match, settings); }

    [[nodiscard]] EventCategories getEventCategories() const
    {
        EventCategories categories;
        if (const auto tickEvents = getTickEvents(); !tickEvents.isEmpty()) {
            for (const auto& descriptor : G::events)
                categories.addFlags(tickEvents.hasFlag(descriptor.event) ? descriptor.categories
                                                                         : EventCategories{});
        }
        return categories;
    }
};

} // namespace ponglab
