#pragma once

#include "core/director/director.h"
#include "core/pong/opponent/decision.h"

#include <string_view>

// In Pong, the director controls `Side::Right` and adapts to the player on `Side::Left`. A wave starts
// whenever `isDirectorDecisionDue()` returns true.

namespace ponglab::pong {

/// `directorFamilyNames` is indexed by `ReturnFamily`.
inline constexpr std::array<std::string_view, 3> directorFamilyNames = {
    markForTranslation("centre"), markForTranslation("ends"), markForTranslation("cold-spot")};

struct DirectorState {
    director::Director director;
    /// `pointFeedback` is the result of the last point, or `std::nullopt` if no point was scored since the
    /// last `applyDirectorDecision()`.
    std::optional<director::PlayerFeedback> pointFeedback{};
    double playerTravelDistance = 0;
    double playerStartY = 0;

    bool operator==(const DirectorState&) const = default;
};

[[nodiscard]] DirectorState createDirectorState(const Settings& settings);

/// Updates `state` from `world.events` and `settings`. A point sets `pointFeedback`. A serve or return toward
/// `Side::Left` updates `playerStartY` and the heat map. A return by `Side::Left`, except of a serve, sets
/// `playerTravelDistance`.
void updatePlayerStatistics(DirectorState& state, const World& world, const Settings& settings);

[[nodiscard]] bool isDirectorDecisionDue(const World& world);
[[nodiscard]] director::DirectorDecision
computeDirectorDecision(const DirectorState& state, const World& world, const Settings& settings);
void applyDirectorDecision(DirectorState& state, World& world, const Settings& settings,
                           const director::DirectorDecision& decision);

struct AdjustedBias {
    double baseBias = 0;
    double difficulty = 1;
    /// `unclampedBias` is `baseBias` ÷ `difficulty`², and `clampedBias` is min(1, `unclampedBias`).
    double unclampedBias = 0;
    double clampedBias = 0;
};

[[nodiscard]] AdjustedBias computeAdjustedBias(const DirectorState& state, const Settings& settings);
[[nodiscard]] ShotStrategy makeShotStrategy(const DirectorState& state, const Settings& settings);

} // namespace ponglab::pong
