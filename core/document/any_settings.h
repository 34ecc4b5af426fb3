#pragma once

#include "core/document/games.h"

namespace ponglab {

class AnySettings {
public:
    AnySettings() = default;

    template <class Settings>
        requires IsGame<typename Settings::Game>
    AnySettings(const Settings& settings) : m_settings(settings)
    {
    }

    /// Returns the default settings of the game `gameName`, which must be an element of `getGameNames()`.
    [[nodiscard]] static AnySettings makeDefaultSettings(std::string_view gameName);

    bool operator==(const AnySettings&) const = default;

    template <class Visitor>
    decltype(auto) visitSettings(Visitor&& visitor) const
    {
        return std::visit(std::forward<Visitor>(visitor), m_settings);
    }

    /// Returns a pointer to the settings in `m_settings`, or null if they belong to a game other than `G`.
    template <class G>
    [[nodiscard]] const typename G::Settings* getGameSettings() const
    {
        return std::get_if<typename G::Settings>(&m_settings);
    }

    [[nodiscard]] std::string_view getGameName() const { return getGameNames()[m_settings.index()]; }
    [[nodiscard]] bool isAutoplay() const;
    [[nodiscard]] bool hasDirector() const;

    [[nodiscard]] std::span<const Parameter> getParameters() const;
    /// Returns the element of `getParameters()` that matches `key`. If there is none, throws an `InputError`
    /// that names the closest valid key.
    [[nodiscard]] const Parameter& getParameter(std::string_view key) const;
    [[nodiscard]] double getParameterValue(const Parameter& parameter) const;
    /// Evaluates the `ParameterDefinition::isActive` predicate of `parameter` for `m_settings`. Returns true
    /// if the predicate is empty.
    [[nodiscard]] bool isParameterActive(const Parameter& parameter) const;
    /// Returns `parameter.sliderRange`, extended to include the current value of `parameter`. Each bound that
    /// conflicts with the other settings is then moved toward that value in increments of `parameter.step`.
    [[nodiscard]] Interval computeConflictFreeRange(const Parameter& parameter) const;

    /// Returns a copy with `assignments` applied. Throws `InputError` if `assignments` has an unknown key or
    /// an invalid value, or if the resulting settings conflict.
    [[nodiscard]] AnySettings copyWithAssignments(const Assignments& assignments) const;
    [[nodiscard]] Assignments serializeSettings() const;

    /// Returns true if `assignment.key` equals a key in `getParameters()`. The other keys of
    /// `serializeSettings()` set a placement (such as "start.ball") or a text value (such as a script).
    [[nodiscard]] bool isParameterAssignment(const Assignment& assignment) const;
    [[nodiscard]] bool isPlacementAssignment(const Assignment& assignment) const;
    [[nodiscard]] bool hasPlacementAssignment(const Assignments& assignments) const;

    [[nodiscard]] SubstitutePlayers listSubstitutePlayers() const;
    [[nodiscard]] std::vector<Metric> listActiveMetrics() const;

    /// Simulates `matchCount` matches, starting at `firstMatchIndex`, with seeds from `deriveMatchSeed()`. If
    /// `hasFixedDuration` is true, a Pong match lasts `directedRunTicks` instead of ending when a player
    /// wins; the shooter ignores `hasFixedDuration`. Exceptions from `checkCancellation` and
    /// `simulateMatch()` propagate.
    [[nodiscard]] MatchStatistics simulateMatches(
        std::int64_t firstMatchIndex, std::int64_t matchCount, bool hasFixedDuration,
        const CancellationCallback& checkCancellation = [] {}) const;

private:
    template <class G>
    using GameSettings = typename G::Settings;

    GameVariant<GameSettings> m_settings;
};

/// Returns true if `assignment` sets the source of a script, such as "right.script" or "right.draft".
[[nodiscard]] inline bool isScriptAssignment(const Assignment& assignment)
{
    return assignment.key.ends_with(".script") || assignment.key.ends_with(".draft");
}

/// Returns the assignments that transform `from` into `to`.
[[nodiscard]] Assignments diffSettings(const AnySettings& from, const AnySettings& to);

/// Returns the assignments that transform `base` into `target`, in `serializeSettings()` order and spelling.
/// They also include each key of `layer` that `target` serializes, even if its value equals the value in
/// `base`.
[[nodiscard]] Assignments rebaseLayer(const AnySettings& base, const Assignments& layer,
                                      const AnySettings& target);

} // namespace ponglab
