#include "core/pong/opponent/misconception.h"

#include "core/base/text.h"

namespace ponglab::pong {
namespace {

PredictionSteps computeSolutionSteps(const PredictorInput& input, bool usesRemainder)
{
    PredictionSteps steps;
    std::ignore = predictLandingByMethod(usesRemainder ? SolutionMethod::Fold : SolutionMethod::Reflection,
                                         input, &steps);
    return steps;
}

/// Returns `std::nullopt` if `misconception` does not apply to `input`.
std::optional<MistakenSolution> makeMistakenSolution(Misconception misconception, PredictorInput input,
                                                     const Landing& landing, bool usesRemainder)
{
    // Every solution starts with a `step::TimeToArrival` and a `step::Unfold`.
    constexpr std::size_t unfoldIndex = 1;
    const Interval range = input.ballYRange;
    const double u = landing.unfoldedY;
    PredictionSteps steps = computeSolutionSteps(input, usesRemainder);
    const auto replaceFoldSteps = [&](const PredictionSteps& wrongSteps) {
        steps.resize(unfoldIndex + 1);
        steps.append_range(wrongSteps);
        return MistakenSolution{misconception, steps, unfoldIndex + 1};
    };
    const auto replaceRemainder = [&](Interval modulusRange, double remainder) {
        return replaceFoldSteps({step::Remainder{u, modulusRange, remainder},
                                 step::Fold{remainder, range, range.min + remainder}});
    };

    switch (misconception) {
    case Misconception::NotFolded:
        return replaceFoldSteps({step::IgnoreWalls{u}});
    case Misconception::RemainderByHeight: {
        const Interval halfRange{range.min, range.getMidpoint()};
        return usesRemainder ? std::optional(replaceRemainder(halfRange, computeFoldRemainder(u, halfRange)))
                             : std::nullopt;
    }
    case Misconception::NegativeRemainder:
        if (!usesRemainder || u >= range.min)
            return std::nullopt;
        return replaceRemainder(range, std::fmod(u - range.min, 2 * range.getLength()));
    case Misconception::ExtraFold: {
        if (landing.bounceCount == 0)
            return std::nullopt;
        // The extra reflection is in the wall that the ball would meet next.
        const double wallY = input.ball.extrapolateState(landing.ticks, range).getNextWallY(range);
        const double y = wallY - (landing.y - wallY);
        int number = 0;
        if (auto* reflection = std::get_if<step::Reflection>(&steps.back())) {
            reflection->isLast = false;
            number = reflection->number + 1;
        }
        steps.emplace_back(step::Reflection{wallY, landing.y, number, true, y});
        return MistakenSolution{misconception, steps, steps.size() - 1};
    }
    case Misconception::DistanceAsTime:
        input.ball.velocity.x = std::copysign(1.0, input.ball.velocity.x);
        return MistakenSolution{misconception, computeSolutionSteps(input, usesRemainder), 0};
    case Misconception::LostSign:
        input.ball.velocity.y = std::abs(input.ball.velocity.y);
        return MistakenSolution{misconception, computeSolutionSteps(input, usesRemainder), unfoldIndex};
    }
    std::unreachable();
}

} // namespace

std::vector<MistakenSolution> listMistakenSolutions(const PredictorInput& input, bool usesRemainder)
{
    std::vector<MistakenSolution> solutions;
    const std::optional<Landing> landing = computeLanding(input.ball, input.ballYRange, input.contactX);
    if (!landing)
        return solutions;
    constexpr double minDifference = 0.01;
    for (const MisconceptionDescriptor& descriptor : misconceptions) {
        if (const auto solution =
                makeMistakenSolution(descriptor.misconception, input, *landing, usesRemainder);
            solution && std::abs(solution->getLandingY() - landing->y) > minDifference)
            solutions.push_back(*solution);
    }
    return solutions;
}

std::string formatMisconceptionText(std::string_view text, const PredictorInput& input)
{
    const auto formatLength = [](double length) {
        return serializeNumber(roundToSignificantDigits(length, 6));
    };
    return substitutePlaceholders(translateMarkedText(text),
                                  FormatArguments{{"height", formatLength(input.ballYRange.getLength())},
                                                  {"period", formatLength(2 * input.ballYRange.getLength())},
                                                  {"vx", formatLength(std::abs(input.ball.velocity.x))}});
}

} // namespace ponglab::pong
