#include "core/pong/opponent/solution_method.h"

#include "core/base/text.h"

namespace ponglab::pong {

SolutionMethod parseSolutionMethod(std::string_view name)
{
    std::array<std::string_view, solutionMethods.size()> names;
    std::ranges::transform(solutionMethods, names.begin(), &SolutionMethodDescriptor::name);
    return SolutionMethod(parseChoice(name, names));
}

std::optional<double> predictLandingByMethod(SolutionMethod method, const PredictorInput& input,
                                             PredictionSteps* steps, Predictor paddlePredictor)
{
    switch (method) {
    case SolutionMethod::PaddlePredictor:
        return predictLanding(paddlePredictor, input, steps);
    case SolutionMethod::Fold:
        return predictLanding(Predictor::Fold, input, steps);
    case SolutionMethod::WallByWall:
        return predictLanding(Predictor::Simulate, input, steps);
    case SolutionMethod::WallPoint:
        return predictLandingViaWallIntersection(input, steps);
    case SolutionMethod::Reflection:
        return predictLandingByReflection(input, steps);
    }
    std::unreachable();
}

} // namespace ponglab::pong
