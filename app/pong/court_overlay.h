#pragma once

#include "app/pong/court_render_options.h"
#include "app/render/scene_builder.h"

namespace ponglab::pong {

struct OverlaidRun {
    const Frame& frame;

    /// `options` must show neither `overlay::unfolded` nor `overlay::closeUp`, whose cameras depend on the
    /// run.
    RenderOptions options;
    QString label;
    MarkerStyle markerStyle;
};

/// Draws one court with the paddles, ball, predicted path, aim and miss of both runs, each in its own style.
/// `baseline` is drawn behind `variant` and wider, so that both are visible where they coincide.
void drawOverlaidCourt(SceneBuilder& builder, const OverlaidRun& baseline, const OverlaidRun& variant);

} // namespace ponglab::pong
