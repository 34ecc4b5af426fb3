#pragma once

#include "core/document/any_timeline.h"

namespace ponglab {

/// The shooter has no overlay, and is always drawn side by side.
enum class ComparisonLayout { SideBySide, Overlay };

/// `comparisonLayoutNames` is indexed by `ComparisonLayout`.
inline constexpr std::array<std::string_view, 2> comparisonLayoutNames = {"side-by-side", "overlay"};

/// Defines a *variant* of a recording, which is called the *baseline*. The variant has the baseline's seed
/// and human input, and its settings with `overrides` applied. It never modifies the baseline.
struct Comparison {
    /// Invariant: `overrides` is a result of `normalizeVariantOverrides()`.
    Assignments overrides{};

    /// Unless `replayedSide` is set, the variant branches from the baseline once, at `startTick`.
    Tick startTick = 0;

    /// If `replayedSide` is set, the variant branches again at the launch of each Pong shot toward that side.
    /// Both then receive the same ball, with the same error sample.
    std::optional<pong::Side> replayedSide{};
    ComparisonLayout layout = ComparisonLayout::SideBySide;

    bool operator==(const Comparison&) const = default;
};

/// Returns false for the seed, the court and the view, which a variant shares with its baseline.
[[nodiscard]] bool isVariantParameter(const Parameter& parameter);

/// Returns `overrides` in the order and spelling of `serializeSettings()`. Throws `InputError` if a key is
/// not an `isVariantParameter()` of `settings`, or if a value is invalid or conflicts with `settings`.
[[nodiscard]] Assignments normalizeVariantOverrides(const AnySettings& settings,
                                                    const Assignments& overrides);

/// Throws `InputError` unless `comparison` is valid for the game of `inputs`, with every edit.
void validateComparison(const Comparison& comparison, const AnyInputs& inputs);

/// Returns the side that `comparison` is about: `replayedSide`, or else that of the first override that has
/// one.
[[nodiscard]] std::optional<pong::Side> findComparedSide(const Comparison& comparison);

/// Returns `findComparedSide()`, or else the right side, unless only the left player of `settings` is a
/// computer.
[[nodiscard]] pong::Side resolveComparedSide(const Comparison& comparison, const AnySettings& settings);

/// Returns the tick at which the variant that is displayed at `tick` branches from `baseline`, or
/// `std::nullopt` if the baseline itself is displayed. A replayed shot stays displayed until the reply to it
/// has arrived. `tick` must not exceed the end of `baseline`.
[[nodiscard]] std::optional<Tick> findBranchTick(const AnyTimeline& baseline, const Comparison& comparison,
                                                 Tick tick);

/// Returns `comparison` with its `startTick` and `replayedSide` set to the shot that "Retry" means at `tick`:
/// the one that was missed or returned there, or else the one being replayed or in flight. Returns
/// `std::nullopt` if `baseline` has no shot up to `tick`.
[[nodiscard]] std::optional<Comparison> makeRetryComparison(const AnyTimeline& baseline,
                                                            Comparison comparison, Tick tick);

/// Returns a comparison without overrides that is suited to changing `parameter` at `tick` of `baseline`. It
/// starts at the launch of the current shot, and replays the shots of the side that `parameter` belongs to,
/// if any.
[[nodiscard]] Comparison makeComparisonForParameter(const AnyTimeline& baseline, const Parameter& parameter,
                                                    Tick tick);

/// Returns `comparison` with `assignment` merged into its overrides, and without those that
/// `baselineSettings` already has. If only the other side than `replayedSide` then differs, that side is
/// replayed instead. Throws `InputError` as `normalizeVariantOverrides()` does.
[[nodiscard]] Comparison mergeVariantOverride(Comparison comparison, const AnySettings& baselineSettings,
                                              const Assignment& assignment);

} // namespace ponglab
