#include "app/pong/court_drawing.h"
#include "app/pong/rounded_shot_terms.h"
#include "app/render/decimals.h"

#include <map>

// The guesses are a dot plot along the paddle's line: each is one dot, and dots that would overlap form a row
// that extends into the court.

namespace ponglab::pong {
namespace {

constexpr std::size_t maxGuessLabelCount = 5;
constexpr qsizetype maxLabelNameCount = 3;
/// `dotDiameter` is in logical pixels.
constexpr double dotDiameter = 10;

/// The guesses that have one value.
struct GuessGroup {
    double value = 0;
    int count = 0;
    QStringList names{};
    /// `isVisible` is false if `value` is beyond the drawn court copies. `y` is then just past their edge.
    bool isVisible = true;
    double y = 0;
    /// `error` is set once the landing is revealed.
    std::optional<double> error{};
    /// The column of each dot, counted from the paddle's line.
    std::vector<int> columns{};
};

std::vector<GuessGroup> groupGuesses(const CourtRenderContext& context)
{
    std::optional<FormulaTerm> answer;
    if (const std::optional<Ball> ball = getRevealedBall(context.options);
        ball && computeLanding(*ball, context.settings))
        answer = computeRoundedShotTerms(analyzeSimulatedShot(*ball, context.settings)).landingY;

    std::map<double, GuessGroup> groupByValue;
    for (const TypedAnswer& guess : context.courtOptions.guesses) {
        GuessGroup& group =
            groupByValue.try_emplace(roundToDecimals(guess.value, 9), guess.value).first->second;
        ++group.count;
        if (!guess.name.empty())
            group.names << convertToQString(guess.name);
    }
    std::vector<GuessGroup> groups;
    for (auto& [value, group] : groupByValue) {
        group.isVisible =
            context.unfoldTransform.ballYRange.containsValue(group.value) ||
            (context.unfoldTransform.isUnfolded() && context.unfoldedYRange.containsValue(group.value));
        group.y = context.unfoldTransform(context.unfoldedYRange.clampValue(group.value));
        if (!group.isVisible)
            group.y += std::copysign(context.builder.convertToPixels(dotDiameter) / context.camera.zoom.y(),
                                     group.value - group.y) *
                       1.01;
        if (answer)
            group.error = computeGuessError(group.value, answer->value, answer->isRounded);
        groups.push_back(group);
    }
    // The correct guesses come first, and then the most common ones.
    std::ranges::stable_sort(groups, std::greater(), [](const GuessGroup& group) {
        return std::pair(group.error == 0.0, group.count);
    });
    return groups;
}

/// Gives each dot the first column in which no other dot is within `minDistance` of its `y`. Returns the
/// number of columns.
int assignDotColumns(std::vector<GuessGroup>& groups, double minDistance)
{
    std::vector<std::vector<double>> ysByColumn;
    for (GuessGroup& group : groups) {
        const auto isNear = [&](double y) { return std::abs(y - group.y) < minDistance; };
        for (int column = 0; std::ssize(group.columns) < group.count; ++column) {
            if (column == std::ssize(ysByColumn))
                ysByColumn.emplace_back();
            if (std::ranges::none_of(ysByColumn[column], isNear)) {
                ysByColumn[column].push_back(group.y);
                group.columns.push_back(column);
            }
        }
    }
    return static_cast<int>(ysByColumn.size());
}

QString formatGuessLabel(const CourtRenderContext& context, const GuessGroup& group)
{
    const Interval ballYRange = context.unfoldTransform.ballYRange;
    const double foldError =
        computeLengthErrorBound(group.value, ballYRange) * (1 + ballYRange.max / ballYRange.getLength());
    // A click beyond a wall gives an end of `ballYRange`, which may contain floating-point error.
    const bool isOnWall = group.value == ballYRange.min || group.value == ballYRange.max;
    QString text = formatExactNumber(isOnWall ? removeRoundingError(group.value, foldError) : group.value);
    if (!group.names.isEmpty())
        text = translateToQString(
            "{name}: {y}",
            {{"name", group.names.mid(0, maxLabelNameCount).join(", ") +
                          (group.count > std::min(group.names.size(), maxLabelNameCount) ? "…" : "")},
             {"y", text}});
    if (group.error == 0.0)
        text += " ✓";
    else if (group.error && group.isVisible && !ballYRange.containsValue(group.value))
        text = translateToQString("{guess} folds to {folded}",
                                  {{"guess", text},
                                   {"folded", formatExactNumber(removeRoundingError(
                                                  foldCoordinate(group.value, ballYRange), foldError))}});
    if (!group.isVisible)
        text += (group.value > ballYRange.max) == (context.camera.zoom.y() < 0) ? " ↑" : " ↓";
    return isolateNumbers(text);
}

} // namespace

void drawGuesses(const CourtRenderContext& context)
{
    const Side side = context.courtOptions.guessSide;
    const double x = getContactX(context.settings, side);
    const Interval ballYRange = context.unfoldTransform.ballYRange;
    SceneBuilder& builder = context.builder;
    if (context.options.hidesAnswer && !context.courtOptions.isWorksheet &&
        !context.courtOptions.guidedSolution)
        builder.drawLine(context.camera({x, ballYRange.min}), context.camera({x, ballYRange.max}),
                         {ColorRole::Guess}, 2, DashStyle::Dotted);
    if (context.courtOptions.guesses.empty())
        return;

    std::vector<GuessGroup> groups = groupGuesses(context);
    const double diameter = builder.convertToPixels(dotDiameter);
    const int columnCount = assignDotColumns(groups, diameter / std::abs(context.camera.zoom.y()));
    const double spacing = std::min(1.15 * diameter, 0.6 * context.getCourtRect().width() / columnCount);
    const double radius = std::max(spacing / 2.3, builder.convertToPixels(2));
    const auto getDotCenter = [&](const GuessGroup& group, int column) {
        return context.camera({x, group.y}) - QPointF(getDirectionSign(side) * (column + 1) * spacing, 0);
    };
    const auto getColorRole = [](const GuessGroup& group) {
        return group.error == 0.0 ? ColorRole::Landing : ColorRole::Guess;
    };

    for (const GuessGroup& group : groups) {
        if (group.isVisible && !ballYRange.containsValue(group.value))
            builder.drawLine(context.camera({x, group.y}),
                             context.camera({x, foldCoordinate(group.value, ballYRange)}), {ColorRole::Guess},
                             1.5, DashStyle::Dotted);
        for (const int column : group.columns) {
            const QPointF center = getDotCenter(group, column);
            builder.drawCircle(center, radius, {getColorRole(group)});
            builder.reserveRect({center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)});
        }
    }
    for (const GuessGroup& group : std::span(groups).first(std::min(groups.size(), maxGuessLabelCount))) {
        // Among many values, a label for one wrong guess would be arbitrary.
        if (groups.size() > maxGuessLabelCount && group.count == 1 && group.error != 0.0)
            break;
        const QPointF rowEnd = getDotCenter(group, group.columns.back());
        builder.drawLabel(
            rowEnd,
            {{rowEnd - QPointF(getDirectionSign(side) * (radius + builder.convertToPixels(4)), 0),
              side == Side::Left ? TextAlignment::Left : TextAlignment::Right}},
            formatGuessLabel(context, group), getColorRole(group));
    }
}

} // namespace ponglab::pong
