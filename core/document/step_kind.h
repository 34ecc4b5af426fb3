#pragma once

#include "core/document/challenge.h"
#include "core/document/comparison.h"
#include "core/document/level.h"
#include "core/document/question.h"
#include "core/engine/tick_expression.h"

#include <optional>
#include <variant>
#include <vector>

// docs/architecture.md has the recipe for adding a step kind.

namespace ponglab {

struct SweepDefinition {
    /// `axisExpressions` has one or two elements of the form "KEY=FROM:TO:STEP" or "KEY=a,b,c".
    std::vector<std::string> axisExpressions;
    std::string metricKey{};
    int matchCount = 400;
    /// If `startsWithSketch` is true, the chart initially hides the sweep results, so that the students can
    /// sketch the curve.
    bool startsWithSketch = false;

    bool operator==(const SweepDefinition&) const = default;
};

/// The properties of a step kind that code outside its own overloads depends on. Each kind states them in
/// its `traits` member.
struct StepTraits {
    /// The step asks about the Pong shot at its start tick. It gets a generated shot if no ball is in flight
    /// there, its lesson opens on a title screen, and a question that the user opens replaces its own.
    bool isQuestion = false;
    /// The editor offers the kind only for Pong.
    bool requiresPong = false;
    /// The step is not about one shot, so a worksheet does not include its shot.
    bool isExcludedFromWorksheet = false;
    /// The kind adds no stage, so it can share a step with any other. A step has at most one kind that is not
    /// combinable.
    bool isCombinable = false;
};

// A kind that has a member named `stopExpression` receives the step's "until" key in it, and finds the
// resolved time in `StepTiming::stopTime`.
namespace step_kind {

/// Shows the game, paused at `LessonStep::startExpression`.
struct Still {
    static constexpr StepTraits traits{};

    bool operator==(const Still&) const = default;
};

/// Plays the game from `LessonStep::startExpression` to `stopExpression`.
struct Play {
    static constexpr StepTraits traits{.isCombinable = true};
    TickExpression stopExpression{};

    bool operator==(const Play&) const = default;
};

/// Collects guesses of the landing, and then plays the shot.
struct Guess {
    static constexpr StepTraits traits{.isQuestion = true, .requiresPong = true};

    bool operator==(const Guess&) const = default;
};

/// Asks for each line of the derivation, and then plays the shot.
struct GuidedSolution {
    static constexpr StepTraits traits{.isQuestion = true, .requiresPong = true};
    /// `methodName` is a `pong::SolutionMethodDescriptor::name`.
    std::string methodName = "fold";

    bool operator==(const GuidedSolution&) const = default;
};

/// Runs `sweep` and shows its chart.
struct Experiment {
    static constexpr StepTraits traits{.isExcludedFromWorksheet = true, .isCombinable = true};
    SweepDefinition sweep{};

    bool operator==(const Experiment&) const = default;
};

/// Lets a student play from tick 0, until `stopExpression` if that is set. In a game without a director, the
/// opponent is tuned to `level`.
struct Volunteer {
    static constexpr StepTraits traits{.isExcludedFromWorksheet = true};
    DifficultyLevel level = DifficultyLevel::Medium;
    std::optional<TickExpression> stopExpression{};

    bool operator==(const Volunteer&) const = default;
};

/// Tests the script of the `Side::Right` player against `challenge`.
struct ScriptChallenge {
    static constexpr StepTraits traits{.requiresPong = true, .isCombinable = true};
    Challenge challenge = Challenge::Follow;

    bool operator==(const ScriptChallenge&) const = default;
};

/// Shows the game beside its variant, and plays both until `stopExpression` if that is set.
struct Compare {
    static constexpr StepTraits traits{};
    Comparison comparison{};
    std::optional<TickExpression> stopExpression{};

    bool operator==(const Compare&) const = default;
};

/// Collects answers to `question`, and gives each of its hints. Then reveals its answer, and plays the game
/// until `stopExpression` if that is set.
struct Ask {
    static constexpr StepTraits traits{.isExcludedFromWorksheet = true};
    Question question{};
    std::optional<TickExpression> stopExpression{};

    bool operator==(const Ask&) const = default;
};

} // namespace step_kind

/// The order of the alternatives is the order of the editor's buttons. It is also the order in which the
/// kinds of one step apply; see `LessonStep::secondaryKinds`.
using StepKind = std::variant<step_kind::Still, step_kind::Play, step_kind::Guess, step_kind::GuidedSolution,
                              step_kind::Experiment, step_kind::Volunteer, step_kind::ScriptChallenge,
                              step_kind::Compare, step_kind::Ask>;

[[nodiscard]] inline StepTraits getStepTraits(const StepKind& kind)
{
    return std::visit([](const auto& alternative) { return alternative.traits; }, kind);
}

/// Returns a default-constructed value of each alternative of `StepKind`, in order.
[[nodiscard]] inline std::vector<StepKind> listStepKinds()
{
    return []<class... Kinds>(const std::variant<Kinds...>&) {
        return std::vector<StepKind>{Kinds{}...};
    }(StepKind{});
}

} // namespace ponglab
