#pragma once

#include "core/engine/timeline.h"
#include "core/shooter/match.h"

namespace ponglab::shooter {

struct Game {
    using Settings = shooter::Settings;
    using Match = shooter::Match;
    using Decisions = shooter::Decisions;

    static constexpr std::string_view name = "shooter";
    static constexpr std::array<EventDescriptor<Event>, 4> events = {{
        {Event::Wave, markForTranslation("wave"), {EventCategory::Attack}},
        {Event::NearMiss, markForTranslation("near-miss")},
        {Event::Hit, markForTranslation("hit"), {EventCategory::Failure, EventCategory::RallyEnd}},
        {Event::GameOver, markForTranslation("game-over")},
    }};

    [[nodiscard]] static const ParameterTable<Settings>& getParameterTable();
    [[nodiscard]] static std::vector<Metric> getAllMetrics();
};

using Frame = ponglab::Frame<Game>;
using Timeline = ponglab::Timeline<Game>;

[[nodiscard]] Settings applyAssignments(const Settings& settings, std::span<const Assignment> assignments);
[[nodiscard]] Assignments serializeSettings(const Settings& settings);

[[nodiscard]] SubstitutePlayers getSubstitutePlayers(const Settings& settings);
void simulateMatch(Match& match, const Settings& settings, bool hasFixedDuration, MatchStatistics& statistics,
                   const CancellationCallback& checkCancellation);
[[nodiscard]] std::vector<Metric> getActiveMetrics(const Settings& settings);

} // namespace ponglab::shooter
