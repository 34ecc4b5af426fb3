#include "app/pong/court_layout.h"

#include "app/director/presentation.h"
#include "core/base/axis_step.h"
#include "core/base/deterministic_math.h"

namespace ponglab::pong {

namespace {

constexpr int maxUncompressedCopyCount = 4;

/// Returns `ballYRange` extended by whole court copies toward the unfolded landing of `analysis` and the
/// guesses in `options`. A guess more than `maxUncompressedCopyCount` copies away is ignored. The extension
/// at each end is clamped to [`minCopyFraction`, `maxCopyCount`] copies.
Interval computeUnfoldedYRange(Interval ballYRange, const std::optional<ShotAnalysis>& analysis,
                               const RenderOptions& options)
{
    const double height = ballYRange.getLength();
    Interval requiredRange = ballYRange;
    if (analysis && analysis->landing) {
        const double endY = analysis->landing->unfoldedY;
        requiredRange = requiredRange.makeExpandedInterval(endY);
        // A guided solution measures the remainder from the start of the period that contains `endY`, so
        // `requiredRange` must include that start.
        const std::optional<GuidedSolution> solution = getActiveGuidedSolution(options);
        if (solution && solution->method != SolutionMethod::Reflection)
            requiredRange = requiredRange.makeExpandedInterval(endY - computeFoldRemainder(endY, ballYRange));
        // The first reflection is the farthest one on the other side of the court.
        else if (solution)
            requiredRange = requiredRange.makeExpandedInterval(2 * ballYRange.clampValue(endY) - endY);
    }
    if (getCourtOptions(options).showsCopies && requiredRange == ballYRange)
        requiredRange.max += height;
    for (const TypedAnswer& guess : getCourtOptions(options).guesses) {
        if (countWallCrossings(guess.value, ballYRange) <= maxUncompressedCopyCount)
            requiredRange = requiredRange.makeExpandedInterval(guess.value);
    }

    const auto computeCopyCount = [&](double overshoot) {
        constexpr double minCopyFraction = 0.22;
        return std::clamp(std::ceil(overshoot / height - 1e-9), minCopyFraction, double(maxCopyCount));
    };
    return {ballYRange.min - height * computeCopyCount(ballYRange.min - requiredRange.min),
            ballYRange.max + height * computeCopyCount(requiredRange.max - ballYRange.max)};
}

/// Zooms `layout` so that the end of the court nearer to the ball in `frame` fits `bounds`. The view is
/// centered on the landing y if the ball approaches that end, and otherwise on the launch y, but never
/// extends beyond the court.
void applyCloseUpZoom(CourtLayout& layout, const Frame& frame, const QRectF& bounds)
{
    const Settings& settings = frame.settings;
    const BallFlight& flight = frame.match.world.flight;
    const double heightToWidthRatio = std::max(1.0, bounds.height()) / std::max(1.0, bounds.width());
    const double width =
        std::min(settings.court.width,
                 std::max({settings.court.width / 7, 2.5 * getContactX(settings, Side::Left),
                           2.2 * getContactDistance(settings, Side::Right).y / heightToWidthRatio}));
    const bool isInRightHalf =
        computeBallState(frame.match.world, settings, frame.time).position.x >= settings.court.width / 2;
    const std::optional<Landing> landing = computeLanding(flight.initialState, settings);
    const bool isApproaching = landing && (flight.initialState.getReceiver() == Side::Right) == isInRightHalf;
    const double height = std::min(settings.court.height, width * heightToWidthRatio);
    const double centerY = Interval{height / 2, settings.court.height - height / 2}.clampValue(
        isApproaching ? landing->y : flight.initialState.position.y);

    layout.visibleXRange =
        isInRightHalf ? Interval{settings.court.width - width, settings.court.width} : Interval{0, width};
    layout.visibleYRange = {centerY - height / 2, centerY + height / 2};
    layout.camera =
        makeFittedCamera(bounds, width, layout.visibleYRange, settings.view.yAxis == YAxisDirection::Up);
    layout.camera.origin.rx() -= layout.visibleXRange.min * layout.camera.zoom.x();
}

} // namespace

double UnfoldTransform::operator()(double unfoldedY) const
{
    const double height = ballYRange.getLength();
    const double periodCount = std::floor((unfoldedY - ballYRange.min) / (2 * height));
    const double remainder = computeFoldRemainder(unfoldedY, ballYRange);
    const double offsetInPeriod =
        remainder <= height ? remainder : height + mirrorScale * (remainder - height);
    return ballYRange.min + periodCount * height * (1 + mirrorScale) + offsetInPeriod;
}

QRectF computeCourtArea(const Frame& frame, const RenderOptions& options, const QRectF& area)
{
    return frame.match.directorState ? director::computeGameArea(area, options) : area;
}

std::optional<ShotAnalysis> analyzeDisplayedShot(const Frame& frame, const RenderOptions& options)
{
    const std::optional<GuidedSolution> solution = getActiveGuidedSolution(options);
    return solution ? solution->analysis
                    : getCourtOptions(options).replayedShot.or_else([&] { return analyzeShot(frame); });
}

bool isYAxisCompressed(const ShotAnalysis& analysis, const RenderOptions& options)
{
    return (options.isOverlayVisible(overlay::unfolded) || getActiveGuidedSolution(options)) &&
           !options.isOverlayVisible(overlay::angles) && analysis.landing &&
           analysis.landing->bounceCount > maxUncompressedCopyCount;
}

CourtLayout computeCourtLayout(const Frame& frame, const RenderOptions& options, const QRectF& area)
{
    const Settings& settings = frame.settings;
    const std::optional<ShotAnalysis> analysis = analyzeDisplayedShot(frame, options);
    const Interval ballYRange = getBallYRange(settings);
    const bool canUnfold = options.isOverlayVisible(overlay::unfolded) || getActiveGuidedSolution(options) ||
                           getCourtOptions(options).showsCopies;
    const double unfoldProgress = canUnfold ? getCourtOptions(options).unfoldProgress : 0;
    CourtLayout layout{
        .camera = {},
        .unfoldTransform = {ballYRange, unfoldProgress > 0 ? -computeUnitVector(180 * unfoldProgress).x : -1},
        .unfoldedYRange = ballYRange,
        .visibleXRange = {0, settings.court.width},
        .visibleYRange = {0, settings.court.height}};

    const bool hasAxes = canUnfold || options.isOverlayVisible(overlay::grid);
    const QMarginsF margins = hasAxes ? QMarginsF(44, 14, 22, 26) : QMarginsF(10, 10, 10, 10);
    const QRectF bounds = computeCourtArea(frame, options, area).marginsRemoved(margins * options.scale);
    if (options.isOverlayVisible(overlay::closeUp) && !canUnfold) {
        applyCloseUpZoom(layout, frame, bounds);
        return layout;
    }

    Interval yRange = layout.visibleYRange;
    if (layout.unfoldTransform.isUnfolded()) {
        layout.unfoldedYRange = computeUnfoldedYRange(ballYRange, analysis, options);
        for (int wallIndex = -maxCopyCount; wallIndex <= maxCopyCount + 1; ++wallIndex)
            yRange = yRange.makeExpandedInterval(layout.unfoldTransform(
                layout.unfoldedYRange.clampValue(ballYRange.min + wallIndex * ballYRange.getLength())));
    }
    const double foldedWidth = makeFittedCamera(bounds, settings.court.width, layout.visibleYRange).zoom.x() *
                               settings.court.width / std::max(1.0, bounds.width());
    layout.camera =
        makeFittedCamera(bounds, settings.court.width, yRange, settings.view.yAxis == YAxisDirection::Up,
                         analysis && isYAxisCompressed(*analysis, options) ? 0.66 * foldedWidth : 0);
    return layout;
}

double computeVelocityArrowScale(const Settings& settings)
{
    return computeAxisStep(settings.court.width / 9 / settings.ball.serveSpeed);
}

std::array<Vec2, 4> computeDragHandlePositions(const Placement& placement, const Settings& settings)
{
    return {placement.ball.position,
            placement.ball.computeUnfoldedPosition(computeVelocityArrowScale(settings)),
            Vec2{getPaddleX(settings, Side::Left), placement.paddleYs[Side::Left]},
            Vec2{getPaddleX(settings, Side::Right), placement.paddleYs[Side::Right]}};
}

} // namespace ponglab::pong
