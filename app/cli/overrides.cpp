#include "app/cli/overrides.h"

#include "app/cli/option.h"

namespace ponglab::cli {
namespace {

/// Returns true if `assignment.key` is "start", as in "start=serve", which resets the start placement. Later
/// assignments may still set the "start.*" keys.
bool isPlacementResetAssignment(const Assignment& assignment)
{
    return convertToId(assignment.key) == "start";
}

/// Returns the first element of `laterAssignments` that changes a value or resets a start placement that
/// `earlierAssignments` sets, or `nullptr` if there is none. `settings` identifies the placement keys.
const Assignment* findConflictingAssignment(const Assignments& earlierAssignments,
                                            const Assignments& laterAssignments, const AnySettings& settings)
{
    const auto conflict = std::ranges::find_if(laterAssignments, [&](const Assignment& assignment) {
        const Assignment* replacedAssignment = findAssignment(earlierAssignments, assignment.key);
        return replacedAssignment ? replacedAssignment->value != assignment.value
                                  : isPlacementResetAssignment(assignment) &&
                                        settings.hasPlacementAssignment(earlierAssignments);
    });
    return conflict == laterAssignments.end() ? nullptr : &*conflict;
}

} // namespace

bool SettingsOverride::isAppliedToSettings(const AnySettings& settings) const
{
    Assignments values = assignments;
    std::erase_if(values, isPlacementResetAssignment);
    return catchInputError([&] { return settings.copyWithAssignments(values) == settings; }).value_or(false);
}

AnySettings applyOverrides(const AnySettings& settings, const SettingsOverrides& overrides)
{
    Assignments assignments;
    for (const SettingsOverride& override : overrides)
        assignments.append_range(override.assignments);
    AnySettings result = settings.copyWithAssignments(assignments);

    for (auto earlierOverride = overrides.begin(); earlierOverride != overrides.end(); ++earlierOverride) {
        if (earlierOverride->isAppliedToSettings(result))
            continue;
        for (const SettingsOverride& laterOverride : std::span(earlierOverride + 1, overrides.end())) {
            if (const Assignment* conflict = findConflictingAssignment(earlierOverride->assignments,
                                                                       laterOverride.assignments, settings))
                throw InputError(makeMessage("{first} conflicts with {second}: both set {key}",
                                             {{"first", earlierOverride->argument},
                                              {"second", laterOverride.argument},
                                              {"key", conflict->key}}));
        }
    }
    return result;
}

void validateAxisAgainstOverrides(const SweepAxis& axis, const SettingsOverrides& overrides,
                                  const AnySettings& settings)
{
    const std::string& key = axis.parameter->key;
    const std::vector<std::string>& values = axis.values;
    // `listSubstitutePlayers()` is evaluated before a numeric `axis` is applied, so an override that changes
    // its result still has an effect.
    const auto changesSubstitutePlayers = [&](const std::string& value) {
        return settings.copyWithAssignments({{key, value}}).listSubstitutePlayers().assignments !=
               settings.listSubstitutePlayers().assignments;
    };
    for (const SettingsOverride& override : overrides) {
        const Assignment* assignment = findAssignment(override.assignments, key);
        if (!assignment)
            continue;
        if (!axis.parameter->isChoice() &&
            (changesSubstitutePlayers(values.front()) || changesSubstitutePlayers(values.back())))
            return;
        // An override with `scriptSide` still applies to the sweep points whose value equals
        // `assignment->value`.
        if (!override.scriptSide || !std::ranges::contains(values, assignment->value))
            throw makeNoEffectError(override.argument, makeMessage("--vary overrides {key}", {{"key", key}}));
    }
}

} // namespace ponglab::cli
