#pragma once

#include "core/pong/rules/ball.h"

#include <variant>
#include <vector>

// The predictors return each intermediate `result` through `recordStep()`, so a derivation that is built from
// `PredictionSteps` displays the values that the predictor computed.

namespace ponglab::pong {
namespace step {

/// `result` is the ball's current y.
struct Follow {
    double result = 0;
};

/// `result` = (`contactX` − `x`) ÷ `vx`, in ticks.
struct TimeToArrival {
    double contactX = 0;
    double x = 0;
    double vx = 0;
    double result = 0;
};

/// `result` = `y` + `vy` × `ticks`.
struct Unfold {
    double y = 0;
    double vy = 0;
    double ticks = 0;
    double result = 0;
};

/// `result` equals `Unfold::result`; no wall reflection is applied.
struct IgnoreWalls {
    double result = 0;
};

/// `result` equals `Unfold::result`, which lies within `ballYRange`.
struct NoBounce {
    Interval ballYRange;
    double result = 0;
};

/// `result` = 2 × `wallY` − `unfoldedY`.
struct Mirror {
    double wallY = 0;
    double unfoldedY = 0;
    double result = 0;
};

/// `result` = `wallY` − (`y` − `wallY`). It is reflection `number` of a shot, counted from 1, and `y` is the
/// result of the previous one, or `Unfold::result`. If `number` is 0, `y` is a prediction. If `isLast` is
/// true, `result` is the prediction.
struct Reflection {
    double wallY = 0;
    double y = 0;
    int number = 1;
    bool isLast = true;
    double result = 0;
};

/// `result` = (`unfoldedY` − `ballYRange.min`) mod (2 × `ballYRange.getLength()`).
struct Remainder {
    double unfoldedY = 0;
    Interval ballYRange;
    double result = 0;
};

struct Fold {
    double remainder = 0;
    Interval ballYRange;
    double result = 0;
};

/// `result` = `ticks` − (`wallY` − `y`) ÷ `vy`, which is the number of ticks remaining after the bounce.
struct TimeAfterBounce {
    double ticks = 0;
    double wallY = 0;
    double y = 0;
    double vy = 0;
    double result = 0;
};

/// `result` = `y` + `vy` × `ticks`, clamped to the ball's y range. The operands describe the segment after
/// the last bounce.
struct FinalSegment {
    double y = 0;
    double vy = 0;
    double ticks = 0;
    double result = 0;
};

/// `result` is the x at which `ball` reaches `wallY`: `position.x` + (`wallY` − `position.y`) × `velocity.x`
/// ÷ `velocity.y`.
struct WallIntersection {
    Ball ball;
    double wallY = 0;
    double result = 0;
};

/// `result` = `point.y` − (`contactX` − `point.x`) × `velocity.y` ÷ `velocity.x`, where `point` is the bounce
/// position and `velocity` is the velocity before the bounce.
struct LandingFromWall {
    Vec2 point;
    Vec2 velocity;
    double contactX = 0;
    double result = 0;
};

/// `result` is the y at which `ball` reaches `contactX` without a bounce: `position.y` + (`contactX` −
/// `position.x`) × `velocity.y` ÷ `velocity.x`.
struct DirectLanding {
    Ball ball;
    double contactX = 0;
    double result = 0;
};

} // namespace step

using PredictionStep =
    std::variant<step::Follow, step::TimeToArrival, step::Unfold, step::IgnoreWalls, step::NoBounce,
                 step::Mirror, step::Reflection, step::Remainder, step::Fold, step::TimeAfterBounce,
                 step::FinalSegment, step::WallIntersection, step::LandingFromWall, step::DirectLanding>;
using PredictionSteps = std::vector<PredictionStep>;

[[nodiscard]] inline double getStepResult(const PredictionStep& step)
{
    return std::visit([](const auto& alternative) { return alternative.result; }, step);
}

/// Returns `step.result`, and appends `step` to `steps` unless `steps` is null.
template <class StepType>
double recordStep(const StepType& step, PredictionSteps* steps)
{
    if (steps)
        steps->emplace_back(step);
    return step.result;
}

} // namespace ponglab::pong
