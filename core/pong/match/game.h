#pragma once

#include "core/engine/timeline.h"
#include "core/pong/match/match.h"
#include "core/pong/match/metrics.h"
#include "core/pong/match/parameters.h"

namespace ponglab::pong {

struct Game {
    using Settings = pong::Settings;
    using Match = pong::Match;
    using Decisions = pong::Decisions;

    static constexpr std::string_view name = "pong";
    static constexpr std::array<EventDescriptor<Event>, 7> events = {{
        {Event::Serve, markForTranslation("serve"), {EventCategory::RallyStart, EventCategory::Attack}},
        {Event::Bounce, markForTranslation("bounce"), {EventCategory::Minor}},
        {Event::Return, markForTranslation("return"), {EventCategory::Attack}},
        {Event::Miss, markForTranslation("miss"), {EventCategory::Failure}},
        {Event::Point, markForTranslation("point"), {EventCategory::RallyEnd}},
        {Event::Wave, markForTranslation("wave"), {EventCategory::Attack}},
        {Event::GameOver, markForTranslation("game-over")},
    }};

    [[nodiscard]] static const ParameterTable<Settings>& getParameterTable();
    [[nodiscard]] static std::vector<Metric> getAllMetrics();
};

using Frame = ponglab::Frame<Game>;
using Timeline = ponglab::Timeline<Game>;

} // namespace ponglab::pong
