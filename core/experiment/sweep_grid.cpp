#include "core/experiment/sweep_grid.h"

#include "core/base/text.h"

namespace ponglab {
namespace {

std::vector<std::string> expandValueRange(const Parameter& parameter, std::string_view range)
{
    const std::vector<std::string_view> parts = splitAndTrimText(range, ':');
    if (parameter.isChoice())
        throw InputError(makeMessage(
            "found the range {text}, but a choice needs a list, such as {first},{second}",
            {{"text", quoteText(range)}, {"first", parameter.choices[0]}, {"second", parameter.choices[1]}}));
    if (parts.size() != 3)
        throw InputError(makeMessage("found {text}, but a range must be FROM:TO:STEP, such as 0:0.3:0.05",
                                     {{"text", quoteText(range)}}));
    const double from = parameter.parseValue(parts[0]);
    const double to = parameter.parseValue(parts[1]);
    const double step = parseNumber(parts[2], {-1e16, 1e16}, parameter.isInteger);
    if (step <= 0)
        throw InputError(makeMessage("the step is {step}, but it must be more than 0", {{"step", step}}));
    if (to < from)
        throw InputError(
            makeMessage("the range runs backward, from {from} to {to}", {{"from", from}, {"to", to}}));

    // The 1e-9 epsilon keeps `to` in the range when rounding error puts the quotient just below an integer.
    const double stepCount = std::floor((to - from) / step + 1e-9);
    if (stepCount >= maxSweepPoints)
        throw InputError(makeMessage("found {count} values, but the limit is {limit}; use a larger step",
                                     {{"count", stepCount + 1}, {"limit", maxSweepPoints}}));
    std::vector<std::string> values;
    for (int i = 0; i <= stepCount; ++i) {
        const double value = std::min(to, from + i * step);
        values.push_back(serializeNumber(parameter.isInteger || value == from || value == to
                                             ? value
                                             : roundToSignificantDigits(value, 13)));
    }
    return values;
}

std::size_t countDirectorMetrics(const AnySettings& settings)
{
    return settings.hasDirector() ? settings.listActiveMetrics().size() : 0;
}

} // namespace

AnySettings applySubstitutePlayers(const AnySettings& settings, const Assignments& changes)
{
    Assignments playerAssignments = changes;
    Assignments otherAssignments = changes;
    const auto selectsPlayerType = [&](const Assignment& assignment) {
        return settings.isParameterAssignment(assignment) &&
               settings.getParameter(assignment.key).selectsPlayerType;
    };
    std::erase_if(playerAssignments, std::not_fn(selectsPlayerType));
    std::erase_if(otherAssignments, selectsPlayerType);
    return settings.copyWithAssignments(mergeAssignments(
        mergeAssignments(playerAssignments,
                         settings.copyWithAssignments(playerAssignments).listSubstitutePlayers().assignments),
        otherAssignments));
}

void validateScriptPresence(const AnySettings& settings)
{
    const pong::Settings* pongSettings = settings.getGameSettings<pong::Game>();
    for (const pong::Side side : pong::bothSides) {
        if (pongSettings && pongSettings->usesScript(side) && (*pongSettings)[side].script->empty())
            throw InputError(makeMessage("{side}.predictor is \"script\", but that side has no script; give "
                                         "one with --{side} FILE.lua, or in the Code panel",
                                         {{"side", getSideKeyPrefix(side)}}));
    }
}

SweepAxis parseSweepAxis(std::string_view text, const AnySettings& settings)
{
    const Assignment assignment = parseAssignment(text);
    return runWithErrorContext(assignment.key, [&] {
        SweepAxis axis{&settings.getParameter(assignment.key), {}};
        if (assignment.value.contains(':')) {
            axis.values = expandValueRange(*axis.parameter, assignment.value);
        } else {
            for (const std::string_view value : splitAndTrimText(assignment.value, ','))
                axis.values.push_back(axis.parameter->formatValue(axis.parameter->parseValue(value)));
        }
        return axis;
    });
}

std::size_t validateAndCountSweepPoints(const std::vector<SweepAxis>& axes, std::int64_t matchCount)
{
    std::size_t count = 1;
    for (const SweepAxis& axis : axes) {
        if (std::ranges::count(axes, axis.parameter, &SweepAxis::parameter) > 1)
            throw InputError(makeMessage("{key} is varied twice", {{"key", axis.parameter->key}}));
        count *= axis.values.size();
        if (count > maxSweepPoints)
            throw InputError(
                makeMessage("with {key} there are {count} combinations, but the limit is {limit}",
                            {{"key", axis.parameter->key}, {"count", count}, {"limit", maxSweepPoints}}));
    }
    if (matchCount > maxMatches / std::int64_t(count))
        throw InputError(
            makeMessage("{matches} matches × {count} combinations exceeds the limit of {limit} matches",
                        {{"matches", matchCount}, {"count", count}, {"limit", maxMatches}}));
    return count;
}

SweepGrid makeSweepGrid(const AnySettings& settings, std::vector<SweepAxis> axes, std::int64_t matchCount)
{
    const std::size_t count = validateAndCountSweepPoints(axes, matchCount);
    SweepGrid grid{std::move(axes), std::vector<SweepPoint>(count), {}};
    for (std::size_t index = 0; SweepPoint& point : grid.points) {
        std::vector<Assignment> assignments;
        for (std::size_t stride = count; const SweepAxis& axis : grid.axes) {
            stride /= axis.values.size();
            point.values.push_back(axis.values[index / stride % axis.values.size()]);
            assignments.push_back({axis.parameter->key, point.values.back()});
        }
        point.settings = applySubstitutePlayers(settings, assignments);
        validateScriptPresence(point.settings);
        if (grid.substitutesDescription.empty())
            grid.substitutesDescription =
                settings.copyWithAssignments(assignments).listSubstitutePlayers().description;
        if (index++ == 0 || countDirectorMetrics(point.settings) > countDirectorMetrics(grid.metricSettings))
            grid.metricSettings = point.settings;
    }
    return grid;
}

std::vector<SweepAxis> parseSweepAxes(const SweepDefinition& sweep, const AnySettings& settings)
{
    std::vector<SweepAxis> axes;
    axes.reserve(sweep.axisExpressions.size());
    for (const std::string& expression : sweep.axisExpressions)
        axes.push_back(parseSweepAxis(expression, settings));
    return axes;
}

} // namespace ponglab
