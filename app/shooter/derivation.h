#pragma once

#include "app/render/derivation.h"
#include "core/shooter/game.h"

namespace ponglab::shooter {

namespace part {
inline constexpr ScenePartId hit = "hit";
inline constexpr ScenePartId generator = "generator";
inline constexpr ScenePartId playerProfile = "habits";
} // namespace part

[[nodiscard]] Derivation buildDerivation(const Frame& frame, const RenderOptions& options);

} // namespace ponglab::shooter
