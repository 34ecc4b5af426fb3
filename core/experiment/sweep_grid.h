#pragma once

#include "core/document/any_settings.h"
#include "core/document/step_kind.h"

// `parseSweepAxis()` and `makeSweepGrid()` throw `InputError` for an invalid sweep, so that it is rejected
// before any match is simulated.

namespace ponglab {

inline constexpr std::size_t maxSweepPoints = 10'000;
inline constexpr std::int64_t maxMatches = 1'000'000'000;

struct SweepAxis {
    const Parameter* parameter = nullptr;
    std::vector<std::string> values;
};

/// Parses `text` as "KEY=FROM:TO:STEP" or "KEY=a,b,c". Throws `InputError` if `text` is malformed, KEY is not
/// a parameter of `settings`, a value is invalid, or the range has more than `maxSweepPoints` values.
[[nodiscard]] SweepAxis parseSweepAxis(std::string_view text, const AnySettings& settings);

/// Returns `settings` with the substitute players and `changes` applied. Only the `selectsPlayerType`
/// assignments in `changes` affect the substitutes, so sweeping any other parameter does not change them.
/// Throws `InputError` if `changes` is invalid.
[[nodiscard]] AnySettings applySubstitutePlayers(const AnySettings& settings,
                                                 const Assignments& changes = {});

/// Throws `InputError` if a Pong computer player in `settings` uses `Predictor::Script` with an empty script.
void validateScriptPresence(const AnySettings& settings);

struct SweepPoint {
    /// `values` has one element per element of `SweepGrid::axes`, in the same order.
    std::vector<std::string> values;
    AnySettings settings;
};

struct SweepGrid {
    std::vector<SweepAxis> axes;
    /// `points` is in row-major order: the last element of `axes` varies fastest. Each `SweepPoint::settings`
    /// includes the substitute players.
    std::vector<SweepPoint> points;
    /// `metricSettings` is a copy of the settings of the first point with the highest
    /// `countDirectorMetrics()`. If it has a director, every run of the sweep lasts `directedRunTicks`.
    AnySettings metricSettings;
    /// `substitutesDescription` is the first non-empty `SubstitutePlayers::description` among `points`. It is
    /// empty if no point has a substitute player.
    std::string substitutesDescription{};
};

/// Returns the number of value combinations in `axes`. Throws `InputError` if two axes have the same
/// parameter, that number exceeds `maxSweepPoints`, or its product with `matchCount` exceeds `maxMatches`.
std::size_t validateAndCountSweepPoints(const std::vector<SweepAxis>& axes, std::int64_t matchCount);

[[nodiscard]] SweepGrid makeSweepGrid(const AnySettings& settings, std::vector<SweepAxis> axes,
                                      std::int64_t matchCount);

/// Returns `parseSweepAxis()` of each element of `sweep.axisExpressions`.
[[nodiscard]] std::vector<SweepAxis> parseSweepAxes(const SweepDefinition& sweep,
                                                    const AnySettings& settings);

} // namespace ponglab
