#include "app/pong/court_drawing.h"
#include "app/pong/derivation.h"
#include "app/pong/rounded_shot_terms.h"
#include "app/render/decimals.h"

#include <functional>

namespace ponglab::pong {
namespace {

/// Formats `line.answer` as an equation for the variable `name`, such as "u ≈ 73.33".
QString formatResultEquation(const QString& name, const DerivationLine& line)
{
    return name + getRelationSymbol(line.isAnswerRounded) + line.answerText;
}

/// A `PredictionStep` visitor that draws one step on the court. If `isAsked` is true, the step's result is
/// omitted.
struct SolutionStepPainter {
    const CourtRenderContext& context;
    const ShotAnalysis& analysis;
    const DerivationLine& line;
    /// `drawGuidedSolution()` calls the `deferredLabels` after it visits the steps, so that a later step's
    /// lines do not cover them.
    std::vector<std::function<void()>>& deferredLabels;
    bool isAsked = false;
    /// To limit the number of labels, an answered `step::TimeAfterBounce` is labeled only if `isRecent` is
    /// true.
    bool isRecent = false;
    bool isUnfolding = false;

    void operator()(const step::TimeToArrival& step) const
    {
        const QPointF from = context.camera(analysis.ball.position);
        const QPointF to = context.camera({step.contactX, analysis.ball.position.y});
        context.builder.drawArrow(from, to, isAsked ? ColorRole::Guess : ColorRole::Muted,
                                  isAsked ? 2.5 : 1.5);
        if (context.unfoldTransform.isUnfolded())
            return;
        const QString text =
            isAsked
                ? "t = ?"
                : adjustRelationSymbol(translateToQString("t = {ticks} ticks", {{"ticks", line.answerText}}),
                                       line.isAnswerRounded);
        // If it fits, the label is on the side of the arrow that the ball moves away from.
        const QPointF midpoint = (from + to) / 2;
        const double ballDirection = context.camera(analysis.ball.computeUnfoldedPosition(1)).y() - from.y();
        const QPointF position =
            midpoint - QPointF(0, std::copysign(context.builder.convertToPixels(11), ballDirection));
        if (context.getCourtRect().contains(position))
            addDeferredLabel(midpoint, {position, TextAlignment::Center}, text, ColorRole::Text);
        else
            addPointLabel(midpoint, text, ColorRole::Text);
    }

    void operator()(const step::Unfold& step) const
    {
        if (isAsked)
            return drawQuestionAtPaddle("u");
        // Drawing the path to `step.result` through folded or partly folded copies would reveal the landing,
        // which a later question asks for.
        if (!analysis.ballYRange.containsValue(step.result) &&
            (!context.unfoldTransform.isUnfolded() ||
             (isUnfolding && context.courtOptions.unfoldProgress < 1)))
            return;
        const bool isTruncated = !context.unfoldedYRange.containsValue(step.result);
        const double endTime = isTruncated ? analysis.computeBounceTime(maxCopyCount + 1) : step.ticks;
        drawBallPath(context, analysis, {0, endTime}, context.unfoldTransform, {{ColorRole::Guess}});
        const double y = context.unfoldTransform(context.unfoldedYRange.clampValue(step.result));
        if (!context.unfoldTransform.isUnfolded() || context.courtOptions.unfoldProgress == 1)
            addPaddleLabel(y, formatResultEquation("u", line), ColorRole::Guess);
        if (!isTruncated)
            context.builder.drawMarker(context.camera({analysis.targetX, y}),
                                       {ColorRole::Guess, MarkerSymbol::Dot});
    }

    void operator()(const step::Remainder& step) const
    {
        const double startY = step.unfoldedY - step.result;
        if (context.courtOptions.unfoldProgress < 1 || !context.unfoldedYRange.containsValue(step.unfoldedY))
            return;
        const double period = 2 * step.ballYRange.getLength();
        if (const int periodCount = isAsked ? 1 : qRound((startY - step.ballYRange.min) / period);
            periodCount != 0) {
            const Interval fullPeriodsRange =
                Interval{step.ballYRange.min, step.ballYRange.min}.makeExpandedInterval(
                    step.ballYRange.min +
                    (isAsked && startY < step.ballYRange.min ? -1 : periodCount) * period);
            drawBracket({context.unfoldedYRange.clampValue(fullPeriodsRange.min),
                         context.unfoldedYRange.clampValue(fullPeriodsRange.max)},
                        11, ColorRole::Muted,
                        isAsked ? translateToQString("round trip {period}",
                                                     {{"period", formatCourtLength(period, step.ballYRange)}})
                                : formatNumber(periodCount, 0) + " × " +
                                      formatCourtLength(period, step.ballYRange));
        }
        if (!isAsked)
            drawBracket({startY, step.unfoldedY}, 18, ColorRole::Aim, formatResultEquation("r", line));
    }

    void operator()(const step::TimeAfterBounce& step) const
    {
        const double time = analysis.landing->ticks - step.result;
        const QPointF wallPoint = context.camera({analysis.ball.computeUnfoldedPosition(time).x, step.wallY});
        if (isAsked) {
            context.builder.drawCircle(wallPoint, context.builder.convertToPixels(7), {ColorRole::Guess}, 2);
            return addPointLabel(wallPoint, translateToQString("? to go"), ColorRole::Text);
        }
        drawBallPath(context, analysis, {0, time}, context.unfoldTransform, {{ColorRole::Prediction}});
        context.builder.drawCircle(wallPoint, context.builder.convertToPixels(5), {ColorRole::Prediction});
        if (isRecent)
            addPointLabel(
                wallPoint,
                translateToQString("{ticks} to go",
                                   {{"ticks", formatInlineTerm({.text = line.answerText,
                                                                .isRounded = line.isAnswerRounded})}}),
                ColorRole::Prediction);
    }

    void operator()(const step::WallIntersection& step) const
    {
        if (isAsked) {
            context.builder.drawLine(context.camera({0, step.wallY}),
                                     context.camera({context.settings.court.width, step.wallY}),
                                     {ColorRole::Guess, 0.5}, 7);
            return addPointLabel(context.camera({(step.ball.position.x + analysis.targetX) / 2, step.wallY}),
                                 "x₂ = ?", ColorRole::Text);
        }
        const QPointF wallPoint = context.camera({step.result, step.wallY});
        context.builder.drawLine(context.camera(step.ball.position), wallPoint, {ColorRole::Prediction}, 2.5);
        context.builder.drawCircle(wallPoint, context.builder.convertToPixels(5), {ColorRole::Prediction});
        addPointLabel(wallPoint, formatResultEquation("x₂", line), ColorRole::Prediction);
    }

    void operator()(const step::LandingFromWall& step) const { drawPrediction(step.result, step.point); }
    void operator()(const step::DirectLanding& step) const
    {
        drawPrediction(step.result, step.ball.position);
    }
    void operator()(const step::Follow& step) const { drawPrediction(step.result, analysis.ball.position); }
    void operator()(const step::IgnoreWalls& step) const
    {
        drawPrediction(step.result, analysis.ball.position);
    }
    void operator()(const step::NoBounce& step) const { drawPrediction(step.result, analysis.ball.position); }
    void operator()(const step::Fold& step) const { drawPrediction(step.result); }
    void operator()(const step::FinalSegment& step) const { drawPrediction(step.result); }

    void operator()(const step::Mirror& step) const
    {
        // A `step.result` outside `analysis.ballYRange` is an intermediate value, not a prediction.
        if (!analysis.ballYRange.containsValue(step.result))
            return isAsked ? drawQuestionAtPaddle("w")
                           : addPaddleLabel(step.result, formatResultEquation("w", line), ColorRole::Guess);
        drawPrediction(
            step.result,
            analysis.ball.extrapolateState(analysis.computeBounceTime(1), analysis.ballYRange).position);
        if (!isAsked)
            drawBallPath(context, analysis, {0, analysis.computeBounceTime(1)}, {analysis.ballYRange},
                         {{ColorRole::Prediction}});
    }

    void operator()(const step::Reflection& step) const
    {
        const bool isFullyUnfolded =
            context.unfoldTransform.isUnfolded() && context.courtOptions.unfoldProgress == 1;
        if (isAsked) {
            context.builder.drawLine(context.camera({0, step.wallY}),
                                     context.camera({context.settings.court.width, step.wallY}),
                                     {ColorRole::Guess, 0.5}, 7);
            // The bracket measures how far the height is past the wall.
            if (isFullyUnfolded && context.unfoldedYRange.containsValue(step.y))
                drawBracket(
                    Interval{step.wallY, step.wallY}.makeExpandedInterval(step.y), 11, ColorRole::Aim,
                    translateToQString("{distance} past the wall",
                                       {{"distance", formatExactNumber(std::abs(step.y - step.wallY))}}));
        } else if (step.isLast) {
            drawPrediction(step.result);
        } else if (isFullyUnfolded && isRecent && context.unfoldedYRange.containsValue(step.result)) {
            addPaddleLabel(step.result, line.answerText, ColorRole::Guess);
            context.builder.drawMarker(context.camera({analysis.targetX, step.result}),
                                       {ColorRole::Guess, MarkerSymbol::Ring});
        }
    }

    void addPointLabel(QPointF position, const QString& text, ColorRole colorRole) const
    {
        const double inwardSign = position.y() < context.getCourtRect().center().y() ? 1 : -1;
        addDeferredLabel(
            position,
            {position + QPointF(0, inwardSign * context.builder.convertToPixels(14)), TextAlignment::Center},
            text, colorRole);
    }

    void addDeferredLabel(QPointF anchor, SceneBuilder::LabelAnchor labelPosition, const QString& text,
                          ColorRole colorRole) const
    {
        deferredLabels.emplace_back(
            [=, &builder = context.builder] { builder.drawLabel(anchor, {labelPosition}, text, colorRole); });
    }

    void addPaddleLabel(double y, const QString& text, ColorRole colorRole) const
    {
        deferredLabels.emplace_back([=, &renderContext = context, side = analysis.side] {
            renderContext.drawPaddleLabel(side, y, text, colorRole);
        });
    }

    void drawQuestionAtPaddle(const QString& symbol) const
    {
        context.builder.drawLine(context.camera({analysis.targetX, analysis.ballYRange.min}),
                                 context.camera({analysis.targetX, analysis.ballYRange.max}),
                                 {ColorRole::Guess}, 2, DashStyle::Dotted);
        addPaddleLabel(analysis.ballYRange.getMidpoint(), symbol + " = ?", ColorRole::Text);
    }

    /// Draws a bracket in `colorRole` that spans `yRange`, in unfolded coordinates, and labels it with
    /// `text`. The bracket is `inset` logical pixels beyond `analysis.targetX`.
    void drawBracket(Interval yRange, double inset, ColorRole colorRole, const QString& text) const
    {
        const auto computePixelPosition = [&](double y) {
            return context.camera({analysis.targetX, context.unfoldTransform(y)}) +
                   QPointF(getDirectionSign(analysis.side) * context.builder.convertToPixels(inset), 0);
        };
        const QPointF capOffset(context.builder.convertToPixels(4), 0);
        context.builder.drawLine(computePixelPosition(yRange.min), computePixelPosition(yRange.max),
                                 {colorRole}, colorRole == ColorRole::Muted ? 2 : 4);
        for (const double endY : {yRange.min, yRange.max})
            context.builder.drawLine(computePixelPosition(endY) - capOffset,
                                     computePixelPosition(endY) + capOffset, {colorRole}, 2);
        addPaddleLabel(context.unfoldTransform(yRange.getMidpoint()), text, colorRole);
    }

    /// Draws a marker at the predicted `y`, and a straight line to it that starts at `from`. Draws the folded
    /// path instead of the line if `from` is unset. If `isAsked` is true, draws only the question.
    void drawPrediction(double y, std::optional<Vec2> from = {}) const
    {
        if (isAsked)
            return drawQuestionAtPaddle("p");
        if (from)
            context.builder.drawLine(context.camera(*from), context.camera({analysis.targetX, y}),
                                     {ColorRole::Prediction}, 2.5);
        else
            drawBallPath(context, analysis, {0, analysis.landing->ticks}, {analysis.ballYRange},
                         {{ColorRole::Prediction}});
        addPaddleLabel(y, formatResultEquation("p", line), ColorRole::Prediction);
        context.builder.drawMarker(context.camera({analysis.targetX, y}), predictionMarkerStyle, 7);
    }
};

/// Draws the aim error of `decision` at `analysis.targetX` in `context`. `lines[0]` is the error line and
/// `lines[1]` is the aim line. `answeredCount` is the number of answered `lines`.
void drawAimError(const CourtRenderContext& context, const ShotAnalysis& analysis,
                  const OpponentDecision& decision, std::span<const DerivationLine> lines, int answeredCount)
{
    const QPointF aimPoint = context.camera({analysis.targetX, decision.getAim()});
    drawAimErrorRange(context, analysis.targetX, decision);
    if (answeredCount == 0)
        return context.drawPaddleLabel(analysis.side, decision.prediction + decision.maxError, "e = ?",
                                       ColorRole::Text);

    context.builder.drawLine(context.camera({analysis.targetX, decision.prediction}), aimPoint,
                             {ColorRole::Aim}, 4);
    context.drawPaddleLabel(analysis.side, decision.getAim(),
                            answeredCount == 1 ? formatResultEquation("e", lines[0])
                                               : formatResultEquation("a", lines[1]),
                            ColorRole::Aim);
    if (answeredCount > 1)
        context.builder.drawMarker(aimPoint, aimMarkerStyle, 7);
}

} // namespace

void drawGuidedSolution(const CourtRenderContext& context)
{
    const std::optional<GuidedSolution> solution = getActiveGuidedSolution(context.options);
    if (!solution)
        return;

    const PredictionSteps steps = solution->computeSteps().steps;
    const auto stepCount = static_cast<int>(steps.size());
    const bool isUnfolding = solution->needsCourtCopies();
    std::vector<DerivationLine> lines = buildDerivation(*solution).lines;
    std::erase_if(lines, [](const DerivationLine& line) { return line.question.isEmpty(); });
    std::vector<std::function<void()>> deferredLabels;
    for (int index = 0; index < stepCount && index <= solution->answeredCount; ++index)
        std::visit(SolutionStepPainter{context, solution->analysis, lines[index], deferredLabels,
                                       index == solution->answeredCount, index + 3 >= solution->answeredCount,
                                       isUnfolding},
                   steps[index]);
    for (const auto& drawLabel : deferredLabels)
        drawLabel();
    if (const std::optional<OpponentDecision> decision = solution->findDecisionWithAimError();
        decision && solution->answeredCount >= stepCount)
        drawAimError(context, solution->analysis, *decision, std::span(lines).subspan(stepCount),
                     solution->answeredCount - stepCount);
}

} // namespace ponglab::pong
