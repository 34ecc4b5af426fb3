#pragma once

#include "core/base/text.h"

#include <array>
#include <utility>

namespace ponglab {

/// Selects the test that `evaluateChallenge()` runs on a student's script.
enum class Challenge { Follow, Straight, OneBounce, AnyBounce, Beatable, Boss };

/// The order of `challengeIds` must match the enumerators of `Challenge`.
inline constexpr std::array<std::string_view, 6> challengeIds = {"follow",     "straight", "one-bounce",
                                                                 "any-bounce", "beatable", "boss"};

[[nodiscard]] constexpr std::string_view getChallengeId(Challenge challenge)
{
    return challengeIds[std::to_underlying(challenge)];
}

/// Returns the `Challenge` for `id`. Throws `InputError` if `id` matches no element of `challengeIds`.
[[nodiscard]] inline Challenge parseChallenge(std::string_view id)
{
    return Challenge(parseChoice(id, challengeIds));
}

} // namespace ponglab
