#pragma once

#include "app/engine/game_renderer.h"
#include "core/shooter/game.h"

namespace ponglab::shooter {

inline constexpr Overlay nearMissOverlay{
    .name = "near-misses",
    .label = markForTranslation("Near-misses"),
    .helpText = markForTranslation("The ring round the ship, and a flash for each bullet that leaves it"),
    .isOnByDefault = true};

inline constexpr Overlay targetOverlay{
    .name = "target",
    .label = markForTranslation("Target"),
    .helpText = markForTranslation("The place that the last wave was built round")};

void drawField(SceneBuilder& parentBuilder, const Frame& frame, const RenderOptions& options);

[[nodiscard]] const GameRenderer<Game>& getGameRenderer(Game game);

} // namespace ponglab::shooter
