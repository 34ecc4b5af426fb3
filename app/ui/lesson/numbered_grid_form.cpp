#include "app/ui/lesson/numbered_grid_form.h"

#include "app/base/arithmetic_parser.h"
#include "app/pong/court_render_options.h"
#include "app/render/decimals.h"
#include "app/ui/document/presentation_model.h"
#include "core/base/text.h"
#include "core/pong/match/parameters.h"

namespace ponglab {
namespace {

double parseFormField(const Message& label, const QString& text, Interval allowedRange,
                      bool requiresInteger = false)
{
    return runWithErrorContext(label, [&] {
        return parseNumber(
            serializeNumber(evaluateArithmetic(normalizeArithmeticText(text), getUserDecimalSeparator())),
            allowedRange, requiresInteger);
    });
}

} // namespace

ParseResult<pong::NumberedGrid> NumberedGridForm::parseGrid() const
{
    return catchInputError([this] {
        pong::NumberedGrid grid{parseFormField(makeMessage("Width"), m_width, pong::gridWidthRange, true),
                                parseFormField(makeMessage("Height"), m_height, pong::gridHeightRange, true),
                                m_isYUp ? pong::YAxisDirection::Up : pong::YAxisDirection::Down};
        grid.shot.position = {parseFormField(makeMessage("Start"), m_startX, {0, grid.width - 1}),
                              parseFormField(makeMessage("Start"), m_startY, {0, grid.height})};
        grid.shot.velocity = m_usesGradient
                                 ? pong::convertGradientToVelocity(
                                       parseFormField(makeMessage("Gradient"), m_gradient, {-100, 100}))
                                 : Vec2{parseFormField(makeMessage("Velocity"), m_velocityX, {0.1, 100}),
                                        parseFormField(makeMessage("Velocity"), m_velocityY, {-100, 100})};
        return grid;
    });
}

QString NumberedGridForm::getSummary() const
{
    const ParseResult<pong::NumberedGrid> grid = parseGrid();
    if (!grid)
        return convertToQString(describeException(grid.error()));
    const pong::Landing landing = computeLanding(grid->shot, Interval{0, grid->height}, grid->width).value();
    return translatePluralToQString(
        "It moves ({vx}, {vy}) on each tick, and lands at ({x}, {y}) after {count} bounce.",
        "It moves ({vx}, {vy}) on each tick, and lands at ({x}, {y}) after {count} bounces.",
        landing.bounceCount,
        {{"vx", formatExactNumber(grid->shot.velocity.x)},
         {"vy", formatExactNumber(grid->shot.velocity.y)},
         {"x", formatExactNumber(grid->width)},
         {"y", findFraction(landing.y, maxDisplayDenominator) ? formatExactNumber(landing.y)
                                                              : formatNumber(landing.y, 2)}});
}

void NumberedGridForm::applyForm()
{
    const ParseResult<pong::NumberedGrid> grid = parseGrid();
    const AnySettings settings = m_document->getState().getPersistentSettings();
    const pong::Settings* pongSettings = settings.getGameSettings<pong::Game>();
    if (!grid || !pongSettings)
        return;
    const pong::Settings gridSettings = applyNumberedGrid(*pongSettings, *grid);
    m_document->changeSettings(mergeAssignments(diffSettings(settings, gridSettings),
                                                serializePlacement(*gridSettings.startPlacement)));
    m_document->getPresentationModel().setOverlayVisible(std::string(pong::overlay::grid.name), true);
}

} // namespace ponglab
