#pragma once

#include "core/document/comparison.h"
#include "core/pong/match/shot_outcome.h"

namespace ponglab {

/// The baseline or the variant at one time.
struct ComparedRun {
    AnyFrame frame;

    /// The outcome of the replayed shot, even if `frame` precedes it. It is unset if no shot is being
    /// replayed, or if it depends on human input that has not been recorded yet.
    std::optional<pong::ShotOutcome> outcome{};

    /// The first frame of the replayed shot. It is set if `outcome` is.
    std::optional<AnyFrame> launchFrame{};

    /// The last frame of the replayed shot, if `frame` is later. The decision that caused `outcome` is
    /// displayed from it.
    std::optional<AnyFrame> arrivalFrame{};
};

/// A self-contained snapshot of a `Comparison` at one time.
struct ComparisonFrame {
    Comparison comparison;
    ComparedRun baseline;
    ComparedRun variant;

    /// The timeline that `variant` is a frame of.
    AnyTimeline variantTimeline;

    /// Returns the ticks from the launch of the replayed shot until both runs have returned or missed it.
    [[nodiscard]] std::optional<TickRange> findShotRange() const;
};

/// Simulates the variant of a `Comparison`, and caches its current branch. The `baseline` of each call must
/// be the same recording, which may have grown. `time` is in ticks, and must not exceed its end.
class Variant {
public:
    /// `comparison` must pass `validateComparison()` for the baseline.
    explicit Variant(Comparison comparison) : m_comparison(std::move(comparison)) {}

    [[nodiscard]] const Comparison& getComparison() const { return m_comparison; }

    /// Caches the branch that is displayed at `time`, up to that time.
    void simulateToTime(const AnyTimeline& baseline, double time);

    /// Simulates whatever is not cached, on a copy, so that concurrent calls are safe.
    [[nodiscard]] ComparisonFrame computeFrame(const AnyTimeline& baseline, double time) const;

private:
    Comparison m_comparison;

    /// `m_branch` is set if and only if `m_branchTick` is.
    std::optional<Tick> m_branchTick;
    std::optional<AnyTimeline> m_branch;
};

} // namespace ponglab
