#include "core/document/any_settings.h"

#include "core/base/text.h"

namespace ponglab {
namespace {

template <class Settings>
const ParameterTable<Settings>& getParameterTable(const Settings& /*settings*/)
{
    return Settings::Game::getParameterTable();
}

/// Returns the elements of `requested` whose key is absent from `settings` or has a different value there.
/// `requested` must be in `serializeSettings()` order.
Assignments findMissingAssignments(const AnySettings& settings, const Assignments& requested)
{
    const Assignments current = settings.serializeSettings();
    Assignments missing;
    // `current` and `requested` have the same key order, so `searchStart` only moves forward.
    for (auto searchStart = current.begin(); const Assignment& assignment : requested) {
        const auto found = std::ranges::find(searchStart, current.end(), assignment.key, &Assignment::key);
        searchStart = found == current.end() ? searchStart : found;
        if (found == current.end() || found->value != assignment.value)
            missing.push_back(assignment);
    }
    return missing;
}

} // namespace

AnySettings AnySettings::makeDefaultSettings(std::string_view gameName)
{
    AnySettings defaults;
    forEachGame([&]<class G>(G) {
        if (G::name == gameName)
            defaults = typename G::Settings{};
    });
    return defaults;
}

bool AnySettings::isAutoplay() const
{
    return visitSettings([](const auto& settings) { return settings.isAutoplay(); });
}

bool AnySettings::hasDirector() const
{
    return visitSettings([](const auto& settings) { return settings.hasDirector(); });
}

std::span<const Parameter> AnySettings::getParameters() const
{
    return visitSettings([](const auto& settings) { return getParameterTable(settings).getParameters(); });
}

const Parameter& AnySettings::getParameter(std::string_view key) const
{
    return getParameterByKey(key, getParameters(), getGameName());
}

double AnySettings::getParameterValue(const Parameter& parameter) const
{
    return visitSettings([&](const auto& settings) {
        return getParameterTable(settings).getDefinition(parameter).accessor.getValue(settings);
    });
}

bool AnySettings::isParameterActive(const Parameter& parameter) const
{
    return visitSettings([&](const auto& settings) {
        const auto& condition = getParameterTable(settings).getDefinition(parameter).isActive;
        return !condition || condition(settings);
    });
}

Interval AnySettings::computeConflictFreeRange(const Parameter& parameter) const
{
    const auto causesConflict = [&](double value) {
        return visitSettings([&](const auto& settings) {
            return !getParameterTable(settings).isValueConflictFree(settings, parameter, value);
        });
    };
    const double currentValue = getParameterValue(parameter);
    Interval range{std::min(parameter.sliderRange.min, currentValue),
                   std::max(parameter.sliderRange.max, currentValue)};
    while (range.min < currentValue && causesConflict(range.min))
        range.min = std::min(currentValue, roundToStep(range.min + parameter.step, parameter.step));
    while (range.max > currentValue && causesConflict(range.max))
        range.max = std::max(currentValue, roundToStep(range.max - parameter.step, parameter.step));
    return range;
}

AnySettings AnySettings::copyWithAssignments(const Assignments& assignments) const
{
    return visitSettings(
        [&](const auto& settings) -> AnySettings { return applyAssignments(settings, assignments); });
}

namespace {

// Calls the game's free function `serializeSettings(settings)`, which the member function of the same name
// hides inside `AnySettings`.
Assignments serializeGameSettings(const auto& settings)
{
    return serializeSettings(settings);
}

} // namespace

Assignments AnySettings::serializeSettings() const
{
    return visitSettings([](const auto& settings) { return serializeGameSettings(settings); });
}

bool AnySettings::isParameterAssignment(const Assignment& assignment) const
{
    return std::ranges::contains(getParameters(), assignment.key, &Parameter::key);
}

bool AnySettings::isPlacementAssignment(const Assignment& assignment) const
{
    return !isParameterAssignment(assignment) && assignment.key.starts_with("start");
}

bool AnySettings::hasPlacementAssignment(const Assignments& assignments) const
{
    return std::ranges::any_of(
        assignments, [this](const Assignment& assignment) { return isPlacementAssignment(assignment); });
}

SubstitutePlayers AnySettings::listSubstitutePlayers() const
{
    return visitSettings([](const auto& settings) { return getSubstitutePlayers(settings); });
}

std::vector<Metric> AnySettings::listActiveMetrics() const
{
    return visitSettings([](const auto& settings) { return getActiveMetrics(settings); });
}

MatchStatistics AnySettings::simulateMatches(std::int64_t firstMatchIndex, std::int64_t matchCount,
                                             bool hasFixedDuration,
                                             const CancellationCallback& checkCancellation) const
{
    return visitSettings([&](auto settings) {
        MatchStatistics statistics;
        for (const Seed seed = settings.seed; statistics.matchCount < matchCount; ++statistics.matchCount) {
            settings.seed = deriveMatchSeed(seed, firstMatchIndex + statistics.matchCount);
            auto match = createMatch(settings);
            simulateMatch(match, settings, hasFixedDuration, statistics, checkCancellation);
            statistics.tickCount += match.world.tick;
        }
        return statistics;
    });
}

Assignments diffSettings(const AnySettings& from, const AnySettings& to)
{
    return rebaseLayer(from, {}, to);
}

Assignments rebaseLayer(const AnySettings& base, const Assignments& layer, const AnySettings& target)
{
    const Assignments targetAssignments = target.serializeSettings();
    const auto selectByKeys = [&](const Assignments& keys) {
        Assignments selected = targetAssignments;
        std::erase_if(selected, [&](const Assignment& assignment) {
            return !std::ranges::contains(keys, assignment.key, &Assignment::key);
        });
        return selected;
    };
    // Placement keys are compared in a second pass, because changed court dimensions rescale the placement of
    // `base`, which may then equal the placement of `target`.
    Assignments keys = findMissingAssignments(base, targetAssignments);
    std::erase_if(keys, [&](const Assignment& assignment) { return base.isPlacementAssignment(assignment); });
    for (const Assignment& layerAssignment : layer) {
        if (const Assignment* targetAssignment = findAssignment(targetAssignments, layerAssignment.key))
            keys.push_back(*targetAssignment);
    }
    return selectByKeys(mergeAssignments(
        keys, findMissingAssignments(base.copyWithAssignments(selectByKeys(keys)), targetAssignments)));
}

} // namespace ponglab
