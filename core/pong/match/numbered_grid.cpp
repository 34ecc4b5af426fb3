#include "core/pong/match/numbered_grid.h"

#include "core/base/axis_step.h"
#include "core/base/fraction.h"

namespace ponglab::pong {

Vec2 convertGradientToVelocity(double gradient)
{
    constexpr int maxComponent = 100;
    const std::optional<Fraction> fraction = findFraction(gradient, maxComponent);
    if (!fraction || std::abs(fraction->numerator) > maxComponent)
        return {1, gradient};
    return {double(fraction->denominator), double(fraction->numerator)};
}

Settings applyNumberedGrid(Settings settings, const NumberedGrid& grid)
{
    // `margin` is the distance from each paddle's face to the end of the court.
    const double margin = std::max(1.0, computeAxisStep(grid.width / 25));
    settings.court = {.width = grid.width + margin,
                      .height = grid.height,
                      .wallThickness = 0,
                      .paddleInset = 0.75 * margin,
                      .paddleWidth = 0.5 * margin};
    settings.ball = {
        .size = 0, .shape = BallShape::Round, .serveSpeed = margin / 2, .speedGain = 0, .maxSpeed = margin};
    settings.rules.contactMode = ContactMode::Swept;
    settings.view.yAxis = grid.yAxis;
    for (SideSettings* player : {&settings.left, &settings.right}) {
        player->paddleHeight = std::round(grid.height / 4);
        player->speed = std::ceil(grid.height / 10);
    }
    settings.startPlacement = {grid.shot, {{grid.height / 2, grid.height / 2}}};
    return settings;
}

} // namespace ponglab::pong
