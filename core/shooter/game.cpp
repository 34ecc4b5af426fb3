#include "core/shooter/game.h"

#include "core/director/metrics.h"
#include "core/engine/timeline_impl.h"
#include "core/shooter/attack_families.h"

namespace ponglab::shooter {

Settings applyAssignments(const Settings& settings, std::span<const Assignment> assignments)
{
    return Game::getParameterTable().applyAssignments(settings, assignments);
}

Assignments serializeSettings(const Settings& settings)
{
    return Game::getParameterTable().serializeSettings(settings);
}

SubstitutePlayers getSubstitutePlayers(const Settings& settings)
{
    if (settings.isAutoplay())
        return {};
    return {{{"ship.pilot", "dodger"}}, translateText("The dodger stands in for the pilot.")};
}

/// Advances `match` under `settings` to `directedRunTicks`, and adds the director's results to `statistics`.
/// Calls `checkCancellation`, which may throw, every 1024 ticks. `hasFixedDuration` is ignored, because the
/// shooter has no win condition.
[[gnu::flatten]] void simulateMatch(Match& match, const Settings& settings, bool /*hasFixedDuration*/,
                                    MatchStatistics& statistics,
                                    const CancellationCallback& checkCancellation)
{
    while (match.world.tick < directedRunTicks) {
        if (match.world.tick % 1024 == 0)
            checkCancellation();
        computeDecisions(match, settings, nullptr);
        advanceMatch(match, settings, directedRunTicks);
    }
    director::accumulateStatistics(statistics, match.director);
}

std::vector<Metric> Game::getAllMetrics()
{
    return director::makeMetrics(getFamilyNames());
}

std::vector<Metric> getActiveMetrics(const Settings& settings)
{
    return director::makeMetrics(getFamilyNames().first(settings.director.familyCount));
}

} // namespace ponglab::shooter

static_assert(ponglab::IsGame<ponglab::shooter::Game>);
template class ponglab::Timeline<ponglab::shooter::Game>;
