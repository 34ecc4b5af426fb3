#pragma once

#include "app/pong/court_render_options.h"
#include "app/render/camera.h"

namespace ponglab::pong {

/// Maps unfolded coordinates to displayed court coordinates. The fold animation varies `mirrorScale`.
struct UnfoldTransform {
    Interval ballYRange;
    /// `mirrorScale` is the y scale factor of the mirrored copies: 1 when fully unfolded, and −1 when fully
    /// folded.
    double mirrorScale = -1;

    /// Returns the displayed y for `unfoldedY`. If `mirrorScale` is −1, this is `foldCoordinate(unfoldedY,
    /// ballYRange)`.
    [[nodiscard]] double operator()(double unfoldedY) const;
    [[nodiscard]] Vec2 operator()(Vec2 unfoldedPosition) const
    {
        return {unfoldedPosition.x, (*this)(unfoldedPosition.y)};
    }
    [[nodiscard]] bool isUnfolded() const { return mirrorScale > -1; }
};

/// `maxCopyCount` limits the court copies above the court and below it separately. More copies would be too
/// thin to be legible.
inline constexpr int maxCopyCount = 13;

struct CourtLayout {
    Camera camera;
    UnfoldTransform unfoldTransform;
    /// The drawn range of unfolded y coordinates. It equals `unfoldTransform.ballYRange` while the court is
    /// fully folded.
    Interval unfoldedYRange;
    /// `visibleXRange` and `visibleYRange` are in court units. They cover the entire court unless
    /// `overlay::closeUp` is visible.
    Interval visibleXRange{};
    Interval visibleYRange{};
};

/// Returns the `analysis` of `getActiveGuidedSolution(options)` if that is set, or else
/// `CourtRenderOptions::replayedShot`, or else `analyzeShot(frame)`.
[[nodiscard]] std::optional<ShotAnalysis> analyzeDisplayedShot(const Frame& frame,
                                                               const RenderOptions& options);

/// Returns true if `options` has `overlay::unfolded` or an active guided solution, and `analysis.landing` has
/// more than `maxUncompressedCopyCount` bounces. Always returns false if `overlay::angles` is visible,
/// because compression distorts angles.
[[nodiscard]] bool isYAxisCompressed(const ShotAnalysis& analysis, const RenderOptions& options);

/// Returns `area`, minus the director's value bars if `frame` has a director and `options` shows them.
[[nodiscard]] QRectF computeCourtArea(const Frame& frame, const RenderOptions& options, const QRectF& area);
[[nodiscard]] CourtLayout computeCourtLayout(const Frame& frame, const RenderOptions& options,
                                             const QRectF& area);

/// Returns the factor, in ticks, that converts a ball velocity to the vector of its arrow. It depends on
/// `settings.court.width` and `settings.ball.serveSpeed`.
[[nodiscard]] double computeVelocityArrowScale(const Settings& settings);

/// Returns the drag handle positions for `placement` and `settings`, in court units. The order is ball,
/// velocity arrow tip, left paddle, right paddle.
[[nodiscard]] std::array<Vec2, 4> computeDragHandlePositions(const Placement& placement,
                                                             const Settings& settings);

} // namespace ponglab::pong
