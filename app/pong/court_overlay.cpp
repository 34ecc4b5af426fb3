#include "app/pong/court_overlay.h"

#include "app/base/text_formatting.h"
#include "app/pong/court_drawing.h"

namespace ponglab::pong {
namespace {

struct RunContext {
    CourtRenderContext court;
    const OverlaidRun& run;

    /// The baseline's shapes are outlines that enclose those of the variant.
    bool isBaseline = false;

    [[nodiscard]] ColorRole getColorRole() const { return run.markerStyle.colorRole; }
    [[nodiscard]] bool hasLanding() const { return court.analysis && court.analysis->landing; }
    [[nodiscard]] QPointF getBallCenter() const
    {
        return court.camera(computeBallState(court.match.world, court.settings, court.time).position);
    }
};

void drawRunPrediction(const RunContext& context)
{
    const CourtRenderContext& court = context.court;
    if (!context.hasLanding())
        return;
    const ShotAnalysis& analysis = *court.analysis;
    if (court.options.isOverlayVisible(overlay::prediction) && analysis.isAiming())
        drawPredictedPath(court, analysis,
                          context.isBaseline ? PathStyle{{context.getColorRole(), 0.625}, 6}
                                             : PathStyle{{context.getColorRole()}});
}

void drawTruePath(const RunContext& context)
{
    if (context.hasLanding() && context.court.options.isOverlayVisible(overlay::path)) {
        const ShotAnalysis& analysis = *context.court.analysis;
        drawBallPath(context.court, analysis, {0, analysis.landing->ticks}, {analysis.ballYRange},
                     {{ColorRole::Landing}, 2, DashStyle::Dashed});
    }
}

void drawRunPaddles(const RunContext& context)
{
    SceneBuilder& builder = context.court.builder;
    const double gap = context.isBaseline ? builder.convertToPixels(3) : 0;
    for (const Side side : bothSides)
        builder.addShape(BoxShape{context.court.computePaddleRect(side).adjusted(-gap, 0, gap, 0),
                                  {context.getColorRole()},
                                  gap,
                                  context.isBaseline ? builder.convertToPixels(2.5) : 0});
}

/// Draws the aim and the miss of `context`, with their labels.
void drawRunMarkers(const RunContext& context)
{
    const CourtRenderContext& court = context.court;
    if (context.hasLanding() && court.analysis->isAiming() &&
        (court.options.isOverlayVisible(overlay::aim) ||
         court.options.isOverlayVisible(overlay::prediction))) {
        const double aim = court.analysis->decision->getAim();
        court.drawPaddleLabel(
            court.analysis->side, aim,
            translateToQString("{name}: aim {y}", {{"name", context.run.label}, {"y", formatNumber(aim)}}),
            context.getColorRole());
        court.builder.drawMarker(court.camera({court.analysis->targetX, aim}), context.run.markerStyle,
                                 context.isBaseline ? 8 : 6);
    }
    if (const MissAnalysis* miss = findDisplayedMiss(court)) {
        court.drawPaddleLabel(miss->side, miss->landingY,
                              translateToQString("{name}: missed", {{"name", context.run.label}}),
                              context.getColorRole());
        court.builder.drawMarker(court.camera({getContactX(court.settings, miss->side), miss->landingY}),
                                 {context.getColorRole(), missMarkerStyle.symbol},
                                 context.isBaseline ? 12 : 7);
    }
}

} // namespace

void drawOverlaidCourt(SceneBuilder& builder, const OverlaidRun& baseline, const OverlaidRun& variant)
{
    const std::array<RunContext, 2> contexts = {{
        {makeCourtRenderContext(builder, baseline.frame, baseline.options, builder.getArea()), baseline,
         true},
        {makeCourtRenderContext(builder, variant.frame, variant.options, builder.getArea()), variant},
    }};
    drawCourtSurface(contexts.front().court);
    for (const auto drawLayer : {drawTruePath, drawRunPrediction, drawRunPaddles, drawRunMarkers})
        std::ranges::for_each(contexts, drawLayer);

    for (const RunContext& context : contexts) {
        const CourtRenderContext& court = context.court;
        if (context.hasLanding() && court.options.isOverlayVisible(overlay::landing))
            builder.drawMarker(court.camera({court.analysis->targetX, court.analysis->landing->y}),
                               landingMarkerStyle, 10);
        builder.drawCircle(context.getBallCenter(),
                           court.getBallRadius() + builder.convertToPixels(context.isBaseline ? 5 : 1),
                           {context.getColorRole()}, context.isBaseline ? 2.5 : 0);
    }
}

} // namespace ponglab::pong
