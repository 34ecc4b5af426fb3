#include "app/cli/variant_option.h"

#include "core/base/translation.h"
#include "core/experiment/sweep_grid.h"

namespace ponglab::cli {

const Option& addVariantOption(OptionSet& options)
{
    return options.addOption(
        {.name = "--variant",
         .valueName = "KEY=VALUE",
         .help = translateText("A setting in which the variant differs (default: a replay's comparison)"),
         .isRepeatable = true});
}

Assignments parseVariantOption(const Option& option, const AnyInputs& inputs)
{
    const Assignments assignments =
        option.parseAllValues([](const std::string& text) { return parseAssignment(text); });
    Assignments overrides = runWithErrorContext(option.name, [&] {
        Assignments normalized = normalizeVariantOverrides(inputs.settings, assignments);
        if (normalized.size() < assignments.size())
            throw InputError(makeMessage("a setting is given twice"));
        validateComparison({normalized}, inputs);
        validateScriptPresence(inputs.settings.copyWithAssignments(normalized));
        return normalized;
    });

    std::vector<AnySettings> baselines{inputs.settings};
    for (const auto& [tick, edit] : inputs.edits)
        baselines.push_back(edit.settings);
    for (const Assignment& assignment : overrides) {
        const Parameter& parameter = inputs.settings.getParameter(assignment.key);
        const auto hasEffect = [&](const AnySettings& baseline) {
            const AnySettings variant = baseline.copyWithAssignments(overrides);
            return variant.isParameterActive(parameter) &&
                   variant.getParameterValue(parameter) != baseline.getParameterValue(parameter);
        };
        if (std::ranges::none_of(baselines, hasEffect))
            throw makeNoEffectError(
                option.name + ' ' + assignment.key + '=' + assignment.value,
                makeMessage("the game already has that value, or does not use that setting"));
    }
    return overrides;
}

} // namespace ponglab::cli
