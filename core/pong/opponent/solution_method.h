#pragma once

#include "core/pong/opponent/predictors.h"

#include <utility>

namespace ponglab::pong {

/// A way to compute a landing by hand.
enum class SolutionMethod { PaddlePredictor, Fold, WallByWall, WallPoint, Reflection };

struct SolutionMethodDescriptor {
    std::string_view name;
    std::string_view label;
};

/// `solutionMethods` is indexed by `SolutionMethod`.
inline constexpr std::array solutionMethods = {
    SolutionMethodDescriptor{"own", markForTranslation("As this paddle does")},
    SolutionMethodDescriptor{"fold", markForTranslation("By folding")},
    SolutionMethodDescriptor{"wall-by-wall", markForTranslation("Wall by wall")},
    SolutionMethodDescriptor{"wall-point", markForTranslation("By the wall point")},
    SolutionMethodDescriptor{"mirror", markForTranslation("By mirroring")},
};

[[nodiscard]] constexpr const SolutionMethodDescriptor& getSolutionMethodInfo(SolutionMethod method)
{
    return solutionMethods[std::to_underlying(method)];
}

/// Returns the method whose `SolutionMethodDescriptor::name` matches `name`. Throws `InputError` if there is
/// none.
[[nodiscard]] SolutionMethod parseSolutionMethod(std::string_view name);

/// Predicts the landing by `method`, which selects `paddlePredictor` if it is `PaddlePredictor`. Appends the
/// calculation to `steps` unless `steps` is null.
[[nodiscard]] std::optional<double> predictLandingByMethod(SolutionMethod method, const PredictorInput& input,
                                                           PredictionSteps* steps,
                                                           Predictor paddlePredictor = Predictor::Fold);

} // namespace ponglab::pong
