#pragma once

#include "core/pong/opponent/solution_method.h"

namespace ponglab::pong {

/// A known cause of a wrong landing. If two give the same answer, the earlier one is the more likely.
enum class Misconception {
    NotFolded,
    RemainderByHeight,
    NegativeRemainder,
    ExtraFold,
    DistanceAsTime,
    LostSign
};

/// The texts can have the placeholders {height}, {period} and {vx}.
struct MisconceptionDescriptor {
    Misconception misconception;
    /// `description` is a sentence that names the mistake.
    std::string_view description;
    /// `hint` is a question that leads to the correction, without the answer.
    std::string_view hint;
};

/// `misconceptions` is indexed by `Misconception`.
// clang-format off
inline constexpr std::array misconceptions = {
    MisconceptionDescriptor{Misconception::NotFolded,
        markForTranslation("The height was not mirrored back into the court."),
        markForTranslation("Is that height between the walls?")},
    MisconceptionDescriptor{Misconception::RemainderByHeight,
        markForTranslation("The remainder was taken by {height}, but a round trip is {period}."),
        markForTranslation("After {height}, is the ball going the way it started?")},
    MisconceptionDescriptor{Misconception::NegativeRemainder,
        markForTranslation("The remainder was left negative. Add {period} to it."),
        markForTranslation("Can a remainder be below 0?")},
    MisconceptionDescriptor{Misconception::ExtraFold,
        markForTranslation("The height was mirrored once too often."),
        markForTranslation("When was the height first between the walls?")},
    MisconceptionDescriptor{Misconception::DistanceAsTime,
        markForTranslation("The distance was used as the time, but each tick covers {vx}."),
        markForTranslation("How far across does the ball move in one tick?")},
    MisconceptionDescriptor{Misconception::LostSign,
        markForTranslation("The minus sign of the ball's move was lost."),
        markForTranslation("Does the ball's y grow or shrink at first?")},
};
// clang-format on

/// The calculation of a student who has `misconception`.
struct MistakenSolution {
    Misconception misconception = Misconception::NotFolded;
    /// `steps[mistakeIndex]` is wrong. The earlier steps are correct, and the later ones follow from it.
    PredictionSteps steps{};
    std::size_t mistakeIndex = 0;

    [[nodiscard]] double getLandingY() const { return getStepResult(steps.back()); }
};

/// Returns a solution for each misconception that changes the landing of `input`, in the order of
/// `misconceptions`. If `usesRemainder` is false, the solutions use reflections, and none has a remainder.
[[nodiscard]] std::vector<MistakenSolution> listMistakenSolutions(const PredictorInput& input,
                                                                  bool usesRemainder = true);

/// Returns `text`, which is from `misconceptions`, translated and with the values of `input`.
[[nodiscard]] std::string formatMisconceptionText(std::string_view text, const PredictorInput& input);

} // namespace ponglab::pong
