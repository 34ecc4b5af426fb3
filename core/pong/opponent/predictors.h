#pragma once

#include "core/base/translation.h"
#include "core/pong/opponent/prediction_steps.h"
#include "core/pong/rules/court.h"

#include <array>
#include <limits>
#include <string_view>
#include <utility>

namespace ponglab::pong {

struct PredictorDescriptor {
    Predictor predictor;
    std::string_view name;
    /// `computeNextObservationTick()` uses `maxPredictedBounces` to decide whether to observe the ball again
    /// after a bounce.
    std::int64_t maxPredictedBounces;
};

inline constexpr std::int64_t unlimitedBounces = std::numeric_limits<std::int64_t>::max();

/// `predictors` is indexed by `Predictor`.
inline constexpr std::array predictors = {
    PredictorDescriptor{Predictor::Follow, markForTranslation("follow"), 0},
    PredictorDescriptor{Predictor::Straight, markForTranslation("straight"), 0},
    PredictorDescriptor{Predictor::OneBounce, markForTranslation("one-bounce"), 1},
    PredictorDescriptor{Predictor::Fold, markForTranslation("fold"), unlimitedBounces},
    PredictorDescriptor{Predictor::Simulate, markForTranslation("simulate"), unlimitedBounces},
    PredictorDescriptor{Predictor::Script, markForTranslation("script"), 0},
};

/// `builtInPredictors` excludes `Predictor::Script`, which must be the last element of `predictors`.
inline constexpr std::span builtInPredictors = std::span(predictors).first(predictors.size() - 1);

[[nodiscard]] constexpr const PredictorDescriptor& getPredictorInfo(Predictor predictor)
{
    return predictors[std::to_underlying(predictor)];
}

/// `Predictor::Simulate` yields no prediction for a shot with more than `maxSimulatedBounces` bounces.
inline constexpr int maxSimulatedBounces = 100'000;

struct PredictorInput {
    Ball ball;
    Interval ballYRange;
    /// `contactX` is the x of the ball's center at paddle contact, in court units.
    double contactX = 0;
};

[[nodiscard]] inline PredictorInput makePredictorInput(const Ball& ball, const Settings& settings, Side side)
{
    return {ball, getBallYRange(settings), getContactX(settings, side)};
}

/// Returns the prediction of `Predictor::Follow`, which is the current y of `ball`. Appends the calculation
/// to `steps` unless `steps` is null.
[[nodiscard]] inline double predictFollowLanding(const Ball& ball, PredictionSteps* steps = nullptr)
{
    return recordStep(step::Follow{ball.position.y}, steps);
}

/// Returns the landing y that `predictor` computes from `input`, or `std::nullopt` if it has no prediction.
/// Appends the calculation to `steps` unless `steps` is null. `predictor` must not be `Predictor::Script`.
[[nodiscard]] std::optional<double> predictLanding(Predictor predictor, const PredictorInput& input,
                                                   PredictionSteps* steps = nullptr);

/// Returns the landing y of `Predictor::Straight`, computed from the slope of the path.
/// `input.ball.velocity.x` must not be 0. Appends the calculation to `steps` unless `steps` is null.
[[nodiscard]] double predictDirectLanding(const PredictorInput& input, PredictionSteps* steps = nullptr);

/// Returns the landing y of `Predictor::OneBounce`, but computes the wall intersection first, as in "Pong
/// Extra: Making an Enemy Paddle". Returns `std::nullopt` if `input.ball` bounces more than once or does not
/// reach `input.contactX`. Appends the calculation to `steps` unless `steps` is null.
[[nodiscard]] std::optional<double> predictLandingViaWallIntersection(const PredictorInput& input,
                                                                      PredictionSteps* steps = nullptr);

inline constexpr int maxReflectionCount = 12;

/// Predicts the landing by reflecting the unfolded y in one wall for each bounce. Uses `Predictor::Fold` for
/// more than `maxReflectionCount` bounces. Appends the calculation to `steps` unless `steps` is null.
[[nodiscard]] std::optional<double> predictLandingByReflection(const PredictorInput& input,
                                                               PredictionSteps* steps);

} // namespace ponglab::pong
