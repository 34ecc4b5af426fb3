#pragma once

#include "core/pong/rules/world.h"

namespace ponglab::pong {

[[nodiscard]] World createWorld(const Settings& settings);

/// Advances `world` under `settings` to the earlier of `world.nextCheckTick` and `endTick`, and by at least
/// one tick. `endTick` must exceed `world.tick`. The resulting state is bit-identical whether the caller
/// advances tick by tick or event by event.
void advanceWorld(World& world, const Settings& settings, Tick endTick);

/// Starts moving the paddle on `side` in `world` toward `targetY`, clamped to `getPaddleYRange(settings,
/// side)`.
void setPaddleTarget(World& world, const Settings& settings, Side side, double targetY);

/// Stores `controls` in `world`, and updates the target of each paddle that `settings` assigns to
/// `PlayerKind::Keys` or `PlayerKind::Pointer`. Outside `MatchPhase::Play`, `controls` can also schedule a
/// serve or a restart, unless `settings.isAutoplay()`.
void applyControls(World& world, const Settings& settings, const Controls& controls);

/// Sets the ball and the paddles in `world` to `placement`, and enters `MatchPhase::Play` under `settings`.
/// Resets `world.score` if the phase was `MatchPhase::Over`.
void applyPlacement(World& world, const Settings& settings, const Placement& placement);

/// Updates `world` for the change from `oldSettings` to `newSettings`, and adds `Event::Edit`. If the court
/// size changes, `rescalePlacement()` scales the positions of the paddles and of a ball in play.
void applySettingsChange(World& world, const Settings& oldSettings, const Settings& newSettings);

/// Returns `placement` with its positions scaled from `oldSettings.court` to `newSettings.court` and clamped
/// to their valid ranges. `placement.ball.velocity` is not scaled.
[[nodiscard]] Placement rescalePlacement(Placement placement, const Settings& oldSettings,
                                         const Settings& newSettings);

} // namespace ponglab::pong
