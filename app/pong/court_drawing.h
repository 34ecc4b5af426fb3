#pragma once

#include "app/pong/court_layout.h"
#include "app/render/scene_builder.h"

namespace ponglab::pong {

struct CourtRenderContext : CourtLayout {
    SceneBuilder& builder;
    const Match& match;
    const Settings& settings;
    const RenderOptions& options;
    CourtRenderOptions courtOptions;
    double time = 0;
    std::optional<ShotAnalysis> analysis;

    [[nodiscard]] QRectF getCourtRect() const
    {
        return camera({visibleXRange.min, visibleYRange.min}, {visibleXRange.max, visibleYRange.max});
    }

    [[nodiscard]] double getBallRadius() const;
    [[nodiscard]] QRectF computePaddleRect(Side side) const;

    /// Draws `text` in `colorRole` beside the paddle on `side`, at `y` in court units. A position outside the
    /// court is preferred to one inside.
    void drawPaddleLabel(Side side, double y, const QString& text, ColorRole colorRole) const;
};

struct PathStyle {
    PaintStyle paint;
    double width = 2.5;
    DashStyle dash = DashStyle::Solid;
};

/// Draws the path of `analysis.launchBall` in `context` with `style`, mapped by `unfoldTransform`.
/// `timeRange` is in ticks since the launch. If it contains more than `maxDrawnBounceCount` bounces, a
/// translucent rectangle replaces the segments between the bounces.
void drawBallPath(const CourtRenderContext& context, const ShotAnalysis& analysis, Interval timeRange,
                  const UnfoldTransform& unfoldTransform, const PathStyle& style);

/// Draws the path that the receiver in `analysis` expects. `analysis.isAiming()` must be true, and
/// `analysis.landing` set.
void drawPredictedPath(const CourtRenderContext& context, const ShotAnalysis& analysis,
                       const PathStyle& style);

/// Draws the background, the court copies, the grid, the heat map and the walls.
void drawCourtSurface(const CourtRenderContext& context);
void drawCourtCopies(const CourtRenderContext& context);
void drawGridAndAxisLabels(const CourtRenderContext& context);
void drawScenePartHighlight(const CourtRenderContext& context);
void drawTrueAndPredictedPaths(const CourtRenderContext& context);
void drawUnfoldedPath(const CourtRenderContext& context);
void drawAnglesAndEquation(const CourtRenderContext& context);
void drawAimErrorRange(const CourtRenderContext& context, double x, const OpponentDecision& decision);
void drawLandingAndAimMarkers(const CourtRenderContext& context);
void drawPredictorLines(const CourtRenderContext& context);
void drawPredictorComparison(const CourtRenderContext& context);
void drawGuesses(const CourtRenderContext& context);

/// Draws a bracket over the y range within which the paddle on `side`, centered at `paddleY`, returns the
/// ball. If `landingY` is outside it, also draws the gap.
void drawReach(const CourtRenderContext& context, Side side, double paddleY, double landingY,
               ColorRole colorRole);

/// Returns the miss of the current rally if `overlay::miss` is visible, and otherwise null.
[[nodiscard]] const MissAnalysis* findDisplayedMiss(const CourtRenderContext& context);
void drawMissMarker(const CourtRenderContext& context);

void drawGuidedSolution(const CourtRenderContext& context);
void drawCloseUpAnnotations(const CourtRenderContext& context);
void drawDirectionArrow(const CourtRenderContext& context);
void drawDragHandles(const CourtRenderContext& context);

/// Returns the context for drawing `frame` in `area` with `builder`. It refers to all three references.
[[nodiscard]] CourtRenderContext makeCourtRenderContext(SceneBuilder& builder, const Frame& frame,
                                                        const RenderOptions& options, const QRectF& area);

void drawCourt(SceneBuilder& parentBuilder, const Frame& frame, const RenderOptions& options);

} // namespace ponglab::pong
