#pragma once

#include "core/base/error.h"
#include "core/parameters/assignment.h"
#include "core/parameters/parameter.h"

#include <functional>
#include <optional>

namespace ponglab {

/// `ParameterAccessor` reads and writes one member of `Settings` (floating-point, integer, `bool` or enum) as
/// a `double`.
template <class Settings>
struct ParameterAccessor {
    std::function<double(const Settings&)> getValue;
    std::function<void(Settings&, double)> setValue;
    bool isInteger = false;
};

template <class Settings, class Group, class Value>
[[nodiscard]] ParameterAccessor<Settings> makeMemberAccessor(Group Settings::* groupMember,
                                                             Value Group::* valueMember)
{
    using IntermediateNumericType = std::conditional_t<std::is_floating_point_v<Value>, double, int>;
    return {[=](const Settings& settings) {
                return double(static_cast<IntermediateNumericType>(settings.*groupMember.*valueMember));
            },
            [=](Settings& settings, double value) {
                settings.*groupMember.*valueMember =
                    static_cast<Value>(static_cast<IntermediateNumericType>(value));
            },
            !std::is_floating_point_v<Value>};
}

template <class Settings>
struct ParameterDefinition {
    ParameterAccessor<Settings> accessor;
    Parameter parameter;
    /// The settings editor omits `parameter` from its tab if `isActive` returns false for the current
    /// `Settings`. If `isActive` is empty, `parameter` is always active.
    std::function<bool(const Settings&)> isActive{};
};

/// The parameters named in `keys` have values that are individually valid but mutually incompatible.
/// `message` describes the conflict.
struct ParameterConflict {
    std::vector<std::string_view> keys;
    Message message;
};

/// Returns an `InputError` with `conflict.message`. Its location is that of the first key in `conflict.keys`
/// that `assignments` contains, or empty if `assignments` contains none of them.
[[nodiscard]] InputError makeConflictError(const ParameterConflict& conflict,
                                           std::span<const Assignment> assignments);

template <class Settings>
class ParameterTable {
public:
    using Definitions = std::vector<ParameterDefinition<Settings>>;
    using ConflictFinder = std::optional<ParameterConflict> (*)(const Settings&);

    struct Group {
        std::string_view label;
        Definitions definitions;
    };

    ParameterTable(std::string_view gameName, ConflictFinder findConflict, const std::vector<Group>& groups)
        : m_gameName(gameName), m_findConflict(findConflict)
    {
        for (const Group& group : groups) {
            for (const ParameterDefinition<Settings>& definition : group.definitions) {
                m_definitions.push_back(definition);
                m_parameters.push_back(definition.parameter);
                m_parameters.back().isInteger = definition.accessor.isInteger;
                m_parameters.back().group = group.label;
            }
        }
    }

    [[nodiscard]] std::span<const Parameter> getParameters() const { return m_parameters; }

    /// Returns the definition of `parameter`, which must be a reference to an element of `getParameters()`.
    [[nodiscard]] const ParameterDefinition<Settings>& getDefinition(const Parameter& parameter) const
    {
        return m_definitions[&parameter - m_parameters.data()];
    }

    /// Returns `settings` with `assignments` applied in order. Throws `InputError` if a key is unknown, a
    /// value is invalid, or `m_findConflict` reports a conflict in the result.
    [[nodiscard]] Settings applyAssignments(Settings settings, std::span<const Assignment> assignments) const
    {
        for (const Assignment& assignment : assignments) {
            runWithErrorContext(assignment.getLocation(), [&] {
                const Parameter& parameter = getParameterByKey(assignment.key, m_parameters, m_gameName);
                getDefinition(parameter).accessor.setValue(settings, parameter.parseValue(assignment.value));
            });
        }
        if (const std::optional<ParameterConflict> conflict = m_findConflict(settings))
            throw makeConflictError(*conflict, assignments);
        return settings;
    }

    [[nodiscard]] bool isValueConflictFree(Settings settings, const Parameter& parameter, double value) const
    {
        getDefinition(parameter).accessor.setValue(settings, value);
        return !m_findConflict(settings);
    }

    [[nodiscard]] Assignments serializeSettings(const Settings& settings) const
    {
        Assignments assignments;
        for (const Parameter& parameter : m_parameters)
            assignments.push_back(
                {parameter.key, parameter.formatValue(getDefinition(parameter).accessor.getValue(settings))});
        return assignments;
    }

private:
    std::string_view m_gameName;
    ConflictFinder m_findConflict;
    Definitions m_definitions;
    std::vector<Parameter> m_parameters;
};

template <class Settings>
[[nodiscard]] ParameterDefinition<Settings> makeSeedParameterDefinition()
{
    constexpr double maxExactInteger = 9'007'199'254'740'991;
    return {{[](const Settings& settings) { return double(settings.seed); },
             [](Settings& settings, double seed) { settings.seed = static_cast<std::uint64_t>(seed); }, true},
            {.key = "seed",
             .label = markForTranslation("Seed"),
             .help = markForTranslation(
                 "Decides every random number. The same seed and the same moves give the same game."),
             .allowedRange = {0, maxExactInteger},
             .sliderRange = {1, 100},
             .requiresRestart = true}};
}

} // namespace ponglab
