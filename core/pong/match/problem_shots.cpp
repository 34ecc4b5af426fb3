#include "core/pong/match/problem_shots.h"

#include "core/base/axis_step.h"
#include "core/base/text.h"
#include "core/pong/rules/court.h"

namespace ponglab::pong {

namespace {

int generateIndex(PcgGenerator& generator, double choiceCount)
{
    return static_cast<int>(generator.generateUniformSample() * choiceCount);
}

/// Returns a random y in one of the two court copies that are `bounceCount` bounces away.
double generateUnfoldedY(PcgGenerator& generator, Interval ballYRange, int bounceCount)
{
    const double courtCopyIndex = generateIndex(generator, 2) == 0 ? bounceCount : -bounceCount;
    return ballYRange.min + ballYRange.getLength() * (courtCopyIndex + generator.generateUniformSample());
}

bool isSuitableShot(const Ball& ball, const Settings& settings, int bounceCount)
{
    const Interval ballYRange = getBallYRange(settings);
    const Landing landing = computeLanding(ball, settings).value_or(Landing{});
    const Interval interiorYRange{ballYRange.min + ballYRange.getLength() / 50,
                                  ballYRange.max - ballYRange.getLength() / 50};
    return landing.bounceCount == bounceCount && ball.velocity.y != 0 && std::abs(ball.velocity.y) < 1000 &&
           interiorYRange.containsValue(landing.y) && interiorYRange.containsValue(ball.position.y);
}

std::optional<Ball> generateIntegerShot(PcgGenerator& generator, const Settings& settings, int bounceCount,
                                        NumberKind numberKind)
{
    const Interval ballYRange = getBallYRange(settings);
    const double contactX = getContactX(settings, Side::Right);
    const double paddleDistance = contactX - getContactX(settings, Side::Left);
    const bool needsFraction = numberKind == NumberKind::Fractions;
    const double step = std::max(1.0, computeGridStep(settings));
    for (int attempt = 0; attempt < 400; ++attempt) {
        // Later attempts allow a faster ball, which a long court needs for an integer `vy`.
        const int extraSpeedCount = attempt / 20;
        const double vx =
            (needsFraction ? 2 : 1) + generateIndex(generator, (needsFraction ? 6 : 3) + extraSpeedCount);
        const double distance =
            step * std::floor(paddleDistance * (0.45 + 0.55 * generator.generateUniformSample()) / step);
        const double y =
            roundToStep(ballYRange.min + ballYRange.getLength() * generator.generateUniformSample(), step);
        if (distance <= vx || (std::fmod(distance, vx) != 0) != needsFraction)
            continue;
        const Ball ball{
            {roundToSignificantDigits(contactX - distance, 12), y},
            {vx, std::round((generateUnfoldedY(generator, ballYRange, bounceCount) - y) * vx / distance)}};
        if (isSuitableShot(ball, settings, bounceCount) &&
            (!needsFraction || std::fmod(ball.velocity.y, vx) != 0))
            return ball;
    }
    return std::nullopt;
}

Ball generateDecimalShot(PcgGenerator& generator, const Settings& settings, int bounceCount)
{
    const Interval ballYRange = getBallYRange(settings);
    const double step = computeGridStep(settings);
    const double contactX = getContactX(settings, Side::Right);
    const double paddleDistance = contactX - getContactX(settings, Side::Left);

    // A small court may have no valid shot at a coarse `roundingUnit`, so each iteration divides
    // `roundingUnit` by 10.
    Ball ball;
    // NOLINTNEXTLINE(bugprone-float-loop-counter): the bound is only a cutoff, so rounding does not matter.
    for (double roundingUnit = step / 10; roundingUnit > step / 1e9; roundingUnit /= 10) {
        for (int attempt = 0; attempt < 200; ++attempt) {
            const double horizontalDistance =
                std::min(paddleDistance,
                         10 * roundingUnit *
                             std::floor(paddleDistance * (0.55 + 0.45 * generator.generateUniformSample()) /
                                        (10 * roundingUnit)));
            const double vx = step / 10 * std::array{1, 2, 2, 5}[generateIndex(generator, 4)];
            const double y =
                roundToStep(ballYRange.min + ballYRange.getLength() * generator.generateUniformSample(),
                            10 * roundingUnit);
            const double unfoldedY = generateUnfoldedY(generator, ballYRange, bounceCount);
            if (horizontalDistance <= 0)
                continue;
            ball = {{roundToSignificantDigits(contactX - horizontalDistance, 12), ballYRange.clampValue(y)},
                    {vx, roundToStep((unfoldedY - y) * vx / horizontalDistance,
                                     bounceCount == 0 ? roundingUnit / 2 : roundingUnit)}};
            if (isSuitableShot(ball, settings, bounceCount))
                return ball;
        }
    }
    return {ball.position, {ball.velocity.x, 0}};
}

} // namespace

double computeGridStep(const Settings& settings)
{
    // A small court has a line at each integer, so that a student can count squares.
    const double minStep = std::max(settings.court.height / 10.5, settings.court.width / 20.5);
    return computeAxisStep(minStep <= 1.6 ? std::min(1.0, minStep) : minStep);
}

Placement generateProblemShot(const Settings& settings, int shotIndex, int bounceCount, NumberKind numberKind)
{
    PcgGenerator generator(mixBits(settings.seed) + shotIndex);
    const std::optional<Ball> ball = generateIntegerShot(generator, settings, bounceCount, numberKind);
    const double paddleY = getBallYRange(settings).getMidpoint();
    return {ball ? *ball : generateDecimalShot(generator, settings, bounceCount), {{paddleY, paddleY}}};
}

} // namespace ponglab::pong
