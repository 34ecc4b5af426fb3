#pragma once

#include "app/engine/game_renderer.h"
#include "core/pong/match/game.h"

namespace ponglab::pong {

inline constexpr ChartDescriptor predictionChartInfo{"prediction", markForTranslation("Prediction")};
inline constexpr ChartDescriptor aimChartInfo{"over-time", markForTranslation("Aim")};
inline constexpr ChartDescriptor foldChartInfo{"fold", markForTranslation("Fold")};
inline constexpr ChartDescriptor speedChartInfo{"speed", markForTranslation("Speed")};

/// Returns the side that the aim chart and the win rate refer to: `Side::Left` if the parameter group name
/// `group` is "Left", and otherwise `Side::Right`.
[[nodiscard]] inline Side getParameterGroupSide(std::string_view group)
{
    return group == "Left" ? Side::Left : Side::Right;
}

/// The inverse of `getParameterGroupSide()`.
[[nodiscard]] inline std::string_view getSideGroupName(Side side)
{
    return side == Side::Left ? "Left" : "Right";
}

[[nodiscard]] LazyChart makeChart(std::string_view name, const ChartSource<Game>& source);

} // namespace ponglab::pong
